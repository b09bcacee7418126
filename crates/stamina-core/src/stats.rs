//! A sheet that has passed its checks, and the limits that follow from it.

use crate::ledger::Pools;
use crate::rules::{buffer, marks, pool};
use crate::{Error, Mechanics, Ruleset, Sheet};

/// A valid sheet and its limits. The maximum of something that the ruleset lacks is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stats {
    pub sheet: Sheet,
    /// What its ruleset has, under its house rules.
    pub has: Mechanics,
    /// Whether the two pools of `buffer` share the base game's hit points.
    pub splits: bool,
    /// The floor of hit points: the point of death, where damage kills. Otherwise it is 0, unless
    /// the base game counts below that.
    pub min_hp: i32,
    /// The lowest that a hit takes hit points.
    pub hits_stop_at: i32,
    /// The lowest that healing starts from.
    pub heals_from: i32,
    pub max_hp: i32,
    pub max_stamina: i32,
    pub max_surges: i32,
}

impl Stats {
    pub(crate) fn new(sheet: Sheet) -> Result<Self, Error> {
        sheet.check()?;
        match sheet.ruleset {
            Ruleset::Buffer => Ok(buffer::stats(sheet)),
            Ruleset::Pool => pool::stats(sheet),
            Ruleset::Marks => marks::stats(sheet),
        }
    }

    pub(crate) const fn maximums(&self) -> Pools {
        Pools { hp: self.max_hp, stamina: self.max_stamina }
    }

    pub(crate) const fn max_total(&self) -> i32 {
        if self.has.soaks { self.maximums().total() } else { self.max_hp }
    }

    /// The fewest hit points that the living can have where stamina soaks.
    pub(crate) fn least_alive(&self) -> i32 {
        self.min_hp + i32::from(self.has.kills)
    }

    /// The hit points that the dead show where stamina soaks.
    pub(crate) fn hp_of_the_dead(&self) -> i32 {
        if self.has.kills { self.min_hp } else { 0 }
    }

    /// The most hit points that a character with this much stamina can have.
    pub(crate) fn hp_cap(&self, stamina: i32) -> i32 {
        if self.has.caps { pool::hp_cap(self, stamina) } else { self.max_hp }
    }
}
