//! The small values that the other types are made of, and the checks on pointers.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::{self, NonNull};

use stamina_core::{Field, Problem};

use crate::error::Fault;

/// C's `bool`. Rust's own would be undefined behaviour if a host passed anything but 0 or 1.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct CBool(pub u8);

impl From<CBool> for bool {
    fn from(value: CBool) -> Self {
        value.0 != 0
    }
}

impl From<bool> for CBool {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

/// A pointer that must not be null, which errors will call `name`.
pub(crate) fn required<T>(pointer: Option<T>, name: &'static str) -> Result<T, Fault> {
    let Some(pointer) = pointer else { return Err(Fault::Null(name)) };
    Ok(pointer)
}

/// Writes an output, once nothing can fail any more.
pub(crate) fn put<T>(out: Option<&mut MaybeUninit<T>>, value: T) -> Result<(), Fault> {
    required(out, "out")?.write(value);
    Ok(())
}

/// Writes a text and its closing NUL, if they fit.
///
/// # Safety
///
/// `buffer` is null, or has room for `capacity` bytes.
pub(crate) unsafe fn put_text(
    buffer: *mut c_char,
    capacity: usize,
    text: &[u8],
) -> Result<(), Fault> {
    let buffer = required(NonNull::new(buffer), "buffer")?.cast::<u8>();
    if text.len() >= capacity {
        return Err(Fault::ShortBuffer { needed: text.len() + 1, given: capacity });
    }
    // SAFETY: the buffer is the caller's, and has room.
    unsafe {
        buffer.as_ptr().copy_from_nonoverlapping(text.as_ptr(), text.len());
        buffer.add(text.len()).write(0);
    }
    Ok(())
}

/// A C array of at most `max` entries. An empty one may be null.
///
/// # Safety
///
/// `items` is null, or points to `count` values that stay as they are for `'a`.
pub(crate) unsafe fn array<'a, T>(
    items: *const T,
    count: usize,
    field: Field,
    max: usize,
) -> Result<&'a [T], Fault> {
    if count == 0 {
        Ok(&[])
    } else if items.is_null() {
        Err(Fault::Null(field.name()))
    } else if count > max {
        Err(field.invalid(Problem::TooMany { max }).into())
    } else {
        // SAFETY: it is not null, and the caller vouches for the rest.
        Ok(unsafe { std::slice::from_raw_parts(items, count) })
    }
}

/// An array for C to read, until [`take_back`] frees it.
pub(crate) fn lend<T, C: From<T>>(items: Vec<T>) -> (*const C, usize) {
    let items = Box::into_raw(items.into_iter().map(C::from).collect::<Box<[C]>>());
    (items.cast(), items.len())
}

/// # Safety
///
/// The two came from [`lend`], and are not used again.
pub(crate) unsafe fn take_back<C>(items: *const C, count: usize) -> Box<[C]> {
    // SAFETY: the caller vouches for it.
    unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(items.cast_mut(), count)) }
}
