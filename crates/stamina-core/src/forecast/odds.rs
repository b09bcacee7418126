//! The chance of each total of a roll.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::budget::{Budget, Work};
use crate::dice::Term;
use crate::{Error, Roll};

/// A forecast gives no possible outcome a smaller chance than this. A thousand ones on a thousand
/// dice would otherwise round to 0, which means impossible.
pub const RAREST: f64 = 1e-150;

/// `chance`, kept from vanishing. The product of two such is still a normal `f64`.
pub(super) fn possible(chance: f64) -> f64 {
    if chance < RAREST { RAREST } else { chance }
}

pub(super) struct Odds {
    least: i32,
    /// The chance of `least`, of `least + 1`, and so on.
    chances: Vec<f64>,
}

impl Odds {
    pub(super) fn of(roll: Roll, budget: &mut Budget) -> Result<Self, Error> {
        let mut odds = Self { least: 0, chances: vec![1.0] };
        for term in roll.terms() {
            let (count, sides) = (usize::from(term.dice.count), usize::from(term.dice.sides));
            budget.spend(Work::Sum, count * count * sides / 4)?;
            odds = odds.plus(&if term.keep_lowest { Self::lowest(term) } else { Self::sum(term) });
        }
        Ok(odds)
    }

    pub(super) fn len(&self) -> usize {
        self.chances.len()
    }

    pub(super) fn totals(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.least..).zip(self.chances.iter().copied())
    }

    /// Adds one die at a time, as a sliding window. Only the rising half is worked out, and then
    /// mirrored: on the falling half the window's subtractions would swamp the small chances.
    fn sum(Term { dice, .. }: Term) -> Self {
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

    fn lowest(Term { dice, .. }: Term) -> Self {
        let all_above = |face: u8| {
            let one_above = f64::from(dice.sides - face) / f64::from(dice.sides);
            repeat_n(one_above, dice.count.into()).product::<f64>()
        };
        let chances = (0..dice.sides).map(|face| all_above(face) - all_above(face + 1)).collect();
        Self { least: 1, chances }
    }

    fn plus(&self, other: &Self) -> Self {
        let mut chances = vec![0.0; self.len() + other.len() - 1];
        for (offset, own) in self.chances.iter().enumerate() {
            for (sum, other) in chances.iter_mut().skip(offset).zip(&other.chances) {
                *sum += own * other;
            }
        }
        Self { least: self.least + other.least, chances }
    }
}
