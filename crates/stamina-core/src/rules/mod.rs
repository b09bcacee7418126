//! The rules: a module for each ruleset, and one for each part that they share.
//!
//! A ruleset gives `stats` (the limits of a sheet), `roll_for` (the dice of an action, or a
//! refusal) and `resolve` (what the action does with their total).

pub(crate) mod buffer;
pub(crate) mod marks;
pub(crate) mod pool;

mod banded;
pub(crate) mod bands;
mod exertion;
mod harm;
mod recovery;
pub(crate) mod set;
mod surge;
