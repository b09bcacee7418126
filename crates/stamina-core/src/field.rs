//! The name of an input, so that an error can say which one is wrong.

use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use crate::{Error, Problem};

/// The largest size of any number in a sheet or an action.
pub const MAX_NUMBER: i32 = 1_000_000;

/// The range of a number that has no narrower one of its own.
pub(crate) const ANY_COUNT: RangeInclusive<i32> = 0..=MAX_NUMBER;
/// The same for one that may be negative.
pub(crate) const ANY_NUMBER: RangeInclusive<i32> = -MAX_NUMBER..=MAX_NUMBER;

/// An argument, or a field of a sheet, an action or a stored character, as JSON spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field(pub &'static str);

impl Field {
    /// Its name.
    pub const fn name(self) -> &'static str {
        self.0
    }

    /// The error that blames this field.
    pub fn invalid(self, problem: Problem) -> Error {
        Error::InvalidInput { field: self, problem }
    }

    #[inline]
    pub(crate) fn check(self, value: i32, range: RangeInclusive<i32>) -> Result<(), Error> {
        if range.contains(&value) {
            return Ok(());
        }
        let (min, max) = range.into_inner();
        Err(self.invalid(Problem::OutOfRange { value, min, max }))
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Field {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0)
    }
}
