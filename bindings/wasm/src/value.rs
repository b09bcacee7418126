//! JavaScript values as input for the core's reader. `../js/value.ts` is the other half.

use std::borrow::Cow;
use std::sync::LazyLock;

use stamina_core::read::Input;
use stamina_core::{ActionKind, Field, MetamagicFeat, Named, Ruleset};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../value.js")]
extern "C" {
    fn learn(field_names: &str, known_words: &str);
    #[wasm_bindgen(js_name = textOf)]
    fn text_of(place: Held, limit: usize) -> Option<String>;
    #[wasm_bindgen(js_name = lengthOf)]
    fn length_of(place: Held) -> i32;
    #[wasm_bindgen(js_name = entryOf)]
    fn entry_of(place: Held, index: usize) -> Code;
    #[wasm_bindgen(js_name = fieldCount)]
    fn field_count(place: Held) -> i32;
    #[wasm_bindgen(js_name = fieldOf)]
    fn field_of(place: Held, field: u8) -> Code;
    #[wasm_bindgen(js_name = unknownField)]
    fn unknown_field(place: Held, known: &[u8]) -> Option<String>;
}

/// Where JavaScript holds an object or a text until the call ends.
pub(crate) type Held = u32;

/// The number that a value crosses as.
pub(crate) type Code = f64;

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
    Other(Held),
}

impl Value {
    /// The value that JavaScript gave this code to, or nothing if it is `undefined`.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "codes are small")]
    fn decode(code: Code) -> Option<Self> {
        if code.fract() == 0.0 {
            return Some(Self::Number(code));
        }
        Some(match code as usize {
            _ if code < 0.0 => Self::Other(-code as Held),
            0 => return None,
            1 => Self::Null,
            2 => Self::Boolean(false),
            3 => Self::Boolean(true),
            4 => Self::Number(f64::NAN),
            word => Self::Word(WORDS.get(word - 5)?),
        })
    }

    fn other(&self) -> Option<Held> {
        if let Self::Other(place) = *self { Some(place) } else { None }
    }
}

impl From<Code> for Value {
    fn from(code: Code) -> Self {
        Self::decode(code).unwrap_or(Self::Null)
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
