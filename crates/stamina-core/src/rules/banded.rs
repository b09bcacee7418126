//! What `pool` and `marks` have in common: everything but hardship.

use super::recovery::{NIGHT, Offer};
use super::{harm, surge};
use crate::event::Log;
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{Action, Error, Event, Roll, Sheet, TimeUnit};

pub(super) fn stats(sheet: Sheet, max_stamina: i32) -> Result<Stats, Error> {
    let max_surges = surge::per_day(&sheet)?;
    Ok(Stats { sheet, min_hp: 0, max_hp: sheet.hit_points, max_stamina, max_surges })
}

pub(crate) fn roll_for(vitals: &Vitals<'_>, action: &Action<'_>) -> Result<Roll, Error> {
    if let Action::Surge { .. } = action {
        surge::allow(vitals)?;
    }
    Ok(Roll::NONE)
}

pub(super) fn resolve(vitals: &mut Vitals<'_>, action: &Action<'_>, log: &mut impl Log) {
    match *action {
        Action::Damage { amount, .. } => harm::wound(vitals, amount, log),
        Action::Heal { amount, .. } => Offer::new(amount, 0).restore(vitals, log),
        Action::Surge { source, .. } => surge::spend(vitals, source, log),
        Action::Rest { hours } => {
            log.note(Event::TimePassed { count: hours, unit: TimeUnit::Hour });
        }
        Action::Sleep => {
            vitals.surges = vitals.stats.max_surges;
            if vitals.stats.sheet.house_rules.sleep_restores {
                vitals.stamina = vitals.stats.max_stamina;
                vitals.marks = 0;
            }
            log.note(NIGHT);
        }
        _ => {}
    }
}
