//! Surges, under `pool` and `marks`.

use super::bands::step;
use super::recovery::Offer;
use crate::event::Log;
use crate::house_rules::percent;
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{DownBy, Error, Event, Field, Sheet, SurgeSource, TimeUnit};

pub(super) fn per_day(sheet: &Sheet) -> Result<i32, Error> {
    if let Some(surges) = sheet.surges_per_day {
        return Ok(surges);
    }
    let die = sheet.needed(Field("hitDie"), sheet.hit_die)?;
    let surges = i32::from(die.sides()) + 4 + sheet.constitution_modifier();
    Ok(percent(surges, sheet.house_rules.surge_percent))
}

pub(super) fn allow(
    vitals: &Vitals<'_>,
    source: SurgeSource,
    hp: Option<i32>,
) -> Result<(), Error> {
    let is_free = matches!(source, SurgeSource::Beauty | SurgeSource::Social);
    if source != SurgeSource::Power && vitals.downed_by() == Some(DownBy::Wounds) {
        Err(Error::DownFromWounds)
    } else if is_free && vitals.stats.sheet.house_rules.surges_need_rations {
        Err(Error::NeedsRation)
    } else if vitals.surges == 0 {
        Err(Error::NoSurges)
    } else if offer(vitals.stats, hp).fitting(vitals) == (0, 0) {
        Err(Error::NothingToRestore)
    } else {
        Ok(())
    }
}

pub(super) fn spend(
    vitals: &mut Vitals<'_>,
    source: SurgeSource,
    hp: Option<i32>,
    log: &mut impl Log,
) {
    vitals.surges -= 1;
    log.note(Event::Surged { source });
    offer(vitals.stats, hp).restore(vitals, log);
    // A power takes the time that its own game gives it.
    if source != SurgeSource::Power {
        log.note(Event::TimePassed { count: 1, unit: TimeUnit::Turn });
    }
}

fn offer(stats: &Stats, own_hp: Option<i32>) -> Offer {
    let least = stats.sheet.house_rules.minimum_recovery;
    let hp = own_hp.or(stats.sheet.surge_value).unwrap_or(step(stats.max_hp)).max(least);
    Offer::new(hp, if stats.has.stamina() { step(stats.max_stamina).max(least) } else { 0 })
}
