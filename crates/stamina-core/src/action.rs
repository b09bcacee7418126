//! What can happen to a character.

use alloc::borrow::Cow;

use crate::field::ANY_COUNT;
use crate::name::named;
use crate::stats::Stats;
use crate::{Error, Field, MAX_METAMAGIC, Metamagic, Problem, Ruleset, rules};

/// The most characters in the description of a surge.
pub const MAX_DESCRIPTION: usize = 2000;

/// Something that a character does or endures. Numbers are from 0 to 1,000,000 unless a field
/// says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "camelCase"))]
#[cfg_attr(feature = "serde", serde(rename_all_fields = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Action<'a> {
    /// A hit. Temporary hit points take it first.
    Damage {
        /// The damage that is left after resistances.
        amount: i32,
        /// Under `buffer`, sends all of it to hit points.
        #[cfg_attr(feature = "serde", serde(default))]
        bypass_stamina: bool,
    },
    /// A cure spell, a potion or any other healing.
    Heal {
        /// The total rolled.
        amount: i32,
        /// Under `buffer`, the count of dice rolled, which is the hit points restored.
        #[cfg_attr(feature = "serde", serde(default))]
        dice: i32,
        /// Under `buffer`, the pools to restore.
        #[cfg_attr(feature = "serde", serde(default))]
        to: HealTarget,
    },
    /// One hardship.
    Exert {
        /// Whether it was handled as well as it can be.
        handled_well: bool,
        /// Feet of speed lost to armour and load.
        #[cfg_attr(feature = "serde", serde(default))]
        speed_lost: i32,
    },
    /// A waking rest.
    Rest {
        /// How long it lasts.
        hours: i32,
    },
    /// A night's sleep, which starts a new day.
    Sleep,
    /// The game master's override, and the only way back from death.
    Set {
        /// Up to the maximum, from 0, the point of death under `buffer`, or -1,000,000 if the sheet
        /// has a lowest value. The cap still applies. It revives the dead.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        hp: Option<i32>,
        /// From 0 to the maximum, under `buffer` and `pool`.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        stamina: Option<i32>,
        /// From 0 to the maximum, under `pool` and `marks`.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        surges: Option<i32>,
        /// Under `marks`.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        marks: Option<i32>,
        /// Temporary hit points.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        temp_hp: Option<i32>,
        /// Kills or revives, whatever the other fields say.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        dead: Option<bool>,
    },
    /// Spends a surge, under `pool` and `marks`.
    Surge {
        /// Where the comfort comes from.
        source: SurgeSource,
        /// The player's account of it: at most 2,000 characters, and blank only for a power.
        description: Cow<'a, str>,
    },
    /// The Heal spell, under `buffer`.
    HealSpell {
        /// The level of its caster, which is the hit points restored.
        caster_level: i32,
        /// What the spell heals in the base game, which is the stamina restored.
        #[cfg_attr(feature = "serde", serde(default))]
        amount: i32,
    },
    /// A potion of vigor, under `buffer`.
    Vigor,
    /// Ten minutes with a healer's kit, under `buffer`.
    HealersKit {
        /// The total of the Heal check. It may be negative.
        check: i32,
    },
    /// A day of medical care, under `buffer`.
    MedicalCare {
        /// The total of the Heal check. It may be negative.
        check: i32,
    },
    /// Whole days in bed, under `buffer`.
    BedRest {
        /// At least 1, which is the default.
        #[cfg_attr(feature = "serde", serde(default))]
        days: i32,
    },
    /// Adds a stamina die to a physical roll and pays what it shows, under `buffer`.
    Augment {
        /// The roll that gets the die.
        roll: AugmentedRoll,
    },
    /// Casts a known spell from stamina, under `buffer`.
    Cast {
        /// The level of the spell, 0 to 10.
        level: i32,
        /// Up to 20 entries.
        #[cfg_attr(feature = "serde", serde(default))]
        #[cfg_attr(feature = "typescript", tsify(type = "readonly Metamagic[]"))]
        metamagic: Cow<'a, [Metamagic]>,
    },
    /// A spent character's save to stay conscious, under `buffer`. It does nothing to anyone else.
    CollapseSave {
        /// The Fortitude or Constitution save bonus. It may be negative.
        bonus: i32,
    },
    /// Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points
    /// nor the sheet's lowest value can stop.
    Lose {
        /// How much.
        amount: i32,
    },
    /// [`Surge`](Self::Surge), for a power that says how much it heals. In JSON it is a `surge`.
    #[cfg_attr(feature = "serde", serde(rename = "surge"))]
    SurgeFor {
        /// Where the comfort comes from.
        source: SurgeSource,
        /// The player's account of it: at most 2,000 characters. Only a power can do without.
        #[cfg_attr(feature = "serde", serde(default))]
        description: Cow<'a, str>,
        /// A power's own hit points, in place of the surge value. Invalid with any other source.
        #[cfg_attr(feature = "serde", serde(default))]
        hp: i32,
    },
    /// [`Cast`](Self::Cast), for a spell with a caster level of its own. In JSON it is a `cast`.
    #[cfg_attr(feature = "serde", serde(rename = "cast"))]
    CastAt {
        /// The level of the spell, 0 to 10.
        level: i32,
        /// Up to 20 entries.
        #[cfg_attr(feature = "serde", serde(default))]
        #[cfg_attr(feature = "typescript", tsify(type = "readonly Metamagic[]"))]
        metamagic: Cow<'a, [Metamagic]>,
        /// The limit on its metamagic, in place of the sheet's: 0 to 100.
        #[cfg_attr(feature = "serde", serde(default))]
        caster_level: i32,
    },
}

