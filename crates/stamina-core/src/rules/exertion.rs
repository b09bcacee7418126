//! What a hardship costs.

use crate::event::Log;
use crate::{Event, HouseRules};

const FEET_PER_POINT: i32 = 5;

/// The cost in stamina, under `pool` and `buffer`.
pub(super) fn stamina(
    rules: &HouseRules,
    handled_well: bool,
    speed_lost: i32,
    log: &mut impl Log,
) -> i32 {
    cost(if handled_well { rules.exertion_well } else { rules.exertion_poorly }, speed_lost, log)
}

/// The cost in marks, where poor handling shows in the roll instead.
pub(super) fn marks(speed_lost: i32, log: &mut impl Log) -> i32 {
    cost(1, speed_lost, log)
}

fn cost(base: i32, speed_lost: i32, log: &mut impl Log) -> i32 {
    let encumbrance = speed_lost / FEET_PER_POINT;
    let cost = base + encumbrance;
    log.note(Event::Exerted { base, encumbrance, cost });
    cost
}
