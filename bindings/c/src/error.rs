//! How a failure reaches C.

use std::ffi::c_char;
use std::fmt::{self, Display, Formatter, Write};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use stamina_core::{Error, Field};
use stamina_json::Failure;

use crate::{stamina_optional, stamina_result};

/// Why a call failed. It owns nothing, so there is nothing to free.
#[repr(C)]
pub struct stamina_error {
    /// What the call returned.
    pub code: stamina_result,
    /// The field or argument to correct, as JSON spells it ("hitPoints"), or else "".
    pub field: [c_char; 68],
    /// What went wrong, for a programmer, in UTF-8.
    pub message: [c_char; 512],
    /// The least allowed, when a number or a length is out of range.
    pub min: stamina_optional,
    /// The most allowed, when a number or a length is out of range.
    pub max: stamina_optional,
    /// Why, as an English sentence that is fit to show a player.
    pub reason: [c_char; 512],
}

/// A failure, or a mistake that only C can make.
pub(crate) enum Fault {
    Failed(Failure),
    Null(&'static str),
    Bare(Field),
    NoSuchConstant { field: Field, value: u32, family: &'static str },
    ShortBuffer { needed: usize, given: usize },
    InList { list: Field, index: usize, fault: Box<Fault> },
}

impl Fault {
    fn code(&self) -> stamina_result {
        match self {
            Self::Failed(failure) => failure.code().map_or(stamina_result::Internal, Into::into),
            Self::Null(_) | Self::Bare(_) | Self::NoSuchConstant { .. } => {
                stamina_result::InvalidInput
            }
            Self::ShortBuffer { .. } => stamina_result::ShortBuffer,
            Self::InList { fault, .. } => fault.code(),
        }
    }

    fn field_name(&self) -> Option<&str> {
        match self {
            Self::Failed(failure) => failure.field_name(),
            Self::Null(name) => Some(name),
            Self::Bare(field) | Self::NoSuchConstant { field, .. } => Some(field.name()),
            Self::ShortBuffer { .. } => Some("capacity"),
            Self::InList { fault, .. } => fault.field_name(),
        }
    }

    fn limits(&self) -> Option<(i32, i32)> {
        match self {
            Self::Failed(failure) => failure.limits(),
            Self::InList { fault, .. } => fault.limits(),
            _ => None,
        }
    }

    /// A mistake that only C can make has no wording for players, so its reason is its message.
    fn write_reason(&self, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Failed(failure) => failure.write_reason(out),
            Self::InList { fault, .. } => fault.write_reason(out),
            _ => write!(out, "{self}"),
        }
    }

    #[cold]
    fn report(self, error: Option<&mut MaybeUninit<stamina_error>>) -> stamina_result {
        let code = self.code();
        if let Some(error) = error {
            let field = c_text(|out| out.write_str(self.field_name().unwrap_or_default()));
            let message = c_text(|out| write!(out, "{self}"));
            let reason = c_text(|out| self.write_reason(out));
            let (min, max) = self.limits().unzip();
            let (min, max) = (min.into(), max.into());
            error.write(stamina_error { code, field, message, min, max, reason });
        }
        code
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Failed(error.into())
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(failure) => failure.fmt(f),
            Self::InList { list, index, fault } => write!(f, "{list}[{index}]: {fault}"),
            Self::Null(name) => write!(f, "{name} must not be a null pointer"),
            Self::Bare(field) => {
                write!(f, "{field} is optional, so give it as STAMINA_SOME(value)")
            }
            Self::NoSuchConstant { field, value, family } => {
                write!(f, "{field} must be a {family} constant, not {value}")
            }
            Self::ShortBuffer { needed, given } => {
                write!(f, "the buffer has room for {given} bytes, but {needed} are needed")
            }
        }
    }
}

/// Runs the body of an exported function, so that a failure or a panic becomes a result.
pub(crate) fn guard(
    mut error: Option<&mut MaybeUninit<stamina_error>>,
    body: impl FnOnce() -> Result<(), Fault>,
) -> stamina_result {
    let run = || match body() {
        Ok(()) => stamina_result::Ok,
        Err(fault) => fault.report(error.as_deref_mut()),
    };
    // Bodies write their outputs last, so a panic leaves nothing half changed.
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Fault::from(Failure::Bug).report(error))
}

/// As many of the characters that `write` gives as fit before a closing NUL.
fn c_text<const N: usize>(write: impl FnOnce(&mut dyn Write) -> fmt::Result) -> [c_char; N] {
    struct Room<'a>(&'a mut [u8]);
    impl Write for Room<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|c| {
                c.encode_utf8(self.0.split_off_mut(..c.len_utf8()).ok_or(fmt::Error)?);
                Ok(())
            })
        }
    }

    let mut bytes = [0; N];
    // Running out of room only cuts the text short.
    let _ = write(&mut Room(&mut bytes[..N - 1]));
    bytes.map(|byte| c_char::from_ne_bytes([byte]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_result() {
        assert_eq!(guard(None, || panic!("on purpose")), stamina_result::Internal);
    }

    #[test]
    fn text_is_cut_between_characters() {
        let text = c_text::<5>(|out| out.write_str("aéé"));
        assert_eq!(text.map(|c| c.to_ne_bytes()[0]), *b"a\xC3\xA9\0\0");
    }
}
