//! Which dice an action rolls, and where their faces come from.

mod roll;
mod seeded;

pub use roll::{DieSet, MAX_DICE, Roll};
pub(crate) use roll::{Faces, Term};
pub use seeded::Dice;
