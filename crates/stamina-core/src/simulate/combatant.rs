//! One fighter in a run. It keeps its current values, with no ledger and no events.
//!
//! Hits in a row come to the same as one hit for their sum. So a blow only counts down the damage
//! that it takes to drop the fighter, and the rules are given the sum when more must be known.

use alloc::vec::Vec;

use super::roster::{Kind, Roster, Strike};
use crate::event::Unlogged;
use crate::ledger::Vitals;
use crate::rules::{self, harm};
use crate::{Action, Condition};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Party,
    Foes,
}

#[derive(Clone, Copy)]
pub(super) struct Combatant<'a> {
    /// The damage that would drop it. It is down at 0 or below.
    pub left: i32,
    /// It is spent, or down, with no more than this `left`.
    pub spent_at: i32,
    pub armor_class: i32,
    pub cures: i32,
    pub side: Side,
    pub strikes: &'a [Strike],
    pub kind: &'a Kind<'a>,
    /// As they were when `left` was `settled`.
    vitals: Vitals<'a>,
    settled: i32,
}

impl<'a> Combatant<'a> {
    pub(super) fn each(roster: &'a Roster<'a>, side: Side) -> Vec<Self> {
        let mut all = Vec::new();
        for kind in &roster.0 {
            let mut fresh = Self {
                left: 0,
                spent_at: 0,
                armor_class: kind.listed.armor_class,
                cures: kind.listed.cures.as_ref().map_or(0, |cures| cures.uses),
                side,
                strikes: &kind.strikes,
                kind,
                vitals: kind.character.ledger.vitals(&kind.character.stats),
                settled: 0,
            };
            fresh.measure();
            all.resize(all.len() + kind.listed.head_count(), fresh);
        }
        all
    }

    pub(super) const fn is_down(&self) -> bool {
        self.left <= 0
    }

    /// Its current values.
    #[inline]
    pub(super) fn vitals(&mut self) -> &Vitals<'a> {
        let hit = Action::damage(self.settled - self.left);
        rules::resolve(&mut self.vitals, &hit, 0, &mut Unlogged);
        self.settled = self.left;
        debug_assert_eq!(self.is_down(), self.vitals.condition().is_down());
        debug_assert_eq!(
            (1..=self.spent_at).contains(&self.left),
            self.vitals.condition() == Condition::Spent
        );
        &self.vitals
    }

    /// Takes an action whose dice came to `total`.
    #[inline(never)]
    pub(super) fn take(&mut self, action: &Action<'_>, total: i32) {
        self.vitals();
        rules::resolve(&mut self.vitals, action, total, &mut Unlogged);
        self.measure();
    }

    fn measure(&mut self) {
        self.left = harm::to_drop(&self.vitals);
        self.spent_at = harm::to_spend(&self.vitals).map_or(0, |damage| self.left - damage).max(0);
        self.settled = self.left;
    }
}
