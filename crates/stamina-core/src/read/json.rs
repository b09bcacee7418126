//! JSON values as input, and `Deserialize` on top of them.

use alloc::borrow::Cow;
use alloc::string::String;

use serde::de::{Deserialize, Deserializer, Error as _};
use serde_json::Value;

use super::{Input, Read};
use crate::{Action, Character, Dice, Field, HouseRules, Named, Ruleset, Sheet};

impl Input for &Value {
    fn is_null(&self) -> bool {
        Value::is_null(self)
    }

    fn boolean(&self) -> Option<bool> {
        self.as_bool()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn text(&self, _: usize) -> Option<Cow<'_, str>> {
        self.as_str().map(Cow::Borrowed)
    }

    fn length(&self) -> Option<usize> {
        Some(self.as_array()?.len())
    }

    fn entry(&self, index: usize) -> Option<Self> {
        self.get(index)
    }

    fn field_count(&self) -> Option<usize> {
        Some(self.as_object()?.len())
    }

    fn field(&self, field: Field) -> Option<Self> {
        self.get(field.name())
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        self.as_object()?.keys().find(|key| known.iter().all(|field| field.name() != *key)).cloned()
    }
}

macro_rules! deserialize_by_reading {
    ($($Type:ty: $field:ident,)+) => {$(
        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Read::read(&&Value::deserialize(deserializer)?, Field::$field).map_err(D::Error::custom)
            }
        }
    )+};
}

deserialize_by_reading! {
    Action<'static>: Action,
    Character: Character,
    Dice: State,
    HouseRules: HouseRules,
    Ruleset: Ruleset,
    Sheet: Sheet,
}
