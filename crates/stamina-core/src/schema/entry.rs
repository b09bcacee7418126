//! One line of a table.

use core::ops::RangeInclusive;

use super::{Setting, Type, Value};
use crate::field::ANY_COUNT;
use crate::{Error, Field, Named, Ruleset, Topic};

/// One field of a struct or of a variant.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Its name in JSON.
    pub field: Field,
    /// Its name in Rust, with the `schema` feature.
    pub ident: &'static str,
    /// What it is for, with the `schema` feature.
    pub doc: &'static str,
    /// What it holds.
    pub holds: Type,
    /// Whether it is an `Option` of that.
    pub optional: bool,
    /// Its value when it is left out. It is written only when it has another.
    pub default: Option<fn() -> Setting>,
    /// The least that a number may be.
    pub min: i32,
    /// The most that a number may be.
    pub max: i32,
    /// The rulesets that have a use for it.
    pub rulesets: &'static [Ruleset],
    /// Whether a part of the status can be missing even under those rulesets.
    pub at_times: bool,
    /// What a house rule is about.
    pub topic: Option<Topic>,
}

impl Entry {
    pub(crate) const fn new<T: Value>(
        field: Field,
        ident: &'static str,
        doc: &'static str,
        default: Option<fn() -> Setting>,
    ) -> Self {
        let (ident, doc) = (for_generators(ident), for_generators(doc));
        let (holds, optional, rulesets) = (T::TYPE, T::OPTIONAL, Ruleset::ALL);
        let entry = Self {
            field,
            ident,
            doc,
            holds,
            optional,
            default,
            min: 0,
            max: 0,
            rulesets,
            at_times: false,
            topic: None,
        };
        entry.within(&ANY_COUNT)
    }

    /// The range of a number, if it is not 0 to 1,000,000.
    #[must_use]
    pub const fn within(self, range: &RangeInclusive<i32>) -> Self {
        Self { min: *range.start(), max: *range.end(), ..self }
    }

    /// The default to show for an optional field that most often comes to one value when it is
    /// left out.
    #[must_use]
    pub const fn usually(self, value: &fn() -> Setting) -> Self {
        Self { default: Some(*value), ..self }
    }

    /// The rulesets that have a use for the field, if not all do.
    #[must_use]
    pub const fn under(self, rulesets: &'static [Ruleset]) -> Self {
        Self { rulesets, ..self }
    }

    /// What a house rule is about, for forms to group it by.
    #[must_use]
    pub const fn about(self, topic: &Topic) -> Self {
        Self { topic: Some(*topic), ..self }
    }

    /// Marks a part of the status that can be missing under any ruleset.
    #[must_use]
    pub const fn at_times(self, at_times: &bool) -> Self {
        Self { at_times: *at_times, ..self }
    }

    /// Whether input must give it.
    pub const fn required(&self) -> bool {
        !self.optional && self.default.is_none()
    }
}

/// Checks each number against the range in its entry.
#[inline]
pub(crate) fn check(entries: &[Entry], values: &[Setting]) -> Result<(), Error> {
    for (entry, value) in entries.iter().zip(values) {
        if let Setting::Number(number) = *value {
            entry.field.check(number, entry.min..=entry.max)?;
        }
    }
    Ok(())
}

/// Keeps text that only generators need out of the WebAssembly.
pub(crate) const fn for_generators(text: &'static str) -> &'static str {
    if cfg!(feature = "schema") { text } else { "" }
}

/// `snake` in camel case, and its length. It runs in the compiler.
#[expect(clippy::indexing_slicing, reason = "a name that is too long fails to compile")]
pub(crate) const fn camel_case<const ROOM: usize>(snake: &str) -> ([u8; ROOM], usize) {
    let (mut rest, mut camel, mut length) = (snake.as_bytes(), [0; ROOM], 0);
    loop {
        (camel[length], rest) = match rest {
            [b'_', letter, rest @ ..] => (letter.to_ascii_uppercase(), rest),
            [letter, rest @ ..] => (*letter, rest),
            [] => return (camel, length),
        };
        length += 1;
    }
}

/// The [`Entry`] for a line of a declaration.
macro_rules! entry {
    ($($doc:literal)* $name:ident: $Type:ty $(= $default:expr)? $(, $clause:ident $value:expr)*) => {{
        const SNAKE: &str = stringify!($name);
        const CAMEL: &([u8; SNAKE.len()], usize) = &$crate::schema::camel_case(SNAKE);
        let Ok(name) = str::from_utf8(CAMEL.0.split_at(CAMEL.1).0) else { unreachable!() };
        let default: Option<fn() -> $crate::Setting> = $crate::schema::entry!(@maybe $(|| <$Type as $crate::schema::Value>::setting(&$default))?);
        $crate::schema::Entry::new::<$Type>($crate::Field(name), SNAKE, concat!($($doc),*), default)
            $(.$clause(&$value))*
    }};
    (@maybe) => { None };
    (@maybe $value:expr) => { Some($value) };
}

pub(crate) use entry;
