//! The core's values as dictionaries and arrays, in the shape that they have in JSON.

use std::fmt::Error;

use godot::prelude::*;
use serde::ser::{self, Impossible, Serialize, Serializer};
use stamina_json::{Failure, Reply};

pub(crate) fn write(value: &impl Serialize) -> Variant {
    value.serialize(Writer).expect("the rules' types all have a JSON form")
}

/// What a `StaminaResult` is made from: `{"ok": value}` or `{"error": failure}`.
pub(crate) fn answer(result: Result<Variant, Failure>) -> VarDictionary {
    let (key, value) = match result {
        Ok(value) => ("ok", value),
        Err(failure) => ("error", write(&failure)),
    };
    let mut answer = VarDictionary::new();
    answer.set(key, &value);
    answer
}

pub(crate) struct Written(pub(crate) Variant);

impl Reply for Written {
    fn of(value: impl Serialize) -> Self {
        Self(write(&value))
    }
}

struct Writer;

struct List(Vec<Variant>);

#[derive(Default)]
struct Object {
    fields: VarDictionary,
    key: Variant,
}

type Wrote<T = Variant> = Result<T, Error>;
type Unused = Impossible<Variant, Error>;

/// Declares methods of a serializer, each as its parameters and what it gives.
macro_rules! methods {
    ($($name:ident($($parameter:tt: $Type:ty),*) $(-> $Gives:ty)? = $value:expr;)+) => {
        $(fn $name(self, $($parameter: $Type),*) -> Wrote$(<$Gives>)? { $value })+
    };
}

impl Serializer for Writer {
    type Ok = Variant;
    type Error = Error;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeMap = Object;
    type SerializeStruct = Object;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    methods! {
        serialize_bool(on: bool) = Ok(on.to_variant());
        serialize_i8(number: i8) = Ok(number.to_variant());
        serialize_i16(number: i16) = Ok(number.to_variant());
        serialize_i32(number: i32) = Ok(number.to_variant());
        serialize_i64(number: i64) = Ok(number.to_variant());
        serialize_u8(number: u8) = Ok(number.to_variant());
        serialize_u16(number: u16) = Ok(number.to_variant());
        serialize_u32(number: u32) = Ok(number.to_variant());
        serialize_u64(number: u64) = Ok(number.cast_signed().to_variant());
        serialize_f32(number: f32) = Ok(number.to_variant());
        serialize_f64(number: f64) = Ok(number.to_variant());
        serialize_str(text: &str) = Ok(text.to_variant());
        serialize_unit_variant(_: &str, _: u32, name: &str) = Ok(name.to_variant());
        serialize_none() = Ok(Variant::nil());
        serialize_unit() = Ok(Variant::nil());
        serialize_seq(length: Option<usize>) -> List = Ok(List(Vec::with_capacity(length.unwrap_or(0))));
        serialize_tuple(length: usize) -> List = Ok(List(Vec::with_capacity(length)));
        serialize_map(_: Option<usize>) -> Object = Ok(Object::default());
        serialize_struct(_: &str, _: usize) -> Object = Ok(Object::default());

        // The rules have none of these.
        serialize_char(_: char) = Err(Error);
        serialize_bytes(_: &[u8]) = Err(Error);
        serialize_unit_struct(_: &str) = Err(Error);
        serialize_tuple_struct(_: &str, _: usize) -> Unused = Err(Error);
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Unused = Err(Error);
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Unused = Err(Error);
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Wrote {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Wrote {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Wrote {
        Err(Error)
    }
}

impl ser::SerializeSeq for List {
    type Ok = Variant;
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Wrote<()> {
        value.serialize(Writer).map(|value| self.0.push(value))
    }

    fn end(self) -> Wrote {
        Ok(VarArray::from(self.0.as_slice()).to_variant())
    }
}

impl ser::SerializeTuple for List {
    type Ok = Variant;
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Wrote<()> {
        ser::SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Wrote {
        ser::SerializeSeq::end(self)
    }
}

impl ser::SerializeMap for Object {
    type Ok = Variant;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Wrote<()> {
        key.serialize(Writer).map(|key| self.key = key)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Wrote<()> {
        value.serialize(Writer).map(|value| self.fields.set(&self.key, &value))
    }

    fn end(self) -> Wrote {
        Ok(self.fields.to_variant())
    }
}

impl ser::SerializeStruct for Object {
    type Ok = Variant;
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Wrote<()> {
        ser::SerializeMap::serialize_entry(self, key, value)
    }

    fn end(self) -> Wrote {
        ser::SerializeMap::end(self)
    }
}
