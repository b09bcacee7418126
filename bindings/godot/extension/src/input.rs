//! Godot's values as input for the core's reader.

use std::borrow::Cow;

use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;
use stamina_core::read::{Input, Read};
use stamina_core::{Error, Field};

/// How much of an unknown field's name is copied. An error quotes less than this.
const LONGEST_NAME: usize = 100;

/// A caller's value, sorted into the types that the reader knows.
pub(crate) enum Value {
    Null,
    Switch(bool),
    Whole(i64),
    Fraction(f64),
    Text(GString),
    List(AnyArray),
    Object(AnyDictionary),
    /// Nothing that any field takes, such as a vector.
    Other,
}

impl From<&Variant> for Value {
    fn from(variant: &Variant) -> Self {
        let value = match variant.get_type() {
            VariantType::NIL => Ok(Self::Null),
            VariantType::BOOL => variant.try_to().map(Self::Switch),
            VariantType::INT => variant.try_to().map(Self::Whole),
            VariantType::FLOAT => variant.try_to().map(Self::Fraction),
            VariantType::STRING | VariantType::STRING_NAME => Ok(Self::Text(variant.stringify())),
            VariantType::DICTIONARY => variant.try_to().map(Self::Object),
            // Packed arrays convert to lists too.
            _ => variant.try_to_relaxed().map(Self::List),
        };
        value.unwrap_or(Self::Other)
    }
}

impl From<Variant> for Value {
    fn from(variant: Variant) -> Self {
        Self::from(&variant)
    }
}

/// Reads a caller's value, which errors will call `name`.
pub(crate) fn read<T: Read>(variant: &Variant, name: &'static str) -> Result<T, Error> {
    T::read(&Value::from(variant), Field(name))
}

impl Input for Value {
    fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    fn boolean(&self) -> Option<bool> {
        if let Self::Switch(on) = *self { Some(on) } else { None }
    }

    #[expect(clippy::cast_precision_loss, reason = "only a seed is that large, and it has `bits`")]
    fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number as f64),
            Self::Fraction(number) => Some(number),
            _ => None,
        }
    }

    fn bits(&self) -> Option<u64> {
        if let Self::Whole(number) = *self { Some(number.cast_unsigned()) } else { None }
    }

    fn text(&self, limit: usize) -> Option<Cow<'_, str>> {
        let Self::Text(text) = self else { return None };
        Some(text.chars().iter().take(limit).copied().collect())
    }

    fn length(&self) -> Option<usize> {
        if let Self::List(list) = self { Some(list.len()) } else { None }
    }

    fn entry(&self, index: usize) -> Option<Self> {
        if let Self::List(list) = self { list.get(index).map(Self::from) } else { None }
    }

    fn field_count(&self) -> Option<usize> {
        if let Self::Object(object) = self { Some(object.len()) } else { None }
    }

    fn field(&self, field: Field) -> Option<Self> {
        if let Self::Object(object) = self {
            object.get(field.name()).map(Self::from)
        } else {
            None
        }
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        let Self::Object(object) = self else { return None };
        let name = |key: Variant| key.stringify().chars().iter().take(LONGEST_NAME).collect();
        object.keys_shared().map(name).find(|name| known.iter().all(|field| field.name() != name))
    }
}
