//! Objects and lists.

use alloc::vec::Vec;

use super::{Input, Read};
use crate::{Error, Expected, Field, Problem, Ruleset};

/// How much of an unknown field's name an error repeats.
const MAX_ECHO: usize = 64;

/// One field of an object, not yet read. A field that is `null` counts as missing.
pub struct Slot<I> {
    field: Field,
    value: Option<I>,
}

impl<I: Input> Slot<I> {
    /// The host's value, unless it is missing.
    pub fn value(&self) -> Option<&I> {
        self.value.as_ref().filter(|value| !value.is_null())
    }

    /// Reads a field that may be missing.
    ///
    /// # Errors
    ///
    /// It is there, but is not a `T`.
    pub fn optional<T: Read>(&self) -> Result<Option<T>, Error> {
        self.value().map(|value| T::read(value, self.field)).transpose()
    }

    /// Reads a field that must be there.
    ///
    /// # Errors
    ///
    /// It is missing, or is not a `T`.
    pub fn required<T: Read>(&self) -> Result<T, Error> {
        self.optional()?.ok_or_else(|| self.field.invalid(Problem::Missing))
    }

    /// Reads a field that must be there if `ruleset` has it, and otherwise must not. A stored loss
    /// that defaulted to 0 would heal a damaged record in silence.
    pub(crate) fn required_if<T: Read + Default>(
        &self,
        has_it: bool,
        ruleset: Ruleset,
    ) -> Result<T, Error> {
        match self.value() {
            _ if has_it => self.required(),
            Some(_) => Err(self.field.invalid(Problem::LackedBy(ruleset))),
            None => Ok(T::default()),
        }
    }

    pub(crate) fn or<T: Read>(&self, default: T) -> Result<T, Error> {
        Ok(self.optional()?.unwrap_or(default))
    }
}

/// The `known` fields of the object `input`, which errors will call `field`.
///
/// # Errors
///
/// It is not an object, or it has another field.
pub fn fields<I: Input, const N: usize>(
    input: &I,
    field: Field,
    known: &'static [Field; N],
) -> Result<[Slot<I>; N], Error> {
    let mut slots = known.map(|field| Slot { field, value: None });
    fill(input, field, known, &mut slots)?;
    Ok(slots)
}

fn fill<I: Input>(
    input: &I,
    field: Field,
    known: &'static [Field],
    slots: &mut [Slot<I>],
) -> Result<(), Error> {
    let mut unseen = field_count(input, field)?;
    for slot in slots {
        if unseen == 0 {
            break;
        }
        slot.value = input.field(slot.field);
        unseen -= usize::from(slot.value.is_some());
    }
    // Counting is cheap and comparing names is not, so names are looked at only when it is off.
    match (unseen > 0).then(|| input.unknown_field(known)).flatten() {
        Some(name) => {
            let name = name.chars().take(MAX_ECHO).collect();
            Err(field.invalid(Problem::UnknownField { name, known }))
        }
        None => Ok(()),
    }
}

/// The one field `wanted` of an object, when it decides which others there should be.
///
/// # Errors
///
/// `input` is not an object.
pub fn peek<I: Input>(input: &I, field: Field, wanted: Field) -> Result<Slot<I>, Error> {
    let value = input.field(wanted);
    if value.is_none() {
        field_count(input, field)?;
    }
    Ok(Slot { field: wanted, value })
}

fn field_count<I: Input>(input: &I, field: Field) -> Result<usize, Error> {
    input.field_count().ok_or_else(|| field.invalid(Problem::NotA(Expected::Object)))
}

/// The entries of the list `input`, which errors will call `field`.
///
/// # Errors
///
/// It is not a list, it has more than `max` entries, or one is not a `T`.
pub fn list<I: Input, T: Read>(input: &I, field: Field, max: usize) -> Result<Vec<T>, Error> {
    let entries = entries(input, field, field)?;
    if entries.len() > max {
        return Err(field.invalid(Problem::TooMany { max }));
    }
    let read = |(index, entry): (usize, Slot<I>)| {
        entry.optional()?.ok_or_else(|| field.invalid(Problem::EmptyEntry { index }))
    };
    entries.enumerate().map(read).collect()
}

pub(super) fn entries<I: Input>(
    input: &I,
    list: Field,
    entry: Field,
) -> Result<impl ExactSizeIterator<Item = Slot<I>>, Error> {
    let length = input.length().ok_or_else(|| list.invalid(Problem::NotA(Expected::List)))?;
    Ok((0..length).map(move |index| Slot { field: entry, value: input.entry(index) }))
}
