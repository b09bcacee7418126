//! A node's character and dice. Nothing here calls Godot.

use stamina_core::{Action, Character, Condition, Dice, Error, Outcome, Sheet};
use stamina_json::{Failure, unseeded_dice};

#[derive(Default)]
pub(crate) struct Kept {
    /// It outlives an invalid sheet, so that mending the sheet loses nothing.
    character: Option<Character>,
    /// Whether the node's sheet is valid. It is not read until the character is needed, because a
    /// scene sets one property at a time.
    sheet: Option<Result<(), Error>>,
    pub(crate) seeded: Option<Dice>,
    unseeded: Option<Dice>,
}

impl Kept {
    /// The character, or what is wrong with its sheet. There is neither until the sheet is read.
    pub(crate) fn current(&self) -> Option<Result<&Character, &Error>> {
        match self.sheet.as_ref()? {
            Ok(()) => self.character.as_ref().map(Ok),
            Err(fault) => Some(Err(fault)),
        }
    }

    pub(crate) fn condition(&self) -> Option<Condition> {
        self.character.map(|it| it.status().condition)
    }

    /// The character, if it has any losses.
    pub(crate) fn played(&self) -> Option<Character> {
        self.character.filter(|it| Character::new(*it.sheet()).as_ref() != Ok(it))
    }

    /// Takes another character, or with none starts afresh at the next [`Self::follow`].
    pub(crate) fn hold(&mut self, character: Option<Character>) {
        self.character = character;
    }

    pub(crate) fn replace(&mut self, character: Character) {
        (self.character, self.sheet) = (Some(character), Some(Ok(())));
    }

    /// Moves the losses so far to the node's sheet.
    pub(crate) fn follow(&mut self, sheet: Result<Sheet, Error>) {
        let moved = sheet.and_then(|sheet| match self.played() {
            Some(character) => character.update_sheet(sheet),
            None => Character::new(sheet),
        });
        self.sheet = Some(moved.map(|character| self.character = Some(character)));
    }

    /// Takes `action` with the game's faces, or else with the node's dice.
    pub(crate) fn take(
        &mut self,
        action: &Action<'_>,
        rolls: Option<&[i32]>,
    ) -> Result<Outcome, Failure> {
        let character = self.character.as_mut().ok_or(Failure::Bug)?;
        let outcome = match (rolls, self.seeded.as_mut().or(self.unseeded.as_mut())) {
            (Some(rolls), _) => character.apply_rolls(action, rolls),
            (None, Some(dice)) => character.apply(action, dice),
            (None, None) => character.apply(action, self.unseeded.insert(unseeded_dice()?)),
        }?;
        *character = outcome.character;
        Ok(outcome)
    }
}
