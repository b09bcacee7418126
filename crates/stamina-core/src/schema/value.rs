//! What a field can hold.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{Named, Names, Record};
use crate::read::{Listed, Read};
use crate::stored::Stored;
use crate::{Action, Character, Formula, HitDie, Metamagic};

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    /// An `i32`.
    Number,
    /// A `bool`.
    Switch,
    /// A string.
    Text,
    /// A variant of a named enum.
    Name(&'static Names),
    /// A struct.
    Record(&'static Record),
    /// A [`HitDie`], which is written as its sides.
    HitDie,
    /// The sides of a die, as a `u8`.
    Sides,
    /// A list of what dice showed, each a `u8`.
    Faces,
    /// A list of [`Metamagic`].
    Metamagic,
    /// A [`Formula`]: text, or a plain number.
    Formula,
    /// A `u64`.
    Seed,
    /// An [`Action`].
    Action,
    /// A `Vec` of this.
    List(&'static Type),
}

/// The value of a house rule, or the default of any field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number | boolean"))]
pub enum Setting {
    /// A number within a range.
    Number(i32),
    /// On or off.
    Switch(bool),
    /// One of some names.
    Name(&'static str),
    /// Nothing, or nothing so simple.
    Other,
}

/// A type that a declared field can have.
pub(crate) trait Value: Read + PartialEq {
    const TYPE: Type;
    const OPTIONAL: bool = false;

    /// The value of a field that has no default and is left out.
    fn missing() -> Option<Self> {
        None
    }

    fn setting(&self) -> Setting {
        Setting::Other
    }
}

impl Value for i32 {
    const TYPE: Type = Type::Number;

    fn setting(&self) -> Setting {
        Setting::Number(*self)
    }
}

impl Value for bool {
    const TYPE: Type = Type::Switch;

    fn setting(&self) -> Setting {
        Setting::Switch(*self)
    }
}

impl<T: Named + PartialEq> Value for T {
    const TYPE: Type = Type::Name(T::TABLE);

    fn setting(&self) -> Setting {
        Setting::Name(self.name())
    }
}

impl<T: Value> Value for Option<T> {
    const TYPE: Type = T::TYPE;
    const OPTIONAL: bool = true;

    fn missing() -> Option<Self> {
        Some(None)
    }

    fn setting(&self) -> Setting {
        self.as_ref().map_or(Setting::Other, T::setting)
    }
}

impl Value for HitDie {
    const TYPE: Type = Type::HitDie;
}

impl Value for u8 {
    const TYPE: Type = Type::Sides;
}

impl Value for Cow<'_, str> {
    const TYPE: Type = Type::Text;
}

impl Value for Cow<'_, [u8]> {
    const TYPE: Type = Type::Faces;
}

impl Value for Cow<'_, [Metamagic]> {
    const TYPE: Type = Type::Metamagic;
}

impl Value for Formula {
    const TYPE: Type = Type::Formula;

    fn setting(&self) -> Setting {
        self.number().map_or(Setting::Other, Setting::Number)
    }
}

impl Value for Character {
    const TYPE: Type = Stored::TYPE;
}

impl Value for Action<'_> {
    const TYPE: Type = Type::Action;
}

impl<T: Value + Listed> Value for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
}
