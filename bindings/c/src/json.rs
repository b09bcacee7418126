//! Text: stored characters, and the entry point for scripting hosts.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::panic::catch_unwind;
use std::slice;

use arrayvec::ArrayVec;
use stamina_core::{Field, Problem};
use stamina_json::Failure;

use crate::error::guard;
use crate::value::{put, put_text, required};
use crate::{stamina_character, stamina_error, stamina_result};

/// A buffer of this many bytes holds any saved character.
pub const STAMINA_MAX_SAVED: usize = 2048;

/// The most bytes of JSON that are read.
pub const STAMINA_MAX_JSON: usize = 1_048_576;
const _: () = assert!(stamina_json::MAX_BYTES == STAMINA_MAX_JSON);

/// Writes a character as the JSON that every binding stores, with a closing NUL.
///
/// `capacity` is the size of `buffer`, for which STAMINA_MAX_SAVED is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_save(
    character: Option<&stamina_character>,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let character = required(character, "character")?;
        let mut text = ArrayVec::<u8, STAMINA_MAX_SAVED>::new();
        serde_json::to_writer(&mut text, &character.0).map_err(|_| Failure::Bug)?;
        // SAFETY: the header's contract.
        unsafe { put_text(buffer, capacity, &text) }
    })
}

/// Reads a character from `length` bytes of JSON that any binding stored. Free it with
/// stamina_character_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_load(
    json: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<Box<stamina_character>>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        // SAFETY: the header's contract.
        let json = required(unsafe { bytes(json, length) }?, "json")?;
        put(out, stamina_character::boxed(stamina_json::load(json)?))
    })
}

/// The one entry point that a scripting host needs. It answers `length` bytes of JSON, such as
/// `{"type": "status", "character": ...}`, with `{"ok": ...}` or
/// `{"error": {"code": ..., "message": ..., "reason": ..., "field": ...}}`.
///
/// The answer ends in a NUL and is never null. Free it with stamina_json_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_json_answer(request: *const c_char, length: usize) -> *mut c_char {
    let answer = catch_unwind(|| {
        // SAFETY: the header's contract.
        let request = unsafe { bytes(request, length) }?;
        Ok(stamina_json::answer(request.ok_or(Field("request").invalid(Problem::Missing))?))
    });
    let answer = answer.unwrap_or(Err(Failure::Bug)).unwrap_or_else(|failure| failure.to_answer());
    // JSON escapes every NUL, so this cannot fail.
    CString::new(answer).unwrap_or_default().into_raw()
}

/// Frees an answer of stamina_json_answer. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_json_free(answer: *mut c_char) {
    if !answer.is_null() {
        // SAFETY: by the header's contract, it came from `into_raw` and is unchanged.
        drop(unsafe { CString::from_raw(answer) });
    }
}

/// The bytes of a text, unless it is null. One that is too long is refused unread.
///
/// # Safety
///
/// `text` is null, or points to `length` bytes that stay as they are for `'a`.
unsafe fn bytes<'a>(text: *const c_char, length: usize) -> Result<Option<&'a [u8]>, Failure> {
    if length > STAMINA_MAX_JSON {
        return Err(Failure::TooLong);
    }
    // SAFETY: it is not null, and the caller vouches for the rest.
    Ok((!text.is_null()).then(|| unsafe { slice::from_raw_parts(text.cast(), length) }))
}
