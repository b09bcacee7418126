//! Sheets and their house rules.

use stamina_core::{Field, HitDie, HouseRules, Ruleset, Sheet};

use crate::error::Fault;
use crate::names::Mirrored;
use crate::{CBool, stamina_optional, stamina_optional_bool, stamina_ruleset};

/// The numbers and switches that a table may tune. All zeros is the rules as written.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_house_rules {
    /// Stamina that a hardship costs when it is handled well: 0 to 100, default 1.
    pub exertion_well: stamina_optional,
    /// Stamina that a hardship costs when it is handled poorly: 0 to 100, default 3.
    pub exertion_poorly: stamina_optional,
    /// Whether sleep refills stamina under `pool` and erases marks under `marks`. Default true.
    pub sleep_restores: stamina_optional_bool,
    /// The least that a day of bed rest, or a surge in each pool, restores: 0 to 100, default 0.
    pub minimum_recovery: stamina_optional,
    /// Hit points for each point of Constitution under `buffer`: 1 to 100, default 2.
    pub hp_per_constitution: stamina_optional,
    /// The hit points at which a character dies under `buffer`: -1,000 to 0, default -10.
    pub death_at: stamina_optional,
    /// The DC of a spent character's first save: 0 to 100, default 10.
    pub save_dc: stamina_optional,
    /// How far that DC rises after each save: 0 to 100, default 5.
    pub save_dc_step: stamina_optional,
    /// Whether a natural 20 always passes that save and a natural 1 always fails. Default false.
    pub natural_saves: stamina_optional_bool,
    /// Sides of the die rolled to augment and to cast: 2 to 20, default 6.
    pub stamina_die: stamina_optional,
    /// Whether a spell with metamagic costs its plain dice as well. Default false.
    pub metamagic_adds_base: stamina_optional_bool,
}

/// What the base game says about a character. Start from all zeros, and fill in what the ruleset
/// needs. A field that it does not use is checked, then ignored.
#[repr(C)]
#[derive(Clone, Default)]
pub struct stamina_sheet {
    /// A stamina_ruleset.
    pub ruleset: u32,
    /// The score, not the modifier: 1 to 200.
    pub constitution: i32,
    /// The base game's ordinary maximum: 1 to 1,000,000.
    pub hit_points: i32,
    /// The score, 0 to 200. `pool` needs it.
    pub strength: stamina_optional,
    /// The score, 0 to 200. `pool` needs it.
    pub wisdom: stamina_optional,
    /// 4, 6, 8, 10, 12 or 20. `marks` needs it, and so does `pool` without `surges_per_day`.
    pub hit_die: stamina_optional,
    /// Replaces the count of surges that the hit die gives: 0 to 1,000.
    pub surges_per_day: stamina_optional,
    /// Replaces the hit points that a surge restores: 0 to 1,000,000.
    pub surge_value: stamina_optional,
    /// Replaces the stamina maximum under `buffer`: 0 (a creature without stamina) to 1,000,000.
    pub max_stamina: stamina_optional,
    /// Limits metamagic under `buffer`: 0 to 100.
    pub caster_level: i32,
    /// The table's changes to the rules.
    pub house_rules: stamina_house_rules,
    /// Under `pool` and `marks`, the base game counts hit points below 0, and its damage stops
    /// here: -1,000,000 to 0.
    pub lowest_hp: stamina_optional,
    /// Under `pool` and `marks`, healing starts from 0 for one who is below it.
    pub heals_from_zero: CBool,
}

impl stamina_sheet {
    pub(crate) fn to_core(&self) -> Result<Sheet, Fault> {
        Ok(Sheet {
            ruleset: Ruleset::from_c(self.ruleset, Field::Ruleset)?,
            constitution: self.constitution,
            hit_points: self.hit_points,
            strength: self.strength.get(Field::Strength)?,
            wisdom: self.wisdom.get(Field::Wisdom)?,
            hit_die: self.hit_die.get(Field::HitDie)?.map(HitDie::try_from).transpose()?,
            surges_per_day: self.surges_per_day.get(Field::SurgesPerDay)?,
            surge_value: self.surge_value.get(Field::SurgeValue)?,
            max_stamina: self.max_stamina.get(Field::MaxStamina)?,
            caster_level: self.caster_level,
            house_rules: self.house_rules.to_core()?,
            lowest_hp: self.lowest_hp.get(Field::LowestHp)?,
            heals_from_zero: self.heals_from_zero.into(),
        })
    }
}

impl From<Sheet> for stamina_sheet {
    fn from(sheet: Sheet) -> Self {
        Self {
            ruleset: stamina_ruleset::from(sheet.ruleset) as u32,
            constitution: sheet.constitution,
            hit_points: sheet.hit_points,
            strength: sheet.strength.into(),
            wisdom: sheet.wisdom.into(),
            hit_die: sheet.hit_die.map(|die| die.sides().into()).into(),
            surges_per_day: sheet.surges_per_day.into(),
            surge_value: sheet.surge_value.into(),
            max_stamina: sheet.max_stamina.into(),
            caster_level: sheet.caster_level,
            house_rules: sheet.house_rules.into(),
            lowest_hp: sheet.lowest_hp.into(),
            heals_from_zero: sheet.heals_from_zero.into(),
        }
    }
}

/// A rule that is new in the core does not compile here until it has a field in C.
macro_rules! convert_house_rules {
    ($($rule:ident $Field:ident)+) => {
        impl stamina_house_rules {
            fn to_core(self) -> Result<HouseRules, Fault> {
                let default = HouseRules::default();
                Ok(HouseRules { $($rule: self.$rule.get(Field::$Field)?.unwrap_or(default.$rule),)+ })
            }
        }

        impl From<HouseRules> for stamina_house_rules {
            fn from(rules: HouseRules) -> Self {
                Self { $($rule: Some(rules.$rule).into(),)+ }
            }
        }
    };
}

convert_house_rules! {
    exertion_well ExertionWell
    exertion_poorly ExertionPoorly
    sleep_restores SleepRestores
    minimum_recovery MinimumRecovery
    hp_per_constitution HpPerConstitution
    death_at DeathAt
    save_dc SaveDc
    save_dc_step SaveDcStep
    natural_saves NaturalSaves
    stamina_die StaminaDie
    metamagic_adds_base MetamagicAddsBase
}
