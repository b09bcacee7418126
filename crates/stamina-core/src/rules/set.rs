//! The game master's override, under every ruleset.

use crate::field::ANY_COUNT;
use crate::ledger::{Overridden, Vitals};
use crate::stats::Stats;
use crate::{DownBy, Error, Field, Problem, Ruleset};

/// Hit points, stamina, surges and marks.
type Values = [Option<i32>; 4];

pub(crate) fn check(stats: &Stats, [hp, stamina, surges, marks]: Values) -> Result<(), Error> {
    let ruleset = stats.sheet.ruleset;
    let check = |field: Field, value, exists: bool, range| match value {
        None => Ok(()),
        Some(value) if exists => field.check_in(value, range),
        Some(_) => Err(field.invalid(Problem::LackedBy(ruleset))),
    };
    check(Field::Hp, hp, true, stats.min_hp..=stats.max_hp)?;
    check(Field::Stamina, stamina, ruleset != Ruleset::Marks, 0..=stats.max_stamina)?;
    check(Field::Surges, surges, ruleset != Ruleset::Buffer, 0..=stats.max_surges)?;
    check(Field::Marks, marks, ruleset == Ruleset::Marks, ANY_COUNT)
}

pub(crate) fn resolve(vitals: &mut Vitals<'_>, [hp, stamina, surges, marks]: Values) -> Overridden {
    vitals.stamina = stamina.unwrap_or(vitals.stamina);
    vitals.surges = surges.unwrap_or(vitals.surges);
    vitals.marks = marks.unwrap_or(vitals.marks);
    vitals.fall_to(vitals.hp_cap(), DownBy::Hardship);
    if let Some(hp) = hp {
        vitals.fall_to(hp, DownBy::Wounds);
        vitals.hp = hp.min(vitals.hp_cap());
    }
    Overridden { hp: hp.is_some(), stamina: stamina.is_some(), surges: surges.is_some() }
}
