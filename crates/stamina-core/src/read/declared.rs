//! Whatever has a table in the [`schema`](crate::schema).

use arrayvec::ArrayVec;

use super::object::{check_names, field_count, present};
use super::{Input, Slot};
use crate::schema::{Entry, Shape, Value, Variant};
use crate::{Error, Field, Named, Problem};

const TYPE: Field = Field("type");

/// Room for the longest table, which is that of the house rules.
type Found<I> = ArrayVec<Option<I>, { crate::HouseRules::TABLE.fields.len() }>;

/// The host's values for the fields of a table, to be read in order.
pub(crate) struct Values<'a, I> {
    entries: &'static [Entry],
    found: &'a [Option<I>],
}

type Build<I, T> = fn(&mut Values<'_, I>) -> Result<T, Error>;

impl<I: Input> Values<'_, I> {
    #[inline(never)]
    pub(crate) fn next<T: Value>(&mut self, default: Option<T>) -> Result<T, Error> {
        let entry = self.entries.split_off_first();
        let field = entry.map_or(TYPE, |entry| entry.field);
        let Some(value) = self.found.split_off_first().and_then(present) else {
            return default.or_else(T::missing).ok_or_else(|| field.invalid(Problem::Missing));
        };
        T::read(value, field).map_err(|error| with_range(error, entry))
    }
}

/// Gives a number that was too large to hold the limits of its own field.
#[cold]
fn with_range(error: Error, entry: Option<&Entry>) -> Error {
    match (error, entry) {
        (Error::InvalidInput { field, problem: Problem::Huge { .. } }, Some(entry))
            if field == entry.field =>
        {
            field.invalid(Problem::Huge { min: entry.min, max: entry.max })
        }
        (error, _) => error,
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
    build(&mut Values { entries, found: &found })
}

pub(crate) fn tagged<I: Input, Kind: Named + PartialEq, T>(
    input: &I,
    field: Field,
    seen: &[Slot<I>],
    kind: Kind,
    table: &'static [Variant<Kind>],
    from_values: fn(Kind, &[Option<I>]) -> Result<T, Error>,
) -> Result<T, Error> {
    let entries = Shape::of(table, kind).map(|shape| shape.longest()).unwrap_or_default();
    let mut found = Found::new();
    find(input, field, seen, entries, &mut found)?;
    from_values(kind, &found)
}

/// Builds the longer form of `kind` if its own field is given, and otherwise the usual one.
pub(crate) fn variant<I: Input, Kind: Named + PartialEq, T>(
    table: &'static [Variant<Kind>],
    kind: Kind,
    found: &[Option<I>],
    builders: &[Build<I, T>],
) -> Result<T, Error> {
    let given = |variant: &Variant<Kind>, place: usize| {
        let value = found.get(place).and_then(present);
        value.is_some_and(|value| !variant.takes_formula() || value.number().is_none())
    };
    let fits = |variant: &Variant<Kind>| {
        variant.kind == kind && variant.longer_by.is_none_or(|place| given(variant, place))
    };
    let chosen = table.iter().zip(builders).rfind(|(variant, _)| fits(variant));
    let (variant, build) = chosen.ok_or_else(|| TYPE.invalid(Problem::Missing))?;
    build(&mut Values { entries: variant.fields, found })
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
