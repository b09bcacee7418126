//! One action on one character, in two halves: which dice it needs, and what a result does.
//! Play resolves a step once; a forecast resolves it for every result that the dice can give.

use crate::event::Log;
use crate::ledger::{Ledger, Overridden, Vitals};
use crate::stats::Stats;
use crate::{Action, Error, Roll, rules};

/// An action that the rules allow, waiting for its dice.
pub(crate) struct Step<'a> {
    action: &'a Action<'a>,
    ledger: Ledger,
    pub before: Vitals<'a>,
    pub roll: Roll,
}

impl<'a> Step<'a> {
    /// Fails if the rules refuse. The action must have passed [`Action::check`].
    pub(crate) fn new(
        stats: &'a Stats,
        ledger: Ledger,
        action: &'a Action<'a>,
    ) -> Result<Self, Error> {
        let before = ledger.vitals(stats);
        let roll = rules::roll_for(&before, action)?;
        Ok(Self { action, ledger, before, roll })
    }

    /// What becomes of the character when the roll comes to `total`.
    pub(crate) fn resolve(&self, total: i32, log: &mut impl Log) -> Ledger {
        let overridden = match self.action {
            Action::Set { hp, stamina, surges, .. } => Overridden {
                hp: hp.is_some(),
                stamina: stamina.is_some(),
                surges: surges.is_some(),
            },
            _ if self.before.dead => return self.ledger,
            _ => Overridden::default(),
        };
        let mut vitals = self.before;
        rules::resolve(&mut vitals, self.action, total, log);
        self.ledger.settle(&self.before, &vitals, overridden)
    }
}
