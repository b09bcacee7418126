//! The numbers and switches that a table may tune.

use crate::{Error, Field, Ruleset};

/// The numbers and switches that a table may tune. The default is the rules as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), serde(default, rename_all = "camelCase"))]
pub struct HouseRules {
    /// Stamina that a hardship costs when it is handled well: 0 to 100, default 1.
    pub exertion_well: i32,
    /// Stamina that a hardship costs when it is handled poorly: 0 to 100, default 3.
    pub exertion_poorly: i32,
    /// Whether sleep refills stamina under `pool` and erases marks under `marks`. Default true.
    pub sleep_restores: bool,
    /// The least that a day of bed rest, or a surge in each pool, restores: 0 to 100, default 0.
    pub minimum_recovery: i32,
    /// Hit points for each point of Constitution under `buffer`: 1 to 100, default 2.
    pub hp_per_constitution: i32,
    /// The hit points at which a character dies under `buffer`: -1,000 to 0, default -10.
    pub death_at: i32,
    /// The DC of a spent character's first save: 0 to 100, default 10.
    pub save_dc: i32,
    /// How far that DC rises after each save: 0 to 100, default 5.
    pub save_dc_step: i32,
    /// Whether a natural 20 always passes that save and a natural 1 always fails. Default false.
    pub natural_saves: bool,
    /// Sides of the die rolled to augment and to cast: 2 to 20, default 6.
    pub stamina_die: i32,
    /// Whether a spell with metamagic costs its plain dice as well. Default false.
    pub metamagic_adds_base: bool,
}

/// The value of one house rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Setting {
    /// A number within a range.
    Number(i32),
    /// On or off.
    Switch(bool),
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            exertion_well: 1,
            exertion_poorly: 3,
            sleep_restores: true,
            minimum_recovery: 0,
            hp_per_constitution: 2,
            death_at: -10,
            save_dc: 10,
            save_dc_step: 5,
            natural_saves: false,
            stamina_die: 6,
            metamagic_adds_base: false,
        }
    }
}

impl HouseRules {
    /// Each house rule, its value here, and the rulesets that read it.
    pub(crate) fn settings(&self) -> [(Field, Setting, &'static [Ruleset]); 11] {
        use Ruleset::{Buffer, Marks, Pool};
        use Setting::{Number, Switch};
        [
            (Field::ExertionWell, Number(self.exertion_well), &[Buffer, Pool]),
            (Field::ExertionPoorly, Number(self.exertion_poorly), &[Buffer, Pool]),
            (Field::SleepRestores, Switch(self.sleep_restores), &[Pool, Marks]),
            (Field::MinimumRecovery, Number(self.minimum_recovery), &[Buffer, Pool, Marks]),
            (Field::HpPerConstitution, Number(self.hp_per_constitution), &[Buffer]),
            (Field::DeathAt, Number(self.death_at), &[Buffer]),
            (Field::SaveDc, Number(self.save_dc), &[Buffer]),
            (Field::SaveDcStep, Number(self.save_dc_step), &[Buffer]),
            (Field::NaturalSaves, Switch(self.natural_saves), &[Buffer]),
            (Field::StaminaDie, Number(self.stamina_die), &[Buffer]),
            (Field::MetamagicAddsBase, Switch(self.metamagic_adds_base), &[Buffer]),
        ]
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.is_default() {
            return Ok(());
        }
        self.settings().into_iter().try_for_each(|(field, setting, _)| match setting {
            Setting::Number(value) => field.check(value),
            Setting::Switch(_) => Ok(()),
        })
    }
}

/// Writes only the rules that differ from the defaults, which makes those part of the format.
#[cfg(feature = "serde")]
impl serde::Serialize for HouseRules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let (own, defaults) = (self.settings(), Self::default().settings());
        let changed = own.iter().zip(&defaults).filter(|(own, default)| own.1 != default.1);
        let mut object = serializer.serialize_struct("HouseRules", changed.clone().count())?;
        for ((field, setting, _), _) in changed {
            object.serialize_field(crate::Named::name(*field), setting)?;
        }
        object.end()
    }
}
