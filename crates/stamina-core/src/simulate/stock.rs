//! What a fighter with options has left of its uses and spell slots.

use super::Fighter;
use super::option::{MOST_LEVELS, MOST_OPTIONS};

#[derive(Clone, Copy)]
pub(super) struct Stock {
    /// For each option, in order.
    pub uses: [i32; MOST_OPTIONS],
    /// For each level, from 1.
    slots: [i32; MOST_LEVELS],
}

impl Stock {
    pub(super) fn new(fighter: &Fighter) -> Self {
        let mut stock = Self { uses: [0; MOST_OPTIONS], slots: [0; MOST_LEVELS] };
        for (uses, option) in stock.uses.iter_mut().zip(&fighter.options) {
            // No run has as many turns as this.
            let unstated = if option.recharge.is_some() { 1 } else { i32::MAX };
            *uses = option.uses.unwrap_or(unstated);
        }
        stock.slots.iter_mut().zip(&fighter.slots).for_each(|(slots, &given)| *slots = given);
        stock
    }

    /// The lowest slots that are left for a spell of this level, which is 1 or more.
    #[inline]
    pub(super) fn slots_for(&mut self, level: i32) -> Option<&mut i32> {
        self.slots.iter_mut().skip(level.unsigned_abs() as usize - 1).find(|slots| **slots > 0)
    }
}
