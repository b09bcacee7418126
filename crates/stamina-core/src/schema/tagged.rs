//! Enums that are written as an object with a `type`: actions and events.

use super::Entry;
use crate::Ruleset;

/// The table of one variant.
#[derive(Debug)]
pub struct Variant<Kind> {
    /// Its `type`.
    pub kind: Kind,
    /// Its name in Rust, with the `schema` feature.
    pub ident: &'static str,
    /// What it is, with the `schema` feature.
    pub doc: &'static str,
    /// The rulesets that have it.
    pub rulesets: &'static [Ruleset],
    /// Its fields.
    pub fields: &'static [Entry],
}

/// Gives plain values the method that a `Cow` has.
pub(crate) trait IntoOwned: Copy {
    fn into_owned(self) -> Self {
        self
    }
}

impl<T: Copy> IntoOwned for T {}

/// Declares an enum with its table, and an enum of its kinds. A variant is `Name = "type"`. C
/// numbers the kinds in order, so a new one goes after the others.
macro_rules! tagged {
    (
        $(#[doc = $kind_doc:literal])* pub enum $Kind:ident;
        $(#[doc = $doc:literal])* pub enum $Enum:ident<$a:lifetime> {$(
            $(#[doc = $meaning:literal])*
            $Variant:ident = $tag:literal $(under [$($ruleset:ident),+])? $({$(
                $(#[doc = $about:literal])*
                $name:ident: $Type:ty $(= $default:expr)? $(, $clause:ident $value:expr)*;
            )+})?,
        )+}
    ) => {
        $crate::schema::named! {
            $(#[doc = $kind_doc])* pub enum $Kind { $($Variant = $tag,)+ }
        }

        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum $Enum<$a> {$(
            $(#[doc = $meaning])*
            $Variant $({$(
                $(#[doc = $about])*
                #[doc = concat!("\n\n`", stringify!($name $(= $default)? $(, $clause $value)*), "`")]
                $name: $Type,
            )+})?,
        )+}

        impl $Kind {
            #[inline]
            #[allow(clippy::indexing_slicing, reason = "the table has a variant for each kind")]
            pub(crate) const fn variant(self) -> &'static $crate::schema::Variant<Self> {
                &$Enum::TABLE[self as usize]
            }
        }

        impl<$a> $Enum<$a> {
            /// The table of its variants.
            pub const TABLE: &'static [$crate::schema::Variant<$Kind>] = &[$($crate::schema::Variant {
                kind: $Kind::$Variant,
                ident: $crate::schema::for_generators(stringify!($Variant)),
                doc: $crate::schema::for_generators(concat!($($meaning),*)),
                rulesets: tagged!(@rulesets $($($ruleset)+)?),
                fields: &[$($($crate::schema::entry!($($about)* $name: $Type $(= $default)? $(, $clause $value)*)),+)?],
            }),+];

            /// Which one this is.
            #[inline]
            pub const fn kind(&self) -> $Kind {
                match self {
                    $(Self::$Variant { .. } => $Kind::$Variant,)+
                }
            }

            /// A copy that borrows nothing, and so can be kept.
            pub fn into_owned(self) -> $Enum<'static> {
                use $crate::schema::IntoOwned;
                match self {
                    $(Self::$Variant $({ $($name),+ })? => $Enum::$Variant $({ $($name: $name.into_owned().into()),+ })?,)+
                }
            }

            /// Reads one of this `kind` from the values of its fields, in the order of the table.
            ///
            /// # Errors
            ///
            /// A value has the wrong type, or a required one is missing.
            pub fn from_values<I: $crate::read::Input>(kind: $Kind, values: &[Option<I>]) -> Result<Self, $crate::Error> {
                $crate::read::Values::build(kind.variant().fields, values, match kind {$(
                    $Kind::$Variant => |_values| {
                        Some(Self::$Variant $({ $($name: _values.next($crate::schema::entry!(@maybe $($default)?))?),+ })?)
                    },
                )+})
            }

            /// Reads one of this `kind` from an object that has its fields and no `type`.
            ///
            /// # Errors
            ///
            /// A value has the wrong type, or a field is missing or unknown.
            pub fn from_fields<I: $crate::read::Input>(kind: $Kind, input: &I, field: $crate::Field) -> Result<Self, $crate::Error> {
                $crate::read::tagged(input, field, &[], kind.variant(), Self::from_values)
            }

            #[inline]
            #[allow(dead_code, reason = "only input has ranges to check")]
            fn check_ranges(&self) -> Result<(), $crate::Error> {
                match self {$(
                    Self::$Variant $({ $($name),+ })? => $crate::schema::check(
                        const { $Kind::$Variant.variant().fields },
                        &[$($($crate::schema::Value::setting($name)),+)?],
                    ),
                )+}
            }
        }

        impl $crate::read::Read for $Enum<'_> {
            fn read<I: $crate::read::Input>(input: &I, field: $crate::Field) -> Result<Self, $crate::Error> {
                let tag = $crate::read::peek(input, field, $crate::Field("type"))?;
                let kind: $Kind = tag.required()?;
                $crate::read::tagged(input, field, &[tag], kind.variant(), Self::from_values)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Enum<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (tag, fields) = ($crate::Named::name(self.kind()), self.kind().variant().fields);
                $crate::serial::write(serializer, stringify!($Enum), Some(tag), fields, self)
            }
        }

        #[cfg(feature = "serde")]
        impl $crate::serial::Object for $Enum<'_> {
            fn write<W: $crate::serial::Writer>(&self, out: &mut $crate::serial::Fields<W>) -> Result<(), W::Error> {
                match self {$(
                    Self::$Variant $({ $($name),+ })? => {
                        $($(out.next($name, true $(&& *$name != $default)?)?;)+)?
                    }
                )+}
                Ok(())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Enum<'_> {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::serial::read_tagged(from, stringify!($Enum), Self::TABLE)
            }
        }
    };
    (@rulesets) => { <$crate::Ruleset as $crate::Named>::ALL };
    (@rulesets $($ruleset:ident)+) => { &[$($crate::Ruleset::$ruleset),+] };
}

pub(crate) use tagged;
