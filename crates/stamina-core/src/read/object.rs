//! Objects and lists.

use alloc::vec::Vec;

use super::{Input, Read};
use crate::{Error, Expected, Field, Problem};

/// How much of an unknown field's name an error repeats.
const MAX_ECHO: usize = 64;

/// One field of an object, not yet read. A field that is `null` counts as missing.
pub struct Slot<I> {
    pub(super) field: Field,
    pub(super) value: Option<I>,
}

impl<I: Input> Slot<I> {
    /// The host's value, unless it is missing.
    pub fn value(&self) -> Option<&I> {
        present(&self.value)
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
}

/// A value, unless it is missing or `null`.
#[expect(clippy::ref_option, reason = "it is given to `and_then`")]
pub(super) fn present<I: Input>(value: &Option<I>) -> Option<&I> {
    value.as_ref().filter(|value| !value.is_null())
}

/// The `known` fields of the object `input`, which errors will call `field`.
///
/// # Errors
///
/// It is not an object, or it has another field.
pub fn fields<I: Input, const N: usize>(
    input: &I,
    field: Field,
    known: &[Field; N],
) -> Result<[Slot<I>; N], Error> {
    let count = field_count(input, field)?;
    let slots = known.map(|field| Slot { field, value: input.field(field) });
    if slots.iter().filter(|slot| slot.value.is_some()).count() != count {
        check_names(input, field, known.to_vec())?;
    }
    Ok(slots)
}

/// Comparing names is slow, so it is done only when a count of the fields is off.
#[cold]
pub(super) fn check_names(
    input: &impl Input,
    field: Field,
    known: Vec<Field>,
) -> Result<(), Error> {
    let Some(name) = input.unknown_field(&known) else { return Ok(()) };
    let name = name.chars().take(MAX_ECHO).collect();
    Err(field.invalid(Problem::UnknownField { name, known: known.into() }))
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

pub(super) fn field_count<I: Input>(input: &I, field: Field) -> Result<usize, Error> {
    input.field_count().ok_or_else(|| field.invalid(Problem::NotA(Expected::Object)))
}

/// The entries of the list `input`, which errors will call `field`.
///
/// # Errors
///
/// It is not a list, it has more than `max` entries, or one is not a `T`.
pub fn list<I: Input, T: Read>(input: &I, field: Field, max: usize) -> Result<Vec<T>, Error> {
    let length = length(input, field)?;
    if length > max {
        return Err(field.invalid(Problem::TooMany { max }));
    }
    let mut list = Vec::with_capacity(length);
    for index in 0..length {
        let entry = input.entry(index);
        let entry = present(&entry).ok_or(field.invalid(Problem::EmptyEntry { index }))?;
        list.push(T::read(entry, field)?);
    }
    Ok(list)
}

fn length(input: &impl Input, list: Field) -> Result<usize, Error> {
    input.length().ok_or_else(|| list.invalid(Problem::NotA(Expected::List)))
}

/// Gives `take` each entry of a list of at most `max`, and says which one it failed on.
fn each<I: Input>(
    input: &I,
    (list, entry, max): (Field, Field, usize),
    take: &mut dyn FnMut(&I) -> Result<(), Error>,
) -> Result<(), Error> {
    let length = length(input, list)?;
    if length > max {
        return Err(Error::TooMany { list, max });
    }
    (0..length).try_for_each(|index| {
        let taken = present(&input.entry(index)).map(&mut *take);
        let taken = taken.unwrap_or_else(|| Err(entry.invalid(Problem::Missing)));
        taken.map_err(|error| error.in_list(list, index))
    })
}

/// Something that comes in lists, whose errors say which entry is at fault.
pub trait Listed: Read {
    /// The most entries in such a list.
    const MOST: usize;
    /// What an error calls one.
    const ENTRY: Field;
}

impl<T: Listed> Read for Vec<T> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let mut list = Self::new();
        let mut take = |entry: &I| T::read(entry, T::ENTRY).map(|entry| list.push(entry));
        each(input, (field, T::ENTRY, T::MOST), &mut take).map(|()| list)
    }
}

/// Checks the length of a list that did not come through the reader, and then each entry.
pub(crate) fn check_each<T: Listed>(
    list: Field,
    entries: &[T],
    check: impl Fn(&T) -> Result<(), Error>,
) -> Result<(), Error> {
    if entries.len() > T::MOST {
        return Err(Error::TooMany { list, max: T::MOST });
    }
    let mut entries = entries.iter().enumerate();
    entries.try_for_each(|(index, entry)| check(entry).map_err(|error| error.in_list(list, index)))
}
