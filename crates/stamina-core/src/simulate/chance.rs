//! Dice for sampled fights. One draw gives the total of a whole roll, however many dice it has.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    clippy::indexing_slicing,
    reason = "a draw is cut into parts, and each is scaled to lie within its table"
)]

use alloc::vec::Vec;

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::forecast::{Budget, HashMap, Odds};
use crate::{Error, Formula, Roll};

/// The most totals, over all the rolls of one simulation.
const MOST_TOTALS: usize = 1_000_000;

#[derive(Clone)]
pub(super) struct Chance(pub SplitMix64);

impl Chance {
    pub(super) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    #[inline]
    pub(super) fn draw(&mut self) -> [Draw; 2] {
        let bits = self.0.next_u64();
        [Draw((bits >> 32) as u32), Draw(bits as u32)]
    }
}

/// A random fraction of 32 bits. What one choice leaves of it is still even enough for the next: a
/// target among 1,000 and then a d20 are fair to five parts in a million.
pub(super) struct Draw(u32);

impl Draw {
    #[inline]
    pub(super) fn below(&mut self, count: usize) -> usize {
        let scaled = u64::from(self.0) * count as u64;
        self.0 = scaled as u32;
        (scaled >> 32) as usize
    }

    #[inline]
    pub(super) fn face(&mut self, sides: usize) -> i32 {
        self.below(sides) as i32 + 1
    }

    #[inline]
    pub(super) fn d20(&mut self) -> i32 {
        self.face(20)
    }
}

/// A column of Walker's alias method: one total below the threshold, and another above it.
pub(super) struct Column {
    threshold: u32,
    totals: [i32; 2],
}

/// The columns of one roll in [`Tables`].
#[derive(Clone, Copy)]
pub(super) struct Table {
    start: u32,
    length: u32,
}

impl Table {
    #[inline]
    pub(super) fn total(self, columns: &[Column], mut draw: Draw) -> i32 {
        let column = &columns[self.start as usize + draw.below(self.length as usize)];
        column.totals[usize::from(draw.0 >= column.threshold)]
    }
}

/// The totals of every roll that the fighters make, from the same odds as a forecast uses.
pub(super) struct Tables {
    columns: Vec<Column>,
    known: HashMap<Roll, Table>,
    budget: Budget,
}

impl Tables {
    pub(super) fn new() -> Self {
        Self { columns: Vec::new(), known: HashMap::default(), budget: Budget::new() }
    }

    pub(super) fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The tables of an attack's damage: for an ordinary hit, and for a critical one.
    pub(super) fn of_hits(&mut self, damage: &Formula) -> Result<[Table; 2], Error> {
        Ok([self.of(damage.roll)?, self.of(damage.roll.twice())?])
    }

    /// The lowest number that a roll reaches with a chance of at most `percent`.
    pub(super) fn rarely_reached(&mut self, roll: Roll, percent: i32) -> Result<i32, Error> {
        let odds = Odds::of(roll, &mut self.budget).map_err(|_| Error::TooManyTotals)?;
        // The tolerance keeps a chance of exactly that much from being rounded over it.
        let mut allowed = f64::from(percent) / 100.0 * (1.0 + 1e-9);
        let totals: Vec<_> = odds.totals().collect();
        let too_likely = totals.iter().rev().find(|(_, chance)| {
            allowed -= chance;
            allowed < 0.0
        });
        Ok(too_likely.map_or(0, |(total, _)| total + 1))
    }

    pub(super) fn of(&mut self, roll: Roll) -> Result<Table, Error> {
        if let Some(&table) = self.known.get(&roll) {
            return Ok(table);
        }
        let odds = Odds::of(roll, &mut self.budget).map_err(|_| Error::TooManyTotals)?;
        if self.columns.len() + odds.len() > MOST_TOTALS {
            return Err(Error::TooManyTotals);
        }
        let table = Table { start: self.columns.len() as u32, length: odds.len() as u32 };
        self.known.insert(roll, table);

        // Each total that is less likely than the average is topped up from one that is more so.
        let (mut short, mut tall) = (Vec::new(), Vec::new());
        for (total, chance) in odds.totals() {
            let height = chance * odds.len() as f64;
            if height < 1.0 { &mut short } else { &mut tall }.push((total, height));
        }
        while let Some((total, height)) = short.pop().or_else(|| tall.pop()) {
            let mut other = total;
            if let Some((donor, spare)) = tall.pop_if(|_| height < 1.0) {
                let left = spare - (1.0 - height);
                if left < 1.0 { &mut short } else { &mut tall }.push((donor, left));
                other = donor;
            }
            let threshold = (height * f64::from(u32::MAX)) as u32;
            self.columns.push(Column { threshold, totals: [total, other] });
        }
        Ok(table)
    }
}
