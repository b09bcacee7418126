//! Formats such as postcard do not say what each value is, so the tables do.

use alloc::string::String;
use core::fmt::{self, Formatter};

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor,
};
use serde_json::Value as Json;

use crate::schema::{Entry, Type, Variant};
use crate::{Action, Named};

/// Reads a value of one type as JSON.
pub(super) struct Typed(pub Type);

impl<'de> DeserializeSeed<'de> for Typed {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Json, D::Error> {
        match self.0 {
            Type::Number => i32::deserialize(from).map(Json::from),
            Type::Switch => bool::deserialize(from).map(Json::from),
            Type::Text | Type::Name(_) => String::deserialize(from).map(Json::from),
            Type::HitDie | Type::Sides => u8::deserialize(from).map(Json::from),
            Type::Faces => from.deserialize_seq(List(Type::Sides)),
            Type::Seed => u64::deserialize(from).map(Json::from),
            Type::Formula => String::deserialize(from).map(number_or_text),
            Type::Metamagic => from.deserialize_seq(List(Type::Formula)),
            Type::List(&entry) => from.deserialize_seq(List(entry)),
            Type::Record(record) => from.deserialize_map(Map(record.fields, &|_| None)),
            Type::Action => tagged(from, Action::TABLE),
        }
    }
}

/// A value that may be either is written as text.
fn number_or_text(text: String) -> Json {
    text.parse::<i32>().map_or(text.into(), Json::from)
}

/// Ends the `type` of an action whose amount has dice, since that is not read as a number is.
pub(super) const WITH_FORMULA: &str = "Roll";

/// Whether this field of an action is stored as a bare `i32`, though it is a formula or an option.
/// Saves in postcard and bincode depend on this list, as they do not say what each value is.
pub(super) fn is_bare_number(tag: &str, key: &str) -> bool {
    matches!(
        (tag, key),
        ("damage", "amount")
            | ("heal", "amount" | "dice")
            | ("surge", "hp")
            | ("cast", "casterLevel")
    )
}

pub(super) fn tagged<'de, D: Deserializer<'de>, Kind: Named>(
    from: D,
    table: &'static [Variant<Kind>],
) -> Result<Json, D::Error> {
    let fields_of = |name: &str| Some(table.iter().find(|it| it.kind.name() == name)?.fields);
    from.deserialize_map(Map(&[], &fields_of))
}

struct List(Type);

impl<'de> Visitor<'de> for List {
    type Value = Json;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        core::iter::from_fn(|| list.next_element_seed(Typed(self.0)).transpose()).collect()
    }
}

/// Reads the value of one field.
struct Of(&'static Entry);

impl<'de> DeserializeSeed<'de> for Of {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Json, D::Error> {
        if self.0.optional { from.deserialize_option(self) } else { self.visit_some(from) }
    }
}

impl<'de> Visitor<'de> for Of {
    type Value = Json;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.field.name())
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Json, D::Error> {
        Typed(self.0.holds).deserialize(from)
    }
}

/// Reads an object with these fields or, once it has given its `type`, with that type's.
struct Map<'a>(&'static [Entry], &'a dyn Fn(&str) -> Option<&'static [Entry]>);

impl<'de> Visitor<'de> for Map<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let (Self(mut entries, fields_of), mut object) = (self, serde_json::Map::new());
        let mut tag = String::new();
        while let Some(key) = map.next_key::<String>()? {
            let value = match entries.iter().find(|entry| entry.field.name() == key) {
                Some(_) if is_bare_number(&tag, &key) => {
                    map.next_value_seed(Typed(Type::Number))?
                }
                Some(entry) => map.next_value_seed(Of(entry))?,
                None if key == "type" => {
                    tag = map.next_value()?;
                    let name = tag.trim_end_matches(WITH_FORMULA);
                    entries = fields_of(name).unwrap_or_default();
                    name.into()
                }
                // A format that says what its values are may give them in any order.
                None => map.next_value().map_err(|_| {
                    A::Error::custom(format_args!("the field \"{key}\" is unknown to this release"))
                })?,
            };
            object.insert(key, value);
        }
        Ok(object.into())
    }
}
