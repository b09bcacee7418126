//! Events and refusals in words that are fit to show a player.
//!
//! ```
//! use stamina_core::words::Narrator;
//! use stamina_core::{Action, Character, Ruleset, Sheet};
//!
//! let wizard = Character::new(Sheet::new(Ruleset::Buffer, 14, 60))?;
//! let hit = Action::damage(9);
//! let events = wizard.apply_rolls(&hit, &[])?.owned_events();
//!
//! let narrator = Narrator { action: Some(hit.kind()), ..Narrator::default() };
//! assert_eq!(narrator.lines(&events), ["Hit for 9.", "Stamina takes all of it.", "Stamina: 60 → 51"]);
//! # Ok::<(), stamina_core::Error>(())
//! ```

mod english;
mod narrator;

use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};
use core::{mem, slice};

pub use english::ENGLISH;
pub use narrator::{Narrator, Translate};

use crate::{Error, Event, Field, Named, Problem};

fn look_up(key: &str) -> Option<&'static str> {
    look_up_in("", key)
}

/// The key is in two parts, since joining them would allocate.
fn look_up_in(group: &str, name: &str) -> Option<&'static str> {
    ENGLISH.iter().find(|(key, _)| key.strip_prefix(group) == Some(name)).map(|(_, text)| *text)
}

/// The English for a key, with its values filled in. A key that has none comes back as it is.
pub fn english(key: &str, values: &[(&str, String)]) -> String {
    let value =
        |wanted: &str| values.iter().find(|(name, _)| *name == wanted).map(|(_, text)| text);
    let text = match value("count") {
        Some(count) => look_up(&[key, if count == "1" { ".one" } else { ".other" }].concat()),
        None => look_up(key),
    };
    // Every second part is the name of a value.
    let parts = text.unwrap_or(key).split(['{', '}']).zip([false, true].into_iter().cycle());
    parts.map(|(part, is_name)| value(part).filter(|_| is_name).map_or(part, |text| text)).collect()
}

/// One event in English, with nothing known of the others.
impl Display for Event<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&Narrator::default().lines(slice::from_ref(self)).join(" "))
    }
}

impl Error {
    /// Why the call failed, as an English sentence for a player. `Display` is for programmers.
    pub fn reason(&self) -> String {
        let mut sentence = String::new();
        // A string takes whatever it is given.
        let _ = self.write_reason(&mut sentence);
        sentence
    }

    /// Writes the [`reason`](Self::reason) without allocating.
    ///
    /// # Errors
    ///
    /// `out` takes no more.
    pub fn write_reason(&self, out: &mut dyn Write) -> fmt::Result {
        if let Some(refusal) = look_up_in("refusal.", self.code().name()) {
            return out.write_str(refusal);
        }
        if let Self::InList { error, .. } = self {
            return error.write_reason(out);
        }
        let mut sentence = Sentence { out, begun: false };
        let Some((field, problem)) = self.invalid_input() else {
            return write!(sentence, "{self}.");
        };
        write_label(&mut sentence, field)?;
        if let Problem::ConflictsWith(other) = problem {
            sentence.write_str(" cannot go with ")?;
            write_label(&mut sentence, *other)?;
            return sentence.write_char('.');
        }
        write!(sentence, " {problem}.")
    }
}

/// A field as a player would say it: `hp` is "hit points", and `speedLost` is "speed lost".
fn write_label(out: &mut Sentence<'_>, field: Field) -> fmt::Result {
    let label = look_up_in("gauge.", field.name()).unwrap_or(field.name());
    label.char_indices().try_for_each(|(at, letter)| {
        let space = if at > 0 && letter.is_ascii_uppercase() { " " } else { "" };
        write!(out, "{space}{}", letter.to_ascii_lowercase())
    })
}

/// Passes text on with its first letter as a capital.
struct Sentence<'a> {
    out: &'a mut dyn Write,
    begun: bool,
}

impl Write for Sentence<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| {
            let begun = mem::replace(&mut self.begun, true);
            self.out.write_char(if begun { letter } else { letter.to_ascii_uppercase() })
        })
    }
}
