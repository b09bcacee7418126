//! One character that stays in the WebAssembly, so that a hot loop converts almost nothing.
//!
//! A getter in an argument may use the same tracker. So each method takes `&self`, reads its
//! arguments before it looks at the character, and holds no borrow while JavaScript runs.

use std::cell::{Cell, RefCell};

use js_sys::Array;
use stamina_core::{Action, ActionKind, Character, Error, Field, Named, Outcome, Problem};
use wasm_bindgen::prelude::*;

use crate::dice::Source;
use crate::input::Value;
use crate::names::name;
use crate::{Answer, Thrown, answer, read};

/// The most fields that any action has.
const MOST_FIELDS: usize = {
    let (mut most, mut rest) = (0, Action::TABLE);
    while let [action, others @ ..] = rest {
        if action.fields.len() > most {
            most = action.fields.len();
        }
        rest = others;
    }
    most
};

#[wasm_bindgen]
pub struct Tracker {
    character: Cell<Character>,
    last: RefCell<Option<Outcome>>,
    dice: Source,
}

#[wasm_bindgen]
impl Tracker {
    #[wasm_bindgen(constructor)]
    pub fn new(character: JsValue, dice: JsValue) -> Result<Tracker, Thrown> {
        let character = Cell::new(read(character, Field("character"))?);
        Ok(Self { character, last: RefCell::default(), dice: Source::to_keep(dice)? })
    }

    pub fn reset(&self, character: JsValue) -> Result<(), Thrown> {
        self.character.set(read(character, Field("character"))?);
        self.last.take();
        Ok(())
    }

    pub fn hp(&self) -> i32 {
        self.character.get().status().hp
    }

    pub fn stamina(&self) -> Option<i32> {
        self.character.get().status().stamina
    }

    pub fn condition(&self) -> JsValue {
        name(self.character.get().status().condition.name()).clone()
    }

    pub fn status(&self) -> Answer {
        answer(&self.character.get().status())
    }

    pub fn events(&self) -> Answer {
        let events = self.last.borrow().as_ref().map(Outcome::owned_events);
        answer(&events.unwrap_or_default())
    }

    pub fn character(&self) -> Answer {
        answer(&self.character.get())
    }

    pub fn apply(&self, action: JsValue, options: JsValue) -> Result<(), Thrown> {
        let action = read(action, Field("action"))?;
        let chosen = Source::chosen_in(&Value::from(options))?;
        self.take(&action, chosen.as_ref().unwrap_or(&self.dice))
    }

    /// `values` is a method's list of arguments, so reading it runs none of the caller's code.
    #[wasm_bindgen(js_name = takeValues)]
    pub fn take_values(&self, kind: usize, values: Array) -> Result<(), Thrown> {
        let mut given = [const { None }; MOST_FIELDS];
        for (place, value) in given.iter_mut().zip(values) {
            *place = Some(Value::from(value));
        }
        self.take(&Action::from_values(kind_at(kind)?, &given)?, &self.dice)
    }

    #[wasm_bindgen(js_name = takeFields)]
    pub fn take_fields(&self, kind: usize, fields: JsValue) -> Result<(), Thrown> {
        let action = Action::from_fields(kind_at(kind)?, &Value::from(fields), Field("fields"))?;
        self.take(&action, &self.dice)
    }

    #[wasm_bindgen(js_name = updateSheet)]
    pub fn update_sheet(&self, sheet: JsValue) -> Result<(), Thrown> {
        let sheet = read(sheet, Field("sheet"))?;
        self.character.set(self.character.get().update_sheet(sheet)?);
        Ok(())
    }

    pub fn resize(&self, sheet: JsValue) -> Result<(), Thrown> {
        let sheet = read(sheet, Field("sheet"))?;
        self.character.set(self.character.get().resize(sheet)?);
        Ok(())
    }

    pub fn convert(&self, sheet: JsValue) -> Result<(), Thrown> {
        let sheet = read(sheet, Field("sheet"))?;
        self.character.set(self.character.get().convert(sheet)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = diceFor)]
    pub fn dice_for(&self, action: JsValue) -> Answer {
        let action = read(action, Field("action"))?;
        answer(&self.character.get().dice_for(&action)?)
    }

    pub fn forecast(&self, actions: JsValue) -> Answer {
        let plan: Vec<_> = read(actions, Field("actions"))?;
        answer(&self.character.get().forecast_steps(&plan)?)
    }

    fn take(&self, action: &Action<'_>, source: &Source) -> Result<(), Thrown> {
        match source.apply(&self.character.get(), action) {
            Ok(outcome) => {
                self.character.set(outcome.character);
                *self.last.borrow_mut() = Some(outcome);
                Ok(())
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// The generated methods give a kind by its place, as copying its name across would be slow.
fn kind_at(place: usize) -> Result<ActionKind, Error> {
    ActionKind::ALL.get(place).copied().ok_or_else(|| Field("type").invalid(Problem::Missing))
}
