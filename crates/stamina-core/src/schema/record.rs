//! Structs that cross into other languages.

use super::Entry;

/// The table of a struct.
#[derive(Debug)]
pub struct Record {
    /// Its name, with the `schema` feature.
    pub ident: &'static str,
    /// What it is for, with the `schema` feature.
    pub doc: &'static str,
    /// Its fields.
    pub fields: &'static [Entry],
}

/// Declares a struct with its table. C lays the fields out in order, so a new one goes last.
macro_rules! record {
    // Where every field has a default, so does the struct.
    ($(#[doc = $doc:literal])* pub struct $Struct:ident: Default {$(
        $(#[doc = $about:literal])*
        $name:ident: $Type:ty = $default:expr $(, $clause:ident $value:expr)*;
    )+}) => {
        record! {
            $(#[doc = $doc])* pub struct $Struct {
                $($(#[doc = $about])* $name: $Type = $default $(, $clause $value)*;)+
            }
        }

        impl Default for $Struct {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }
    };
    ($(#[doc = $doc:literal])* $vis:vis struct $Struct:ident {$(
        $(#[doc = $about:literal])*
        $name:ident: $Type:ty $(= $default:expr)? $(, $clause:ident $value:expr)*;
    )+}) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        $vis struct $Struct {$(
            $(#[doc = $about])*
            #[doc = concat!("\n\n`", stringify!($name $(= $default)? $(, $clause $value)*), "`")]
            $vis $name: $Type,
        )+}

        impl $Struct {
            /// The table of its fields.
            $vis const TABLE: &'static $crate::schema::Record = &$crate::schema::Record {
                ident: $crate::schema::for_generators(stringify!($Struct)),
                doc: $crate::schema::for_generators(concat!($($doc),*)),
                fields: &[$($crate::schema::entry!($($about)* $name: $Type $(= $default)? $(, $clause $value)*)),+],
            };

            /// The value of each field, in the order of the table.
            $vis fn settings(&self) -> [$crate::Setting; Self::TABLE.fields.len()] {
                [$($crate::schema::Value::setting(&self.$name)),+]
            }

            #[allow(dead_code, reason = "only input has ranges to check")]
            pub(crate) fn check_ranges(&self) -> Result<(), $crate::Error> {
                $crate::schema::check(Self::TABLE.fields, &self.settings())
            }

            /// Reads it from an object that also has the fields `seen`.
            pub(crate) fn read_beside<I: $crate::read::Input>(
                input: &I,
                field: $crate::Field,
                seen: &[$crate::read::Slot<I>],
            ) -> Result<Self, $crate::Error> {
                $crate::read::record(input, field, seen, Self::TABLE.fields, |values| {
                    Some(Self { $($name: values.next($crate::schema::entry!(@maybe $($default)?))?,)+ })
                })
            }
        }

        impl $crate::schema::Value for $Struct {
            const TYPE: $crate::schema::Type = $crate::schema::Type::Record(Self::TABLE);
        }

        impl $crate::read::Read for $Struct {
            fn read<I: $crate::read::Input>(input: &I, field: $crate::Field) -> Result<Self, $crate::Error> {
                Self::read_beside(input, field, &[])
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Struct {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::serial::write(serializer, stringify!($Struct), None, Self::TABLE.fields, self)
            }
        }

        #[cfg(feature = "serde")]
        impl $crate::serial::Object for $Struct {
            fn write<W: $crate::serial::Writer>(&self, out: &mut $crate::serial::Fields<W>) -> Result<(), W::Error> {
                $(out.next(&self.$name, true $(&& self.$name != $default)?)?;)+
                Ok(())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Struct {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::serial::read_value(from, stringify!($Struct))
            }
        }
    };
}

pub(crate) use record;
