//! What can happen to a character.

use alloc::borrow::Cow;

use crate::Ruleset::{Buffer, Marks, Pool};
use crate::field::ANY_NUMBER;
use crate::schema::{Setting, named, tagged};
use crate::stats::Stats;
use crate::{Error, Field, Formula, MAX_METAMAGIC, MAX_NUMBER, Metamagic, Problem, Ruleset, rules};

/// The most characters in the description of a surge.
pub const MAX_DESCRIPTION: usize = 2000;

tagged! {
    /// An action without its fields.
    pub enum ActionKind;

    /// Something that a character does or endures. Numbers are from 0 to 1,000,000 unless a field
    /// says otherwise.
    pub enum Action<'a> {
        /// A hit. Temporary hit points take it first.
        Damage = "damage" {
            /// The damage that is left after resistances.
            amount: Formula;
            /// Sends all of it to hit points.
            bypass_stamina: bool = false, under [Buffer];
        },
        /// A cure spell, a potion, hit dice or any other healing.
        Heal = "heal" {
            /// What it heals in the base game.
            amount: Formula;
            /// How many dice a cure rolled. They decide the hit points restored. With a formula,
            /// the count of its dice takes the place of the default.
            dice: Option<i32> = None, usually NO_DICE, under [Buffer];
            /// The pools to restore.
            to: HealTarget = HealTarget::Both, under [Buffer];
            /// How many hit dice were spent. They restore hit points only by house rule.
            hit_dice: i32 = 0, under [Buffer];
            /// Whether the spell was paid for with stamina.
            paid: bool = false, under [Buffer];
        },
        /// One hardship.
        Exert = "exert" {
            /// Whether it was handled as well as it can be.
            handled_well: bool;
            /// Feet of speed lost to armour and load.
            speed_lost: i32 = 0;
        },
        /// A waking rest.
        Rest = "rest" {
            /// How long it lasts.
            hours: i32;
        },
        /// A night's sleep, which starts a new day.
        Sleep = "sleep" {
            /// A bad camp, which gives half of each gain.
            poorly: bool = false;
            /// The hit points that the base game's night heals.
            hp: i32 = 0, under [Pool, Marks];
        },
        /// The game master's override, and the only way back from death. What is left out stays as
        /// it is.
        Set = "set" {
            /// Up to the maximum, from the lowest that the sheet allows. The cap still applies. It
            /// revives the dead.
            hp: Option<i32> = None, within ANY_NUMBER;
            /// Up to the maximum.
            stamina: Option<i32> = None, under [Buffer, Pool];
            /// Up to the maximum.
            surges: Option<i32> = None, under [Pool, Marks];
            /// Marks.
            marks: Option<i32> = None, under [Marks];
            /// Temporary hit points.
            temp_hp: Option<i32> = None;
            /// Kills or revives, whatever the other fields say.
            dead: Option<bool> = None;
        },
        /// Spends a surge.
        Surge = "surge" under [Pool, Marks] {
            /// Where the comfort comes from.
            source: SurgeSource;
            /// The player's account of it: at most 2,000 characters. Only a power can do without.
            description: Cow<'a, str> = Cow::Borrowed("");
            /// A power's own hit points, in place of the surge value. Invalid with any other source.
            hp: Option<i32> = None;
        },
        /// The Heal spell.
        HealSpell = "healSpell" under [Buffer] {
            /// The level of its caster, which is the hit points restored.
            caster_level: i32;
            /// What the spell heals in the base game, which is the stamina restored.
            amount: i32 = 0;
            /// Whether the spell was paid for with stamina.
            paid: bool = false;
        },
        /// A potion of vigor.
        Vigor = "vigor" under [Buffer],
        /// Ten minutes with a healer's kit.
        HealersKit = "healersKit" under [Buffer] {
            /// The total of the Heal check.
            check: i32, within ANY_NUMBER;
        },
        /// A day of medical care.
        MedicalCare = "medicalCare" under [Buffer] {
            /// The total of the Heal check.
            check: i32, within ANY_NUMBER;
        },
        /// Whole days in bed.
        BedRest = "bedRest" under [Buffer] {
            /// How many.
            days: i32 = 1, within 1..=MAX_NUMBER;
        },
        /// Adds a stamina die to a physical roll and pays what it shows.
        Augment = "augment" under [Buffer] {
            /// The roll that gets the die.
            roll: AugmentedRoll;
        },
        /// Casts a known spell from stamina.
        Cast = "cast" under [Buffer] {
            /// The level of the spell.
            level: i32, within 0..=10;
            /// Up to 20 feats, or numbers of levels.
            metamagic: Cow<'a, [Metamagic]> = NO_METAMAGIC;
            /// The limit on its metamagic, in place of the sheet's.
            caster_level: Option<i32> = None, within 0..=100;
        },
        /// A spent character's save to stay conscious. It does nothing to anyone else.
        CollapseSave = "collapseSave" under [Buffer] {
            /// The Fortitude or Constitution save bonus.
            bonus: i32, within ANY_NUMBER;
        },
        /// Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points
        /// nor the sheet's lowest value can stop.
        Lose = "lose" {
            /// How much.
            amount: i32;
        },
        /// One hour on the way. Those who are down are carried.
        Travel = "travel" {
            /// Whether the going makes it a hardship. A forced march is one anyway.
            hard: bool = false;
            /// Whether hard going is handled as well as it can be. A forced march never is.
            handled_well: bool = true;
            /// Feet of speed lost to armour and load.
            speed_lost: i32 = 0;
            /// The bonus on the save against collapse that the spent make before a hardship.
            save_bonus: i32 = 0, within ANY_NUMBER, under [Buffer];
        },
    }
}

