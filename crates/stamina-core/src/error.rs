//! Why a call failed, as a typed error with a stable code and a message for people.

use alloc::boxed::Box;
use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use crate::schema::named;
use crate::simulate::MAX_TURNS;
use crate::{ActionKind, FORMAT_VERSION, Field, Roll, Ruleset};

named! {
    /// The kind of a failure. The codes are stable, and the same in every binding.
    pub enum ErrorCode {
        /// A wrong type, range or name, a missing or unknown field, or an impossible character.
        InvalidInput = "invalid-input",
        /// The ruleset has no such action.
        UnsupportedAction = "unsupported-action",
        /// A newer release stored the character.
        UnsupportedVersion = "unsupported-version",
        /// The faces given are not a result of the dice asked for.
        WrongRolls = "wrong-rolls",
        /// The day's surges are spent.
        NoSurges = "no-surges",
        /// A surge would be wasted.
        NothingToRestore = "nothing-to-restore",
        /// The metamagic passes the caster level.
        MetamagicLimit = "metamagic-limit",
        /// The action needs a conscious character.
        Unconscious = "unconscious",
        /// The action needs a living character.
        Dead = "dead",
        /// A forecast, a simulation or a text is past its limit.
        TooLarge = "too-large",
        /// A house rule does not let stamina pay for a spell of that level.
        SpellLimit = "spell-limit",
        /// A house rule makes a surge need food or drink.
        NeedsRation = "needs-ration",
        /// A house rule lets stamina pay for no more levels of spells today.
        DailyLimit = "daily-limit",
    }
}

named! {
    /// The kinds of [`Problem`] that a person can cause in a form, for an interface to put into
    /// its own words.
    pub enum ProblemCode {
        /// The field is required.
        Missing = "missing",
        /// It is not a whole number.
        NotWhole = "not-whole",
        /// It is a number outside its [`range`](Error::range).
        OutOfRange = "out-of-range",
        /// It is text with nothing to read.
        Blank = "blank",
        /// It is a text or a list whose length is outside its [`range`](Error::range).
        TooLong = "too-long",
    }
}

/// Why a call failed. A failed call changes nothing, and takes nothing from its dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Error {
    /// `field` has this `problem`.
    InvalidInput { field: Field, problem: Problem },
    /// The character's `ruleset` lacks this `action`.
    UnsupportedAction { action: ActionKind, ruleset: Ruleset },
    /// The character is stored in a format `version` after [`FORMAT_VERSION`].
    UnsupportedVersion { version: i32 },
    /// The action rolls `needed`, which is not as many dice as the faces `given`.
    WrongRollCount { needed: Roll, given: usize },
    /// The `face` at `index` is not on a die of that many `sides`.
    WrongFace { index: usize, face: i32, sides: u8 },
    /// The day's surges are spent.
    NoSurges,
    /// A surge would restore nothing.
    NothingToRestore,
    /// The metamagic adds up to more `levels` than the `caster_level`.
    MetamagicLimit { levels: i32, caster_level: i32 },
    /// The spell's `level` is above the `highest` that the house rules let stamina pay for.
    SpellLimit { level: i32, highest: i32 },
    /// The spell counts more `levels` than are `left` of those that stamina can pay for today.
    DailyLimit { levels: i32, left: i32 },
    /// The house rules allow no surge from beauty or company.
    NeedsRation,
    /// Only a conscious character can spend stamina.
    Unconscious,
    /// A character who is down from wounds can spend a surge only through a power.
    DownFromWounds,
    /// The dead take no action but `set`.
    Dead,
    /// The entry at `index` in a `list` has this `error`.
    InList { list: Field, index: usize, error: Box<Error> },
    /// A `list` has more than `max` entries, or a side more than `max` fighters.
    TooMany { list: Field, max: usize },
    /// A plan has too many outcomes to forecast.
    TooMuchWork,
    /// The runs of a simulation would take more than [`MAX_TURNS`].
    TooManyTurns,
    /// The formulas of a simulation have too many totals between them.
    TooManyTotals,
}

