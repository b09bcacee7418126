//! The limits on a forecast. Work is counted, not timed, so every platform refuses the same plans.

use crate::Error;

/// The most actions in a plan.
pub const MAX_PLAN: usize = 10_000;

/// The most characters that a plan may lead to, over all its steps.
pub(super) const MAX_STATES: usize = 200_000;

/// The most entries that remembered transitions may take, and remembered payments too. Past it they
/// are worked out afresh. The two are counted apart, since only transitions save counted work: if
/// payments took their room, a plan that fits the budget could be refused.
pub(super) const MAX_REMEMBERED: usize = 1_000_000;

/// A unit is one or two nanoseconds of WebAssembly.
const MAX_WORK: usize = 300_000_000;

/// A kind of work, with its price.
#[derive(Clone, Copy)]
pub(super) enum Work {
    /// One multiplication and addition of chances.
    Sum = 3,
    /// Carrying one character through one step.
    Visit = 12,
    /// Running the rules on one result of the dice.
    Resolve = 40,
}

pub(crate) struct Budget(usize);

impl Budget {
    pub(crate) const fn new() -> Self {
        Self(MAX_WORK)
    }

    #[cfg(test)]
    pub(super) const fn spent(&self) -> usize {
        MAX_WORK - self.0
    }

    /// Called before the work is done, so that nothing too large is ever started.
    pub(super) fn spend(&mut self, work: Work, times: usize) -> Result<(), Error> {
        let Some(left) = self.0.checked_sub(times.saturating_mul(work as usize)) else {
            return Err(Error::TooMuchWork);
        };
        self.0 = left;
        Ok(())
    }
}