named! {
    /// An action without its fields.
    #[allow(missing_docs, reason = "each is documented in `Action`")]
    pub enum ActionKind {
        Damage = "damage",
        Heal = "heal",
        Exert = "exert",
        Rest = "rest",
        Sleep = "sleep",
        Set = "set",
        Surge = "surge",
        HealSpell = "healSpell",
        Vigor = "vigor",
        HealersKit = "healersKit",
        MedicalCare = "medicalCare",
        BedRest = "bedRest",
        Augment = "augment",
        Cast = "cast",
        CollapseSave = "collapseSave",
        Lose = "lose",
    }
}

named! {
    /// The pools that a cure restores under `buffer`.
    #[derive(Default)]
    pub enum HealTarget {
        /// Hit points and stamina.
        #[default]
        Both = "both",
        /// Hit points alone.
        Hp = "hp",
        /// Stamina alone.
        Stamina = "stamina",
    }
}

named! {
    /// What a surge draws on.
    pub enum SurgeSource {
        /// Food or water.
        Ration = "ration",
        /// The wonder of the place.
        Beauty = "beauty",
        /// Song, prayer or talk.
        Social = "social",
        /// A power of the base game. It takes no time here, and works on the dying.
        Power = "power",
    }
}

named! {
    /// A roll that stamina can be spent on.
    pub enum AugmentedRoll {
        /// A physical skill check.
        Skill = "skill",
        /// An attack roll.
        Attack = "attack",
        /// A damage roll.
        Damage = "damage",
        /// A saving throw.
        Save = "save",
    }
}

impl Ruleset {
    /// Whether this ruleset has actions of that kind.
    pub const fn supports(self, kind: ActionKind) -> bool {
        use ActionKind::{Damage, Exert, Heal, Lose, Rest, Set, Sleep, Surge};
        match kind {
            Damage | Lose | Heal | Exert | Rest | Sleep | Set => true,
            Surge => self.has().surges,
            _ => self.has().soaks,
        }
    }
}

