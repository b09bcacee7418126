//! Carries the spread of characters through a plan.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::hash_map::Entry;

use super::HashMap;
use super::budget::{Budget, MAX_REMEMBERED, Work};
use super::odds::Odds;
use super::payments::Payments;
use super::report::{Forecast, ForecastStep};
use super::states::{Spread, State, States, Weight};
use super::{Happening, PlanStep, When};
use crate::attack::face_to_hit;
use crate::event::Unlogged;
use crate::rules::only_costs;
use crate::stats::Stats;
use crate::step::Step;
use crate::{Action, Attack, Character, Error, Roll};

pub(super) fn through(character: &Character, plan: &[PlanStep<'_>]) -> Result<Forecast, Error> {
    let mut repeats: HashMap<&Happening<'_>, Repeat> = HashMap::default();
    for step in plan {
        repeats.entry(&step.what).or_default().still_to_come += 1;
    }
    let stats = &character.stats;
    let (mut walk, mut spread) = (Walk::new(stats), Spread::new());
    let costs =
        |what: &&&Happening<'_>| matches!(what, Happening::Action(it) if only_costs(stats, it));
    walk.payments = repeats.keys().filter(costs).nth(1).map(|_| Payments::default());
    let start = walk.states.number(character.ledger)?;
    walk.states.gather(start, Weight::CERTAIN, 1.0);
    walk.states.finish_step(&mut spread);
    let mut steps = Vec::with_capacity(plan.len());
    for step in plan {
        let refused = walk.take(step, repeats.entry(&step.what).or_default(), &spread)?;
        walk.states.finish_step(&mut spread);
        steps.push(ForecastStep::of(&walk.states, &spread, refused));
    }
    Ok(Forecast::of(&walk.states, &spread, steps))
}

/// What the odds of a step's dice depend on.
#[derive(PartialEq, Eq, Hash)]
enum Rolled {
    Roll(Roll),
    Hit(Attack),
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
    odds: HashMap<Rolled, Odds>,
    transitions: Vec<(State, f64)>,
    /// The entries kept in `transitions` and in every [`Repeat`].
    remembered: usize,
    /// Kept only for a plan that pays in more than one way.
    payments: Option<Payments>,
}

impl<'a> Walk<'a> {
    fn new(stats: &'a Stats) -> Self {
        Self {
            states: States::new(stats),
            budget: Budget::new(),
            odds: HashMap::default(),
            transitions: Vec::new(),
            remembered: 0,
            payments: None,
        }
    }

    /// Gathers where `step` takes each character in `spread`, and gives the chance of a refusal.
    fn take(
        &mut self,
        PlanStep { what, when }: &PlanStep<'_>,
        repeat: &mut Repeat,
        spread: &[(State, Weight)],
    ) -> Result<f64, Error> {
        self.budget.spend(Work::Visit, spread.len())?;
        repeat.still_to_come -= 1;
        let (mut refused, mut all) = (0.0, 0.0);
        let always = *when == When::default();
        for &(state, weight) in spread {
            all += weight.chance;
            if !always && !when.holds(&self.states.get(state).ledger.vitals(self.states.stats)) {
                self.states.gather(state, weight, 1.0);
                continue;
            }
            let mut kept = self.transitions.len();
            let row = if let Some(Some(row)) = repeat.rows.get(state.index()) {
                row.clone()
            } else {
                let row = self.work_out(what, state)?;
                if self.remember(repeat, state, &row) {
                    kept = row.end;
                }
                row
            };
            self.budget.spend(Work::Sum, row.len())?;
            if row.is_empty() {
                refused += weight.chance;
                self.states.gather(state, weight, 1.0);
            }
            for &(next, share) in self.transitions.get(row).unwrap_or_default() {
                self.states.gather(next, weight, share);
            }
            self.transitions.truncate(kept);
        }
        Ok(refused / all)
    }

    fn work_out(&mut self, what: &Happening<'_>, state: State) -> Result<Row, Error> {
        let start = self.transitions.len();
        self.budget.spend(Work::Resolve, 1)?;
        let action = match what {
            Happening::Action(action) => action,
            Happening::Attack(attack) => {
                let misses = face_to_hit(attack.bonus, attack.armor_class) - 1;
                self.transitions.push((state, f64::from(misses) / 20.0));
                &Action::damage(attack.damage)
            }
        };
        let Ok(step) = Step::new(self.states.stats, self.states.get(state).ledger, action) else {
            return Ok(start..start);
        };
        let rolled = match what {
            Happening::Action(_) => Rolled::Roll(step.roll),
            Happening::Attack(attack) => Rolled::Hit(attack.clone()),
        };
        let odds = match self.odds.entry(rolled) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let odds = match new.key() {
                    Rolled::Roll(roll) => Odds::of(*roll, &mut self.budget),
                    Rolled::Hit(attack) => Odds::of_hit(attack, &mut self.budget),
                };
                new.insert(odds?)
            }
        };
        self.budget.spend(Work::Resolve, odds.len())?;
        let payments = self.payments.as_mut().filter(|_| only_costs(step.before.stats, action));
        let paid = payments.map(|known| known.by(state, odds.most())).unwrap_or_default();
        let mut run: Option<(State, f64)> = None;
        for (total, chance) in odds.totals() {
            let slot = usize::try_from(total).ok().and_then(|price| paid.get_mut(price));
            let next = match slot {
                Some(&mut Some(next)) => next,
                slot => {
                    let ledger = step.resolve(total, &mut Unlogged);
                    let next = match run {
                        Some((last, _)) => self.states.number_after(last, ledger)?,
                        None => self.states.number(ledger)?,
                    };
                    slot.map_or(next, |slot| *slot.insert(next))
                }
            };
            match &mut run {
                // Neighbouring totals often end alike: all that pass a check, or all that kill.
                Some((last, share)) if *last == next => *share += chance,
                _ => self.transitions.extend(run.replace((next, chance))),
            }
        }
        self.transitions.extend(run);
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

#[cfg(test)]
mod tests;
