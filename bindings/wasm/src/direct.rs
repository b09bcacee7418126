//! A quicker serializer for the two answers that are large and frequent: outcomes and forecasts.
//!
//! `serde-wasm-bindgen` makes a handle for each key and each number, which was three fifths of
//! the time of an `apply`. Here only plain numbers cross, and `../js/direct.ts` builds the value.
//! It knows just what those answers hold: structs, lists, numbers, booleans and fixed names.

use std::cell::RefCell;

use rustc_hash::FxBuildHasher;
use serde::ser::{Impossible, Serialize, SerializeSeq, SerializeStruct, Serializer};
use serde_wasm_bindgen::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../direct.js")]
extern "C" {
    #[wasm_bindgen(js_name = addName)]
    fn add_name(name: &str) -> i32;
    #[wasm_bindgen(js_name = putNumber)]
    fn put_number(key: i32, value: f64);
    #[wasm_bindgen(js_name = putBoolean)]
    fn put_boolean(key: i32, value: bool);
    #[wasm_bindgen(js_name = putNull)]
    fn put_null(key: i32);
    #[wasm_bindgen(js_name = putName)]
    fn put_name(key: i32, name: i32);
    fn open(key: i32, is_list: bool);
    fn close();
    fn finish() -> JsValue;
}

pub(crate) fn to_value(value: &impl Serialize) -> Result<JsValue, Error> {
    let written = value.serialize(Place::NEXT_IN_LIST);
    let built = finish();
    written.map(|()| built)
}

type Numbers<K> = RefCell<hashbrown::HashMap<K, i32, FxBuildHasher>>;

thread_local! {
    static KEYS: Numbers<*const str> = RefCell::default();
    static NAMES: Numbers<String> = RefCell::default();
}

/// Where a value goes in the container that is open: under a key, or at the end of a list.
struct Place(i32);

impl Place {
    const NEXT_IN_LIST: Self = Self(-1);

    fn under(key: &'static str) -> Self {
        Self(KEYS.with_borrow_mut(|keys| *keys.entry(key).or_insert_with(|| add_name(key))))
    }
}

/// The container that is open.
struct Open;

macro_rules! numbers {
    ($($method:ident($Number:ty);)+) => {$(
        fn $method(self, value: $Number) -> Result<(), Error> {
            self.serialize_f64(value.into())
        }
    )+};
}

macro_rules! unsupported {
    ($($method:ident $(<$T:ident>)? ($($Arg:ty),*) -> $Output:ty;)+) => {$(
        fn $method $(<$T: Serialize + ?Sized>)? (self, $(_: $Arg),*) -> Result<$Output, Error> {
            Err(Error::new("this answer needs serde-wasm-bindgen"))
        }
    )+};
}

type Name = &'static str;
type Never = Impossible<(), Error>;

impl Serializer for Place {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Open;
    type SerializeStruct = Open;
    type SerializeMap = Never;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    fn serialize_f64(self, value: f64) -> Result<(), Error> {
        put_number(self.0, value);
        Ok(())
    }

    fn serialize_bool(self, value: bool) -> Result<(), Error> {
        put_boolean(self.0, value);
        Ok(())
    }

    /// Each text is kept for good, so it must be one of a fixed few: never a user's.
    fn serialize_str(self, name: &str) -> Result<(), Error> {
        let number =
            NAMES.with_borrow_mut(|names| *names.entry_ref(name).or_insert_with(|| add_name(name)));
        put_name(self.0, number);
        Ok(())
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Error> {
        self.serialize_str(variant)
    }

    fn serialize_none(self) -> Result<(), Error> {
        put_null(self.0);
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Open, Error> {
        open(self.0, true);
        Ok(Open)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Open, Error> {
        open(self.0, false);
        Ok(Open)
    }

    numbers! {
        serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_f32(f32);
        serialize_u8(u8); serialize_u16(u16); serialize_u32(u32);
    }

    unsupported! {
        serialize_i64(i64) -> ();
        serialize_u64(u64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_newtype_struct<T>(Name, &T) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_map(Option<usize>) -> Never;
        serialize_tuple(usize) -> Never;
        serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }
}

impl SerializeSeq for Open {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        value.serialize(Place::NEXT_IN_LIST)
    }

    fn end(self) -> Result<(), Error> {
        close();
        Ok(())
    }
}

impl SerializeStruct for Open {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(Place::under(key))
    }

    fn end(self) -> Result<(), Error> {
        SerializeSeq::end(self)
    }
}
