//! The rules: a module for each ruleset, and one for each part that they share.
//!
//! A ruleset gives `stats` (the limits of a sheet), `roll_for` (the dice of an action, or a
//! refusal) and `resolve` (what the action does with their total).

pub(crate) mod buffer;
pub(crate) mod marks;
pub(crate) mod pool;

mod banded;
pub(crate) mod bands;
mod exertion;
pub(crate) mod harm;
mod recovery;
pub(crate) mod set;
mod surge;
pub(crate) mod travel;

use crate::event::Log;
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{Action, ActionKind, Error, Roll, Ruleset};

/// The dice of an action that has passed its checks, unless the rules refuse it.
pub(crate) fn roll_for(vitals: &Vitals<'_>, action: &Action<'_>) -> Result<Roll, Error> {
    use ActionKind::{CollapseSave, Damage, Lose, Set, Travel};
    match (action, vitals.stats.sheet.ruleset) {
        // The dead take `set`, harm passes them by, and on the road they are carried.
        _ if vitals.dead => match action.kind() {
            Set | Damage | Lose | CollapseSave | Travel => Ok(Roll::NONE),
            _ => Err(Error::Dead),
        },
        (Action::Damage { amount, .. } | Action::Heal { amount, .. }, _) => Ok(amount.roll),
        (Action::Travel { .. }, _) => travel::roll_for(vitals, action),
        (_, Ruleset::Buffer) => buffer::roll_for(vitals, action),
        (_, Ruleset::Pool) => pool::roll_for(vitals, action),
        (_, Ruleset::Marks) => marks::roll_for(vitals, action),
    }
}

/// Whether all that an action does to a character, once it is allowed, is to cost its dice's total.
pub(crate) fn only_costs(stats: &Stats, action: &Action<'_>) -> bool {
    let counts_spells = stats.sheet.house_rules.paid_levels_percent > 0;
    action.kind() == ActionKind::Augment || (action.kind() == ActionKind::Cast && !counts_spells)
}

/// Takes an action whose dice came to `total`. Play, forecasts and simulations all come here.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a known action then goes straight to its rule")]
pub(crate) fn resolve(
    vitals: &mut Vitals<'_>,
    action: &Action<'_>,
    total: i32,
    log: &mut impl Log,
) {
    let had_stamina = vitals.stamina > 0;
    match *action {
        Action::Set { hp, stamina, surges, marks, temp_hp, dead } => {
            set::resolve(vitals, [hp, stamina, surges, marks, temp_hp], dead);
        }
        _ if vitals.dead => return,
        Action::Damage { ref amount, bypass_stamina } => {
            harm::hit(vitals, amount.amount(total), bypass_stamina, log);
        }
        Action::Lose { amount } => harm::lose(vitals, amount, log),
        Action::Travel { save_bonus, .. } => {
            travel::resolve(vitals, action, save_bonus, total, log);
        }
        _ => by_ruleset(vitals, action, total, log),
    }
    if travel::ends_the_day(action) {
        vitals.hours_walked = 0;
    }
    // A single point of stamina wakes the collapsed, and starts their saves afresh.
    if (vitals.saves > 0 || vitals.collapsed) && (had_stamina || vitals.stamina > 0) {
        (vitals.saves, vitals.collapsed) = (0, false);
    }
}

fn by_ruleset(vitals: &mut Vitals<'_>, action: &Action<'_>, total: i32, log: &mut impl Log) {
    match vitals.stats.sheet.ruleset {
        Ruleset::Buffer => buffer::resolve(vitals, action, total, log),
        Ruleset::Pool => pool::resolve(vitals, action, total, log),
        Ruleset::Marks => marks::resolve(vitals, action, total, log),
    }
}
