//! A character, and all that can be asked of one.

use rand_core::Rng;

use crate::ledger::Ledger;
use crate::stats::Stats;
use crate::step::Step;
use crate::{Action, Error, Field, Outcome, Problem, Roll, Sheet, Status};

/// A sheet, and what play has done to it. Every value of this type is valid, and no method
/// changes one: each returns the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Character {
    pub(crate) stats: Stats,
    pub(crate) ledger: Ledger,
}

impl Character {
    /// A character at full hit points, stamina and surges, with no marks.
    ///
    /// # Errors
    ///
    /// A field is out of range, or one that the ruleset needs is missing.
    pub fn new(sheet: Sheet) -> Result<Self, Error> {
        Ok(Self { stats: Stats::new(sheet)?, ledger: Ledger::default() })
    }

    /// The sheet in force.
    pub const fn sheet(&self) -> &Sheet {
        &self.stats.sheet
    }

    /// The same character after a level, a buff or ability damage. It keeps what it has lost, so
    /// changing the sheet back restores it exactly.
    ///
    /// ```
    /// use stamina_core::{Character, Ruleset, Sheet};
    ///
    /// let sheet = Sheet::new(Ruleset::Buffer, 14, 40);
    /// let barbarian = Character::new(sheet)?;
    /// let raging = barbarian.update_sheet(Sheet { constitution: 18, ..sheet })?;
    /// assert_eq!(raging.status().max_hp, 36);
    /// assert_eq!(raging.update_sheet(sheet)?, barbarian);
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The sheet is invalid, or is of another ruleset.
    pub fn update_sheet(&self, sheet: Sheet) -> Result<Self, Error> {
        let ruleset = self.sheet().ruleset;
        if sheet.ruleset != ruleset {
            return Err(Field("ruleset").invalid(Problem::OtherRuleset(ruleset)));
        }
        let stats = Stats::new(sheet)?;
        Ok(Self { stats, ledger: self.ledger.carried(&self.stats, &stats) })
    }

    /// The same character after a life drain. It keeps what it has left, cut down to the new
    /// maximum: of stamina under `buffer`, of the total with the split, and of hit points under
    /// `pool` and `marks`. All else is as in [`update_sheet`](Self::update_sheet).
    ///
    /// ```
    /// use stamina_core::{Action, Character, Ruleset, Sheet};
    ///
    /// let sheet = Sheet::new(Ruleset::Buffer, 14, 40);
    /// let bite = Action::damage(10);
    /// let bitten = Character::new(sheet)?.apply_rolls(&bite, &[])?.character;
    /// let drained = bitten.resize(Sheet { hit_points: 30, ..sheet })?;
    /// assert_eq!(drained.status().stamina, Some(30));
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`update_sheet`](Self::update_sheet).
    pub fn resize(&self, sheet: Sheet) -> Result<Self, Error> {
        let stats = self.update_sheet(sheet)?.stats;
        Ok(Self { stats, ledger: self.ledger.resized(&self.stats, &stats) })
    }

    /// Everything that a character sheet shows.
    pub fn status(&self) -> Status {
        Status::of(&self.ledger.vitals(&self.stats))
    }

    /// The dice that `action` would roll, for a host that rolls its own.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn dice_for(&self, action: &Action<'_>) -> Result<Roll, Error> {
        Ok(self.step(action)?.roll)
    }

    /// Takes `action`, rolling any dice with `rng`.
    ///
    /// # Errors
    ///
    /// The action is invalid, the ruleset lacks it, or the rules refuse it. Nothing has then been
    /// taken from `rng`.
    pub fn apply<R: Rng + ?Sized>(
        &self,
        action: &Action<'_>,
        rng: &mut R,
    ) -> Result<Outcome, Error> {
        let step = self.step(action)?;
        Outcome::new(&step, |faces| {
            step.roll.throw(rng, faces);
            Ok(())
        })
    }

    /// Takes `action` with faces that the host rolled, in the order of
    /// [`dice_for`](Self::dice_for).
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply), or `rolls` are not a result of those dice.
    pub fn apply_rolls(&self, action: &Action<'_>, rolls: &[i32]) -> Result<Outcome, Error> {
        let step = self.step(action)?;
        Outcome::new(&step, |faces| step.roll.accept(rolls, faces))
    }

    #[inline]
    fn step<'a>(&'a self, action: &'a Action<'a>) -> Result<Step<'a>, Error> {
        action.check(&self.stats)?;
        Step::new(&self.stats, self.ledger, action)
    }
}
