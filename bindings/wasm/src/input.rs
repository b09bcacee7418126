//! JavaScript values as input for the core's reader.
//!
//! Any look at a caller's object can run a getter or a proxy. Each is made with `catch`, because an
//! exception that passed through Rust would skip its destructors and leak its memory.

use std::borrow::Cow;

use js_sys::{Array, ArrayBuffer, JsString, Number, Object, Reflect};
use stamina_core::Field;
use stamina_core::read::Input;
use wasm_bindgen::prelude::*;

use crate::names::{name, names};

// `js-sys` declares these without `catch`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = getOwnPropertyNames)]
    fn own_names(object: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn enumerable_names(object: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag(object: &JsValue) -> Result<JsValue, JsValue>;
}

// Plain property access, which engines make much quicker than `Reflect.get`.
#[wasm_bindgen]
extern "C" {
    type Any;
    #[wasm_bindgen(catch, method, indexing_getter)]
    fn named(this: &Any, name: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, method, indexing_getter)]
    fn at(this: &Any, index: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, method, getter)]
    fn length(this: &Any) -> Result<JsValue, JsValue>;
}

/// More of an unknown field's name than an error repeats.
const LONGEST_NAME: usize = 100;

thread_local! {
    static PLAIN_PROTOTYPE: JsValue = Object::get_prototype_of(&Object::new()).into();
}

/// A caller's value.
pub(crate) struct Value {
    pub(crate) js: JsValue,
    /// Kept because the reader asks often, and each question is a call into JavaScript.
    is_null: bool,
}

impl From<JsValue> for Value {
    fn from(js: JsValue) -> Self {
        Self { is_null: js.is_null_or_undefined(), js }
    }
}

impl Value {
    fn any(&self) -> &Any {
        self.js.unchecked_ref()
    }

    fn property(&self, found: Result<JsValue, JsValue>) -> Option<Self> {
        match found.map(Self::from) {
            Ok(value) if value.is_null && value.js.is_undefined() => None,
            Ok(value) => Some(value),
            // No field takes a symbol, so the field whose getter threw is refused by name.
            Err(_) => self.js.is_object().then(|| JsValue::symbol(None).into()),
        }
    }
}

/// Quicker than `as_f64`, which answers through memory.
fn finite(value: &JsValue) -> Option<f64> {
    Number::is_finite(value).then(|| value.unchecked_into_f64())
}

impl Input for Value {
    fn is_null(&self) -> bool {
        self.is_null
    }

    fn boolean(&self) -> Option<bool> {
        self.js.as_bool()
    }

    fn number(&self) -> Option<f64> {
        finite(&self.js)
    }

    fn text(&self, limit: usize) -> Option<Cow<'_, str>> {
        let text: &JsString = self.js.dyn_ref()?;
        // `as_string` goes through the bundled `TextEncoder`, which is several times slower.
        let letters = char::decode_utf16(text.iter()).take(limit);
        Some(letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    }

    fn place_in(&self, known: &'static [&'static str]) -> Option<usize> {
        names(known).index_of(&self.js, 0).try_into().ok()
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    fn length(&self) -> Option<usize> {
        if !is_array(&self.js).ok()? && !ArrayBuffer::is_view(&self.js) {
            return None;
        }
        Some(finite(&self.any().length().ok()?)? as usize)
    }

    fn entry(&self, index: usize) -> Option<Self> {
        self.property(self.any().at(index))
    }

    fn field_count(&self) -> Option<usize> {
        let prototype: JsValue = Reflect::get_prototype_of(&self.js).ok()?.into();
        if PLAIN_PROTOTYPE.with(|plain| *plain == prototype) {
            return own_names(&self.js).ok()?.length().try_into().ok();
        }
        // An instance of a class may inherit fields, so each one has to be asked for.
        (tag(&self.js).ok()? == *name("[object Object]")).then_some(usize::MAX)
    }

    fn field(&self, field: Field) -> Option<Self> {
        self.property(self.any().named(name(field.name())))
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        // An object that hides its names might have any, so it is refused.
        let Ok(keys) = enumerable_names(&self.js) else { return Some(String::new()) };
        let unknown = keys.iter().find(|key| known.iter().all(|field| name(field.name()) != key));
        Self::from(unknown?).text(LONGEST_NAME).map(Cow::into_owned)
    }
}
