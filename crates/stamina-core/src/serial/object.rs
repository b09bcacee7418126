//! Writes the fields of a table.

use alloc::borrow::Cow;

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use super::binary::{WITH_FORMULA, is_bare_number};
use crate::schema::{Entry, Setting, Type, Value};

/// A value that has a table.
pub(crate) trait Object {
    /// Gives each field to `out`, in the order of the table.
    fn write<W: Writer>(&self, out: &mut Fields<W>) -> Result<(), W::Error>;
}

pub(crate) trait Writer {
    type Error;
    fn field<V: Value + Serialize>(
        &mut self,
        key: &'static str,
        value: &V,
    ) -> Result<(), Self::Error>;
}

/// The fields that are still to come.
pub(crate) struct Fields<W>(W, &'static [Entry]);

impl<W: Writer> Fields<W> {
    #[inline(never)]
    pub(crate) fn next<V: Value + Serialize>(
        &mut self,
        value: &V,
        wanted: bool,
    ) -> Result<(), W::Error> {
        let entry = self.1.split_off_first().filter(|_| wanted);
        entry.map_or(Ok(()), |entry| self.0.field(entry.field.name(), value))
    }
}

struct AsStruct<S>(S);
/// A map, and the `type` that it is written with, if it has one.
struct AsMap<'a, M>(M, &'a str);

/// What a binary format must know before the first field is written.
#[derive(Default)]
struct Survey {
    count: usize,
    has_dice: bool,
}

impl<S: SerializeStruct> Writer for AsStruct<S> {
    type Error = S::Error;

    fn field<V: Value + Serialize>(
        &mut self,
        key: &'static str,
        value: &V,
    ) -> Result<(), S::Error> {
        self.0.serialize_field(key, value)
    }
}

impl<M: SerializeMap> Writer for AsMap<'_, M> {
    type Error = M::Error;

    fn field<V: Value + Serialize>(
        &mut self,
        key: &'static str,
        value: &V,
    ) -> Result<(), M::Error> {
        match value.setting() {
            Setting::Number(number) if is_bare_number(self.1, key) => {
                self.0.serialize_entry(key, &number)
            }
            _ => self.0.serialize_entry(key, value),
        }
    }
}

impl Writer for Survey {
    type Error = core::convert::Infallible;

    fn field<V: Value + Serialize>(
        &mut self,
        _: &'static str,
        value: &V,
    ) -> Result<(), Self::Error> {
        self.count += 1;
        self.has_dice |= matches!(V::TYPE, Type::Formula) && value.setting() == Setting::Other;
        Ok(())
    }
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
    let Ok(Survey { count, has_dice }) = fill(Survey::default(), tag, entries, object);
    let tag = tag.map(|tag| [tag, if has_dice { WITH_FORMULA } else { "" }].concat());
    let open = AsMap(serializer.serialize_map(Some(count))?, tag.as_deref().unwrap_or_default());
    fill(open, tag.as_deref(), entries, object)?.0.end()
}

fn fill<W: Writer>(
    mut writer: W,
    tag: Option<&str>,
    entries: &'static [Entry],
    object: &impl Object,
) -> Result<W, W::Error> {
    tag.map_or(Ok(()), |tag| writer.field("type", &Cow::Borrowed(tag)))?;
    let mut fields = Fields(writer, entries);
    object.write(&mut fields).map(|()| fields.0)
}
