//! The rules as JSON requests and answers, for hosts that would rather not mirror C types.
//!
//! ```
//! let answer = stamina_json::answer(br#"{"type": "status", "character": 3}"#);
//! assert!(answer.starts_with(r#"{"error":{"code":"invalid-input""#));
//! ```

#![forbid(unsafe_code)]

mod failure;
mod request;

use serde::Serialize;
use serde_json::Value;
use stamina_core::read::Read;
use stamina_core::{Action, Character, Dice, Field};

pub use failure::Failure;
pub use request::{Reply, reply};

/// The most bytes of JSON that are read.
pub const MAX_BYTES: usize = 1 << 20;

/// The most levels of lists and objects that are read. `serde_json` sets it.
pub const MAX_DEPTH: usize = 127;

/// Answers a request with `{"ok": ...}` or `{"error": {"code", "message", "field", "reason"}}`. An
/// error also has `min` and `max` if something was out of range.
pub fn answer(request: &[u8]) -> String {
    let answer = parse(request).and_then(|request| reply(&&request));
    answer.map_or_else(|failure| failure.to_answer(), |Text(text)| text)
}

/// Reads a character that any binding stored.
///
/// # Errors
///
/// The text is past a limit, or is not the JSON of a character.
pub fn load(text: &[u8]) -> Result<Character, Failure> {
    Ok(Character::read(&&parse(text)?, Field("character"))?)
}

/// A character as every binding stores it.
pub fn save(character: &Character) -> String {
    to_text(character)
}

/// Dice that the operating system seeds.
///
/// # Errors
///
/// It has no entropy to give.
pub fn unseeded_dice() -> Result<Dice, Failure> {
    getrandom::u64().map(Dice::new).map_err(Failure::NoEntropy)
}

/// Dice for a caller who brought none to `action`.
///
/// # Errors
///
/// As [`Character::dice_for`] and [`unseeded_dice`].
pub fn unseeded_dice_for(character: &Character, action: &Action<'_>) -> Result<Dice, Failure> {
    // Most actions roll nothing, and should not pay for a system call.
    let rolls = character.dice_for(action)?.sets().next().is_some();
    if rolls { unseeded_dice() } else { Ok(Dice::new(0)) }
}

fn parse(text: &[u8]) -> Result<Value, Failure> {
    if text.len() > MAX_BYTES {
        return Err(Failure::TooLong);
    }
    let text = str::from_utf8(text).map_err(Failure::NotUtf8)?;
    serde_json::from_str(text.trim_start_matches('\u{FEFF}')).map_err(|error| {
        // `serde_json` tells this error from the others only in words.
        let too_deep = error.to_string().starts_with("recursion limit");
        if too_deep { Failure::TooDeep } else { Failure::NotJson(error) }
    })
}

struct Text(String);

impl Reply for Text {
    fn of(value: impl Serialize) -> Self {
        Self(to_text(&Answer::Ok(value)))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Answer<'a, T> {
    Ok(T),
    Error(&'a Failure),
}

fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the rules' types all have a JSON form")
}
