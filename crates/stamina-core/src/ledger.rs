//! A character remembers what it has lost, not what it has left, so that a buff or ability damage
//! leaves no trace when it passes. Actions work on the current values that follow from the losses.

use crate::rules::{bands, buffer};
use crate::stats::Stats;
use crate::{Condition, DownBy};

/// All that play has done to a character. What the ruleset lacks stays at its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ledger {
    pub hp_lost: i32,
    pub stamina_lost: i32,
    pub surges_spent: i32,
    pub marks: i32,
    pub temp_hp: i32,
    /// Saves passed since stamina ran out.
    pub saves: i32,
    pub collapsed: bool,
    pub dead: bool,
    /// The cause, if an action left the character at 0 hit points or fewer.
    pub down_by: Option<DownBy>,
}

/// A character's current values, as an action sees and changes them.
#[derive(Clone, Copy)]
pub(crate) struct Vitals<'a> {
    pub stats: &'a Stats,
    pub hp: i32,
    pub stamina: i32,
    pub surges: i32,
    pub marks: i32,
    pub temp_hp: i32,
    pub saves: i32,
    pub collapsed: bool,
    pub dead: bool,
    pub down_by: Option<DownBy>,
}

/// The values that `set` named. Their losses are rewritten even if they did not move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overridden {
    pub hp: bool,
    pub stamina: bool,
    pub surges: bool,
}

impl Ledger {
    pub(crate) fn vitals<'a>(&self, stats: &'a Stats) -> Vitals<'a> {
        let stamina = self.stamina(stats);
        let hp = self.hp(stats, stamina);
        Vitals {
            stats,
            hp,
            stamina,
            surges: self.surges(stats),
            marks: self.marks,
            temp_hp: self.temp_hp,
            saves: self.saves,
            collapsed: self.collapsed,
            dead: self.dead,
            down_by: self.down_by.or_else(|| self.downed_by_sheet(stats, hp)),
        }
    }

    /// The ledger of a character whom an action took from `before` to `after`.
    #[inline]
    pub(crate) fn settle(
        mut self,
        before: &Vitals<'_>,
        after: &Vitals<'_>,
        set: Overridden,
    ) -> Self {
        let stats = after.stats;
        if set.stamina || after.stamina != before.stamina {
            self.stamina_lost = stats.max_stamina - after.stamina;
        }
        if set.surges || after.surges != before.surges {
            self.surges_spent = stats.max_surges - after.surges;
        }
        let changed = set.hp || after.hp != before.hp || after.dead != before.dead;
        if !changed && after.down_by != before.down_by {
            self.down_by = after.down_by;
        } else if !changed && after.hp > 0 {
            // Someone on their feet again is no longer dying, though they may still be worn out.
            self.down_by = self.down_by.filter(|&cause| cause == DownBy::Hardship);
        }
        // A cap or a floor that has moved would otherwise let go of the value that it was holding.
        if changed || self.hp(stats, after.stamina) != after.hp {
            self.hp_lost = stats.max_hp - after.hp;
            self.dead = after.dead;
            self.down_by = after.downed_by();
        }
        (self.saves, self.collapsed) = (after.saves, after.collapsed);
        self.marks = after.marks;
        self.temp_hp = after.temp_hp;
        self
    }

    /// The ledger that leaves a character with as much under `new` as it has under `old`.
    pub(crate) fn resized(self, old: &Stats, new: &Stats) -> Self {
        let had = self.vitals(old);
        if old.has.soaks {
            // A kept total that falls far enough takes the maximum hit points with it.
            let shrinks = new.sheet.keep_total && new.max_hp < old.max_hp;
            let hp_lost = if shrinks { (new.max_hp - had.hp).max(0) } else { self.hp_lost };
            Self { stamina_lost: (new.max_stamina - had.stamina).max(0), hp_lost, ..self }
        } else {
            Self { hp_lost: (new.max_hp - had.hp).max(0), down_by: had.downed_by(), ..self }
        }
    }

    fn stamina(&self, stats: &Stats) -> i32 {
        (stats.max_stamina - self.stamina_lost).max(0)
    }

    fn surges(&self, stats: &Stats) -> i32 {
        (stats.max_surges - self.surges_spent).max(0)
    }

    #[inline]
    fn hp(&self, stats: &Stats, stamina: i32) -> i32 {
        let left = stats.max_hp - self.hp_lost;
        if stats.has.soaks {
            // A change of sheet neither revives nor kills.
            let least_alive = stats.min_hp + i32::from(stats.has.kills);
            return if self.dead { stats.hp_of_the_dead() } else { left.max(least_alive) };
        }
        let floor = match self.down_by {
            Some(DownBy::Wounds) => stats.min_hp,
            Some(DownBy::Hardship) => 0,
            // Only a change of sheet can have brought this one down, and it stops where a hit does.
            None => stats.hits_stop_at,
        };
        left.max(floor).min(if self.dead { 0 } else { stats.hp_cap(stamina) })
    }

    /// The cause of being down when no action did it: either the wounds now reach the maximum, or
    /// the stamina lost now does.
    fn downed_by_sheet(&self, stats: &Stats, hp: i32) -> Option<DownBy> {
        let down = hp <= 0 && !stats.has.soaks;
        down.then_some(if self.hp_lost >= stats.max_hp { DownBy::Wounds } else { DownBy::Hardship })
    }
}

impl Vitals<'_> {
    pub(crate) fn hp_cap(&self) -> i32 {
        self.stats.hp_cap(self.stamina)
    }

    /// Why the character is down now. `down_by` also outlasts a buff that has stood it up.
    pub(crate) fn downed_by(&self) -> Option<DownBy> {
        self.down_by.filter(|_| self.hp <= 0)
    }

    pub(crate) fn at_point_of_death(&self) -> bool {
        self.stats.has.kills && self.hp == self.stats.min_hp
    }

    pub(crate) fn condition(&self) -> Condition {
        if self.dead {
            Condition::Dead
        } else if self.stats.has.soaks {
            buffer::condition(self)
        } else {
            bands::Band::of(self.hp, self.stats.max_hp).into()
        }
    }

    /// Brings hit points down to `hp` if they are above it, remembering the cause at 0 or below.
    pub(crate) fn fall_to(&mut self, hp: i32, cause: DownBy) {
        if hp < self.hp {
            self.hp = hp;
            self.down_by = (hp <= 0 && !self.stats.has.soaks).then_some(cause);
        }
    }
}
