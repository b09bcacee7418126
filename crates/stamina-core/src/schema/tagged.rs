//! Enums that are written as an object with a `type`: actions and events.

use alloc::vec::Vec;

use super::{Entry, Type};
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
    /// Set for a longer form of an earlier variant, which has the same `type`. It is the place of
    /// the field that only this form takes, or takes as a formula. In Rust, a variant cannot gain a
    /// field without breaking the programs that build it.
    pub longer_by: Option<usize>,
}

impl<Kind> Variant<Kind> {
    /// Whether it is the longer form that takes a dice formula for a number.
    pub fn takes_formula(&self) -> bool {
        let own = self.longer_by.and_then(|place| self.fields.get(place));
        own.is_some_and(|entry| matches!(entry.holds, Type::Formula))
    }
}

/// One `type`, as every language but Rust sees it.
#[derive(Debug)]
pub struct Shape<Kind: 'static> {
    /// Its usual form.
    pub usual: &'static Variant<Kind>,
    /// Its longer form, if it has one.
    pub longer: Option<&'static Variant<Kind>>,
}

impl<Kind: Copy + PartialEq> Shape<Kind> {
    pub(crate) fn of(variants: &'static [Variant<Kind>], kind: Kind) -> Option<Self> {
        let mut forms = variants.iter().filter(|variant| variant.kind == kind);
        Some(Self { usual: forms.next()?, longer: forms.next() })
    }

    /// Every `type` in a table, in order.
    pub fn all(variants: &'static [Variant<Kind>]) -> impl Iterator<Item = Self> {
        let usual = variants.iter().filter(|variant| variant.longer_by.is_none());
        usual.filter_map(move |variant| Self::of(variants, variant.kind))
    }

    /// The fields of both forms. One that only the longer form has is optional, and one that it
    /// takes as a formula is a [`Type::Formula`].
    pub fn fields(&self) -> Vec<Entry> {
        let merged = |(place, entry): (usize, &Entry)| match self.usual.fields.get(place) {
            Some(_) if matches!(entry.holds, Type::Formula) => *entry,
            Some(usual) => *usual,
            None => Entry { optional: true, ..*entry },
        };
        self.longest().iter().enumerate().map(merged).collect()
    }

    pub(crate) fn longest(&self) -> &'static [Entry] {
        self.longer.unwrap_or(self.usual).fields
    }
}

/// Gives plain values the method that a `Cow` has.
pub(crate) trait IntoOwned: Copy {
    fn into_owned(self) -> Self {
        self
    }
}

impl<T: Copy> IntoOwned for T {}

/// Declares an enum with its table, and an enum of its kinds. A variant is `Name = "type"`, or
/// `Name for Usual by 2` if it is a [longer form](Variant::longer_by). C numbers the kinds in
/// order, so a new one goes after the others.
macro_rules! tagged {
    (
        $(#[doc = $kind_doc:literal])* pub enum $Kind:ident;
        $(#[doc = $doc:literal])* pub enum $Enum:ident<$a:lifetime> {$(
            $(#[doc = $meaning:literal])*
            $Variant:ident $(= $tag:literal)? $(for $Usual:ident by $place:literal)?
            $(under [$($ruleset:ident),+])? $({$(
                $(#[doc = $about:literal])*
                $name:ident: $Type:ty $(= $default:expr)? $(, $clause:ident $value:expr)*;
            )+})?,
        )+}
    ) => {
        $crate::schema::named! {
            $(#[doc = $kind_doc])* pub enum $Kind { $($($Variant = $tag,)?)+ }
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

        /// The place of each variant in the table.
        enum Place { $($Variant,)+ }

        #[allow(clippy::indexing_slicing, reason = "the compiler does the indexing")]
        impl<$a> $Enum<$a> {
            /// The table of its variants.
            pub const TABLE: &'static [$crate::schema::Variant<$Kind>] = &[$($crate::schema::Variant {
                kind: $($Kind::$Usual)? $({ let _ = $tag; $Kind::$Variant })?,
                ident: $crate::schema::for_generators(stringify!($Variant)),
                doc: $crate::schema::for_generators(concat!($($meaning),*)),
                rulesets: tagged!(@rulesets $($($ruleset)+)?),
                fields: &[$($($crate::schema::entry!($($about)* $name: $Type $(= $default)? $(, $clause $value)*)),+)?],
                longer_by: $crate::schema::entry!(@maybe $($place)?),
            }),+];

            /// Which one this is.
            pub const fn kind(&self) -> $Kind {
                self.variant().kind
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
                $crate::read::variant(Self::TABLE, kind, values, &[$(|_values| {
                    Some(Self::$Variant $({ $($name: _values.next($crate::schema::entry!(@maybe $($default)?))?),+ })?)
                }),+])
            }

            /// Reads one of this `kind` from an object that has its fields and no `type`.
            ///
            /// # Errors
            ///
            /// A value has the wrong type, or a field is missing or unknown.
            pub fn from_fields<I: $crate::read::Input>(kind: $Kind, input: &I, field: $crate::Field) -> Result<Self, $crate::Error> {
                $crate::read::tagged(input, field, &[], kind, Self::TABLE, Self::from_values)
            }

            #[inline]
            pub(crate) const fn variant(&self) -> &'static $crate::schema::Variant<$Kind> {
                match self {
                    $(Self::$Variant { .. } => const { &Self::TABLE[Place::$Variant as usize] },)+
                }
            }

            #[inline]
            #[allow(dead_code, reason = "only input has ranges to check")]
            fn check_ranges(&self) -> Result<(), $crate::Error> {
                match self {$(
                    Self::$Variant $({ $($name),+ })? => $crate::schema::check(
                        const { Self::TABLE[Place::$Variant as usize].fields },
                        &[$($($crate::schema::Value::setting($name)),+)?],
                    ),
                )+}
            }
        }

        impl $crate::read::Read for $Enum<'_> {
            fn read<I: $crate::read::Input>(input: &I, field: $crate::Field) -> Result<Self, $crate::Error> {
                let tag = $crate::read::peek(input, field, $crate::Field("type"))?;
                let kind = tag.required()?;
                $crate::read::tagged(input, field, &[tag], kind, Self::TABLE, Self::from_values)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Enum<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::serial::write_tagged(serializer, stringify!($Enum), self.variant(), self)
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
