//! Recovery under `buffer`: stamina comes back quickly, hit points slowly.

use crate::event::Log;
use crate::house_rules::percent;
use crate::ledger::Vitals;
use crate::rules::recovery::{NIGHT, Offer, nights_share};
use crate::stats::Stats;
use crate::{Action, Event, HealTarget, NoHealing, TimeUnit};

const KIT_DC: i32 = 10;
/// A healer's kit restores one more hit point for each this many points over its DC.
const KIT_STEP: i32 = 5;
const KIT_MINUTES: i32 = 10;
pub(crate) const CARE_DC: i32 = 15;

pub(super) fn resolve(vitals: &mut Vitals<'_>, action: &Action<'_>, log: &mut impl Log) {
    let stats = vitals.stats;
    let rules = &stats.sheet.house_rules;
    let taking = |count, unit| Some(Event::TimePassed { count, unit });
    let (offer, time) = match *action {
        Action::Heal { amount, to: HealTarget::Stamina, paid, .. } => {
            (Offer::stamina(refreshing(stats, amount, paid, log)), None)
        }
        Action::Heal { amount, dice, to, hit_dice, paid } => {
            let hp = dice * rules.hp_per_cure_die + hit_dice * rules.hp_per_hit_die;
            let offer = cure(vitals, amount, hp, paid, log);
            let stamina = if to == HealTarget::Hp { 0 } else { offer.stamina };
            let if_no_hp = if dice + hit_dice == 0 { NoHealing::NoDice } else { offer.if_no_hp };
            (Offer { stamina, if_no_hp, ..offer }, None)
        }
        Action::HealSpell { caster_level, amount, paid } => {
            (cure(vitals, amount, caster_level, paid, log), None)
        }
        Action::Vigor => (Offer::stamina(stats.max_stamina), None),
        Action::HealersKit { check } => (kit(check, log), taking(KIT_MINUTES, TimeUnit::Minute)),
        Action::Rest { hours } => {
            let stamina = percent(stats.sheet.constitution * hours, rules.rest_percent);
            (Offer::stamina(stamina), taking(hours, TimeUnit::Hour))
        }
        Action::Sleep { poorly } => (sleep(vitals, poorly), Some(NIGHT)),
        Action::BedRest { days } => (bed_rest(stats, days), taking(days, TimeUnit::Day)),
        Action::MedicalCare { check } => (care(stats, check, log), taking(1, TimeUnit::Day)),
        _ => return,
    };
    offer.restore(vitals, log);
    if let Some(time) = time {
        log.note(time);
    }
}

/// Healing that is worth `amount` in the base game, and `hp` by these rules.
fn cure(vitals: &Vitals<'_>, amount: i32, hp: i32, paid: bool, log: &mut impl Log) -> Offer {
    let stats = vitals.stats;
    if stats.has.kills || vitals.hp > 0 {
        return Offer::new(hp, refreshing(stats, amount, paid, log));
    }
    // Where the base game says who is dying, healing climbs to 0 and then wakes, as it does there.
    let climb = amount.min(-vitals.hp.max(stats.heals_from));
    let left = amount - climb;
    Offer::new(hp.max(climb + left.min(1)), refreshing(stats, left, paid, log))
}

/// The stamina that a cure of this size gives.
fn refreshing(stats: &Stats, amount: i32, paid: bool, log: &mut impl Log) -> i32 {
    if paid && amount > 0 && !stats.sheet.house_rules.paid_cures_restore_stamina {
        log.note(Event::StaminaWithheld { amount });
        return 0;
    }
    amount
}

fn sleep(vitals: &Vitals<'_>, poorly: bool) -> Offer {
    let stats = vitals.stats;
    let offer = match healed_overnight(stats) {
        0 => Offer::stamina(stats.max_stamina),
        hp => Offer::new(hp, stats.max_stamina),
    };
    if !poorly {
        return offer;
    }
    // The way up to where healing starts is no gain, and would be given twice.
    let (hp, stamina) = offer.fitting(&Vitals { hp: vitals.hp.max(stats.heals_from), ..*vitals });
    Offer { hp: nights_share(hp, poorly), stamina: nights_share(stamina, poorly), ..offer }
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
