//! The stored form of a character. Changing it, or a house rule's default, needs a new
//! [`FORMAT_VERSION`] and a migration here.

use crate::ledger::{Ledger, Pools};
use crate::read::{Input, Read, peek};
use crate::rules::travel::MOST_HOURS;
use crate::schema::record;
use crate::stats::Stats;
use crate::{Character, DownBy, Error, Field, MAX_NUMBER, Problem, Sheet};

/// The format in which this release stores characters. It opens every earlier one too.
pub const FORMAT_VERSION: i32 = 3;

const VERSION: Field = Field("version");

record! {
    /// A character as plain, self-contained JSON. Store it as it is, and read it through `status`.
    pub(crate) struct Stored {
        /// The version of this format.
        version: i32, within 1..=FORMAT_VERSION;
        /// The sheet in force, without the fields that are at their defaults.
        sheet: Sheet;
        hp_lost: i32, within 0..=2 * MAX_NUMBER;
        stamina_lost: Option<i32> = None;
        surges_spent: Option<i32> = None, within 0..=1000;
        marks: Option<i32> = None;
        down_by: Option<DownBy> = None;
        saves: Option<i32> = None;
        collapsed: Option<bool> = None;
        dead: Option<bool> = None;
        temp_hp: i32 = 0;
        paid_levels: Option<i32> = None, within 0..=1000;
        hours_walked: i32 = 0, within 0..=MOST_HOURS;
        former_max_hp: Option<i32> = None, within 1..=MAX_NUMBER;
        former_max_stamina: Option<i32> = None;
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Character {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (has, ledger) = (self.stats.has, &self.ledger);
        let stored = Stored {
            version: FORMAT_VERSION,
            sheet: *self.sheet(),
            hp_lost: ledger.hp_lost,
            stamina_lost: has.stamina().then_some(ledger.stamina_lost),
            surges_spent: has.surges.then_some(ledger.surges_spent),
            marks: has.marks.then_some(ledger.marks),
            down_by: ledger.down_by,
            saves: has.soaks.then_some(ledger.saves),
            collapsed: has.soaks.then_some(ledger.collapsed),
            dead: (has.soaks || ledger.dead).then_some(ledger.dead),
            temp_hp: ledger.temp_hp,
            paid_levels: (ledger.paid_levels > 0).then_some(ledger.paid_levels),
            hours_walked: ledger.hours_walked,
            former_max_hp: ledger.counted_from.map(|from| from.hp),
            former_max_stamina: ledger.counted_from.map(|from| from.stamina),
        };
        stored.serialize(serializer)
    }
}

impl Read for Character {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        // A later format may differ in every other field, so a wrong version is the better error.
        Stored::read(input, field).and_then(|stored| stored.open()).or_else(|error| {
            match peek(input, field, VERSION)?.required()? {
                version if version > FORMAT_VERSION => Err(Error::UnsupportedVersion { version }),
                _ => Err(error),
            }
        })
    }
}

/// Strength, Constitution and Wisdom at their highest.
const MOST_SCORES: i32 = 600;
/// The most stamina under `pool`, with the house rule that scales it and the bonus at their highest.
const MOST_POOL: i32 = 10 * MOST_SCORES + 1000;
/// From the most hit points under `buffer`, which a creature that is all body has, to the lowest
/// point of death.
const MOST_WOUNDS: i32 = MAX_NUMBER + 1000;

impl Stored {
    /// Each format has only added fields that may be left out, so all of them are opened alike.
    fn open(&self) -> Result<Character, Error> {
        self.check_ranges()?;
        let stats = Stats::new(self.sheet)?;
        let has = stats.has;
        let ledger = Ledger {
            hp_lost: self.hp_lost,
            stamina_lost: self.given_if(has.stamina(), "staminaLost", self.stamina_lost)?,
            surges_spent: self.given_if(has.surges, "surgesSpent", self.surges_spent)?,
            marks: self.given_if(has.marks, "marks", self.marks)?,
            saves: self.given_if(has.soaks, "saves", self.saves)?,
            collapsed: self.given_if(has.soaks, "collapsed", self.collapsed)?,
            dead: self.given_if(has.soaks || self.dead.is_some(), "dead", self.dead)?,
            temp_hp: self.temp_hp,
            down_by: self.down_by,
            paid_levels: self.given_if(
                has.soaks && self.paid_levels.is_some(),
                "paidLevels",
                self.paid_levels,
            )?,
            hours_walked: self.hours_walked,
            counted_from: self.former_maximums(has.soaks)?,
        };
        // A loss may pass today's maximum, since the sheet may have shrunk, but not that of any.
        if has.soaks {
            Field("hpLost").check(ledger.hp_lost, 0..=MOST_WOUNDS)?;
            self.given_if(false, "downBy", self.down_by.map(drop))?;
        } else {
            Field("staminaLost").check(ledger.stamina_lost, 0..=MOST_POOL)?;
        }
        if ledger.dead && ledger.hp_lost == 0 {
            return Err(Field("dead").invalid(Problem::ConflictsWith(Field("hpLost"))));
        }
        Ok(Character { stats, ledger })
    }

    /// They are given together or not at all, and only where stamina soaks.
    fn former_maximums(&self, soaks: bool) -> Result<Option<Pools>, Error> {
        let given = soaks && self.former_max_hp.or(self.former_max_stamina).is_some();
        let hp = self.given_if(given, "formerMaxHp", self.former_max_hp)?;
        let stamina = self.given_if(given, "formerMaxStamina", self.former_max_stamina)?;
        Ok(given.then_some(Pools { hp, stamina }))
    }

    /// A field must be there if the ruleset has it, and otherwise must not. A stored loss that
    /// defaulted to 0 would heal a damaged record in silence.
    fn given_if<T: Default>(
        &self,
        has_it: bool,
        name: &'static str,
        value: Option<T>,
    ) -> Result<T, Error> {
        match value {
            None if has_it => Err(Field(name).invalid(Problem::Missing)),
            Some(_) if !has_it => Err(Field(name).invalid(Problem::LackedBy(self.sheet.ruleset))),
            value => Ok(value.unwrap_or_default()),
        }
    }
}
