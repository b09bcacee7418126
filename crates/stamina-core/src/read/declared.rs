//! Whatever has a table in the [`schema`](crate::schema).

use arrayvec::ArrayVec;

use super::object::{check_names, field_count, present};
use super::{Input, Slot};
use crate::schema::{Entry, Value, Variant};
use crate::{Error, Field, Problem};

const TYPE: Field = Field("type");

/// Room for the longest table, which is that of the house rules.
type Found<I> = ArrayVec<Option<I>, { crate::HouseRules::TABLE.fields.len() }>;

/// The host's values for the fields of a table, to be read in order.
pub(crate) struct Values<'a, I> {
    entries: &'static [Entry],
    found: &'a [Option<I>],
    /// Why reading stopped. Passing it up from every field would take far more code.
    error: Option<Error>,
}

type Build<I, T> = fn(&mut Values<'_, I>) -> Option<T>;

impl<'a, I: Input> Values<'a, I> {
    pub(crate) fn build<T>(
        entries: &'static [Entry],
        found: &'a [Option<I>],
        build: Build<I, T>,
    ) -> Result<T, Error> {
        let mut values = Self { entries, found, error: None };
        build(&mut values).ok_or_else(|| values.error.unwrap_or(TYPE.invalid(Problem::Missing)))
    }

    #[inline(never)]
    pub(crate) fn next<T: Value>(&mut self, default: Option<T>) -> Option<T> {
        let (entry, value) = self.take()?;
        match value.map(|value| T::read(value, entry.field)) {
            Some(Ok(value)) => return Some(value),
            Some(Err(error)) => self.fail(entry, Some(error)),
            None if entry.required() => self.fail(entry, None),
            None => return default.or_else(T::missing),
        }
        None
    }

    fn take(&mut self) -> Option<(&'static Entry, Option<&'a I>)> {
        Some((self.entries.split_off_first()?, self.found.split_off_first().and_then(present)))
    }

    #[cold]
    #[inline(never)]
    fn fail(&mut self, entry: &Entry, error: Option<Error>) {
        self.error = Some(match error {
            None => entry.field.invalid(Problem::Missing),
            // A number that was too large to hold gets the limits of its own field.
            Some(Error::InvalidInput { field, problem: Problem::Huge { .. } })
                if field == entry.field =>
            {
                field.invalid(Problem::Huge { min: entry.min, max: entry.max })
            }
            Some(error) => error,
        });
    }
}

pub(crate) fn record<I: Input, T>(
    input: &I,
    field: Field,
    seen: &[Slot<I>],
    entries: &'static [Entry],
    build: Build<I, T>,
) -> Result<T, Error> {
    let mut found = Found::new();
    find(input, field, seen, entries, &mut found)?;
    Values::build(entries, &found, build)
}

pub(crate) fn tagged<I: Input, Kind: Copy, T>(
    input: &I,
    field: Field,
    seen: &[Slot<I>],
    variant: &Variant<Kind>,
    from_values: fn(Kind, &[Option<I>]) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut found = Found::new();
    find(input, field, seen, variant.fields, &mut found)?;
    from_values(variant.kind, &found)
}

/// Asks the host for each field until it has no more. Those `seen` have been asked for already.
fn find<I: Input>(
    input: &I,
    field: Field,
    seen: &[Slot<I>],
    entries: &'static [Entry],
    found: &mut Found<I>,
) -> Result<(), Error> {
    let there = seen.iter().filter(|slot| slot.value.is_some()).count();
    let mut unseen = field_count(input, field)?.saturating_sub(there);
    for entry in entries {
        if unseen == 0 {
            return Ok(());
        }
        let value = input.field(entry.field);
        unseen -= usize::from(value.is_some());
        found.push(value);
    }
    let known = seen.iter().map(|slot| slot.field).chain(entries.iter().map(|entry| entry.field));
    if unseen == 0 { Ok(()) } else { check_names(input, field, known.collect()) }
}
