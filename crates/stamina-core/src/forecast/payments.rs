//! Where each price takes each character. A day of different spells has different dice, but pays
//! the same prices from the same stamina again and again.

use alloc::vec::Vec;

use super::budget::MAX_REMEMBERED;
use super::states::State;

#[derive(Default)]
pub(super) struct Payments {
    /// By state, and then by price.
    known: Vec<Vec<Option<State>>>,
    entries: usize,
}

impl Payments {
    /// What is known of `state` for each price up to `most`, or for fewer once there is no room.
    pub(super) fn by(&mut self, state: State, most: usize) -> &mut [Option<State>] {
        self.known.resize_with(self.known.len().max(state.index() + 1), Vec::new);
        let Some(prices) = self.known.get_mut(state.index()) else { return &mut [] };
        let more = (most + 1).saturating_sub(prices.len());
        if self.entries + more <= MAX_REMEMBERED {
            self.entries += more;
            prices.resize(prices.len() + more, None);
        }
        prices
    }
}
