//! Writes the fields of a table.

use core::iter::Zip;
use core::slice::Iter;

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use crate::schema::Entry;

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
    /// `written` says of each entry whether it is to be written.
    pub(crate) fn new(
        serializer: S,
        name: &'static str,
        tag: Option<&'static str>,
        entries: &'static [Entry],
        written: &'a [bool],
    ) -> Result<Self, S::Error> {
        let count = written.iter().filter(|&&written| written).count() + usize::from(tag.is_some());
        let open = if serializer.is_human_readable() {
            Open::Struct(serializer.serialize_struct(name, count)?)
        } else {
            Open::Map(serializer.serialize_map(Some(count))?)
        };
        let mut object = Self { open, fields: entries.iter().zip(written) };
        tag.map_or(Ok(()), |tag| object.write("type", &tag))?;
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
