//! The stored form of a character. Changing it, or a house rule's default, needs a new
//! [`FORMAT_VERSION`] and a migration in `read`.

use crate::ledger::Ledger;
use crate::read::{Input, Read, fields, peek};
use crate::stats::Stats;
use crate::{Character, DownBy, Error, Field, MAX_NUMBER, Problem, Ruleset, Sheet};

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
    sheet: &'a Sheet,
    hp_lost: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    stamina_lost: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surges_spent: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down_by: Option<DownBy>,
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
        // The version comes first: a later format may differ in every other field.
        let version = peek(input, field, Field::Version)?.required()?;
        if version > FORMAT_VERSION {
            return Err(Error::UnsupportedVersion { version });
        }
        Field::Version.check_in(version, 1..=FORMAT_VERSION)?;
        let stats = Stats::new(peek(input, field, Field::Sheet)?.required::<Sheet>()?)?;
        let ledger = read_ledger(input, field, stats.sheet.ruleset)?;
        check_ledger(&ledger, stats.sheet.ruleset)?;
        Ok(Self { stats, ledger })
    }
}

/// Every loss must be there: one that defaulted to 0 would heal a damaged record in silence.
fn read_ledger<I: Input>(input: &I, field: Field, ruleset: Ruleset) -> Result<Ledger, Error> {
    use Field::{Collapsed, Dead, HpLost, Marks, Saves, Sheet, StaminaLost, SurgesSpent, Version};
    Ok(match ruleset {
        Ruleset::Buffer => {
            let known = &[Version, Sheet, HpLost, StaminaLost, Saves, Collapsed, Dead];
            let [_, _, hp, stamina, saves, collapsed, dead] = fields(input, field, known)?;
            Ledger {
                hp_lost: hp.required()?,
                stamina_lost: stamina.required()?,
                saves: saves.required()?,
                collapsed: collapsed.required()?,
                dead: dead.required()?,
                ..Ledger::default()
            }
        }
        Ruleset::Pool => {
            let known = &[Version, Sheet, HpLost, StaminaLost, SurgesSpent, Field::DownBy];
            let [_, _, hp, stamina, surges, down_by] = fields(input, field, known)?;
            Ledger {
                hp_lost: hp.required()?,
                stamina_lost: stamina.required()?,
                surges_spent: surges.required()?,
                down_by: down_by.optional::<DownBy>()?,
                ..Ledger::default()
            }
        }
        Ruleset::Marks => {
            let known = &[Version, Sheet, HpLost, SurgesSpent, Marks, Field::DownBy];
            let [_, _, hp, surges, marks, down_by] = fields(input, field, known)?;
            Ledger {
                hp_lost: hp.required()?,
                surges_spent: surges.required()?,
                marks: marks.required()?,
                down_by: down_by.optional()?,
                ..Ledger::default()
            }
        }
    })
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
    if ledger.dead && ledger.hp_lost == 0 {
        return Err(Field::Dead.invalid(Problem::ConflictsWith(Field::HpLost)));
    }
    Ok(())
}
