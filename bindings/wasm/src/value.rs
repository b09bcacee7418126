//! JavaScript values as input for the core's reader. `../js/value.ts` is the other half.

use std::borrow::Cow;
use std::sync::LazyLock;

use stamina_core::read::Input;
use stamina_core::{ActionKind, Field, MetamagicFeat, Named, Ruleset};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../value.js")]
extern "C" {
    fn learn(field_names: &str, known_words: &str);
    #[wasm_bindgen(js_name = codeOf)]
    fn code_of(value: &JsValue) -> f64;
    #[wasm_bindgen(js_name = takeHeld)]
    fn take_held() -> JsValue;
    #[wasm_bindgen(js_name = textOf)]
    fn text_of(value: &JsValue, limit: usize) -> Option<String>;
    #[wasm_bindgen(js_name = lengthOf)]
    fn length_of(value: &JsValue) -> i32;
    #[wasm_bindgen(js_name = entryOf)]
    fn entry_of(value: &JsValue, index: usize) -> f64;
    #[wasm_bindgen(js_name = fieldCount)]
    fn field_count(value: &JsValue) -> i32;
    #[wasm_bindgen(js_name = fieldOf)]
    fn field_of(value: &JsValue, field: u8) -> f64;
    #[wasm_bindgen(js_name = unknownField)]
    fn unknown_field(value: &JsValue, known: &[u8]) -> Option<String>;
}

/// The names that most calls hold. They cross as numbers, since copying text is slow.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| [Ruleset::NAMES, ActionKind::NAMES, MetamagicFeat::NAMES].concat());

/// Tells JavaScript what the numbers of fields and words stand for.
pub(crate) fn teach_names() {
    learn(&Field::NAMES.join(" "), &WORDS.join(" "));
}

pub(crate) enum Value {
    /// `null` or `undefined`.
    Null,
    Boolean(bool),
    Number(f64),
    Word(&'static str),
    Other(JsValue),
}

impl Value {
    /// The value that JavaScript gave this code to, or nothing if it is `undefined`.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "codes are small")]
    fn decode(code: f64) -> Option<Self> {
        if code.fract() == 0.0 {
            return Some(Self::Number(code));
        }
        Some(match code as usize {
            0 => return None,
            1 => Self::Null,
            2 => Self::Boolean(false),
            3 => Self::Boolean(true),
            4 => Self::Number(f64::NAN),
            5 => Self::Other(take_held()),
            word => Self::Word(WORDS.get(word - 6)?),
        })
    }

    fn other(&self) -> Option<&JsValue> {
        if let Self::Other(value) = self { Some(value) } else { None }
    }
}

impl From<JsValue> for Value {
    fn from(value: JsValue) -> Self {
        Self::decode(code_of(&value)).unwrap_or(Self::Null)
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
        match self {
            Self::Word(word) => Some(Cow::Borrowed(word)),
            _ => text_of(self.other()?, limit).map(Cow::Owned),
        }
    }

    fn length(&self) -> Option<usize> {
        length_of(self.other()?).try_into().ok()
    }

    fn entry(&self, index: usize) -> Option<Self> {
        Self::decode(entry_of(self.other()?, index))
    }

    fn field_count(&self) -> Option<usize> {
        field_count(self.other()?).try_into().ok()
    }

    fn field(&self, field: Field) -> Option<Self> {
        Self::decode(field_of(self.other()?, field as u8))
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        let known: Vec<u8> = known.iter().map(|&field| field as u8).collect();
        unknown_field(self.other()?, &known)
    }
}
