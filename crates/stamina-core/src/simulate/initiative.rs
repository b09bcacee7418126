//! The order of turns, by a counting sort, which leaves ties in listed order with the party first.

#![expect(clippy::indexing_slicing, reason = "there is a count for every rank that a d20 can give")]

use alloc::vec;
use alloc::vec::Vec;

use super::chance::Chance;

pub(super) struct Initiative {
    /// Where each fighter comes on a natural 20, counting from the best total that anyone can roll.
    ranks: Vec<usize>,
    rolled: Vec<usize>,
    /// How many fighters have each rank, and then how many come before it.
    counts: Vec<usize>,
    order: Vec<usize>,
}

impl Initiative {
    pub(super) fn new(bonuses: &[i32]) -> Self {
        let (mut ranks, mut rank) = (vec![0; bonuses.len()], 0);
        let mut bonus = bonuses.iter().copied().max().unwrap_or_default();
        while let Some(next) = bonuses.iter().copied().filter(|&other| other < bonus).max() {
            // A lead of 20 always goes first, so a wider gap is closed to that.
            rank += bonus.abs_diff(next).min(20) as usize;
            bonus = next;
            for (own, &other) in ranks.iter_mut().zip(bonuses) {
                *own = if other == bonus { rank } else { *own };
            }
        }
        Self { rolled: ranks.clone(), order: ranks.clone(), counts: vec![0; rank + 20], ranks }
    }

    /// What one roll costs, in turns.
    pub(super) const fn work(&self) -> usize {
        self.ranks.len() + self.counts.len() / 20
    }

    /// Gives the place of each fighter, from the first to act to the last.
    #[inline]
    pub(super) fn roll(&mut self, chance: &mut Chance) -> &[usize] {
        let (counts, order) = (self.counts.as_mut_slice(), self.order.as_mut_slice());
        counts.fill(0);
        for (rolled, rank) in self.rolled.iter_mut().zip(&self.ranks) {
            let [mut draw, _] = chance.draw();
            *rolled = rank + draw.below(20);
            counts[*rolled] += 1;
        }
        let mut before = 0;
        for count in &mut *counts {
            (*count, before) = (before, before + *count);
        }
        for (place, &rank) in self.rolled.iter().enumerate() {
            order[counts[rank]] = place;
            counts[rank] += 1;
        }
        order
    }
}
