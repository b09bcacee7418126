//! Which dice an action rolls, and where their faces come from.

mod formula;
mod roll;
mod seeded;

pub use formula::{Formula, MAX_TERMS};
pub(crate) use roll::{Counts, Faces, Term};
pub use roll::{DieSet, MAX_DICE, Roll};
pub use seeded::Dice;
