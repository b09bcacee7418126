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

impl Side {
    pub(super) const fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Combatant<'a> {
    /// The damage that would drop it. It is down at 0 or below.
    pub left: i32,
    /// It is spent, or down, with no more than this `left`.
    pub spent_at: i32,
    pub armor_class: i32,
    pub cures: i32,
    /// Its index among those in the battle who have options, if it has any.
    pub stock: Option<u16>,
    /// It has options or a cure left, so a turn of its is not always its attacks.
    pub has_choices: bool,
    pub side: Side,
    pub strikes: &'a [Strike],
    pub kind: &'a Kind<'a>,
    /// As they were when `left` was `settled`.
    vitals: Vitals<'a>,
    settled: i32,
}

impl<'a> Combatant<'a> {
    /// All of a side. Those with options are numbered on from `stocks_before`.
    pub(super) fn each(roster: &'a Roster<'a>, side: Side, stocks_before: usize) -> Vec<Self> {
        let (mut all, mut stocks) = (Vec::new(), (0..u16::MAX).skip(stocks_before));
        for kind in &roster.0 {
            let cures = kind.listed.cures.as_ref().map_or(0, |cures| cures.uses);
            let has_options = !kind.options.is_empty();
            let mut fresh = Self {
                left: 0,
                spent_at: 0,
                armor_class: kind.listed.armor_class,
                cures,
                stock: None,
                has_choices: cures > 0 || has_options,
                side,
                strikes: &kind.strikes,
                kind,
                vitals: kind.character.ledger.vitals(&kind.character.stats),
                settled: 0,
            };
            fresh.measure();
            for _ in 0..kind.listed.head_count() {
                all.push(Self { stock: has_options.then(|| stocks.next()).flatten(), ..fresh });
            }
        }
        all
    }

    pub(super) const fn spend_a_cure(&mut self) {
        self.cures -= 1;
        self.has_choices = self.cures > 0 || self.stock.is_some();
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
