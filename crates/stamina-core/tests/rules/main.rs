//! The core through its public API, as one test program so that it links once.

mod allocation;
mod attacks;
mod campaign;
mod catalog;
mod convert;
mod dice;
mod events;
mod forecast;
mod formats;
mod formulas;
mod generate;
mod options;
mod presets;
mod properties;
mod reading;
mod road;
mod scenarios;
mod simulate;
mod split;
mod words;

use serde_json::{Value, json};
use stamina_core::read::Read;
use stamina_core::{Action, Character, Error, Field};

const NIGHT: Action<'_> = Action::Sleep { poorly: false, hp: 0 };

fn read<T: Read>(value: &Value, field: Field) -> Result<T, Error> {
    T::read(&value, field)
}

fn action(value: &Value) -> Action<'static> {
    read(value, Field("action")).unwrap()
}

/// A sheet that suits every ruleset, with `changes` laid over it.
fn sheet(ruleset: &str, changes: &Value) -> Value {
    let mut sheet = json!({
        "ruleset": ruleset, "constitution": 14, "strength": 14, "wisdom": 12,
        "hitPoints": 40, "hitDie": 8, "casterLevel": 7,
    });
    sheet.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    sheet
}

fn character(ruleset: &str, changes: &Value) -> Character {
    Character::new(read(&sheet(ruleset, changes), Field("sheet")).unwrap()).unwrap()
}

/// A character on the usual sheet, with these values `set`.
fn standing_at(ruleset: &str, mut values: Value) -> Character {
    values["type"] = "set".into();
    character(ruleset, &json!({})).apply_rolls(&action(&values), &[]).unwrap().character
}
