//! Writes the fields of a table.

use core::iter::Zip;
use core::slice::Iter;

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use super::binary::WITH_FORMULA;
use crate::Named;
use crate::schema::{Entry, Variant};

/// A binary format drops the names in a struct, so it is given a map.
enum Open<S: Serializer> {
    Struct(S::SerializeStruct),
    Map(S::SerializeMap),
}

pub(crate) struct Object<'a, S: Serializer> {
    open: Open<S>,
    fields: Zip<Iter<'static, Entry>, Iter<'a, bool>>,
}

impl<'a, S: Serializer> Object<'a, S> {
    /// `written` says of each entry whether it is to be written. `tags` more fields come first.
    pub(crate) fn new(
        serializer: S,
        name: &'static str,
        tags: usize,
        entries: &'static [Entry],
        written: &'a [bool],
    ) -> Result<Self, S::Error> {
        let count = written.iter().filter(|&&written| written).count() + tags;
        let open = if serializer.is_human_readable() {
            Open::Struct(serializer.serialize_struct(name, count)?)
        } else {
            Open::Map(serializer.serialize_map(Some(count))?)
        };
        Ok(Self { open, fields: entries.iter().zip(written) })
    }

    pub(crate) fn tagged(
        serializer: S,
        name: &'static str,
        variant: &'static Variant<impl Named>,
        written: &'a [bool],
    ) -> Result<Self, S::Error> {
        let (binary, tag) = (!serializer.is_human_readable(), variant.kind.name());
        let mut object = Self::new(serializer, name, 1, variant.fields, written)?;
        if binary && variant.takes_formula() {
            object.write("type", &[tag, WITH_FORMULA].concat())?;
        } else {
            object.write("type", &tag)?;
        }
        Ok(object)
    }

    #[inline(never)]
    pub(crate) fn next(&mut self, value: &impl Serialize) -> Result<(), S::Error> {
        match self.fields.next() {
            Some((entry, true)) => self.write(entry.field.name(), value),
            _ => Ok(()),
        }
    }

    pub(crate) fn end(self) -> Result<S::Ok, S::Error> {
        match self.open {
            Open::Struct(object) => object.end(),
            Open::Map(map) => map.end(),
        }
    }

    fn write(&mut self, key: &'static str, value: &impl Serialize) -> Result<(), S::Error> {
        match &mut self.open {
            Open::Struct(object) => object.serialize_field(key, value),
            Open::Map(map) => map.serialize_entry(key, value),
        }
    }
}
