//! JavaScript values as input for the core's reader. `../js/value.ts` is the other half.

use std::borrow::Cow;

use stamina_core::read::Input;
use stamina_core::{Field, Named};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../value.js")]
extern "C" {
    #[wasm_bindgen(js_name = nameFields)]
    fn name_fields_in_js(names: &str);
    #[wasm_bindgen(js_name = kindOf)]
    fn kind_of(value: &JsValue) -> u8;
    #[wasm_bindgen(js_name = numberOf)]
    fn number_of(value: &JsValue) -> f64;
    #[wasm_bindgen(js_name = textOf)]
    fn text_of(value: &JsValue, limit: usize) -> Option<String>;
    #[wasm_bindgen(js_name = lengthOf)]
    fn length_of(value: &JsValue) -> i32;
    #[wasm_bindgen(js_name = entryOf)]
    fn entry_of(value: &JsValue, index: usize) -> JsValue;
    #[wasm_bindgen(js_name = fieldCount)]
    fn field_count(value: &JsValue) -> i32;
    #[wasm_bindgen(js_name = fieldOf)]
    fn field_of(value: &JsValue, field: u8) -> JsValue;
    #[wasm_bindgen(js_name = unknownField)]
    fn unknown_field(value: &JsValue, known: &[u8]) -> Option<String>;
}

/// Sends every field's name across once, so that a field can then be asked for by its number.
pub(crate) fn name_fields() {
    name_fields_in_js(&Field::NAMES.join(" "));
}

pub(crate) enum Value {
    /// `null` or `undefined`.
    Null,
    Boolean(bool),
    Number(f64),
    Other(JsValue),
}

impl Value {
    /// Nothing, if it is `undefined`.
    fn defined(value: JsValue) -> Option<Self> {
        Some(match kind_of(&value) {
            0 => return None,
            1 => Self::Null,
            2 => Self::Boolean(false),
            3 => Self::Boolean(true),
            4 => Self::Number(number_of(&value)),
            _ => Self::Other(value),
        })
    }

    fn other(&self) -> Option<&JsValue> {
        if let Self::Other(value) = self { Some(value) } else { None }
    }
}

impl From<JsValue> for Value {
    fn from(value: JsValue) -> Self {
        Self::defined(value).unwrap_or(Self::Null)
    }
}

impl Input for Value {
    fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    fn boolean(&self) -> Option<bool> {
        if let Self::Boolean(value) = *self { Some(value) } else { None }
    }

    fn number(&self) -> Option<f64> {
        if let Self::Number(value) = *self { Some(value) } else { None }
    }

    fn text(&self, limit: usize) -> Option<Cow<'_, str>> {
        text_of(self.other()?, limit).map(Cow::Owned)
    }

    fn length(&self) -> Option<usize> {
        length_of(self.other()?).try_into().ok()
    }

    fn entry(&self, index: usize) -> Option<Self> {
        Self::defined(entry_of(self.other()?, index))
    }

    fn field_count(&self) -> Option<usize> {
        field_count(self.other()?).try_into().ok()
    }

    fn field(&self, field: Field) -> Option<Self> {
        Self::defined(field_of(self.other()?, field as u8))
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        let known: Vec<u8> = known.iter().map(|&field| field as u8).collect();
        unknown_field(self.other()?, &known)
    }
}
