//! The rules' fixed names as JavaScript values. Each is made once, as copying text across is slow.

use std::cell::RefCell;
use std::ptr;

use hashbrown::HashMap;
use js_sys::Array;
use rustc_hash::FxBuildHasher;
use wasm_bindgen::prelude::*;

/// The address and size of a constant.
type Key = (usize, usize);

thread_local! {
    static MADE: RefCell<HashMap<Key, &'static JsValue, FxBuildHasher>> =
        const { RefCell::new(HashMap::with_hasher(FxBuildHasher)) };
}

pub(crate) fn name(text: &'static str) -> &'static JsValue {
    made_once(key(text), &|| text.into())
}

pub(crate) fn names(list: &'static [&'static str]) -> &'static Array {
    let make = || list.iter().copied().map(JsValue::from).collect::<Array>().into();
    made_once(key(list), &make).unchecked_ref()
}

fn key<T: ?Sized>(constant: &'static T) -> Key {
    (ptr::from_ref(constant).addr(), size_of_val(constant))
}

fn made_once(key: Key, make: &dyn Fn() -> JsValue) -> &'static JsValue {
    MADE.with_borrow_mut(|made| *made.entry(key).or_insert_with(|| Box::leak(Box::new(make()))))
}
