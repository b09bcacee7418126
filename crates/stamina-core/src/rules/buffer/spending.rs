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

pub(super) fn roll_for_spell(
    sheet: &Sheet,
    level: i32,
    metamagic: &[Metamagic],
    caster_level: i32,
) -> Result<Roll, Error> {
    let (levels, highest) = (levels_of(metamagic), sheet.house_rules.highest_paid_spell);
    if level > highest {
        return Err(Error::SpellLimit { level, highest });
    }
    if levels > caster_level {
        return Err(Error::MetamagicLimit { levels, caster_level });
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
    log.note(Event::Cast { level, metamagic_levels: levels_of(metamagic), cost });
    harm::pay(vitals, cost, log);
}

fn levels_of(metamagic: &[Metamagic]) -> i32 {
    metamagic.iter().map(|entry| entry.levels()).sum()
}