const NO_DICE: fn() -> Setting = || Setting::Number(0);
const NO_METAMAGIC: Cow<'_, [Metamagic]> = Cow::Borrowed(&[]);

named! {
    /// The pools that a cure restores under `buffer`.
    pub enum HealTarget {
        /// Hit points and stamina.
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
    pub fn supports(self, kind: ActionKind) -> bool {
        kind.variant().rulesets.contains(&self)
    }
}

impl<'a> Action<'a> {
    /// A hit for a number or a [`Formula`], which stamina can take.
    pub fn damage(amount: impl Into<Formula>) -> Self {
        Self::Damage { amount: amount.into(), bypass_stamina: false }
    }

    /// Healing of both pools, by a number or a [`Formula`]. All of a formula's dice are a cure's.
    pub fn heal(amount: impl Into<Formula>) -> Self {
        let (amount, to) = (amount.into(), HealTarget::Both);
        Self::Heal { amount, dice: None, to, hit_dice: 0, paid: false }
    }

    /// A surge that heals the sheet's surge value.
    pub fn surge(source: SurgeSource, description: impl Into<Cow<'a, str>>) -> Self {
        Self::Surge { source, description: description.into(), hp: None }
    }

    /// A spell at the sheet's caster level.
    pub fn cast(level: i32, metamagic: impl Into<Cow<'a, [Metamagic]>>) -> Self {
        Self::Cast { level, metamagic: metamagic.into(), caster_level: None }
    }

    /// Checks all that depends on the sheet alone. The rules rely on these ranges not to overflow.
    pub(crate) fn check(&self, stats: &Stats) -> Result<(), Error> {
        let ruleset = stats.sheet.ruleset;
        if !ruleset.supports(self.kind()) {
            return Err(Error::UnsupportedAction { action: self.kind(), ruleset });
        }
        if let Self::Set { hp, stamina, surges, marks, .. } = *self {
            rules::set::check(stats, [hp, stamina, surges, marks])?;
        }
        self.check_alone()
    }

    /// Checks all that holds whoever takes it.
    ///
    /// # Errors
    ///
    /// A number is out of range, a text is blank or too long, or two fields conflict.
    #[inline]
    pub fn check_alone(&self) -> Result<(), Error> {
        // What a range in the table cannot say.
        match *self {
            Self::Surge { source, hp: Some(_), .. } if source != SurgeSource::Power => {
                return Err(Field("hp").invalid(Problem::ConflictsWith(Field("source"))));
            }
            Self::Surge { source, ref description, .. } => check_description(source, description)?,
            Self::Cast { ref metamagic, .. } => check_metamagic(metamagic)?,
            _ => {}
        }
        self.check_ranges()
    }
}

fn check_description(source: SurgeSource, description: &str) -> Result<(), Error> {
    // Pasted text brings zero-width characters, which Unicode does not count as white space.
    let invisible =
        |c: char| c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200D}' | '\u{FEFF}');
    if description.chars().nth(MAX_DESCRIPTION).is_some() {
        Err(Field("description").invalid(Problem::TooLong { max: MAX_DESCRIPTION }))
    } else if source != SurgeSource::Power && description.chars().all(invisible) {
        Err(Field("description").invalid(Problem::Blank))
    } else {
        Ok(())
    }
}

fn check_metamagic(metamagic: &[Metamagic]) -> Result<(), Error> {
    if metamagic.len() > MAX_METAMAGIC {
        return Err(Field("metamagic").invalid(Problem::TooMany { max: MAX_METAMAGIC }));
    }
    metamagic.iter().try_for_each(|entry| Field("metamagic").check(entry.levels(), 0..=100))
}
