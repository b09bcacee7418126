//! The same character under other rules.

use crate::ledger::{Ledger, Pools, Vitals};
use crate::stats::Stats;
use crate::{Character, Condition, DownBy, Error, Field, MAX_NUMBER, Sheet};

/// The range of a total, which can be as large as two pools.
const MOST_TOTAL: i32 = 2 * MAX_NUMBER;

impl Character {
    /// A new character with `hp` out of `max_hp` of its health, such as one who joins with wounds
    /// from the base game. Under `buffer` it has lost stamina first. At 0 or below it has fallen,
    /// and is alive.
    ///
    /// ```
    /// use stamina_core::{Character, Ruleset, Sheet};
    ///
    /// let status = Character::at_share(Sheet::new(Ruleset::Buffer, 14, 40), 30, 40)?.status();
    /// assert_eq!((status.total, status.max_total, status.stamina), (51, 68, Some(23)));
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The sheet is invalid, or a number is out of range.
    pub fn at_share(sheet: Sheet, hp: i32, max_hp: i32) -> Result<Self, Error> {
        let stats = Stats::new(sheet)?;
        Field("hp").check(hp, -MAX_NUMBER..=MOST_TOTAL)?;
        Field("maxHp").check(max_hp, 1..=MOST_TOTAL)?;
        let mut vitals = Ledger::default().vitals(&stats);
        if hp > 0 {
            stand(&mut vitals, same_share(hp, max_hp, stats.max_total()), stats.max_hp);
        } else {
            fall(&mut vitals, hp, DownBy::Wounds);
        }
        Ok(Self { stats, ledger: Ledger::of(&vitals) })
    }

    /// The same character under another ruleset or other house rules. The dead stay dead and the
    /// fallen down, and the standing keep their share of the total.
    ///
    /// ```
    /// use stamina_core::{Character, Preset, Ruleset, Sheet};
    ///
    /// let sheet = Sheet::new(Ruleset::Buffer, 14, 44);
    /// let house_rules = Preset::FifthEdition.house_rules();
    /// let status = Character::at_share(sheet, 1, 2)?.convert(Sheet { house_rules, ..sheet })?.status();
    /// assert_eq!((status.total, status.max_total), (22, 44));
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The sheet is invalid.
    pub fn convert(&self, sheet: Sheet) -> Result<Self, Error> {
        let stats = Stats::new(sheet)?;
        let was = self.ledger.vitals(&self.stats);
        let ledger = if same_numbers(&was, &self.ledger.vitals(&stats)) {
            self.ledger
        } else {
            Ledger::of(&converted(&was, &stats))
        };
        Ok(Self { stats, ledger })
    }
}

/// Whether the ruleset, every maximum and all that is left of the pools are the same.
fn same_numbers(was: &Vitals<'_>, now: &Vitals<'_>) -> bool {
    let numbers = |it: &Vitals<'_>| {
        (it.stats.sheet.ruleset, it.stats.maximums(), it.stats.max_surges, it.hp, it.stamina)
    };
    numbers(was) == numbers(now)
}

fn converted<'a>(was: &Vitals<'_>, stats: &'a Stats) -> Vitals<'a> {
    let old = was.stats;
    let same_ruleset = stats.sheet.ruleset == old.sheet.ruleset;
    let stamina = same_share(was.stamina, old.max_stamina, stats.max_stamina);
    let mut now = if same_ruleset {
        let surges = same_share(was.surges, old.max_surges, stats.max_surges);
        Vitals { stats, stamina, surges, down_by: None, ..*was }
    } else {
        Vitals { temp_hp: was.temp_hp, dead: was.dead, ..Ledger::default().vitals(stats) }
    };

    let total = same_share(was.total(), old.max_total(), stats.max_total());
    if was.hp <= 0 {
        fall(&mut now, fallen_hp(was, stats), was.down_by.unwrap_or(DownBy::Wounds));
        if same_ruleset && old.max_stamina > 0 && now.hp <= 0 {
            now.stamina = stamina;
        }
    } else if was.condition() == Condition::Unconscious {
        now.stamina = 0;
        if stats.has.soaks {
            now.hp = total.min(stats.max_hp);
        } else {
            // Rules without a collapse have being down from hardship, which is as stable.
            fall(&mut now, 0, DownBy::Hardship);
        }
    } else {
        stand(&mut now, total, same_share(was.hp, old.max_hp, stats.max_hp));
        now.collapsed = false;
    }
    if now.stamina > 0 {
        (now.saves, now.collapsed) = (0, false);
    }
    now
}

/// The same share of another maximum, to the nearest point. Rounding never empties a pool, nor
/// fills one.
fn same_share(value: i32, old_max: i32, new_max: i32) -> i32 {
    if value >= old_max {
        return new_max;
    }
    if value <= 0 {
        return 0;
    }
    let (share, whole) = (i64::from(value) * i64::from(new_max), i64::from(old_max));
    let nearest = i32::try_from((2 * share + whole) / (2 * whole)).unwrap_or(new_max);
    nearest.min(new_max - 1).max(new_max.min(1))
}

/// Gives a character a `total` of 1 or more, with as nearly `body` hit points as that allows.
fn stand(vitals: &mut Vitals<'_>, total: i32, body: i32) {
    let stats = vitals.stats;
    if stats.has.soaks {
        Pools { hp: vitals.hp, stamina: vitals.stamina } =
            Pools::holding(stats, total, total - body);
        return;
    }
    vitals.hp = total;
    // Stamina that has been rounded into a lower band would cap the hit points.
    while vitals.hp_cap() < total {
        vitals.stamina += 1;
    }
}

/// Lays a character down at `hp`, or as near to that as leaves the living alive.
fn fall(vitals: &mut Vitals<'_>, hp: i32, cause: DownBy) {
    let stats = vitals.stats;
    if !stats.has.soaks {
        (vitals.hp, vitals.down_by) = (hp.max(stats.min_hp), Some(cause));
        return;
    }
    vitals.hp = if vitals.dead { stats.hp_of_the_dead() } else { hp.max(stats.least_alive()) };
    vitals.stamina = 0;
    // Where death is at 0, a collapse is the only way to be down and alive.
    vitals.collapsed |= vitals.hp > 0;
}

/// The hit points of the fallen. Rules with a death of their own can take the living below the
/// base game's lowest value, which must not kill them once dying is the base game's again.
fn fallen_hp(was: &Vitals<'_>, new: &Stats) -> i32 {
    if was.stats.has.kills && !new.has.kills { was.hp.max(new.hits_stop_at) } else { was.hp }
}
