//! A character remembers what it has lost, not what it has left, so that a buff or ability damage
//! leaves no trace when it passes. Actions work on the current values that follow from the losses.

use crate::rules::buffer::split;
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
    /// The levels of spells that stamina has paid for since the last night, under a daily limit.
    pub paid_levels: i32,
    /// The hours of travel since the last night.
    pub hours_walked: i32,
    /// The maximums that the losses of hit points and stamina were counted from, if a change of
    /// sheet to or from a split one has moved them since. The split shares the total anew from
    /// these each time, so the change leaves no trace if it passes.
    pub counted_from: Option<Pools>,
}

/// The two pools of `buffer`, or their maximums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pools {
    pub hp: i32,
    pub stamina: i32,
}

impl Pools {
    /// Pools that hold a `total` from 1 to its maximum, with as nearly `stamina` as they can.
    pub(crate) fn holding(stats: &Stats, total: i32, stamina: i32) -> Self {
        let stamina =
            stamina.min(stats.max_stamina).min(total - 1).max(total - stats.max_hp).max(0);
        Self { hp: total - stamina, stamina }
    }

    /// Stamina is of no use to the fallen, so it counts only above 0 hit points.
    pub(crate) const fn total(self) -> i32 {
        if self.hp > 0 { self.hp + self.stamina } else { self.hp }
    }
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
    pub paid_levels: i32,
    pub hours_walked: i32,
}

/// The values that `set` named. Their losses are rewritten even if they did not move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overridden {
    pub hp: bool,
    pub stamina: bool,
    pub surges: bool,
}

impl Ledger {
    /// The ledger of a character who has lost just what shows.
    pub(crate) fn of(vitals: &Vitals<'_>) -> Self {
        let stats = vitals.stats;
        let losses = Self {
            hp_lost: stats.max_hp - vitals.hp,
            stamina_lost: stats.max_stamina - vitals.stamina,
            surges_spent: stats.max_surges - vitals.surges,
            dead: vitals.dead,
            down_by: vitals.downed_by(),
            ..Self::default()
        };
        losses.with_counts_of(vitals)
    }

    pub(crate) fn vitals<'a>(&self, stats: &'a Stats) -> Vitals<'a> {
        let Pools { hp, stamina } = self.pools(stats);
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
            paid_levels: self.paid_levels,
            hours_walked: self.hours_walked,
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
        let changed = set.hp || after.hp != before.hp || after.dead != before.dead;
        if self.counted_from.is_some() {
            if !(changed || set.stamina || after.stamina != before.stamina) {
                return self.with_counts_of(after);
            }
            if stats.splits {
                return Self::of(after);
            }
            self.counted_from = None;
        }
        if set.stamina || after.stamina != before.stamina {
            self.stamina_lost = stats.max_stamina - after.stamina;
        }
        if set.surges || after.surges != before.surges {
            self.surges_spent = stats.max_surges - after.surges;
        }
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
        self.with_counts_of(after)
    }

    /// Takes over all that has no maximum, and so is kept as it stands.
    const fn with_counts_of(self, vitals: &Vitals<'_>) -> Self {
        let Vitals { saves, collapsed, marks, temp_hp, paid_levels, hours_walked, .. } = *vitals;
        Self { marks, temp_hp, saves, collapsed, paid_levels, hours_walked, ..self }
    }

    /// The ledger that leaves a character with as much lost under `new` as under `old`.
    pub(crate) fn carried(self, old: &Stats, new: &Stats) -> Self {
        let shares_a_loss = (old.splits || new.splits) && self.hp_lost + self.stamina_lost > 0;
        let from = self.counted_from.or(shares_a_loss.then(|| old.maximums()));
        Self { counted_from: from.filter(|&from| from != new.maximums()), ..self }
    }

    /// The ledger that leaves a character with as much under `new` as it has under `old`.
    pub(crate) fn resized(self, old: &Stats, new: &Stats) -> Self {
        let had = self.vitals(old);
        if new.splits {
            let Pools { hp, stamina } = match had.total().min(new.max_total()) {
                total @ 1.. => split::share(new, total, had.stamina > 0, old.max_hp - had.hp),
                hp => Pools { hp, stamina: had.stamina.min(new.max_stamina) },
            };
            Self::of(&Vitals { stats: new, hp, stamina, ..had })
        } else if old.has.soaks {
            // A kept total that falls far enough takes the maximum hit points with it.
            let shrinks = new.sheet.keep_total && new.max_hp < old.max_hp;
            let hp_lost = if shrinks { (new.max_hp - had.hp).max(0) } else { self.hp_lost };
            let stamina_lost = (new.max_stamina - had.stamina).max(0);
            Self { hp_lost, stamina_lost, counted_from: None, ..self }
        } else {
            Self { hp_lost: (new.max_hp - had.hp).max(0), down_by: had.downed_by(), ..self }
        }
    }

    #[inline]
    fn pools(&self, stats: &Stats) -> Pools {
        if let Some(from) = self.counted_from.filter(|_| stats.splits) {
            return self.shared_anew(stats, from);
        }
        let stamina = (stats.max_stamina - self.stamina_lost).max(0);
        Pools { hp: self.hp(stats, stamina), stamina }
    }

    /// The pools that have as much lost of their total as was lost of the maximums `from`.
    fn shared_anew(&self, stats: &Stats, from: Pools) -> Pools {
        let had = Pools {
            hp: from.hp - self.hp_lost,
            stamina: (from.stamina - self.stamina_lost).max(0),
        };
        let total = had.total() + stats.max_total() - from.total();
        if total > 0 && !self.dead {
            return split::share(stats, total, had.stamina > 0, self.hp_lost);
        }
        // One whom the change has dropped has no stamina left. The fallen keep what they had.
        let stamina = if had.hp > 0 { 0 } else { had.stamina.min(stats.max_stamina) };
        Pools { hp: self.neither_killed_nor_revived(stats, total), stamina }
    }

    fn neither_killed_nor_revived(&self, stats: &Stats, hp: i32) -> i32 {
        if self.dead { stats.hp_of_the_dead() } else { hp.max(stats.least_alive()) }
    }

    fn surges(&self, stats: &Stats) -> i32 {
        (stats.max_surges - self.surges_spent).max(0)
    }

    #[inline]
    fn hp(&self, stats: &Stats, stamina: i32) -> i32 {
        let left = stats.max_hp - self.hp_lost;
        if stats.has.soaks {
            return self.neither_killed_nor_revived(stats, left);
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
    pub(crate) const fn total(&self) -> i32 {
        let stamina = if self.stats.has.soaks { self.stamina } else { 0 };
        Pools { hp: self.hp, stamina }.total()
    }

    /// The hit points that healing starts from.
    pub(crate) fn heals_from(&self) -> i32 {
        self.hp.max(self.stats.heals_from)
    }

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
