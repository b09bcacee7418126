//! What a hardship costs.

use crate::event::Log;
use crate::house_rules::percent;
use crate::{Event, HouseRules};

const FEET_PER_POINT: i32 = 5;

/// The cost in stamina, under `pool` and `buffer`.
pub(super) fn stamina(
    rules: &HouseRules,
    handled_well: bool,
    speed_lost: i32,
    log: &mut impl Log,
) -> i32 {
    let base = if handled_well { rules.exertion_well } else { rules.exertion_poorly };
    cost(rules, base, speed_lost, log)
}

/// The cost in marks, where poor handling shows in the roll instead.
pub(super) fn marks(rules: &HouseRules, speed_lost: i32, log: &mut impl Log) -> i32 {
    cost(rules, 1, speed_lost, log)
}

fn cost(rules: &HouseRules, base: i32, speed_lost: i32, log: &mut impl Log) -> i32 {
    let encumbrance = percent(speed_lost / FEET_PER_POINT, rules.encumbrance_percent);
    let cost = base + encumbrance;
    log.note(Event::Exerted { base, encumbrance, cost });
    cost
}
