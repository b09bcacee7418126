//! What a hardship costs.

use crate::event::Log;
use crate::house_rules::percent;
use crate::{Event, Sheet};

const FEET_PER_POINT: i32 = 5;

/// The cost in stamina, under `pool` and `buffer`.
pub(super) fn stamina(
    sheet: &Sheet,
    handled_well: bool,
    speed_lost: i32,
    log: &mut impl Log,
) -> i32 {
    let rules = &sheet.house_rules;
    let base = if handled_well { rules.exertion_well } else { rules.exertion_poorly };
    cost(sheet, base, speed_lost, log)
}

/// The cost in marks, where poor handling shows in the roll instead.
pub(super) fn marks(sheet: &Sheet, speed_lost: i32, log: &mut impl Log) -> i32 {
    cost(sheet, 1, speed_lost, log)
}

fn cost(sheet: &Sheet, base: i32, speed_lost: i32, log: &mut impl Log) -> i32 {
    let load = percent(speed_lost / FEET_PER_POINT, sheet.house_rules.encumbrance_percent);
    // What the sheet takes off comes off the base first, and then off the load.
    let own = base + sheet.hardship_extra;
    let (base, cost) = (own.max(0), (own + load).max(0));
    log.note(Event::Exerted { base, encumbrance: cost - base, cost });
    cost
}
