//! The game master's override, under every ruleset.

use crate::field::ANY_COUNT;
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{DownBy, Error, Field, Problem};

/// Checks the values whose range depends on the sheet.
pub(crate) fn check(
    stats: &Stats,
    [hp, stamina, surges, marks]: [Option<i32>; 4],
) -> Result<(), Error> {
    let has = stats.has;
    let check = |field: Field, value, exists: bool, range| match value {
        None => Ok(()),
        Some(value) if exists => field.check(value, range),
        Some(_) => Err(field.invalid(Problem::LackedBy(stats.sheet.ruleset))),
    };
    check(Field("hp"), hp, true, stats.min_hp..=stats.max_hp)?;
    check(Field("stamina"), stamina, has.stamina(), 0..=stats.max_stamina)?;
    check(Field("surges"), surges, has.surges, 0..=stats.max_surges)?;
    check(Field("marks"), marks, has.marks, ANY_COUNT)
}

pub(crate) fn resolve(
    vitals: &mut Vitals<'_>,
    [hp, stamina, surges, marks, temp_hp]: [Option<i32>; 5],
    dead: Option<bool>,
) {
    vitals.stamina = stamina.unwrap_or(vitals.stamina);
    vitals.surges = surges.unwrap_or(vitals.surges);
    vitals.marks = marks.unwrap_or(vitals.marks);
    vitals.temp_hp = temp_hp.unwrap_or(vitals.temp_hp);
    vitals.fall_to(vitals.hp_cap(), DownBy::Hardship);
    if let Some(hp) = hp {
        vitals.fall_to(hp, DownBy::Wounds);
        vitals.hp = hp.min(vitals.hp_cap());
        vitals.dead = vitals.at_point_of_death();
    }
    match dead {
        Some(true) => kill(vitals),
        Some(false) => revive(vitals),
        None => {}
    }
}

fn kill(vitals: &mut Vitals<'_>) {
    vitals.dead = true;
    if vitals.stats.has.soaks {
        (vitals.hp, vitals.stamina) = (vitals.stats.hp_of_the_dead(), 0);
    } else {
        (vitals.hp, vitals.down_by) = (vitals.hp.min(0), Some(DownBy::Wounds));
    }
}

fn revive(vitals: &mut Vitals<'_>) {
    vitals.dead = false;
    if vitals.at_point_of_death() {
        vitals.hp += 1;
    }
}
