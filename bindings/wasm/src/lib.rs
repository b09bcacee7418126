//! The rules as WebAssembly. `../js` gives these functions their types and their public names.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "`../js/api.ts` documents them")]

mod dice;
pub mod formula;
mod input;
mod names;
pub mod tracker;
pub mod words;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use stamina_core::read::{Read, Seeded};
use stamina_core::simulate::Simulation;
use stamina_core::{Action, Catalog, Character, Dice, Error, Field, Named};
use wasm_bindgen::prelude::*;

use crate::dice::Source;
use crate::input::Value;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    type StaminaError;
    #[wasm_bindgen(constructor)]
    fn new(
        code: &str,
        message: &str,
        field: Option<&str>,
        problem: Option<&str>,
        min: Option<i32>,
        max: Option<i32>,
        value: Option<i32>,
        reason: &str,
    ) -> StaminaError;
}

/// A failure, on its way to being thrown. Returning it lets every destructor run first.
pub struct Thrown(JsValue);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        let (min, max) = error.range().map(RangeInclusive::into_inner).unzip();
        let (code, message) = (error.code().name(), error.to_string());
        let (field, problem) = (error.field_name(), error.problem_code().map(Named::name));
        let (value, reason) = (error.value(), error.reason());
        Self(StaminaError::new(code, &message, field, problem, min, max, value, &reason).into())
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

type Answer = Result<JsValue, Thrown>;

fn read<T: Read>(value: JsValue, field: Field) -> Result<T, Error> {
    T::read(&Value::from(value), field)
}

fn answer(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

#[wasm_bindgen]
pub fn catalog() -> Answer {
    answer(&Catalog::default())
}

#[wasm_bindgen(js_name = createCharacter)]
pub fn create_character(sheet: JsValue) -> Answer {
    answer(&Character::new(read(sheet, Field("sheet"))?)?)
}

#[wasm_bindgen(js_name = createAtShare)]
pub fn create_at_share(sheet: JsValue, hp: JsValue, max_hp: JsValue) -> Answer {
    let sheet = read(sheet, Field("sheet"))?;
    answer(&Character::at_share(sheet, read(hp, Field("hp"))?, read(max_hp, Field("maxHp"))?)?)
}

#[wasm_bindgen(js_name = updateSheet)]
pub fn update_sheet(character: JsValue, sheet: JsValue) -> Answer {
    let character: Character = read(character, Field("character"))?;
    answer(&character.update_sheet(read(sheet, Field("sheet"))?)?)
}

#[wasm_bindgen]
pub fn resize(character: JsValue, sheet: JsValue) -> Answer {
    let character: Character = read(character, Field("character"))?;
    answer(&character.resize(read(sheet, Field("sheet"))?)?)
}

#[wasm_bindgen]
pub fn convert(character: JsValue, sheet: JsValue) -> Answer {
    let character: Character = read(character, Field("character"))?;
    answer(&character.convert(read(sheet, Field("sheet"))?)?)
}

#[wasm_bindgen]
pub fn status(character: JsValue) -> Answer {
    answer(&read::<Character>(character, Field("character"))?.status())
}

#[wasm_bindgen(js_name = diceFor)]
pub fn dice_for(character: JsValue, action: JsValue) -> Answer {
    let character: Character = read(character, Field("character"))?;
    answer(&character.dice_for(&read(action, Field("action"))?)?)
}

#[wasm_bindgen]
pub fn apply(character: JsValue, action: JsValue, options: JsValue) -> Answer {
    let character = read(character, Field("character"))?;
    let action = read(action, Field("action"))?;
    let source = Source::chosen_in(&Value::from(options))?.unwrap_or(Source::Unseeded);
    answer(&source.apply(&character, &action)?)
}

#[wasm_bindgen]
pub fn forecast(character: JsValue, actions: JsValue) -> Answer {
    let character: Character = read(character, Field("character"))?;
    let plan: Vec<_> = read(actions, Field("actions"))?;
    answer(&character.forecast_steps(&plan)?)
}

#[wasm_bindgen]
pub fn simulate(simulation: JsValue) -> Answer {
    answer(&read::<Simulation>(simulation, Field("simulation"))?.run()?)
}

#[wasm_bindgen(js_name = parseSheet)]
pub fn parse_sheet(sheet: JsValue) -> Answer {
    answer(Character::new(read(sheet, Field("sheet"))?)?.sheet())
}

#[wasm_bindgen(js_name = parseCharacter)]
pub fn parse_character(character: JsValue) -> Answer {
    answer(&read::<Character>(character, Field("character"))?)
}

#[wasm_bindgen(js_name = parseAction)]
pub fn parse_action(action: JsValue) -> Answer {
    let mut action: Action<'_> = read(action, Field("action"))?;
    action.check_alone()?;
    // The copy leaves out defaults, and the default of `dice` is 0 unless the amount has some.
    if let Action::Heal { amount, dice, .. } = &mut action {
        dice.take_if(|dice| *dice == 0 && amount.dice_count() == 0);
    }
    answer(&action)
}

#[wasm_bindgen(js_name = seededState)]
pub fn seeded_state(seed: JsValue) -> Answer {
    answer(&read::<Seeded>(seed, Field("seed"))?.0)
}

#[wasm_bindgen(js_name = checkedState)]
pub fn checked_state(state: JsValue) -> Answer {
    answer(&read::<Dice>(state, Field("state"))?)
}
