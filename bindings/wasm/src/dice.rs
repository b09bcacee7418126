//! Where an action's faces come from. Seeded dice keep their state in JavaScript, so that nothing
//! has to be freed.

use std::cell::RefCell;

use js_sys::Math;
use stamina_core::read::{Input, fields, list};
use stamina_core::{Action, Character, Dice, Error, Expected, Field, MAX_NUMBER, Outcome, Problem};
use wasm_bindgen::prelude::*;

use crate::input::Value;

#[wasm_bindgen(raw_module = "../dice-state.js")]
extern "C" {
    #[wasm_bindgen(js_name = wordOf)]
    fn word_of(dice: &JsValue, index: u32) -> i32;
    #[wasm_bindgen(js_name = moveTo)]
    fn move_to(dice: &JsValue, a: u32, b: u32, c: u32, d: u32) -> bool;
}

const ROLLS: Field = Field("rolls");
const DICE: Field = Field("dice");

pub(crate) enum Source {
    /// The dice that are shared by all callers who bring none.
    Unseeded,
    /// A JavaScript `Dice`.
    Seeded(JsValue),
    /// Faces that the host rolled.
    Rolls(Vec<i32>),
}

impl Source {
    /// The one that the options of `apply` ask for, if any.
    pub(crate) fn chosen_in(options: &Value) -> Result<Option<Self>, Error> {
        if options.is_null() {
            return Ok(None);
        }
        let [rolls, dice] = fields(options, Field("options"), &[ROLLS, DICE])?;
        Ok(match (rolls.value(), dice.value()) {
            (None, None) => None,
            (Some(rolls), None) => Some(Self::Rolls(list(rolls, ROLLS, MAX_NUMBER as usize)?)),
            (None, Some(dice)) => Some(Self::Seeded(dice.js.clone())),
            (Some(_), Some(_)) => return Err(ROLLS.invalid(Problem::ConflictsWith(DICE))),
        })
    }

    /// Dice to keep, which are checked now and not only when they are first rolled.
    pub(crate) fn to_keep(dice: JsValue) -> Result<Self, Error> {
        if dice.is_null_or_undefined() {
            return Ok(Self::Unseeded);
        }
        load(&dice)?;
        Ok(Self::Seeded(dice))
    }

    /// Takes an action. Dice move on only if it succeeds.
    pub(crate) fn apply(
        &self,
        character: &Character,
        action: &Action<'_>,
    ) -> Result<Outcome, Error> {
        // An outcome is large, so it is never unwrapped here, which would copy it.
        match self {
            Self::Rolls(rolls) => character.apply_rolls(action, rolls),
            Self::Unseeded => character.apply(action, &mut *unseeded().borrow_mut()),
            Self::Seeded(saved) => {
                let mut dice = load(saved)?;
                let mut outcome = character.apply(action, &mut dice);
                let [a, b, c, d] = dice.state();
                if outcome.is_ok() && !move_to(saved, a, b, c, d) {
                    outcome = Err(must_be("free to move on, not frozen"));
                }
                outcome
            }
        }
    }
}

fn unseeded() -> &'static RefCell<Dice> {
    thread_local! {
        // Dice keep no secrets, and Node takes milliseconds to load Web Crypto.
        static SHARED: &'static RefCell<Dice> = Box::leak(Box::new(RefCell::new(Dice::new(Math::random().to_bits()))));
    }
    SHARED.with(|dice| *dice)
}

fn load(saved: &JsValue) -> Result<Dice, Error> {
    let state = [0, 1, 2, 3].map(|index| word_of(saved, index).cast_unsigned());
    Dice::from_state(state).map_err(|_| must_be("made by new Dice(seed)"))
}

fn must_be(what: &'static str) -> Error {
    DICE.invalid(Problem::NotA(Expected::Other(what)))
}
