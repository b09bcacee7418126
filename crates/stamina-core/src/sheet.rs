//! What the base game says about a character, before any check.

use Ruleset::{Buffer, Marks, Pool};

use crate::schema::{named, record};
use crate::{Error, Expected, Field, HouseRules, MAX_NUMBER, Problem};

named! {
    /// The set of house rules that a character plays under.
    pub enum Ruleset {
        /// Stamina soaks damage before hit points do, and can be gambled on rolls and spells.
        Buffer = "buffer",
        /// Hardship drains stamina, and low stamina caps hit points.
        Pool = "pool",
        /// Hardship piles up marks until a roll drops the character one condition.
        Marks = "marks",
    }
}

/// The die that a character's class rolls for hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "u8"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "4 | 6 | 8 | 10 | 12 | 20"))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum HitDie {
    D4 = 4,
    D6 = 6,
    D8 = 8,
    D10 = 10,
    D12 = 12,
    D20 = 20,
}

impl HitDie {
    /// Every hit die, smallest first.
    pub const ALL: [Self; 6] = [Self::D4, Self::D6, Self::D8, Self::D10, Self::D12, Self::D20];

    /// The number of sides.
    pub const fn sides(self) -> u8 {
        self as u8
    }
}

impl From<HitDie> for u8 {
    fn from(die: HitDie) -> Self {
        die.sides()
    }
}

impl TryFrom<i32> for HitDie {
    type Error = Error;

    fn try_from(sides: i32) -> Result<Self, Error> {
        let wrong = Problem::NotA(Expected::Other("4, 6, 8, 10, 12 or 20"));
        let die = Self::ALL.into_iter().find(|die| i32::from(die.sides()) == sides);
        die.ok_or_else(|| Field("hitDie").invalid(wrong))
    }
}

record! {
    /// What the base game says about a character. One sheet can serve all three rulesets: a field
    /// that the chosen one does not use is checked, then ignored.
    pub struct Sheet {
        /// The rules to play under.
        ruleset: Ruleset;
        /// The score, not the modifier.
        constitution: i32, within 1..=200;
        /// The base game's ordinary maximum.
        hit_points: i32, within 1..=MAX_NUMBER;
        /// The score. `pool` needs it.
        strength: Option<i32> = None, within 0..=200, under [Pool];
        /// The score. `pool` needs it.
        wisdom: Option<i32> = None, within 0..=200, under [Pool];
        /// `marks` needs it, and so does `pool` unless the surges per day are given.
        hit_die: Option<HitDie> = None, under [Pool, Marks];
        /// Replaces the count of surges that the hit die gives.
        surges_per_day: Option<i32> = None, within 0..=1000, under [Pool, Marks];
        /// Replaces the hit points that a surge restores.
        surge_value: Option<i32> = None, under [Pool, Marks];
        /// Replaces the stamina maximum. 0 is a creature without stamina.
        max_stamina: Option<i32> = None, under [Buffer];
        /// Limits metamagic.
        caster_level: i32 = 0, within 0..=100, under [Buffer];
        /// The table's changes to the rules.
        house_rules: HouseRules = HouseRules::default();
        /// The base game counts hit points below 0, and its damage stops here. `buffer` reads it
        /// only where dying is the base game's.
        lowest_hp: Option<i32> = None, within -MAX_NUMBER..=0;
        /// Healing starts from 0 for one who is below it.
        heals_from_zero: bool = false;
        /// For monsters: hit points and stamina together come to the base game's maximum. It cannot
        /// be combined with a stamina maximum of the sheet's own.
        keep_total: bool = false, under [Buffer];
        /// Added to maximum stamina, as by a feat. A creature without stamina gains none.
        stamina_bonus: i32 = 0, within -1000..=1000, under [Buffer, Pool];
        /// Added to the cost of each hardship, which is at least 0.
        hardship_extra: i32 = 0, within -100..=100;
    }
}

impl Copy for Sheet {}

impl Sheet {
    /// A sheet with the fields that every ruleset needs, to be completed by struct update.
    ///
    /// ```
    /// use stamina_core::{Character, HitDie, Ruleset, Sheet};
    ///
    /// let sheet = Sheet { hit_die: Some(HitDie::D8), ..Sheet::new(Ruleset::Marks, 14, 40) };
    /// assert_eq!(Character::new(sheet)?.status().surges, Some(14));
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    pub fn new(ruleset: Ruleset, constitution: i32, hit_points: i32) -> Self {
        Self {
            ruleset,
            constitution,
            hit_points,
            strength: None,
            wisdom: None,
            hit_die: None,
            surges_per_day: None,
            surge_value: None,
            max_stamina: None,
            caster_level: 0,
            lowest_hp: None,
            heals_from_zero: false,
            keep_total: false,
            stamina_bonus: 0,
            hardship_extra: 0,
            house_rules: HouseRules::default(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        self.check_ranges()?;
        if self.keep_total && self.max_stamina.is_some() {
            return Err(Field("keepTotal").invalid(Problem::ConflictsWith(Field("maxStamina"))));
        }
        self.house_rules.check()
    }

    /// The value of an optional field that this sheet's ruleset cannot do without.
    pub(crate) fn needed<T>(&self, field: Field, value: Option<T>) -> Result<T, Error> {
        value.ok_or_else(|| field.invalid(Problem::NeededBy(self.ruleset)))
    }

    /// A stamina maximum with the sheet's bonus, which never takes the last point.
    pub(crate) fn with_stamina_bonus(&self, stamina: i32) -> i32 {
        (stamina + self.stamina_bonus).clamp(stamina.min(1), MAX_NUMBER)
    }

    pub(crate) fn constitution_modifier(&self) -> i32 {
        (self.constitution - 10).div_euclid(2)
    }
}
