//! Gambling stamina on rolls and spells. The cost is damage, so it can knock out or kill.

use crate::dice::Term;
use crate::event::Log;
use crate::ledger::Vitals;
use crate::rules::harm;
use crate::{AugmentedRoll, Error, Event, Metamagic, Roll, Sheet};

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the checks on sheets and actions keep both within range"
)]
pub(super) const fn stamina_dice(sheet: &Sheet, count: i32) -> Roll {
    Roll::of(Term::sum(count as u16, sheet.house_rules.stamina_die as u8))
}

/// The levels of spells that stamina can still pay for today, if the house rules limit them.
pub(crate) fn paid_levels_left(vitals: &Vitals<'_>) -> Option<i32> {
    let sheet = &vitals.stats.sheet;
    let share = sheet.house_rules.paid_levels_percent;
    let rounded_up = || (sheet.caster_level * share + 99) / 100;
    (share > 0 && vitals.stats.has.soaks).then(|| (rounded_up() - vitals.paid_levels).max(0))
}

/// What a spell counts towards that limit. A cantrip is free unless it has metamagic.
fn counted_levels(level: i32, metamagic_levels: i32) -> i32 {
    level.max(metamagic_levels.min(1))
}

pub(super) fn roll_for_spell(
    vitals: &Vitals<'_>,
    level: i32,
    metamagic: &[Metamagic],
    caster_level: i32,
) -> Result<Roll, Error> {
    let sheet = &vitals.stats.sheet;
    let (levels, highest) = (levels_of(metamagic), sheet.house_rules.highest_paid_spell);
    if level > highest {
        return Err(Error::SpellLimit { level, highest });
    }
    if levels > caster_level {
        return Err(Error::MetamagicLimit { levels, caster_level });
    }
    let counted = counted_levels(level, levels);
    if let Some(left) = paid_levels_left(vitals).filter(|&left| left < counted) {
        return Err(Error::DailyLimit { levels: counted, left });
    }
    let pays_plain_cost = levels == 0 || sheet.house_rules.metamagic_adds_base;
    let plain = if pays_plain_cost { level } else { 0 };
    Ok(stamina_dice(sheet, plain + level.max(1) * levels))
}

pub(super) fn augment(
    vitals: &mut Vitals<'_>,
    roll: AugmentedRoll,
    bonus: i32,
    log: &mut impl Log,
) {
    log.note(Event::Augmented { roll, bonus });
    harm::pay(vitals, bonus, log);
}

pub(super) fn cast(
    vitals: &mut Vitals<'_>,
    level: i32,
    metamagic: &[Metamagic],
    cost: i32,
    log: &mut impl Log,
) {
    let metamagic_levels = levels_of(metamagic);
    if paid_levels_left(vitals).is_some() {
        vitals.paid_levels += counted_levels(level, metamagic_levels);
    }
    log.note(Event::Cast { level, metamagic_levels, cost });
    harm::pay(vitals, cost, log);
}

fn levels_of(metamagic: &[Metamagic]) -> i32 {
    metamagic.iter().map(|entry| entry.levels()).sum()
}
