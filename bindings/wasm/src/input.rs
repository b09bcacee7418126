//! JavaScript values as input for the core's reader.
//!
//! Any look at a caller's object can run a getter or a proxy. Each is made with `catch`, because an
//! exception that passed through Rust would skip its destructors and leak its memory.

use std::borrow::Cow;
use std::cell::RefCell;

use js_sys::{Array, ArrayBuffer, JsString, Number, Object, Reflect};
use rustc_hash::FxBuildHasher;
use stamina_core::Field;
use stamina_core::read::Input;
use wasm_bindgen::prelude::*;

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

/// More of an unknown field's name than an error repeats.
const LONGEST_NAME: usize = 100;

thread_local! {
    static KEYS: RefCell<hashbrown::HashMap<*const str, &'static JsValue, FxBuildHasher>> =
        RefCell::default();
    static PLAIN_PROTOTYPE: JsValue = Object::get_prototype_of(&Object::new()).into();
}

/// A fixed text as a JavaScript string, made once because copying text across is slow.
fn key(text: &'static str) -> &'static JsValue {
    KEYS.with_borrow_mut(|keys| {
        *keys.entry(text).or_insert_with(|| Box::leak(Box::new(text.into())))
    })
}

/// A caller's value.
pub(crate) struct Value(pub(crate) JsValue);

impl Value {
    fn property(&self, found: Result<JsValue, JsValue>) -> Option<Self> {
        match found {
            Ok(value) => (!value.is_undefined()).then_some(Self(value)),
            // No field takes a symbol, so the field whose getter threw is refused by name.
            Err(_) => self.0.is_object().then(|| Self(JsValue::symbol(None))),
        }
    }
}

impl Input for Value {
    fn is_null(&self) -> bool {
        self.0.is_null_or_undefined()
    }

    fn boolean(&self) -> Option<bool> {
        self.0.as_bool()
    }

    fn number(&self) -> Option<f64> {
        // Quicker than `as_f64`, which answers through memory.
        Number::is_finite(&self.0).then(|| self.0.unchecked_into_f64())
    }

    fn text(&self, limit: usize) -> Option<Cow<'_, str>> {
        let text: &JsString = self.0.dyn_ref()?;
        // A character is at most two code units.
        let units = u32::try_from(2 * limit).ok()?;
        let text = if text.length() > units { &text.slice(0, units) } else { text };
        text.as_string().map(Cow::Owned)
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    fn length(&self) -> Option<usize> {
        if !is_array(&self.0).ok()? && !ArrayBuffer::is_view(&self.0) {
            return None;
        }
        Some(Self(Reflect::get(&self.0, key("length")).ok()?).number()? as usize)
    }

    fn entry(&self, index: usize) -> Option<Self> {
        self.property(Reflect::get_u32(&self.0, index.try_into().ok()?))
    }

    fn field_count(&self) -> Option<usize> {
        let prototype = Reflect::get_prototype_of(&self.0).ok()?;
        if PLAIN_PROTOTYPE.with(|plain| plain == prototype.as_ref() as &JsValue) {
            return own_names(&self.0).ok()?.length().try_into().ok();
        }
        // An instance of a class may inherit fields, so each one has to be asked for.
        (tag(&self.0).ok()? == *key("[object Object]")).then_some(usize::MAX)
    }

    fn field(&self, field: Field) -> Option<Self> {
        self.property(Reflect::get(&self.0, key(field.name())))
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        // An object that hides its names might have any, so it is refused.
        let Ok(names) = enumerable_names(&self.0) else { return Some(String::new()) };
        let unknown = names.iter().find(|name| known.iter().all(|field| key(field.name()) != name));
        Self(unknown?).text(LONGEST_NAME).map(Cow::into_owned)
    }
}
