//! `marks`: hardship piles up marks until a roll drops the character one condition.

use super::bands::Band;
use super::{banded, exertion};
use crate::dice::Term;
use crate::event::Log;
use crate::ledger::Vitals;
use crate::stats::Stats;
use crate::{Action, DownBy, Error, Event, Field, MAX_NUMBER, Roll, Sheet};

pub(crate) fn stats(sheet: Sheet) -> Result<Stats, Error> {
    sheet.needed(Field("hitDie"), sheet.hit_die)?;
    banded::stats(sheet, 0)
}

pub(crate) fn roll_for(vitals: &Vitals<'_>, action: &Action<'_>) -> Result<Roll, Error> {
    match (action, vitals.stats.sheet.hit_die) {
        (&Action::Exert { handled_well, .. }, Some(hit_die)) if vitals.hp > 0 => {
            let d20 = Term::lowest(if handled_well { 1 } else { 2 }, 20);
            Ok(Roll::of(d20).and(Term::sum(1, hit_die.sides())))
        }
        _ => banded::roll_for(vitals, action),
    }
}

pub(crate) fn resolve(
    vitals: &mut Vitals<'_>,
    action: &Action<'_>,
    total: i32,
    log: &mut impl Log,
) {
    match *action {
        Action::Exert { speed_lost, .. } if vitals.hp > 0 => exert(vitals, speed_lost, total, log),
        _ => banded::resolve(vitals, action, total, log),
    }
}

fn exert(vitals: &mut Vitals<'_>, speed_lost: i32, rolled: i32, log: &mut impl Log) {
    let sheet = &vitals.stats.sheet;
    let marks = (vitals.marks + exertion::marks(sheet, speed_lost, log)).min(MAX_NUMBER);
    let total = rolled + sheet.house_rules.marks_bonus;
    let passed = total >= marks;
    log.note(Event::MarksChecked { marks, total, passed });
    if passed {
        vitals.marks = marks;
    } else {
        let max_hp = vitals.stats.max_hp;
        vitals.marks = 0;
        vitals.fall_to(Band::of(vitals.hp, max_hp).next_worse().top(max_hp), DownBy::Hardship);
    }
}
