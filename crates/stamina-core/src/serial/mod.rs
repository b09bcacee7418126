//! `Serialize` and `Deserialize` for the types that have a table.
//!
//! They are written by name in every format, so that a stored value outlasts new fields, and they
//! are read through the strict [reader](crate::read).

mod binary;
mod json;
mod object;

use alloc::string::String;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error as _};
use serde_json::Value as Json;

pub(crate) use object::{Fields, Object, Writer, write};

use crate::read::Read;
use crate::schema::{Value, Variant};
use crate::{Character, Dice, Field, Named};

/// Reads anything that a field can hold. Errors call it `name`.
pub(crate) fn read_value<'de, D: Deserializer<'de>, T: Value>(
    from: D,
    name: &'static str,
) -> Result<T, D::Error> {
    read(from, name, |from| binary::Typed(T::TYPE).deserialize(from))
}

/// Reads an action or an event.
pub(crate) fn read_tagged<'de, D: Deserializer<'de>, Kind: Named, T: Read>(
    from: D,
    name: &'static str,
    table: &'static [Variant<Kind>],
) -> Result<T, D::Error> {
    read(from, name, |from| binary::tagged(from, table))
}

fn read<'de, D: Deserializer<'de>, T: Read>(
    from: D,
    name: &'static str,
    from_binary: impl FnOnce(D) -> Result<Json, D::Error>,
) -> Result<T, D::Error> {
    let json = if from.is_human_readable() { Json::deserialize(from) } else { from_binary(from) };
    // RON writes a struct that has no fields as it does nothing.
    let json = Some(json?).filter(|json| !json.is_null());
    let json = json.unwrap_or_else(|| Json::from_iter::<[(String, Json); 0]>([]));
    T::read(&&json, Field(name)).map_err(D::Error::custom)
}

impl<'de> Deserialize<'de> for Character {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read_value(from, "character")
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read(from, "state", |from| <[u32; 4]>::deserialize(from).map(Json::from))
    }
}
