//! A character, and all that can be asked of one.

use std::mem::MaybeUninit;

use stamina_core::{Action, Character, Dice, Error, Field, MAX_NUMBER, Outcome, Sheet};
use stamina_json::unseeded_dice_for;

use crate::convert::ToCore;
use crate::error::{Fault, guard};
use crate::value::{array, put, required};
use crate::{
    stamina_action, stamina_dice, stamina_error, stamina_events, stamina_result, stamina_roll,
    stamina_sheet, stamina_status,
};

/// Like `let name = result?` before `body`, but it borrows the value in place. On the path of
/// an action, the copies that `?` makes would cost nearly as much as the rules do.
macro_rules! in_place {
    ($name:pat = $result:expr => $body:expr) => {
        match $result {
            Ok($name) => $body,
            Err(error) => return Err(error.into()),
        }
    };
}

/// A sheet, and what play has done to it.
pub struct stamina_character(pub(crate) Character);

impl stamina_character {
    pub(crate) fn boxed(character: Character) -> Box<Self> {
        Box::new(Self(character))
    }

    #[inline]
    fn roll(
        &mut self,
        action: &Action<'_>,
        dice: &mut Dice,
        events: Option<&mut stamina_events>,
    ) -> Result<(), Fault> {
        in_place!(ref outcome = self.0.apply(action, dice) => self.take(outcome, events));
        Ok(())
    }

    #[inline]
    fn take(&mut self, outcome: &Outcome, events: Option<&mut stamina_events>) {
        if let Some(events) = events {
            events.fill(outcome);
        }
        self.0 = outcome.character;
    }
}

/// A character at full hit points, stamina and surges, with no marks. Free it with
/// stamina_character_free.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_new(
    sheet: Option<&stamina_sheet>,
    out: Option<&mut MaybeUninit<Box<stamina_character>>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let character = Character::new(required(sheet, "sheet")?.to_core(Field("sheet"))?)?;
        put(out, stamina_character::boxed(character))
    })
}

/// A character with `hp` out of `max_hp` of its health, such as one who joins with wounds from the
/// base game. Under `buffer` it has lost stamina first. At 0 or below it has fallen, and is alive.
/// Free it with stamina_character_free.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_new_at_share(
    sheet: Option<&stamina_sheet>,
    hp: i32,
    max_hp: i32,
    out: Option<&mut MaybeUninit<Box<stamina_character>>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let sheet = required(sheet, "sheet")?.to_core(Field("sheet"))?;
        put(out, stamina_character::boxed(Character::at_share(sheet, hp, max_hp)?))
    })
}

/// A separate copy, for undoing or for trying something out. Free it with stamina_character_free.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_clone(
    character: Option<&stamina_character>,
    out: Option<&mut MaybeUninit<Box<stamina_character>>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || put(out, stamina_character::boxed(required(character, "character")?.0)))
}

/// Frees a character. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_free(character: Option<Box<stamina_character>>) {
    drop(character);
}

/// The sheet in force, with every house rule present.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_sheet(
    character: Option<&stamina_character>,
    out: Option<&mut MaybeUninit<stamina_sheet>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || put(out, (*required(character, "character")?.0.sheet()).into()))
}

/// Replaces the whole sheet, house rules included, after a level, a buff or ability damage. Start
/// from stamina_character_sheet to keep the rest. The character keeps what it has lost, so changing
/// the sheet back restores it exactly. The ruleset must stay the same.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_update_sheet(
    character: Option<&mut stamina_character>,
    sheet: Option<&stamina_sheet>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || change_sheet(character, sheet, Character::update_sheet))
}

/// Changes the sheet after a life drain. The character keeps what it has left, cut down to the new
/// maximum: of stamina under `buffer`, of the total with the split, and of hit points under `pool`
/// and `marks`.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_resize(
    character: Option<&mut stamina_character>,
    sheet: Option<&stamina_sheet>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || change_sheet(character, sheet, Character::resize))
}

/// Puts the character under another ruleset or other house rules. The dead stay dead and the fallen
/// down, and the standing keep their share of the total.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_convert(
    character: Option<&mut stamina_character>,
    sheet: Option<&stamina_sheet>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || change_sheet(character, sheet, Character::convert))
}

fn change_sheet(
    character: Option<&mut stamina_character>,
    sheet: Option<&stamina_sheet>,
    change: fn(&Character, Sheet) -> Result<Character, Error>,
) -> Result<(), Fault> {
    let character = required(character, "character")?;
    character.0 = change(&character.0, required(sheet, "sheet")?.to_core(Field("sheet"))?)?;
    Ok(())
}

/// Everything that a character sheet shows.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_character_status(
    character: Option<&stamina_character>,
    out: Option<&mut MaybeUninit<stamina_status>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || put(out, required(character, "character")?.0.status().into()))
}

/// The dice that an action would roll, for a host that rolls its own. It fails whenever applying
/// the action would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_dice_for(
    character: Option<&stamina_character>,
    action: Option<&stamina_action>,
    out: Option<&mut MaybeUninit<stamina_roll>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let character = required(character, "character")?;
        let dice_for = |action: Action<'_>| put(out, character.0.dice_for(&action)?.into());
        // SAFETY: the header's contract.
        unsafe { required(action, "action")?.with(dice_for) }
    })
}

/// Takes an action, which changes the character and moves the dice on. It does not allocate.
///
/// `dice` may be null: the operating system then seeds any that are rolled. `events` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_apply(
    character: Option<&mut stamina_character>,
    action: Option<&stamina_action>,
    dice: Option<&mut stamina_dice>,
    events: Option<&mut stamina_events>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let character = required(character, "character")?;
        let apply = |action: Action<'_>| match dice {
            Some(dice) => in_place!(ref mut seeded = Dice::from_state(dice.state) => {
                character.roll(&action, seeded, events)?;
                dice.state = seeded.state();
                Ok(())
            }),
            None => character.roll(&action, &mut unseeded_dice_for(&character.0, &action)?, events),
        };
        // SAFETY: the header's contract.
        unsafe { required(action, "action")?.with(apply) }
    })
}

/// Takes an action with `count` faces that the host rolled, in the order that
/// stamina_character_dice_for gives. It does not allocate.
///
/// `events` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_apply_rolls(
    character: Option<&mut stamina_character>,
    action: Option<&stamina_action>,
    rolls: *const i32,
    count: usize,
    events: Option<&mut stamina_events>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let character = required(character, "character")?;
        // SAFETY: the header's contract.
        let rolls = unsafe { array(rolls, count, Field("rolls"), MAX_NUMBER as usize) }?;
        let apply = |action: Action<'_>| {
            let result = character.0.apply_rolls(&action, rolls);
            in_place!(ref outcome = result => character.take(outcome, events));
            Ok(())
        };
        // SAFETY: the header's contract.
        unsafe { required(action, "action")?.with(apply) }
    })
}
