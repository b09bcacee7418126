//! Recovery under `buffer`: stamina comes back quickly, hit points slowly.

use super::cure::Cure;
use crate::event::Log;
use crate::house_rules::percent;
use crate::ledger::Vitals;
use crate::rules::recovery::{NIGHT, Offer, nights_share};
use crate::stats::Stats;
use crate::{Action, Event, NoHealing, TimeUnit};

const KIT_DC: i32 = 10;
/// A healer's kit restores one more hit point for each this many points over its DC.
const KIT_STEP: i32 = 5;
const KIT_MINUTES: i32 = 10;
pub(crate) const CARE_DC: i32 = 15;

pub(super) fn resolve(
    vitals: &mut Vitals<'_>,
    action: &Action<'_>,
    total: i32,
    log: &mut impl Log,
) {
    let stats = vitals.stats;
    let rules = &stats.sheet.house_rules;
    let taking = |count, unit| Some(Event::TimePassed { count, unit });
    let (offer, time) = match *action {
        Action::Heal { ref amount, dice, to, hit_dice, paid } => {
            let (amount, dice) =
                (amount.amount(total), dice.unwrap_or_else(|| amount.dice_count()));
            return Cure::heal(stats, amount, [dice, hit_dice], to, paid).give(vitals, log);
        }
        Action::HealSpell { caster_level, amount, paid } => {
            return Cure::spell(stats, caster_level, amount, paid).give(vitals, log);
        }
        Action::Vigor => (Offer::stamina(stats.max_stamina), None),
        Action::HealersKit { check } => (kit(check, log), taking(KIT_MINUTES, TimeUnit::Minute)),
        Action::Rest { hours } => {
            let stamina = percent(stats.sheet.constitution * hours, rules.rest_percent);
            (Offer::stamina(stamina), taking(hours, TimeUnit::Hour))
        }
        Action::Sleep { poorly, .. } => (sleep(stats).overnight(vitals, poorly), Some(NIGHT)),
        Action::BedRest { days } => (bed_rest(stats, days), taking(days, TimeUnit::Day)),
        Action::MedicalCare { check } => (care(stats, check, log), taking(1, TimeUnit::Day)),
        _ => return,
    };
    offer.restore(vitals, log);
    vitals.paid_levels -= levels_regained(vitals, action);
    if let Some(time) = time {
        log.note(time);
    }
}

/// The levels of spells that stamina has paid for, and that an action gives back.
const fn levels_regained(vitals: &Vitals<'_>, action: &Action<'_>) -> i32 {
    match *action {
        Action::Sleep { poorly, .. } => nights_share(vitals.paid_levels, poorly),
        Action::BedRest { .. } | Action::MedicalCare { .. } => vitals.paid_levels,
        _ => 0,
    }
}

fn sleep(stats: &Stats) -> Offer {
    match healed_overnight(stats) {
        0 => Offer::stamina(stats.max_stamina),
        hp => Offer::new(hp, stats.max_stamina),
    }
}

fn healed_overnight(stats: &Stats) -> i32 {
    let share = stats.sheet.house_rules.sleep_heals_percent;
    percent(stats.max_hp, share).max(share.min(1))
}

fn kit(check: i32, log: &mut impl Log) -> Offer {
    let hp = if treat(KIT_DC, check, log) { 1 + (check - KIT_DC) / KIT_STEP } else { 0 };
    Offer { hp, stamina: 0, if_no_hp: NoHealing::CheckFailed }
}

fn bed_rest(stats: &Stats, days: i32) -> Offer {
    let sheet = &stats.sheet;
    let per_day = sheet.constitution_modifier().max(sheet.house_rules.minimum_recovery);
    Offer::new(per_day.max(healed_overnight(stats)).saturating_mul(days), stats.max_stamina)
}

fn care(stats: &Stats, check: i32, log: &mut impl Log) -> Offer {
    if treat(CARE_DC, check, log) {
        Offer::new(stats.sheet.constitution.max(healed_overnight(stats)), stats.max_stamina)
    } else {
        bed_rest(stats, 1)
    }
}

fn treat(dc: i32, check: i32, log: &mut impl Log) -> bool {
    let passed = check >= dc;
    log.note(Event::Treated { dc, check, passed });
    passed
}
