//! Recovery under `buffer`: stamina comes back quickly, hit points slowly.

use crate::event::Log;
use crate::ledger::Vitals;
use crate::rules::recovery::{NIGHT, Offer};
use crate::stats::Stats;
use crate::{Action, Event, HealTarget, NoHealing, TimeUnit};

const KIT_DC: i32 = 10;
/// A healer's kit restores one more hit point for each this many points over its DC.
const KIT_STEP: i32 = 5;
const KIT_MINUTES: i32 = 10;
pub(crate) const CARE_DC: i32 = 15;

pub(super) fn resolve(vitals: &mut Vitals<'_>, action: &Action<'_>, log: &mut impl Log) {
    let stats = vitals.stats;
    let full_stamina = Offer::stamina(stats.max_stamina);
    let taking = |count, unit| Some(Event::TimePassed { count, unit });
    let (offer, time) = match *action {
        Action::Heal { amount, dice, to } => (cure(amount, dice, to), None),
        Action::HealSpell { caster_level, amount } => (Offer::new(caster_level, amount), None),
        Action::Vigor => (full_stamina, None),
        Action::HealersKit { check } => (kit(check, log), taking(KIT_MINUTES, TimeUnit::Minute)),
        Action::Rest { hours } => {
            (Offer::stamina(stats.sheet.constitution * hours), taking(hours, TimeUnit::Hour))
        }
        Action::Sleep => (full_stamina, Some(NIGHT)),
        Action::BedRest { days } => (bed_rest(stats, days), taking(days, TimeUnit::Day)),
        Action::MedicalCare { check } => (care(stats, check, log), taking(1, TimeUnit::Day)),
        _ => return,
    };
    offer.restore(vitals, log);
    if let Some(time) = time {
        log.note(time);
    }
}

fn cure(amount: i32, dice: i32, to: HealTarget) -> Offer {
    match to {
        HealTarget::Both => Offer { hp: dice, stamina: amount, if_no_hp: NoHealing::NoDice },
        HealTarget::Hp => Offer { hp: dice, stamina: 0, if_no_hp: NoHealing::NoDice },
        HealTarget::Stamina => Offer::stamina(amount),
    }
}

fn kit(check: i32, log: &mut impl Log) -> Offer {
    let hp = if treat(KIT_DC, check, log) { 1 + (check - KIT_DC) / KIT_STEP } else { 0 };
    Offer { hp, stamina: 0, if_no_hp: NoHealing::CheckFailed }
}

fn bed_rest(stats: &Stats, days: i32) -> Offer {
    let sheet = &stats.sheet;
    let per_day = sheet.constitution_modifier().max(sheet.house_rules.minimum_recovery);
    Offer::new(per_day * days, stats.max_stamina)
}

fn care(stats: &Stats, check: i32, log: &mut impl Log) -> Offer {
    if treat(CARE_DC, check, log) {
        Offer::new(stats.sheet.constitution, stats.max_stamina)
    } else {
        bed_rest(stats, 1)
    }
}

fn treat(dc: i32, check: i32, log: &mut impl Log) -> bool {
    let passed = check >= dc;
    log.note(Event::Treated { dc, check, passed });
    passed
}
