//! What a fighter can do with a turn besides its attacks, and the saves that resist it.

use super::Fighter;
use crate::attack::faces_that_hit;
use crate::field::ANY_NUMBER;
use crate::read::Listed;
use crate::schema::{named, record};
use crate::{Error, Field, Formula, Problem};

/// The most options of one fighter.
pub(super) const MOST_OPTIONS: usize = 20;
/// The highest level of a spell, and so the most entries in a fighter's `slots`.
pub(super) const MOST_LEVELS: usize = 10;

record! {
    /// A spell, a breath or a special attack, which takes the place of a turn's attacks. With
    /// neither `bonus` nor `dc`, it cannot miss.
    pub struct FighterOption {
        /// What it deals to each target.
        damage: Formula;
        /// Makes it an attack, with this added to the d20.
        bonus: Option<i32> = None, within ANY_NUMBER;
        /// Lets each target save, with at least this total.
        dc: Option<i32> = None, within ANY_NUMBER;
        /// The save that they make.
        save: Ability = Ability::Dexterity;
        /// A miss or a passed save still deals half, rounded down.
        half: bool = false;
        /// How many different enemies it reaches.
        targets: i32 = 1, within 1..=1000;
        /// How many times one use does all that, with the targets chosen afresh.
        times: i32 = 1, within 1..=100;
        /// How many uses it has for the whole run. Left out, there is no limit, or 1 with `recharge`.
        uses: Option<i32> = None;
        /// With no use left, it regains one when a d6 at the start of a turn shows at least this.
        recharge: Option<i32> = None, within 1..=6;
        /// The level of the spell slot that it takes, or 0 for none.
        level: i32 = 0, within 0..=10;
    }
}

named! {
    /// Which save resists an option.
    pub enum Ability {
        /// Or Reflex.
        Dexterity = "dexterity",
        /// Or Fortitude.
        Constitution = "constitution",
        /// Or Will.
        Wisdom = "wisdom",
        /// Strength.
        Strength = "strength",
        /// Intelligence.
        Intelligence = "intelligence",
        /// Charisma.
        Charisma = "charisma",
    }
}

record! {
    /// What a fighter adds to the d20 of each save against an option.
    pub struct Saves: Default {
        /// Strength.
        strength: i32 = 0, within ANY_NUMBER;
        /// Dexterity, or Reflex.
        dexterity: i32 = 0, within ANY_NUMBER;
        /// Constitution, or Fortitude.
        constitution: i32 = 0, within ANY_NUMBER;
        /// Intelligence.
        intelligence: i32 = 0, within ANY_NUMBER;
        /// Wisdom, or Will.
        wisdom: i32 = 0, within ANY_NUMBER;
        /// Charisma.
        charisma: i32 = 0, within ANY_NUMBER;
    }
}

impl Saves {
    /// No bonus on any save.
    pub const NONE: Self = Self {
        strength: 0,
        dexterity: 0,
        constitution: 0,
        intelligence: 0,
        wisdom: 0,
        charisma: 0,
    };

    const fn of(&self, ability: Ability) -> i32 {
        match ability {
            Ability::Strength => self.strength,
            Ability::Dexterity => self.dexterity,
            Ability::Constitution => self.constitution,
            Ability::Intelligence => self.intelligence,
            Ability::Wisdom => self.wisdom,
            Ability::Charisma => self.charisma,
        }
    }
}

impl FighterOption {
    /// An option that always deals `damage` to one enemy, to be completed by struct update.
    pub const fn new(damage: Formula) -> Self {
        Self {
            damage,
            bonus: None,
            dc: None,
            save: Ability::Dexterity,
            half: false,
            targets: 1,
            times: 1,
            uses: None,
            recharge: None,
            level: 0,
        }
    }

    /// On how many of a d20's faces it deals all its damage to `target`.
    #[inline]
    pub(super) fn faces_that_land(&self, target: &Fighter) -> i32 {
        match (self.bonus, self.dc) {
            (Some(bonus), _) => faces_that_hit(bonus, target.armor_class),
            (None, Some(dc)) => (dc - target.saves.of(self.save) - 1).clamp(0, 20),
            (None, None) => 20,
        }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if self.bonus.is_some() && self.dc.is_some() {
            return Err(Field("dc").invalid(Problem::ConflictsWith(Field("bonus"))));
        }
        self.check_ranges()
    }
}

impl Listed for FighterOption {
    const MOST: usize = MOST_OPTIONS;
    const ENTRY: Field = Field("option");
}

/// The only list of plain numbers that a request has is a fighter's `slots`.
impl Listed for i32 {
    const MOST: usize = MOST_LEVELS;
    const ENTRY: Field = Field("slots");
}
