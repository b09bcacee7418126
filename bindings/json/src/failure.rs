//! The rules' errors, and those that come with reading text.

use std::fmt::{self, Display, Formatter};
use std::str::Utf8Error;

use serde::{Serialize, Serializer};
use stamina_core::{Error, ErrorCode, Named};

use crate::{Answer, MAX_BYTES, MAX_DEPTH, to_text};

/// Why a call failed.
#[derive(Debug)]
pub enum Failure {
    /// The rules said no.
    Rules(Error),
    /// The text is in another encoding.
    NotUtf8(Utf8Error),
    /// The text is not JSON.
    NotJson(serde_json::Error),
    /// The text is past [`MAX_BYTES`].
    TooLong,
    /// The text is past [`MAX_DEPTH`].
    TooDeep,
    /// The operating system could not seed dice.
    NoEntropy(getrandom::Error),
    /// The library went wrong, as when it panics.
    Bug,
}

impl Failure {
    /// The code that all bindings share, unless the fault is the library's or the system's.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Rules(error) => Some(error.code()),
            Self::NotUtf8(_) | Self::NotJson(_) => Some(ErrorCode::InvalidInput),
            Self::TooLong | Self::TooDeep => Some(ErrorCode::TooLarge),
            Self::NoEntropy(_) | Self::Bug => None,
        }
    }

    /// The name of the field to correct, if there is one.
    pub fn field_name(&self) -> Option<&str> {
        if let Self::Rules(error) = self { error.field_name() } else { None }
    }

    /// The least and the most allowed, if a number or a length was out of range.
    pub fn limits(&self) -> Option<(i32, i32)> {
        if let Self::Rules(error) = self { Some(error.range()?.into_inner()) } else { None }
    }

    /// Writes why, for a player. A failure that is not the rules' has only its message.
    ///
    /// # Errors
    ///
    /// `out` takes no more.
    pub fn write_reason(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        if let Self::Rules(error) = self { error.write_reason(out) } else { write!(out, "{self}") }
    }

    /// This failure as the answer to a request.
    pub fn to_answer(&self) -> String {
        to_text(&Answer::<()>::Error(self))
    }
}

#[derive(Serialize)]
struct Report<'a> {
    code: &'static str,
    message: String,
    field: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<i32>,
    reason: String,
}

impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let code = self.code().map_or("internal", Named::name);
        let (min, max) = self.limits().unzip();
        let message = self.to_string();
        let reason = if let Self::Rules(error) = self { error.reason() } else { message.clone() };
        Report { code, message, field: self.field_name(), min, max, reason }.serialize(serializer)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Rules(error)
    }
}

impl std::error::Error for Failure {}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(error) => error.fmt(f),
            Self::NotUtf8(error) => write!(f, "the text must be UTF-8: {error}"),
            Self::NotJson(error) => write!(f, "the text is not JSON: {error}"),
            Self::TooLong => write!(f, "the text is longer than {MAX_BYTES} bytes"),
            Self::TooDeep => write!(f, "the text is nested more than {MAX_DEPTH} levels deep"),
            Self::NoEntropy(error) => write!(f, "the system could not seed the dice: {error}"),
            Self::Bug => f.write_str("a fault in the library stopped this call"),
        }
    }
}
