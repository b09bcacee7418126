//! `pool`: hardship drains stamina, and low stamina caps hit points.

pub(crate) use super::banded::roll_for;
use super::bands::Band;
use super::{banded, exertion};
use crate::event::Log;
use crate::house_rules::percent;
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{Action, DownBy, Error, Field, Sheet};

pub(crate) fn stats(sheet: Sheet) -> Result<Stats, Error> {
    let strength = sheet.needed(Field("strength"), sheet.strength)?;
    let wisdom = sheet.needed(Field("wisdom"), sheet.wisdom)?;
    let scores = strength + sheet.constitution + wisdom;
    let stamina = percent(scores, sheet.house_rules.stamina_percent).max(1);
    banded::stats(sheet, sheet.with_stamina_bonus(stamina))
}

/// The top of the hit point band that matches the stamina's, and at least 1 while any is left.
pub(crate) fn hp_cap(stats: &Stats, stamina: i32) -> i32 {
    Band::of(stamina, stats.max_stamina).top(stats.max_hp).max(stamina.min(1))
}

pub(crate) fn resolve(
    vitals: &mut Vitals<'_>,
    action: &Action<'_>,
    total: i32,
    log: &mut impl Log,
) {
    let &Action::Exert { handled_well, speed_lost } = action else {
        return banded::resolve(vitals, action, total, log);
    };
    let cost = exertion::stamina(&vitals.stats.sheet, handled_well, speed_lost, log);
    vitals.stamina = (vitals.stamina - cost).max(0);
    vitals.fall_to(vitals.hp_cap(), DownBy::Hardship);
}