/// What is wrong with a [`Field`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Problem {
    /// It is required.
    Missing,
    /// This ruleset requires it.
    NeededBy(Ruleset),
    /// This ruleset has no such thing.
    LackedBy(Ruleset),
    /// It is not the kind of value expected.
    NotA(Expected),
    /// Its `value` is not from `min` to `max`.
    OutOfRange { value: i32, min: i32, max: i32 },
    /// It is a number too large to hold, and so not from `min` to `max`.
    Huge { min: i32, max: i32 },
    /// It is text with nothing to read.
    Blank,
    /// It has more than `max` characters.
    TooLong { max: usize },
    /// It has more than `max` entries.
    TooMany { max: usize },
    /// It is a list with nothing at this `index`.
    EmptyEntry { index: usize },
    /// It is an object with a field of this `name`, which is none of the `known` ones.
    UnknownField { name: Box<str>, known: Box<[Field]> },
    /// It contradicts this other field.
    ConflictsWith(Field),
    /// It names another ruleset than this one, which the character plays under.
    OtherRuleset(Ruleset),
}

/// A kind of value, for [`Problem::NotA`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A whole number.
    WholeNumber,
    /// True or false.
    Boolean,
    /// A string.
    Text,
    /// An array.
    List,
    /// An object with named fields.
    Object,
    /// One of these names.
    Name(&'static [&'static str]),
    /// A number, or one of these names.
    NumberOrName(&'static [&'static str]),
    /// What this phrase describes.
    Other(&'static str),
}

impl Error {
    /// The stable code of this error.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::InvalidInput { .. } => ErrorCode::InvalidInput,
            Self::UnsupportedAction { .. } => ErrorCode::UnsupportedAction,
            Self::UnsupportedVersion { .. } => ErrorCode::UnsupportedVersion,
            Self::WrongRollCount { .. } | Self::WrongFace { .. } => ErrorCode::WrongRolls,
            Self::NoSurges => ErrorCode::NoSurges,
            Self::NothingToRestore => ErrorCode::NothingToRestore,
            Self::MetamagicLimit { .. } => ErrorCode::MetamagicLimit,
            Self::SpellLimit { .. } => ErrorCode::SpellLimit,
            Self::DailyLimit { .. } => ErrorCode::DailyLimit,
            Self::NeedsRation => ErrorCode::NeedsRation,
            Self::Unconscious | Self::DownFromWounds => ErrorCode::Unconscious,
            Self::Dead => ErrorCode::Dead,
            Self::InList { error, .. } => error.code(),
            Self::TooMany { .. } | Self::TooMuchWork | Self::TooManyTurns | Self::TooManyTotals => {
                ErrorCode::TooLarge
            }
        }
    }

    /// The name of the field to correct, if the input was invalid. An unknown field is named as
    /// it was spelt.
    pub fn field_name(&self) -> Option<&str> {
        Some(match self.invalid_input()? {
            (_, Problem::UnknownField { name, .. }) => name,
            (field, _) => field.name(),
        })
    }

    /// What is wrong with the field, if it is something that a form can get wrong.
    pub fn problem_code(&self) -> Option<ProblemCode> {
        Some(match self.invalid_input()?.1 {
            Problem::Missing | Problem::NeededBy(_) => ProblemCode::Missing,
            Problem::NotA(Expected::WholeNumber) => ProblemCode::NotWhole,
            Problem::OutOfRange { .. } | Problem::Huge { .. } => ProblemCode::OutOfRange,
            Problem::Blank => ProblemCode::Blank,
            Problem::TooLong { .. } | Problem::TooMany { .. } => ProblemCode::TooLong,
            _ => return None,
        })
    }

    /// The limits that were passed, by a number or by the length of a text or a list.
    pub fn range(&self) -> Option<RangeInclusive<i32>> {
        match *self.invalid_input()?.1 {
            Problem::OutOfRange { min, max, .. } | Problem::Huge { min, max } => Some(min..=max),
            Problem::TooLong { max } | Problem::TooMany { max } => Some(0..=max.try_into().ok()?),
            _ => None,
        }
    }

    /// The number given, if it is out of range and not too large to hold.
    pub fn value(&self) -> Option<i32> {
        match *self.invalid_input()?.1 {
            Problem::OutOfRange { value, .. } => Some(value),
            _ => None,
        }
    }

    pub(crate) fn invalid_input(&self) -> Option<(Field, &Problem)> {
        match self {
            Self::InvalidInput { field, problem } => Some((*field, problem)),
            Self::InList { error, .. } => error.invalid_input(),
            _ => None,
        }
    }

    pub(crate) fn in_list(self, list: Field, index: usize) -> Self {
        Self::InList { list, index, error: Box::new(self) }
    }
}

