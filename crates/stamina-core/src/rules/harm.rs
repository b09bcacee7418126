//! Taking damage.

use crate::event::Log;
use crate::ledger::Vitals;
use crate::{DownBy, Event};

/// Damage that goes straight to hit points.
pub(super) fn wound(vitals: &mut Vitals<'_>, amount: i32, log: &mut impl Log) {
    take(vitals, amount, 0, log);
}

/// Damage that empties stamina before it reaches hit points.
pub(super) fn soak(vitals: &mut Vitals<'_>, amount: i32, log: &mut impl Log) {
    take(vitals, amount, amount.min(vitals.stamina), log);
}

fn take(vitals: &mut Vitals<'_>, amount: i32, absorbed: i32, log: &mut impl Log) {
    let overflow = amount - absorbed;
    let lost = overflow.min(vitals.hp - vitals.stats.min_hp);
    vitals.stamina -= absorbed;
    vitals.fall_to(vitals.hp - lost, DownBy::Wounds);
    if overflow > 0 && vitals.down_by.is_some() {
        // Being down by hardship is stable only until the next wound.
        vitals.down_by = Some(DownBy::Wounds);
    }
    log.note(Event::Damaged { amount, absorbed, overflow, overkill: overflow - lost });
}
