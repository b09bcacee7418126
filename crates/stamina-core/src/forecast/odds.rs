//! The chance of each total of a roll.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::budget::{Budget, Work};
use crate::attack::{CRITICAL, face_to_hit};
use crate::dice::{Counts, Term};
use crate::{Attack, Error, Roll};

/// A forecast gives no possible outcome a smaller chance than this. A thousand ones on a thousand
/// dice would otherwise round to 0, which means impossible.
pub const RAREST: f64 = 1e-150;

/// `chance`, kept from vanishing. The product of two such is still a normal `f64`.
pub(super) fn possible(chance: f64) -> f64 {
    if chance < RAREST { RAREST } else { chance }
}

pub(crate) struct Odds {
    least: i32,
    /// The chance of `least`, of `least + 1`, and so on.
    chances: Vec<f64>,
}

impl Odds {
    pub(crate) fn of(roll: Roll, budget: &mut Budget) -> Result<Self, Error> {
        let mut odds: Option<Self> = None;
        for term in roll.terms() {
            let (count, sides) = (usize::from(term.count), usize::from(term.sides));
            budget.spend(Work::Sum, count * count * sides / 4)?;
            let own = match term.counts {
                Counts::Sum => Self::sum(term),
                Counts::Lowest => Self::lowest(term),
                // A sum's odds are the same from either end.
                Counts::Minus => Self {
                    least: -i32::from(term.count) * i32::from(term.sides),
                    ..Self::sum(term)
                },
            };
            odds = Some(match odds {
                Some(odds) => odds.plus(&own, budget)?,
                None => own,
            });
        }
        Ok(odds.unwrap_or_else(|| Self { least: 0, chances: vec![1.0] }))
    }

    /// The totals of an attack's damage dice. Their chances come to that of a hit.
    pub(super) fn of_hit(attack: &Attack, budget: &mut Budget) -> Result<Self, Error> {
        let ordinary = f64::from(CRITICAL - face_to_hit(attack.bonus, attack.armor_class)) / 20.0;
        let roll = attack.damage.roll;
        let (once, twice) = (Self::of(roll, budget)?, Self::of(roll.twice(), budget)?);
        let least = once.least.min(twice.least);
        let mut chances = Vec::new();
        for (odds, share) in [(once, ordinary), (twice, 1.0 / 20.0)] {
            let start = odds.least.abs_diff(least) as usize;
            chances.resize(chances.len().max(start + odds.len()), 0.0);
            for (sum, chance) in chances.iter_mut().skip(start).zip(odds.chances) {
                *sum += share * chance;
            }
        }
        Ok(Self { least, chances })
    }

    pub(crate) fn len(&self) -> usize {
        self.chances.len()
    }

    /// The highest total, or 0 if that is less.
    pub(super) fn most(&self) -> usize {
        self.len().saturating_add_signed(self.least as isize - 1)
    }

    pub(crate) fn totals(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.least..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// Adds one die at a time, as a sliding window. Only the rising half is worked out, and then
    /// mirrored: on the falling half the window's subtractions would swamp the small chances.
    fn sum(dice: Term) -> Self {
        let (sides, each) = (usize::from(dice.sides), 1.0 / f64::from(dice.sides));
        let (mut chances, mut next) = (vec![1.0], Vec::new());
        for _ in 0..dice.count {
            let length = chances.len() + sides - 1;
            chances.extend(repeat_n(0.0, sides));
            let leaving = repeat_n(&0.0, sides).chain(&chances);
            let mut window = 0.0;
            next.clear();
            next.extend(chances.iter().zip(leaving).take(length.div_ceil(2)).map(|(new, old)| {
                window += new - old;
                possible(window * each)
            }));
            next.extend_from_within(..length / 2);
            next.split_at_mut(length.div_ceil(2)).1.reverse();
            core::mem::swap(&mut chances, &mut next);
        }
        Self { least: dice.count.into(), chances }
    }

    fn lowest(dice: Term) -> Self {
        let all_above = |face: u8| {
            let one_above = f64::from(dice.sides - face) / f64::from(dice.sides);
            repeat_n(one_above, dice.count.into()).product::<f64>()
        };
        let chances = (0..dice.sides).map(|face| all_above(face) - all_above(face + 1)).collect();
        Self { least: 1, chances }
    }

    fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self, Error> {
        budget.spend(Work::Sum, self.len().saturating_mul(other.len()) / 2)?;
        let mut chances = vec![0.0; self.len() + other.len() - 1];
        for (offset, own) in self.chances.iter().enumerate() {
            for (sum, other) in chances.iter_mut().skip(offset).zip(&other.chances) {
                *sum += own * other;
            }
        }
        let chances = chances.into_iter().map(possible).collect();
        Ok(Self { least: self.least + other.least, chances })
    }
}
