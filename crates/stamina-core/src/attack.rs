//! An attack roll of the base game, for forecasts and simulated fights.

use crate::Formula;
use crate::field::ANY_NUMBER;
use crate::schema::record;

record! {
    /// An attack on the character. A natural 1 misses, and a natural 20 hits and rolls the dice of
    /// its damage twice.
    pub struct Attack {
        /// What is added to the d20.
        bonus: i32, within ANY_NUMBER;
        /// The total that hits.
        armor_class: i32, within ANY_NUMBER;
        /// What a hit deals.
        damage: Formula;
    }
}

/// The face of the d20 that rolls the damage dice twice.
pub(crate) const CRITICAL: i32 = 20;

/// The lowest face of the d20 that hits.
#[inline]
pub(crate) fn face_to_hit(bonus: i32, armor_class: i32) -> i32 {
    (armor_class - bonus).clamp(2, CRITICAL)
}

/// How many faces of the d20 hit.
#[inline]
pub(crate) fn faces_that_hit(bonus: i32, armor_class: i32) -> i32 {
    CRITICAL + 1 - face_to_hit(bonus, armor_class)
}
