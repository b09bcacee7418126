//! The characters that a plan can lead to, each numbered once, and their chances.

#![expect(clippy::indexing_slicing, reason = "a `State` is only ever made for an existing entry")]

use alloc::vec::Vec;

use rustc_hash::FxBuildHasher;

use super::HashMap;
use super::budget::MAX_STATES;
use super::odds::possible;
use crate::ledger::Ledger;
use crate::stats::Stats;
use crate::{Condition, Error};

/// One of the characters in [`States`].
#[derive(Clone, Copy, PartialEq)]
pub(super) struct State(usize);

impl State {
    pub(super) const fn index(self) -> usize {
        self.0
    }
}

/// The chance of being one character.
#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    pub chance: f64,
    /// The part of it that has been down at some time.
    pub ever_down: f64,
}

impl Weight {
    pub(super) const CERTAIN: Self = Self { chance: 1.0, ever_down: 0.0 };
}

/// Every character that the plan may have led to so far.
pub(super) type Spread = Vec<(State, Weight)>;

/// A character, with what a forecast reports about it.
pub(super) struct Known {
    pub ledger: Ledger,
    pub hp: i32,
    pub hp_cap: i32,
    pub stamina: i32,
    pub condition: Condition,
    /// Its chance so far in the step being taken.
    gathered: Weight,
    /// The character that the next higher total led to, when one last led to this.
    followed_by: State,
}

pub(super) struct States<'a> {
    pub stats: &'a Stats,
    numbers: HashMap<Ledger, State>,
    known: Vec<Known>,
    /// Those with any chance gathered.
    reached: Vec<State>,
}

impl<'a> States<'a> {
    pub(super) fn new(stats: &'a Stats) -> Self {
        // Growing to this size would be a tenth of the time of a small forecast.
        const ROOM: usize = 28;
        let numbers = HashMap::with_capacity_and_hasher(ROOM, FxBuildHasher);
        Self { stats, numbers, known: Vec::with_capacity(ROOM), reached: Vec::with_capacity(ROOM) }
    }

    pub(super) fn number(&mut self, ledger: Ledger) -> Result<State, Error> {
        if let Some(&state) = self.numbers.get(&ledger) {
            return Ok(state);
        }
        let state = State(self.known.len());
        if state.0 == MAX_STATES {
            return Err(Error::TooMuchWork);
        }
        let vitals = ledger.vitals(self.stats);
        self.numbers.insert(ledger, state);
        self.known.push(Known {
            ledger,
            hp: vitals.hp,
            hp_cap: vitals.hp_cap(),
            stamina: vitals.stamina,
            condition: vitals.condition(),
            gathered: Weight::default(),
            followed_by: state,
        });
        Ok(state)
    }

    /// As [`number`](Self::number), for the total after one that led to `previous`. Rolls run
    /// through the same characters again and again, so a guess saves most of the hashing.
    #[inline]
    pub(super) fn number_after(&mut self, previous: State, ledger: Ledger) -> Result<State, Error> {
        let guess = self.known[previous.0].followed_by;
        if self.known[guess.0].ledger == ledger {
            return Ok(guess);
        }
        let state = self.number(ledger)?;
        self.known[previous.0].followed_by = state;
        Ok(state)
    }

    pub(super) fn get(&self, state: State) -> &Known {
        &self.known[state.0]
    }

    /// Adds one more way of reaching `state` in this step: this `share` of a `weight`.
    #[inline]
    pub(super) fn gather(&mut self, state: State, weight: Weight, share: f64) {
        let gathered = &mut self.known[state.0].gathered;
        if gathered.chance == 0.0 {
            self.reached.push(state);
        }
        gathered.chance += weight.chance * share;
        gathered.ever_down += weight.ever_down * share;
    }

    /// Ends the step, and replaces `spread` with all that it reached.
    pub(super) fn finish_step(&mut self, spread: &mut Spread) {
        spread.clear();
        for state in self.reached.drain(..) {
            let known = &mut self.known[state.0];
            let Weight { chance, ever_down } = core::mem::take(&mut known.gathered);
            let ever_down = if known.condition.is_down() { chance } else { ever_down };
            let ever_down = if ever_down > 0.0 { possible(ever_down) } else { 0.0 };
            spread.push((state, Weight { chance: possible(chance), ever_down }));
        }
    }
}
