//! Dice that give the same faces on every platform and in every release.

use core::convert::Infallible;

use rand_core::{SeedableRng, TryRng};
use rand_xoshiro::Xoshiro128StarStar;

use crate::{Error, Expected, Field, Problem};

/// A seeded generator (xoshiro128**) whose state can be saved. One seed gives the same faces in
/// Rust, JavaScript and C.
///
/// ```
/// use stamina_core::{Action, AugmentedRoll, Character, Dice, Ruleset, Sheet};
///
/// let fighter = Character::new(Sheet::new(Ruleset::Buffer, 14, 40))?;
/// let push = Action::Augment { roll: AugmentedRoll::Attack };
///
/// let mut dice = Dice::new(7);
/// let mut restored = Dice::from_state(dice.state())?;
/// assert_eq!(fighter.apply(&push, &mut dice)?, fighter.apply(&push, &mut restored)?);
/// # Ok::<(), stamina_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro128StarStar);

impl Dice {
    pub(crate) const BAD_STATE: Problem =
        Problem::NotA(Expected::Other("the four 32-bit numbers that some dice were saved as"));

    /// The dice of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128StarStar::seed_from_u64(seed))
    }

    /// The position in the sequence, for [`from_state`](Self::from_state).
    pub fn state(&self) -> [u32; 4] {
        let bytes = self.0.state();
        let mut words = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        core::array::from_fn(|_| words.next().unwrap_or_default())
    }

    /// Dice that carry on from a saved [`state`](Self::state).
    ///
    /// # Errors
    ///
    /// The state is all zeros, which no dice ever reach.
    pub fn from_state(state: [u32; 4]) -> Result<Self, Error> {
        if state == [0; 4] {
            return Err(Field("state").invalid(Self::BAD_STATE));
        }
        let mut seed = [0; 16];
        seed.copy_from_slice(state.map(u32::to_le_bytes).as_flattened());
        Ok(Self(Xoshiro128StarStar::from_seed(seed)))
    }
}

impl TryRng for Dice {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Dice {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state().serialize(serializer)
    }
}
