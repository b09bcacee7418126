//! The fighters of one side, with all that stays the same from run to run worked out.

use alloc::vec::Vec;

use super::chance::{Table, Tables};
use super::{Blow, Fighter, FighterOption};
use crate::ledger::Ledger;
use crate::{Action, ActionKind, Character, Error, Formula, HitDie, Ruleset, Sheet, rules};

pub(super) struct Roster<'a>(pub Vec<Kind<'a>>);

/// A listed fighter.
pub(super) struct Kind<'a> {
    pub listed: &'a Fighter,
    pub character: Character,
    pub strikes: Vec<Strike>,
    pub options: Vec<Ready<'a>>,
    pub cure: Option<(Formula, Table)>,
}

/// An attack, ready to roll.
pub(super) struct Strike {
    pub bonus: i32,
    pub damage: Formula,
    /// For an ordinary hit, and for a critical one.
    pub tables: [Table; 2],
}

/// An option, ready to roll.
pub(super) struct Ready<'a> {
    pub listed: &'a FighterOption,
    /// As a [`Strike`]'s.
    pub tables: [Table; 2],
    pub price: Option<Price>,
}

/// What a spell costs a caster who can pay for it with stamina.
pub(super) struct Price {
    pub cast: Action<'static>,
    pub table: Table,
    /// With less, paying would be more of a risk than the request accepts.
    pub least_stamina: i32,
}

impl<'a> Roster<'a> {
    pub(super) fn new(side: &'a [Fighter], risk: i32, tables: &mut Tables) -> Result<Self, Error> {
        let mut kinds = Vec::new();
        for listed in side {
            kinds.push(Kind::new(listed, risk, tables)?);
        }
        Ok(Self(kinds))
    }

    /// Makes something for each fighter who has options, once for all of a `count`.
    pub(super) fn each_with_options<T: Clone>(&self, make: impl Fn(&Kind<'a>) -> T) -> Vec<T> {
        let mut all = Vec::new();
        for kind in self.0.iter().filter(|kind| !kind.options.is_empty()) {
            all.resize(all.len() + kind.listed.head_count(), make(kind));
        }
        all
    }
}

impl<'a> Kind<'a> {
    fn new(listed: &'a Fighter, risk: i32, tables: &mut Tables) -> Result<Self, Error> {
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
            strikes.push(Strike { bonus, damage, tables: tables.of_hits(&damage)? });
        }
        let mut options = Vec::new();
        for listed in &listed.options {
            let price = Price::new(&character, listed.level, risk, tables)?;
            let tables = match listed.bonus {
                Some(_) => tables.of_hits(&listed.damage)?,
                None => [tables.of(listed.damage.roll)?; 2],
            };
            options.push(Ready { listed, tables, price });
        }
        let cure = match &listed.cures {
            Some(cures) => Some((cures.amount, tables.of(cures.amount.roll)?)),
            None => None,
        };
        Ok(Self { listed, character, strikes, options, cure })
    }
}

impl Ready<'_> {
    /// How many of those `standing` it reaches.
    #[inline]
    pub(super) fn reach(&self, standing: usize) -> u32 {
        u32::try_from(standing).unwrap_or(u32::MAX).min(self.listed.targets.unsigned_abs())
    }
}

impl Price {
    /// Gives none for a spell that stamina could not pay for even if the caster were rested.
    fn new(
        caster: &Character,
        level: i32,
        risk: i32,
        tables: &mut Tables,
    ) -> Result<Option<Self>, Error> {
        if level == 0 || !caster.stats.sheet.ruleset.supports(ActionKind::Cast) {
            return Ok(None);
        }
        let cast = Action::cast(level, &[]);
        let rested = Ledger::default().vitals(&caster.stats);
        let Ok(roll) = rules::roll_for(&rested, &cast) else { return Ok(None) };
        let least_stamina = tables.rarely_reached(roll, risk)?;
        Ok(Some(Self { cast, table: tables.of(roll)?, least_stamina }))
    }
}
