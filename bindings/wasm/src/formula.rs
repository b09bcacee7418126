//! The core's parser of dice formulas, for forms.

use serde::Serialize;
use stamina_core::{Field, Formula};
use wasm_bindgen::prelude::*;

use crate::{Answer, answer, read};

#[derive(Serialize)]
struct Parsed {
    formula: String,
    dice: i32,
}

#[wasm_bindgen(js_name = parseFormula)]
pub fn parse_formula(text: JsValue) -> Answer {
    let text: std::borrow::Cow<'_, str> = read(text, Field("formula"))?;
    let formula: Formula = text.parse()?;
    answer(&Parsed { formula: formula.to_string(), dice: formula.dice_count() })
}
