//! The stored form of a character. Changing it, or a house rule's default, needs a new
//! [`FORMAT_VERSION`] and a migration in `read`.

use crate::ledger::Ledger;
use crate::read::{Input, Read, Slot, fields, peek};
use crate::stats::Stats;
use crate::{Character, Error, Field, MAX_NUMBER, Problem, Ruleset};

/// The newest format in which this release stores characters. One that uses nothing new is stored
/// in format 1, so that earlier releases still open it.
pub const FORMAT_VERSION: i32 = 2;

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
    #[serde(default, skip_serializing_if = "crate::sheet::is_default")]
    temp_hp: i32,
}

#[cfg(feature = "serde")]
impl serde::Serialize for Character {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sheet, ledger) = (self.sheet(), &self.ledger);
        let has = self.stats.has();
        let stored = Stored {
            version: if self.beyond_format_1().is_some() { 2 } else { 1 },
            sheet,
            hp_lost: ledger.hp_lost,
            stamina_lost: has.stamina().then_some(ledger.stamina_lost),
            surges_spent: has.surges.then_some(ledger.surges_spent),
            marks: has.marks.then_some(ledger.marks),
            down_by: ledger.down_by,
            saves: has.soaks.then_some(ledger.saves),
            collapsed: has.soaks.then_some(ledger.collapsed),
            dead: (has.kills || ledger.dead).then_some(ledger.dead),
            temp_hp: ledger.temp_hp,
        };
        stored.serialize(serializer)
    }
}

impl Character {
    /// A field whose value format 1 cannot hold, if there is one.
    fn beyond_format_1(&self) -> Option<Field> {
        let (sheet, ledger) = (self.sheet(), &self.ledger);
        let fields = [
            (Field::TempHp, ledger.temp_hp > 0),
            (Field::Dead, ledger.dead && !self.stats.has().kills),
            (Field::HpLost, ledger.hp_lost > MAX_NUMBER),
            (Field::LowestHp, sheet.lowest_hp.is_some()),
            (Field::HealsFromZero, sheet.heals_from_zero),
        ];
        fields.into_iter().find_map(|(field, is_new)| is_new.then_some(field))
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

fn check_version(slot: &Slot<impl Input>) -> Result<i32, Error> {
    match slot.required()? {
        version if version > FORMAT_VERSION => Err(Error::UnsupportedVersion { version }),
        version => Field::Version.check_in(version, 1..=FORMAT_VERSION).map(|()| version),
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
        Field::TempHp,
    ];
    let [version, sheet, hp, stamina, saves, collapsed, dead, surges, marks, down_by, temp] =
        fields(input, field, known)?;
    let version = check_version(&version)?;
    let stats = Stats::new(sheet.required()?)?;
    let ruleset = stats.sheet.ruleset;
    let has = ruleset.has();
    let ledger = Ledger {
        hp_lost: hp.required()?,
        stamina_lost: stamina.required_if(has.stamina(), ruleset)?,
        surges_spent: surges.required_if(has.surges, ruleset)?,
        marks: marks.required_if(has.marks, ruleset)?,
        saves: saves.required_if(has.soaks, ruleset)?,
        collapsed: collapsed.required_if(has.soaks, ruleset)?,
        dead: if has.kills { dead.required()? } else { dead.or(false)? },
        temp_hp: temp.or(0)?,
        down_by: down_by.optional()?,
    };
    check_ledger(&ledger, ruleset)?;
    let character = Character { stats, ledger };
    match character.beyond_format_1() {
        Some(field) if version == 1 => Err(field.invalid(Problem::ConflictsWith(Version))),
        _ => Ok(character),
    }
}

/// A loss may pass today's maximum, since the sheet may have shrunk, but not that of any sheet.
fn check_ledger(ledger: &Ledger, ruleset: Ruleset) -> Result<(), Error> {
    let most = |field: Field| *field.range().end();
    let (hp, stamina) = match ruleset {
        Ruleset::Buffer => {
            let max_hp = most(Field::HpPerConstitution) * most(Field::Constitution);
            (max_hp - Field::DeathAt.range().start(), MAX_NUMBER)
        }
        Ruleset::Pool | Ruleset::Marks => (
            2 * MAX_NUMBER,
            most(Field::Strength) + most(Field::Constitution) + most(Field::Wisdom),
        ),
    };
    Field::HpLost.check_in(ledger.hp_lost, 0..=hp)?;
    Field::StaminaLost.check_in(ledger.stamina_lost, 0..=stamina)?;
    Field::SurgesSpent.check(ledger.surges_spent)?;
    Field::Marks.check(ledger.marks)?;
    Field::TempHp.check(ledger.temp_hp)?;
    Field::Saves.check(ledger.saves)?;
    if ledger.down_by.is_some() && ruleset.has().kills {
        return Err(Field::DownBy.invalid(Problem::LackedBy(ruleset)));
    }
    if ledger.dead && ledger.hp_lost == 0 {
        return Err(Field::Dead.invalid(Problem::ConflictsWith(Field::HpLost)));
    }
    Ok(())
}
