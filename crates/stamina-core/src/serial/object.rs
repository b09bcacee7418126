//! Writes the fields of a table.

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use super::binary::WITH_FORMULA;
use crate::Named;
use crate::schema::{Entry, Variant};

/// A value that has a table.
pub(crate) trait Object {
    /// Gives each field to `out`, in the order of the table.
    fn write<W: Writer>(&self, out: &mut Fields<W>) -> Result<(), W::Error>;
}

pub(crate) trait Writer {
    type Error;
    fn field(&mut self, key: &'static str, value: &impl Serialize) -> Result<(), Self::Error>;
}

/// The fields that are still to come.
pub(crate) struct Fields<W>(W, &'static [Entry]);

impl<W: Writer> Fields<W> {
    #[inline(never)]
    pub(crate) fn next(&mut self, value: &impl Serialize, wanted: bool) -> Result<(), W::Error> {
        let entry = self.1.split_off_first().filter(|_| wanted);
        entry.map_or(Ok(()), |entry| self.0.field(entry.field.name(), value))
    }
}

struct AsStruct<S>(S);
struct AsMap<M>(M);
struct Count(usize);

impl<S: SerializeStruct> Writer for AsStruct<S> {
    type Error = S::Error;

    fn field(&mut self, key: &'static str, value: &impl Serialize) -> Result<(), S::Error> {
        self.0.serialize_field(key, value)
    }
}

impl<M: SerializeMap> Writer for AsMap<M> {
    type Error = M::Error;

    fn field(&mut self, key: &'static str, value: &impl Serialize) -> Result<(), M::Error> {
        self.0.serialize_entry(key, value)
    }
}

impl Writer for Count {
    type Error = core::convert::Infallible;

    fn field(&mut self, _: &'static str, _: &impl Serialize) -> Result<(), Self::Error> {
        self.0 += 1;
        Ok(())
    }
}

pub(crate) fn write_tagged<S: Serializer>(
    serializer: S,
    name: &'static str,
    variant: &Variant<impl Named>,
    object: &impl Object,
) -> Result<S::Ok, S::Error> {
    let tag = variant.kind.name();
    if !serializer.is_human_readable() && variant.takes_formula() {
        return write(
            serializer,
            name,
            Some(&[tag, WITH_FORMULA].concat()),
            variant.fields,
            object,
        );
    }
    write(serializer, name, Some(tag), variant.fields, object)
}

pub(crate) fn write<S: Serializer>(
    serializer: S,
    name: &'static str,
    tag: Option<&str>,
    entries: &'static [Entry],
    object: &impl Object,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        // Text has no need of the exact count.
        let open = AsStruct(serializer.serialize_struct(name, entries.len() + 1)?);
        return fill(open, tag, entries, object)?.0.end();
    }
    // A binary format drops the names in a struct, so it is given a map.
    let Ok(Count(count)) = fill(Count(0), tag, entries, object);
    fill(AsMap(serializer.serialize_map(Some(count))?), tag, entries, object)?.0.end()
}

fn fill<W: Writer>(
    mut writer: W,
    tag: Option<&str>,
    entries: &'static [Entry],
    object: &impl Object,
) -> Result<W, W::Error> {
    tag.map_or(Ok(()), |tag| writer.field("type", &tag))?;
    let mut fields = Fields(writer, entries);
    object.write(&mut fields).map(|()| fields.0)
}