impl core::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidInput { field, problem } => write!(f, "{field} {problem}"),
            Self::UnsupportedAction { action, ruleset } => {
                write!(f, "the {ruleset} ruleset has no {action} action")
            }
            Self::UnsupportedVersion { version } => write!(
                f,
                "a newer release stored this character (format version {version}; \
                 this release reads up to {FORMAT_VERSION})"
            ),
            Self::WrongRollCount { needed, given } => {
                write!(f, "this action rolls {needed}, but the length of rolls is {given}")
            }
            Self::WrongFace { index, face, sides } => {
                write!(f, "rolls[{index}] is {face}, which is not a face of a d{sides}")
            }
            Self::NoSurges => f.write_str("no surges are left today"),
            Self::NothingToRestore => f.write_str("a surge would restore nothing"),
            Self::MetamagicLimit { levels, caster_level } => write!(
                f,
                "the metamagic adds up to {levels}, which passes caster level {caster_level}"
            ),
            Self::SpellLimit { level, highest } => {
                write!(f, "stamina pays for spells up to level {highest}, not {level}")
            }
            Self::DailyLimit { levels, left } => {
                write!(
                    f,
                    "the spell levels that stamina can still pay for today are {left}, not {levels}"
                )
            }
            Self::NeedsRation => f.write_str("the house rules make a surge need a ration"),
            Self::Unconscious => f.write_str("an unconscious character cannot spend stamina"),
            Self::DownFromWounds => f.write_str(
                "a character who is down from wounds can spend a surge only through a power",
            ),
            Self::Dead => f.write_str("the character is dead; only set can change that"),
            Self::InList { list, index, error } => write!(f, "{list}[{index}]: {error}"),
            Self::TooMany { list, max } => write!(f, "{list} must not number more than {max}"),
            Self::TooManyTurns => {
                write!(f, "this would take more than {MAX_TURNS} turns; try fewer runs")
            }
            Self::TooManyTotals => f.write_str("these formulas have too many dice to simulate"),
            Self::TooMuchWork => f.write_str(
                "this plan has too many outcomes to forecast; try fewer actions or dice",
            ),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("is missing"),
            Self::NeededBy(ruleset) => write!(f, "is missing, and the {ruleset} ruleset needs it"),
            Self::LackedBy(ruleset) => write!(f, "does not exist under the {ruleset} ruleset"),
            Self::NotA(expected) => write!(f, "must be {expected}"),
            Self::OutOfRange { value, min, max } => {
                write!(f, "must be from {min} to {max}, not {value}")
            }
            Self::Huge { min, max } => write!(f, "must be from {min} to {max}"),
            Self::Blank => f.write_str("must not be blank"),
            Self::TooLong { max } => write!(f, "must not be longer than {max} characters"),
            Self::TooMany { max } => write!(f, "must not have more than {max} entries"),
            Self::EmptyEntry { index } => write!(f, "has no value at index {index}"),
            Self::UnknownField { name, known } => {
                write!(f, "has an unknown field \"{name}\"; it takes ")?;
                write_list(f, &mut known.iter().map(|field| field.name()))
            }
            Self::ConflictsWith(other) => write!(f, "conflicts with {other}"),
            Self::OtherRuleset(ruleset) => {
                write!(f, "must stay {ruleset}; use convert for another ruleset")
            }
        }
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::WholeNumber => f.write_str("a whole number"),
            Self::Boolean => f.write_str("true or false"),
            Self::Text => f.write_str("text"),
            Self::List => f.write_str("a list"),
            Self::Object => f.write_str("an object"),
            Self::Name(names) => {
                f.write_str("one of ")?;
                write_list(f, &mut names.iter().copied())
            }
            Self::NumberOrName(names) => write!(f, "a number or {}", Self::Name(names)),
            Self::Other(phrase) => f.write_str(phrase),
        }
    }
}

fn write_list(f: &mut Formatter<'_>, names: &mut dyn Iterator<Item = &str>) -> fmt::Result {
    f.write_str(names.next().unwrap_or_default())?;
    for name in names {
        write!(f, ", {name}")?;
    }
    Ok(())
}
