//! Events in English, from the core's narrator.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use stamina_core::words::Narrator;
use stamina_core::{Field, Problem};

use crate::convert::ToCore;
use crate::error::guard;
use crate::value::{put_text, required};
use crate::{CBool, stamina_error, stamina_events, stamina_result};

/// A buffer of this many bytes holds the words for the events of any action.
pub const STAMINA_MAX_WORDS: usize = 4096;

/// How to tell of an action. All zeros tells everything.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_narration {
    /// A stamina_action_type constant, or 0. With it the words fit that action, and leave out what
    /// its name would say.
    pub action: u32,
    /// Says only what onlookers see, from which no pool, maximum or DC can be worked out.
    pub hide_totals: CBool,
}

/// Writes the events of one action in English: a short line for each thing that happened, with a
/// newline between lines and a closing NUL. `narration` may be null.
///
/// `capacity` is the size of `buffer`, for which STAMINA_MAX_WORDS is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_events_describe(
    events: Option<&stamina_events>,
    narration: Option<&stamina_narration>,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let stamina_narration { action, hide_totals } = narration.copied().unwrap_or_default();
        let (action, hide_totals) = (action.to_core(Field("action"))?, hide_totals.into());
        let narrator = Narrator { action, hide_totals, ..Narrator::default() };
        // SAFETY: the header's contract.
        unsafe {
            let lines = narrator.lines(&required(events, "events")?.read()?);
            put_text(buffer, capacity, lines.join("\n").as_bytes())
        }
    })
}

/// Writes the event at `index` alone, as one line of English with a closing NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_event_describe(
    events: Option<&stamina_events>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        // SAFETY: the header's contract.
        let events = unsafe { required(events, "events")?.read() }?;
        let none = || Field("events").invalid(Problem::EmptyEntry { index });
        let line = events.get(index).ok_or_else(none)?.to_string();
        // SAFETY: the header's contract.
        unsafe { put_text(buffer, capacity, line.as_bytes()) }
    })
}
