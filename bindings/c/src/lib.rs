//! The rules as a C library. `include/stamina.h` is generated from this crate, doc comments
//! included, and `cbindgen.toml` opens it with the contract that every function keeps.
//!
//! A pointer that may be null arrives as an `Option`, an output as a `MaybeUninit`, and an enum as
//! a plain integer or a `MaybeUninit`, so no value that C can pass is invalid in Rust.

#![allow(non_camel_case_types, reason = "these are the names in C")]
#![allow(
    clippy::missing_safety_doc,
    clippy::doc_markdown,
    reason = "the doc comments are written for the header, which states its contract once"
)]
#![warn(clippy::undocumented_unsafe_blocks, clippy::unwrap_used, clippy::expect_used)]

mod action;
mod character;
mod convert;
mod dice;
mod error;
mod event;
mod forecast;
mod generated;
mod json;
mod optional;
mod plan;
mod preset;
mod simulate;
mod value;
mod words;

use std::ffi::c_char;

pub use action::*;
pub use character::*;
pub use convert::*;
pub use dice::*;
pub use error::*;
pub use event::*;
pub use forecast::*;
pub use generated::*;
pub use json::*;
pub use optional::*;
pub use plan::*;
pub use preset::*;
pub use simulate::*;
pub use value::*;
pub use words::*;

/// The version of the library that is linked, such as "1.2.3". Compare it with STAMINA_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
