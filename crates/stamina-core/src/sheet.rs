//! What the base game says about a character, before any check.

use crate::name::named;
use crate::{Error, Expected, Field, HouseRules, Problem};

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
        die.ok_or_else(|| Field::HitDie.invalid(wrong))
    }
}

/// What the base game says about a character. One sheet can serve all three rulesets: a field
/// that the chosen one does not use is checked, then ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sheet {
    /// The rules to play under.
    pub ruleset: Ruleset,
    /// The score, not the modifier: 1 to 200.
    pub constitution: i32,
    /// The base game's ordinary maximum: 1 to 1,000,000.
    pub hit_points: i32,
    /// The score, 0 to 200. `pool` needs it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub strength: Option<i32>,
    /// The score, 0 to 200. `pool` needs it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub wisdom: Option<i32>,
    /// `marks` needs it, and so does `pool` unless the surges per day are given.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub hit_die: Option<HitDie>,
    /// Replaces the count of surges that the hit die gives: 0 to 1,000.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub surges_per_day: Option<i32>,
    /// Replaces the hit points that a surge restores: 0 to 1,000,000.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub surge_value: Option<i32>,
    /// Replaces the stamina maximum under `buffer`: 0 (a creature without stamina) to 1,000,000.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub max_stamina: Option<i32>,
    /// Limits metamagic under `buffer`: 0 to 100, default 0.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_default"))]
    pub caster_level: i32,
    /// Under `pool` and `marks`, the base game counts hit points below 0, and its damage stops
    /// here: -1,000,000 to 0.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub lowest_hp: Option<i32>,
    /// Under `pool` and `marks`, healing starts from 0 for one who is below it.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_default"))]
    pub heals_from_zero: bool,
    /// The table's changes to the rules.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "HouseRules::is_default"))]
    pub house_rules: HouseRules,
}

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
            house_rules: HouseRules::default(),
        }
    }

    pub(crate) fn numbers(&self) -> [(Field, Option<i32>); 9] {
        [
            (Field::Constitution, Some(self.constitution)),
            (Field::HitPoints, Some(self.hit_points)),
            (Field::Strength, self.strength),
            (Field::Wisdom, self.wisdom),
            (Field::SurgesPerDay, self.surges_per_day),
            (Field::SurgeValue, self.surge_value),
            (Field::MaxStamina, self.max_stamina),
            (Field::CasterLevel, Some(self.caster_level)),
            (Field::LowestHp, self.lowest_hp),
        ]
    }

    pub(crate) fn check_ranges(&self) -> Result<(), Error> {
        for (field, value) in self.numbers() {
            value.map_or(Ok(()), |value| field.check(value))?;
        }
        self.house_rules.check()
    }

    /// The value of an optional field that this sheet's ruleset cannot do without.
    pub(crate) fn needed<T>(&self, field: Field, value: Option<T>) -> Result<T, Error> {
        value.ok_or_else(|| field.invalid(Problem::NeededBy(self.ruleset)))
    }

    pub(crate) fn constitution_modifier(&self) -> i32 {
        (self.constitution - 10).div_euclid(2)
    }
}

#[cfg(feature = "serde")]
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
