//! Carries the spread of characters through a plan.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::hash_map::Entry;

use super::HashMap;
use super::budget::{Budget, MAX_REMEMBERED, Work};
use super::odds::Odds;
use super::report::{Forecast, ForecastStep};
use super::states::{State, States};
use crate::event::Log;
use crate::stats::Stats;
use crate::step::Step;
use crate::{Action, Character, Error, Event, Roll};

pub(super) fn through(character: &Character, plan: &[Action<'_>]) -> Result<Forecast, Error> {
    let mut repeats: HashMap<&Action<'_>, Repeat> = HashMap::default();
    for action in plan {
        repeats.entry(action).or_default().still_to_come += 1;
    }
    let mut walk = Walk::new(&character.stats);
    let mut spread = vec![(walk.states.number(character.ledger)?, 1.0)];
    let mut steps = Vec::with_capacity(plan.len());
    for action in plan {
        let refused = walk.take(action, repeats.entry(action).or_default(), &spread)?;
        walk.states.finish_step(&mut spread);
        steps.push(ForecastStep::of(&walk.states, &spread, refused));
    }
    Ok(Forecast::of(&walk.states, &spread, steps))
}

/// Where an action takes one character: a part of [`Walk::transitions`], empty if it is refused.
type Row = Range<usize>;

/// Plans repeat themselves, so what an action did to a character is kept for its next turn.
#[derive(Default)]
struct Repeat {
    still_to_come: usize,
    /// By state.
    rows: Vec<Option<Row>>,
}

struct Walk<'a> {
    states: States<'a>,
    budget: Budget,
    odds: HashMap<Roll, Odds>,
    transitions: Vec<(State, f64)>,
    /// The entries kept in `transitions` and in every [`Repeat`].
    remembered: usize,
}

impl<'a> Walk<'a> {
    fn new(stats: &'a Stats) -> Self {
        Self {
            states: States::new(stats),
            budget: Budget::new(),
            odds: HashMap::default(),
            transitions: Vec::new(),
            remembered: 0,
        }
    }

    /// Gathers where `action` takes each character in `spread`, and gives the chance of a refusal.
    fn take(
        &mut self,
        action: &Action<'_>,
        repeat: &mut Repeat,
        spread: &[(State, f64)],
    ) -> Result<f64, Error> {
        self.budget.spend(Work::Visit, spread.len())?;
        repeat.still_to_come -= 1;
        let (mut refused, mut all) = (0.0, 0.0);
        for &(state, chance) in spread {
            let mut kept = self.transitions.len();
            let row = if let Some(Some(row)) = repeat.rows.get(state.index()) {
                row.clone()
            } else {
                let row = self.work_out(action, state)?;
                if self.remember(repeat, state, &row) {
                    kept = row.end;
                }
                row
            };
            self.budget.spend(Work::Sum, row.len())?;
            all += chance;
            if row.is_empty() {
                refused += chance;
                self.states.gather(state, chance);
            }
            for &(next, share) in self.transitions.get(row).unwrap_or_default() {
                self.states.gather(next, chance * share);
            }
            self.transitions.truncate(kept);
        }
        Ok(refused / all)
    }

    fn work_out(&mut self, action: &Action<'_>, state: State) -> Result<Row, Error> {
        let start = self.transitions.len();
        self.budget.spend(Work::Resolve, 1)?;
        let Ok(step) = Step::new(self.states.stats, self.states.get(state).ledger, action) else {
            return Ok(start..start);
        };
        let odds = match self.odds.entry(step.roll) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Odds::of(step.roll, &mut self.budget)?),
        };
        self.budget.spend(Work::Resolve, odds.len())?;
        for (total, chance) in odds.totals() {
            let ledger = step.resolve(total, &mut Unlogged);
            match self.transitions.split_at_mut(start).1.last_mut() {
                // Neighbouring totals often end alike: all that pass a check, or all that kill.
                Some((last, share)) if self.states.get(*last).ledger == ledger => *share += chance,
                Some(&mut (last, _)) => {
                    self.transitions.push((self.states.number_after(last, ledger)?, chance));
                }
                None => self.transitions.push((self.states.number(ledger)?, chance)),
            }
        }
        Ok(start..self.transitions.len())
    }

    /// Keeps `row` if it will be wanted again and there is room.
    fn remember(&mut self, repeat: &mut Repeat, state: State, row: &Row) -> bool {
        let length = repeat.rows.len().max(state.index() + 1);
        let remembered = self.remembered + row.len() + (length - repeat.rows.len());
        if repeat.still_to_come == 0 || remembered > MAX_REMEMBERED {
            return false;
        }
        self.remembered = remembered;
        repeat.rows.resize(length, None);
        repeat.rows.get_mut(state.index()).map(|slot| *slot = Some(row.clone())).is_some()
    }
}

struct Unlogged;

impl Log for Unlogged {
    fn note(&mut self, _: Event<'static>) {}
}

#[cfg(test)]
mod tests;
