//! Taking damage.

use crate::event::Log;
use crate::ledger::Vitals;
use crate::{DownBy, Event};

/// A hit: temporary hit points take it first, and it stops at the sheet's lowest value.
#[inline]
pub(super) fn hit(vitals: &mut Vitals<'_>, amount: i32, bypass_stamina: bool, log: &mut impl Log) {
    let taken = amount.min(vitals.temp_hp);
    if taken > 0 {
        vitals.temp_hp -= taken;
        log.note(Event::TempHpTook { amount, taken });
    }
    take(vitals, amount - taken, bypass_stamina, vitals.stats.hits_stop_at, log);
}

/// A cost under `buffer`. It is no hit, but stops where one does.
#[inline]
pub(super) fn pay(vitals: &mut Vitals<'_>, amount: i32, log: &mut impl Log) {
    take(vitals, amount, false, vitals.stats.hits_stop_at, log);
}

/// Harm that is not a hit.
pub(super) fn lose(vitals: &mut Vitals<'_>, amount: i32, log: &mut impl Log) {
    take(vitals, amount, false, vitals.stats.min_hp, log);
}

#[inline]
fn take(vitals: &mut Vitals<'_>, amount: i32, bypass: bool, floor: i32, log: &mut impl Log) {
    let soaks = vitals.stats.has.soaks && !bypass;
    let absorbed = if soaks { amount.min(vitals.stamina) } else { 0 };
    let overflow = amount - absorbed;
    vitals.stamina -= absorbed;
    let overkill = if overflow > 0 { wound(vitals, overflow, floor) } else { 0 };
    log.note(Event::Damaged { amount, absorbed, overflow, overkill });
}

/// Takes hit points down as far as `floor`, and gives the part of `amount` that is left over.
fn wound(vitals: &mut Vitals<'_>, amount: i32, floor: i32) -> i32 {
    let lost = amount.min((vitals.hp - floor).max(0));
    vitals.fall_to(vitals.hp - lost, DownBy::Wounds);
    vitals.dead = vitals.at_point_of_death();
    // Being down by hardship is stable only until the next wound.
    vitals.down_by = vitals.down_by.map(|_| DownBy::Wounds);
    amount - lost
}

/// The least hit that leaves the character down, which is 0 for one who is.
pub(crate) fn to_drop(vitals: &Vitals<'_>) -> i32 {
    if vitals.condition().is_down() { 0 } else { vitals.temp_hp + vitals.total() }
}

/// The least hit that leaves the character out of stamina, if hits can.
pub(crate) fn to_spend(vitals: &Vitals<'_>) -> Option<i32> {
    let damage = if vitals.stamina == 0 { 0 } else { vitals.temp_hp + vitals.stamina };
    (vitals.stats.has.soaks && vitals.stats.max_stamina > 0).then_some(damage)
}
