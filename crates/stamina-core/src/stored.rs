//! The stored form of a character. Changing it, or a house rule's default, needs a new
//! [`FORMAT_VERSION`] and a migration in `read`.

use crate::ledger::Ledger;
use crate::read::{Input, Read, Slot, fields, peek};
use crate::stats::Stats;
use crate::{Character, Error, Field, MAX_NUMBER, Problem, Ruleset};

/// The version of the format in which this release stores characters.
pub const FORMAT_VERSION: i32 = 1;

/// A character as plain, self-contained JSON. Store it as it is, and read it through `status`.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[serde(rename = "Character", rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Character"))]
pub(crate) struct Stored<'a> {
    /// The version of this format.
    version: i32,
    /// The sheet in force, without the fields that are at their defaults.
    sheet: &'a crate::Sheet,
    hp_lost: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    stamina_lost: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surges_spent: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down_by: Option<crate::DownBy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saves: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    collapsed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dead: Option<bool>,
}

#[cfg(feature = "serde")]
impl serde::Serialize for Character {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sheet, ledger) = (self.sheet(), &self.ledger);
        let buffer = sheet.ruleset == Ruleset::Buffer;
        let marks = sheet.ruleset == Ruleset::Marks;
        let stored = Stored {
            version: FORMAT_VERSION,
            sheet,
            hp_lost: ledger.hp_lost,
            stamina_lost: (!marks).then_some(ledger.stamina_lost),
            surges_spent: (!buffer).then_some(ledger.surges_spent),
            marks: marks.then_some(ledger.marks),
            down_by: ledger.down_by,
            saves: buffer.then_some(ledger.saves),
            collapsed: buffer.then_some(ledger.collapsed),
            dead: buffer.then_some(ledger.dead),
        };
        stored.serialize(serializer)
    }
}

impl Read for Character {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        // A later format may differ in every other field, so a wrong version is the better error.
        read_current(input, field).or_else(|error| {
            check_version(&peek(input, field, Field::Version)?)?;
            Err(error)
        })
    }
}

fn check_version(slot: &Slot<impl Input>) -> Result<(), Error> {
    match slot.required()? {
        version if version > FORMAT_VERSION => Err(Error::UnsupportedVersion { version }),
        version => Field::Version.check_in(version, 1..=FORMAT_VERSION),
    }
}

fn read_current(input: &impl Input, field: Field) -> Result<Character, Error> {
    use Field::{Collapsed, Dead, DownBy, HpLost, Marks, Saves, StaminaLost, SurgesSpent, Version};
    let known = &[
        Version,
        Field::Sheet,
        HpLost,
        StaminaLost,
        Saves,
        Collapsed,
        Dead,
        SurgesSpent,
        Marks,
        DownBy,
    ];
    let [version, sheet, hp, stamina, saves, collapsed, dead, surges, marks, down_by] =
        fields(input, field, known)?;
    check_version(&version)?;
    let stats = Stats::new(sheet.required()?)?;
    let ruleset = stats.sheet.ruleset;
    let buffer = ruleset == Ruleset::Buffer;
    let ledger = Ledger {
        hp_lost: hp.required()?,
        stamina_lost: stamina.required_if(ruleset != Ruleset::Marks, ruleset)?,
        surges_spent: surges.required_if(!buffer, ruleset)?,
        marks: marks.required_if(ruleset == Ruleset::Marks, ruleset)?,
        saves: saves.required_if(buffer, ruleset)?,
        collapsed: collapsed.required_if(buffer, ruleset)?,
        dead: dead.required_if(buffer, ruleset)?,
        down_by: down_by.optional()?,
    };
    check_ledger(&ledger, ruleset)?;
    Ok(Character { stats, ledger })
}

/// A loss may pass today's maximum, since the sheet may have shrunk, but not that of any sheet.
fn check_ledger(ledger: &Ledger, ruleset: Ruleset) -> Result<(), Error> {
    let most = |field: Field| *field.range().end();
    let (hp, stamina) = match ruleset {
        Ruleset::Buffer => {
            let max_hp = most(Field::HpPerConstitution) * most(Field::Constitution);
            (max_hp - Field::DeathAt.range().start(), MAX_NUMBER)
        }
        Ruleset::Pool | Ruleset::Marks => {
            (MAX_NUMBER, most(Field::Strength) + most(Field::Constitution) + most(Field::Wisdom))
        }
    };
    Field::HpLost.check_in(ledger.hp_lost, 0..=hp)?;
    Field::StaminaLost.check_in(ledger.stamina_lost, 0..=stamina)?;
    Field::SurgesSpent.check(ledger.surges_spent)?;
    Field::Marks.check(ledger.marks)?;
    Field::Saves.check(ledger.saves)?;
    if ledger.down_by.is_some() && ruleset == Ruleset::Buffer {
        return Err(Field::DownBy.invalid(Problem::LackedBy(ruleset)));
    }
    if ledger.dead && ledger.hp_lost == 0 {
        return Err(Field::Dead.invalid(Problem::ConflictsWith(Field::HpLost)));
    }
    Ok(())
}
