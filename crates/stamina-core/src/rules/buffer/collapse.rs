//! The save that keeps a spent character conscious.

use crate::dice::Term;
use crate::event::Log;
use crate::ledger::Vitals;
use crate::{Event, MAX_NUMBER, Roll};

pub(crate) const ROLL: Roll = Roll::of(Term::sum(1, 20));

pub(crate) fn save_dc(vitals: &Vitals<'_>) -> i32 {
    let rules = &vitals.stats.sheet.house_rules;
    rules.save_dc + rules.save_dc_step * vitals.saves
}

pub(crate) fn save(vitals: &mut Vitals<'_>, face: i32, bonus: i32, log: &mut impl Log) {
    let (dc, total) = (save_dc(vitals), face + bonus);
    let natural = vitals.stats.sheet.house_rules.natural_saves && matches!(face, 1 | 20);
    let passed = if natural { face == 20 } else { total >= dc };
    if passed {
        vitals.saves = (vitals.saves + 1).min(MAX_NUMBER);
    } else {
        vitals.collapsed = true;
    }
    log.note(Event::Saved { dc, bonus, total, passed, natural });
}
