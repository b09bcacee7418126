//! `buffer`: stamina soaks damage before hit points do, and can be gambled on rolls and spells.

pub(crate) mod collapse;
mod cure;
mod healing;
mod spending;
pub(crate) mod split;

pub(crate) use healing::CARE_DC;
pub(crate) use spending::paid_levels_left;

use super::{exertion, harm};
use crate::event::Log;
use crate::ledger::{Pools, Vitals};
use crate::stats::Stats;
use crate::{Action, Condition, Error, Mechanics, Roll, Sheet};

/// The lowest point of death that a table can choose, and so the floor where it has none.
const LOWEST_HP: i32 = -1000;

pub(crate) fn stats(sheet: Sheet) -> Stats {
    let rules = &sheet.house_rules;
    let kills = !rules.base_game_dying;
    let (min_hp, hits_stop_at) = match sheet.lowest_hp {
        _ if kills => (rules.death_at, rules.death_at),
        Some(lowest) => (LOWEST_HP, lowest.max(LOWEST_HP)),
        None => (0, 0),
    };
    let body = rules.hp_per_constitution * sheet.constitution;
    let splits = rules.body_percent > 0;
    let Pools { hp: max_hp, stamina: max_stamina } = if splits {
        split::maximums(&sheet, body)
    } else if sheet.keep_total {
        Pools { hp: body.min(sheet.hit_points), stamina: (sheet.hit_points - body).max(0) }
    } else {
        Pools { hp: body, stamina: sheet.max_stamina.unwrap_or(sheet.hit_points) }
    };
    Stats {
        sheet,
        has: Mechanics { kills, ..sheet.ruleset.has() },
        splits,
        min_hp,
        hits_stop_at,
        heals_from: if sheet.heals_from_zero && !kills { 0 } else { min_hp },
        max_hp,
        max_stamina: if sheet.max_stamina == Some(0) {
            0
        } else {
            sheet.with_stamina_bonus(max_stamina)
        },
        max_surges: 0,
    }
}

/// A creature without stamina never runs out of it.
fn has_run_out(vitals: &Vitals<'_>) -> bool {
    vitals.stamina == 0 && vitals.stats.max_stamina > 0
}

/// The condition of a living character.
pub(crate) fn condition(vitals: &Vitals<'_>) -> Condition {
    match has_run_out(vitals) {
        _ if vitals.hp <= 0 => Condition::Unconscious,
        true if vitals.collapsed => Condition::Unconscious,
        true => Condition::Spent,
        false => Condition::Steady,
    }
}

pub(crate) fn loses_an_action(vitals: &Vitals<'_>) -> bool {
    has_run_out(vitals) && !vitals.dead
}

pub(crate) fn roll_for(vitals: &Vitals<'_>, action: &Action<'_>) -> Result<Roll, Error> {
    let sheet = &vitals.stats.sheet;
    match (action, condition(vitals)) {
        (Action::CollapseSave { .. }, Condition::Spent) => Ok(collapse::ROLL),
        (Action::Augment { .. } | Action::Cast { .. }, Condition::Unconscious) => {
            Err(Error::Unconscious)
        }
        (Action::Augment { .. }, _) => Ok(spending::stamina_dice(sheet, 1)),
        (Action::Cast { level, metamagic, caster_level }, _) => {
            let caster_level = caster_level.unwrap_or(sheet.caster_level);
            spending::roll_for_spell(vitals, *level, metamagic, caster_level)
        }
        _ => Ok(Roll::NONE),
    }
}

pub(crate) fn resolve(
    vitals: &mut Vitals<'_>,
    action: &Action<'_>,
    total: i32,
    log: &mut impl Log,
) {
    match *action {
        Action::Exert { handled_well, speed_lost } => {
            let sheet = &vitals.stats.sheet;
            let cost = exertion::stamina(sheet, handled_well, speed_lost, log);
            let most = match (&sheet.house_rules, vitals.stamina) {
                (rules, left @ 1..) if handled_well && !rules.exertion_well_spends => left - 1,
                (rules, left) if !rules.hardship_wounds => left,
                _ => cost,
            };
            harm::pay(vitals, cost.min(most), log);
        }
        Action::Augment { roll } => spending::augment(vitals, roll, total, log),
        Action::Cast { level, ref metamagic, .. } => {
            spending::cast(vitals, level, metamagic, total, log);
        }
        Action::CollapseSave { bonus } if condition(vitals) == Condition::Spent => {
            collapse::save(vitals, total, bonus, log);
        }
        _ => healing::resolve(vitals, action, total, log),
    }
}