impl Action<'_> {
    /// Which action this is.
    pub const fn kind(&self) -> ActionKind {
        match self {
            Self::Damage { .. } => ActionKind::Damage,
            Self::Heal { .. } => ActionKind::Heal,
            Self::Exert { .. } => ActionKind::Exert,
            Self::Rest { .. } => ActionKind::Rest,
            Self::Sleep => ActionKind::Sleep,
            Self::Set { .. } => ActionKind::Set,
            Self::Surge { .. } | Self::SurgeFor { .. } => ActionKind::Surge,
            Self::HealSpell { .. } => ActionKind::HealSpell,
            Self::Vigor => ActionKind::Vigor,
            Self::HealersKit { .. } => ActionKind::HealersKit,
            Self::MedicalCare { .. } => ActionKind::MedicalCare,
            Self::BedRest { .. } => ActionKind::BedRest,
            Self::Augment { .. } => ActionKind::Augment,
            Self::Cast { .. } | Self::CastAt { .. } => ActionKind::Cast,
            Self::CollapseSave { .. } => ActionKind::CollapseSave,
            Self::Lose { .. } => ActionKind::Lose,
        }
    }

    /// Checks all that depends on the sheet alone. The rules rely on these ranges not to overflow.
    pub(crate) fn check(&self, stats: &Stats) -> Result<(), Error> {
        let (action, ruleset) = (self.kind(), stats.sheet.ruleset);
        if !ruleset.supports(action) {
            return Err(Error::UnsupportedAction { action, ruleset });
        }
        match *self {
            Self::Damage { amount, .. } | Self::Lose { amount } => Field::Amount.check(amount),
            Self::Heal { amount, dice, .. } => {
                Field::Amount.check(amount)?;
                Field::Dice.check(dice)
            }
            Self::Exert { speed_lost, .. } => Field::SpeedLost.check(speed_lost),
            Self::Rest { hours } => Field::Hours.check(hours),
            Self::Set { hp, stamina, surges, marks, temp_hp, .. } => {
                rules::set::check(stats, [hp, stamina, surges, marks, temp_hp])
            }
            Self::Surge { source, ref description } => check_description(source, description),
            Self::SurgeFor { source: source @ SurgeSource::Power, ref description, hp } => {
                Field::Hp.check_in(hp, ANY_COUNT)?;
                check_description(source, description)
            }
            Self::SurgeFor { .. } => Err(Field::Hp.invalid(Problem::ConflictsWith(Field::Source))),
            Self::HealSpell { caster_level, amount } => {
                // The healer is somebody else, whom no sheet limits.
                Field::CasterLevel.check_in(caster_level, ANY_COUNT)?;
                Field::Amount.check(amount)
            }
            Self::HealersKit { check } | Self::MedicalCare { check } => Field::Check.check(check),
            Self::BedRest { days } => Field::Days.check(days),
            Self::Cast { level, ref metamagic } => check_spell(level, metamagic),
            Self::CastAt { level, ref metamagic, caster_level } => {
                Field::CasterLevel.check(caster_level)?;
                check_spell(level, metamagic)
            }
            Self::CollapseSave { bonus } => Field::Bonus.check(bonus),
            Self::Sleep | Self::Vigor | Self::Augment { .. } => Ok(()),
        }
    }
}

fn check_description(source: SurgeSource, description: &str) -> Result<(), Error> {
    // Pasted text brings zero-width characters, which Unicode does not count as white space.
    let invisible =
        |c: char| c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200D}' | '\u{FEFF}');
    if description.chars().nth(MAX_DESCRIPTION).is_some() {
        Err(Field::Description.invalid(Problem::TooLong { max: MAX_DESCRIPTION }))
    } else if source != SurgeSource::Power && description.chars().all(invisible) {
        Err(Field::Description.invalid(Problem::Blank))
    } else {
        Ok(())
    }
}

fn check_spell(level: i32, metamagic: &[Metamagic]) -> Result<(), Error> {
    Field::Level.check(level)?;
    if metamagic.len() > MAX_METAMAGIC {
        return Err(Field::Metamagic.invalid(Problem::TooMany { max: MAX_METAMAGIC }));
    }
    metamagic.iter().try_for_each(|entry| Field::Metamagic.check(entry.levels()))
}
