//! What `pool` and `marks` have in common: everything but hardship.

use super::recovery::{NIGHT, Offer, nights_share};
use super::surge;
use crate::event::{Log, Unlogged};
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{Action, Error, Event, MAX_NUMBER, Roll, Sheet, TimeUnit};

pub(super) fn stats(sheet: Sheet, max_stamina: i32) -> Result<Stats, Error> {
    let max_surges = surge::per_day(&sheet)?;
    let min_hp = if sheet.lowest_hp.is_some() { -MAX_NUMBER } else { 0 };
    Ok(Stats {
        sheet,
        has: sheet.ruleset.has(),
        splits: false,
        min_hp,
        hits_stop_at: sheet.lowest_hp.unwrap_or(0),
        heals_from: if sheet.heals_from_zero { 0 } else { min_hp },
        max_hp: sheet.hit_points,
        max_stamina,
        max_surges,
    })
}

pub(crate) fn roll_for(vitals: &Vitals<'_>, action: &Action<'_>) -> Result<Roll, Error> {
    if let Action::Surge { source, hp, .. } = *action {
        surge::allow(vitals, source, hp)?;
    }
    Ok(Roll::NONE)
}

pub(super) fn resolve(
    vitals: &mut Vitals<'_>,
    action: &Action<'_>,
    total: i32,
    log: &mut impl Log,
) {
    match *action {
        Action::Heal { ref amount, .. } => Offer::new(amount.amount(total), 0).restore(vitals, log),
        Action::Surge { source, hp, .. } => surge::spend(vitals, source, hp, log),
        Action::Rest { hours } => {
            log.note(Event::TimePassed { count: hours, unit: TimeUnit::Hour });
        }
        Action::Sleep { poorly, hp } => sleep(vitals, poorly, hp, log),
        _ => {}
    }
}

fn sleep(vitals: &mut Vitals<'_>, poorly: bool, hp: i32, log: &mut impl Log) {
    let stats = vitals.stats;
    let restores = stats.sheet.house_rules.sleep_restores;
    let offer = Offer::new(hp, if restores { stats.max_stamina } else { 0 });
    let offer = offer.overnight(vitals, poorly);
    vitals.surges += nights_share(stats.max_surges - vitals.surges, poorly);
    if restores {
        vitals.marks -= nights_share(vitals.marks, poorly);
    }
    // A night that heals nothing has no healing to explain.
    if hp > 0 {
        offer.restore(vitals, log);
    } else {
        offer.restore(vitals, &mut Unlogged);
    }
    log.note(NIGHT);
}
