//! The fighters of one side, with all that stays the same from run to run worked out.

use alloc::vec::Vec;

use super::chance::{Table, Tables};
use super::{Blow, Fighter};
use crate::{Character, Error, Formula, HitDie, Ruleset, Sheet};

pub(super) struct Roster<'a>(pub Vec<Kind<'a>>);

/// A listed fighter.
pub(super) struct Kind<'a> {
    pub listed: &'a Fighter,
    pub character: Character,
    pub strikes: Vec<Strike>,
    pub cure: Option<(Formula, Table)>,
}

/// An attack, ready to roll.
pub(super) struct Strike {
    pub bonus: i32,
    pub damage: Formula,
    /// For an ordinary hit, and for a critical one.
    pub tables: [Table; 2],
}

impl<'a> Roster<'a> {
    pub(super) fn new(side: &'a [Fighter], tables: &mut Tables) -> Result<Self, Error> {
        let mut kinds = Vec::new();
        for listed in side {
            kinds.push(Kind::new(listed, tables)?);
        }
        Ok(Self(kinds))
    }
}

impl<'a> Kind<'a> {
    fn new(listed: &'a Fighter, tables: &mut Tables) -> Result<Self, Error> {
        let character = match listed.character {
            Some(character) => character,
            // Hits and cures under `marks` are those of the plain game.
            None => Character::new(Sheet {
                hit_die: Some(HitDie::D8),
                ..Sheet::new(Ruleset::Marks, 10, listed.hit_points.unwrap_or_default())
            })?,
        };
        let mut strikes = Vec::new();
        for &Blow { bonus, damage } in &listed.attacks {
            let tables = [tables.of(damage.roll)?, tables.of(damage.roll.twice())?];
            strikes.push(Strike { bonus, damage, tables });
        }
        let cure = match &listed.cures {
            Some(cures) => Some((cures.amount, tables.of(cures.amount.roll)?)),
            None => None,
        };
        Ok(Self { listed, character, strikes, cure })
    }
}
