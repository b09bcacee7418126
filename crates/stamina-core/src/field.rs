//! The name and range of every input, so that an error can say which one is wrong.

use core::ops::RangeInclusive;

use crate::name::named;
use crate::{Error, Problem};

/// The largest size of any number in a sheet or an action.
pub const MAX_NUMBER: i32 = 1_000_000;

named! {
    /// An argument, or a field of a sheet, an action or a stored character.
    #[allow(missing_docs, reason = "each is documented where it is a field")]
    #[non_exhaustive]
    pub enum Field {
        // Arguments
        Action = "action",
        Actions = "actions",
        Character = "character",
        Options = "options",
        Request = "request",
        Rolls = "rolls",
        Seed = "seed",
        Sheet = "sheet",
        State = "state",
        // Sheets
        CasterLevel = "casterLevel",
        Constitution = "constitution",
        HealsFromZero = "healsFromZero",
        HitDie = "hitDie",
        HitPoints = "hitPoints",
        HouseRules = "houseRules",
        LowestHp = "lowestHp",
        MaxStamina = "maxStamina",
        Ruleset = "ruleset",
        Strength = "strength",
        SurgesPerDay = "surgesPerDay",
        SurgeValue = "surgeValue",
        Wisdom = "wisdom",
        // House rules
        DeathAt = "deathAt",
        ExertionPoorly = "exertionPoorly",
        ExertionWell = "exertionWell",
        HpPerConstitution = "hpPerConstitution",
        MetamagicAddsBase = "metamagicAddsBase",
        MinimumRecovery = "minimumRecovery",
        NaturalSaves = "naturalSaves",
        SaveDc = "saveDc",
        SaveDcStep = "saveDcStep",
        SleepRestores = "sleepRestores",
        StaminaDie = "staminaDie",
        // Actions
        Amount = "amount",
        Bonus = "bonus",
        BypassStamina = "bypassStamina",
        Check = "check",
        Days = "days",
        Description = "description",
        Dice = "dice",
        HandledWell = "handledWell",
        Hours = "hours",
        Hp = "hp",
        Level = "level",
        Marks = "marks",
        Metamagic = "metamagic",
        Roll = "roll",
        Source = "source",
        SpeedLost = "speedLost",
        Stamina = "stamina",
        Surges = "surges",
        TempHp = "tempHp",
        To = "to",
        Type = "type",
        // Stored characters
        Collapsed = "collapsed",
        Dead = "dead",
        DownBy = "downBy",
        HpLost = "hpLost",
        Saves = "saves",
        StaminaLost = "staminaLost",
        SurgesSpent = "surgesSpent",
        Version = "version",
    }
}

/// The range of a number that has no narrower one of its own.
pub(crate) const ANY_COUNT: RangeInclusive<i32> = 0..=MAX_NUMBER;

impl Field {
    pub(crate) const fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Constitution => 1..=200,
            Self::Strength | Self::Wisdom => 0..=200,
            Self::HitPoints | Self::Days => 1..=MAX_NUMBER,
            Self::SurgesPerDay | Self::SurgesSpent => 0..=1000,
            Self::CasterLevel
            | Self::Metamagic
            | Self::ExertionWell
            | Self::ExertionPoorly
            | Self::MinimumRecovery
            | Self::SaveDc
            | Self::SaveDcStep => 0..=100,
            Self::HpPerConstitution => 1..=100,
            Self::DeathAt => -1000..=0,
            Self::StaminaDie => 2..=20,
            Self::Level => 0..=10,
            Self::LowestHp => -MAX_NUMBER..=0,
            Self::Bonus | Self::Check | Self::Hp => -MAX_NUMBER..=MAX_NUMBER,
            _ => ANY_COUNT,
        }
    }

    /// The error that blames this field.
    pub fn invalid(self, problem: Problem) -> Error {
        Error::InvalidInput { field: self, problem }
    }

    pub(crate) fn check(self, value: i32) -> Result<(), Error> {
        self.check_in(value, self.range())
    }

    pub(crate) fn check_in(self, value: i32, range: RangeInclusive<i32>) -> Result<(), Error> {
        if range.contains(&value) {
            return Ok(());
        }
        let (min, max) = range.into_inner();
        Err(self.invalid(Problem::OutOfRange { value, min, max }))
    }
}
