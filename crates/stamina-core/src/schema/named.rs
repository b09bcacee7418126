//! Enums whose variants have a public name, which is the same in every binding.

/// An enum whose variants go by name in JSON and JavaScript.
pub trait Named: Copy + 'static {
    /// Every variant, in the order of declaration.
    const ALL: &'static [Self];
    /// The names of [`ALL`](Self::ALL), in the same order.
    const NAMES: &'static [&'static str];
    /// The same, for generators.
    const TABLE: &'static Names = &Names { ident: "", doc: "", names: Self::NAMES, variants: &[] };

    /// This variant's name.
    fn name(self) -> &'static str;

    /// The variant with exactly this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name() == name)
    }
}

/// The table of a [`Named`] enum. All but `names` needs the `schema` feature.
#[derive(Debug)]
pub struct Names {
    /// The name of the enum.
    pub ident: &'static str,
    /// What it is for.
    pub doc: &'static str,
    /// The name of each variant in JSON.
    pub names: &'static [&'static str],
    /// The name of each in Rust, and what it means.
    pub variants: &'static [(&'static str, &'static str)],
}

/// Declares a [`Named`] enum. C numbers the variants in order, so a new one goes last.
macro_rules! named {
    ($(#[doc = $doc:literal])* pub enum $Enum:ident {
        $($(#[doc = $meaning:literal])* $Variant:ident = $name:literal,)+
    }) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Enum {
            $($(#[doc = $meaning])* #[doc = concat!("\n\nIn JSON, `", $name, "`.")] $Variant,)+
        }

        impl $crate::Named for $Enum {
            const ALL: &'static [Self] = &[$(Self::$Variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];
            #[cfg(feature = "schema")]
            const TABLE: &'static $crate::schema::Names = &$crate::schema::Names {
                ident: stringify!($Enum),
                doc: concat!($($doc),*),
                names: Self::NAMES,
                variants: &[$((stringify!($Variant), concat!($($meaning),*))),+],
            };

            fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }
        }

        impl core::fmt::Display for $Enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str($crate::Named::name(*self))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::Named::name(*self))
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Enum {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::serial::read_value(from, stringify!($Enum))
            }
        }
    };
}

pub(crate) use named;
