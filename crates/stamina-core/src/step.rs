//! One action on one character, in two halves: which dice it needs, and what a result does.
//! Play resolves a step once; a forecast resolves it for every result that the dice can give.

use crate::event::Log;
use crate::ledger::{Ledger, Overridden, Vitals};
use crate::rules::{buffer, marks, pool, set};
use crate::stats::Stats;
use crate::{Action, ActionKind, Error, Roll, Ruleset};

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
        let roll = match stats.sheet.ruleset {
            _ if before.dead => roll_for_the_dead(action),
            Ruleset::Buffer => buffer::roll_for(&before, action),
            Ruleset::Pool => pool::roll_for(&before, action),
            Ruleset::Marks => marks::roll_for(&before, action),
        }?;
        Ok(Self { action, ledger, before, roll })
    }

    /// What becomes of the character when the roll comes to `total`.
    pub(crate) fn resolve(&self, total: i32, log: &mut impl Log) -> Ledger {
        let mut vitals = self.before;
        let mut overridden = Overridden::default();
        match (self.action, vitals.stats.sheet.ruleset) {
            (&Action::Set { hp, stamina, surges, marks, temp_hp, dead }, _) => {
                overridden = set::resolve(&mut vitals, [hp, stamina, surges, marks, temp_hp], dead);
            }
            _ if vitals.dead => return self.ledger,
            (action, Ruleset::Buffer) => buffer::resolve(&mut vitals, action, total, log),
            (action, Ruleset::Pool) => pool::resolve(&mut vitals, action, log),
            (action, Ruleset::Marks) => marks::resolve(&mut vitals, action, total, log),
        }
        self.ledger.settle(&self.before, &vitals, overridden)
    }
}

/// The dead take `set`, and harm passes them by.
fn roll_for_the_dead(action: &Action<'_>) -> Result<Roll, Error> {
    use ActionKind::{CollapseSave, Damage, Lose, Set};
    match action.kind() {
        Set | Damage | Lose | CollapseSave => Ok(Roll::NONE),
        _ => Err(Error::Dead),
    }
}
