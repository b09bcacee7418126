//! The C types that `./dev generate` writes from the core's tables, and the names that they use.

#![allow(missing_docs, reason = "the members of a union are documented by their types")]
#![allow(
    clippy::wildcard_imports,
    clippy::useless_conversion,
    clippy::too_many_lines,
    reason = "the generator treats every field alike"
)]

mod actions;
mod constants;
mod events;
mod records;

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use stamina_core::simulate::{Ability, SpentLoses, Targeting};
use stamina_core::*;

pub use actions::*;
pub use constants::*;
pub use events::*;
pub use records::*;

use crate::action::{MetamagicRoom, metamagic, stamina_metamagic};
use crate::convert::{Numbered, ToCore, formula, number, text};
use crate::error::Fault;
use crate::event::stamina_event_rolled;
use crate::optional::{stamina_bands, stamina_optional, stamina_optional_bool};
use crate::value::CBool;
