//! Strict reading of a host's untyped values, so that every binding gives the same errors.
//!
//! A binding implements [`Input`] for its values and calls [`Read::read`]. Derived deserializers
//! cannot do this job: they lose the name of a bad field, refuse `3.0` and `null`, and in
//! JavaScript overlook misspelt fields.

mod action;
mod declared;
mod object;
mod scalar;

use alloc::borrow::Cow;
use alloc::string::String;

pub(crate) use declared::{Values, record, tagged};
pub(crate) use object::check_each;
pub use object::{Listed, Slot, fields, list, peek};
pub use scalar::Seeded;
pub(crate) use scalar::seed;

use crate::{Error, Field};

/// Longer than any name in the rules.
const MAX_NAME: usize = 32;

/// A value from a host that has JSON's types.
pub trait Input: Sized {
    /// Whether it is `null`.
    fn is_null(&self) -> bool;
    /// Its value, if it is a boolean.
    fn boolean(&self) -> Option<bool>;
    /// Its value, if it is a number.
    fn number(&self) -> Option<f64>;
    /// Its bits, if it is a 64-bit integer. A host that has those may give any of them as a seed.
    fn bits(&self) -> Option<u64> {
        None
    }
    /// Its value, if it is text. A host may cut off whatever follows the first `limit` characters.
    fn text(&self, limit: usize) -> Option<Cow<'_, str>>;
    /// Its place among `names`, if it is one of them. A host may have a quicker way to tell.
    fn place_in(&self, names: &'static [&'static str]) -> Option<usize> {
        let text = self.text(MAX_NAME)?;
        names.iter().position(|name| *name == text)
    }
    /// Its length, if it is a list.
    fn length(&self) -> Option<usize>;
    /// An entry of a list.
    fn entry(&self, index: usize) -> Option<Self>;
    /// How many fields it has, if it is an object.
    fn field_count(&self) -> Option<usize>;
    /// A field of an object.
    fn field(&self, field: Field) -> Option<Self>;
    /// The name of an object's first field that is not `known`.
    fn unknown_field(&self, known: &[Field]) -> Option<String>;
}

/// A type that can be read from a host's value.
pub trait Read: Sized {
    /// Reads `input`, which errors will call `field`.
    ///
    /// # Errors
    ///
    /// A value has the wrong type, or a field is missing or unknown. The ranges of a sheet or an
    /// action are checked later, when it is used.
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error>;
}
