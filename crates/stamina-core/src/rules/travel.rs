//! An hour on the way, under every ruleset. Walking is no hardship, and walking without end is.

use super::buffer::collapse;
use crate::event::Log;
use crate::ledger::Vitals;
use crate::{Action, Condition, Error, Event, Roll, TimeUnit};

/// The longest marching day, so no hour after it needs counting.
pub(crate) const MOST_HOURS: i32 = 24;
/// A waking rest of this many hours starts the marching day again, as a night does.
const FULL_REST: i32 = 8;

/// The hours until the march is a forced one, if the house rules limit them.
pub(crate) fn hours_left(vitals: &Vitals<'_>) -> Option<i32> {
    let day = vitals.stats.sheet.house_rules.march_hours;
    (day > 0).then(|| (day - vitals.hours_walked).max(0))
}

fn is_forced(vitals: &Vitals<'_>) -> bool {
    hours_left(vitals) == Some(0)
}

/// The hardship that an hour of `travel` is, if it is one.
fn hardship(vitals: &Vitals<'_>, travel: &Action<'_>) -> Option<Action<'static>> {
    let &Action::Travel { hard, handled_well, speed_lost, .. } = travel else { return None };
    let forced = is_forced(vitals);
    (hard || forced).then_some(Action::Exert { handled_well: handled_well && !forced, speed_lost })
}

/// One roll serves the whole hour: where the spent must save, a hardship has no dice of its own.
pub(super) fn roll_for(vitals: &Vitals<'_>, travel: &Action<'_>) -> Result<Roll, Error> {
    match (hardship(vitals, travel), vitals.condition()) {
        (Some(_), Condition::Spent) => Ok(collapse::ROLL),
        (Some(hardship), condition) if !condition.is_down() => super::roll_for(vitals, &hardship),
        _ => Ok(Roll::NONE),
    }
}

pub(super) fn resolve(
    vitals: &mut Vitals<'_>,
    travel: &Action<'_>,
    save_bonus: i32,
    total: i32,
    log: &mut impl Log,
) {
    // Those who are down are carried.
    if vitals.condition().is_down() {
        return;
    }
    if let Some(hardship) = hardship(vitals, travel) {
        if is_forced(vitals) {
            log.note(Event::ForcedMarch { hours: vitals.stats.sheet.house_rules.march_hours });
        }
        if vitals.condition() == Condition::Spent {
            collapse::save(vitals, total, save_bonus, log);
            if vitals.condition().is_down() {
                return;
            }
        }
        super::by_ruleset(vitals, &hardship, total, log);
    }
    vitals.hours_walked = (vitals.hours_walked + 1).min(MOST_HOURS);
    log.note(Event::TimePassed { count: 1, unit: TimeUnit::Hour });
}

/// Whether an action starts the count of hours again.
pub(super) const fn ends_the_day(action: &Action<'_>) -> bool {
    matches!(
        action,
        Action::Sleep { .. }
            | Action::BedRest { .. }
            | Action::MedicalCare { .. }
            | Action::Rest { hours: FULL_REST.. }
    )
}
