//! Seeded dice, and the dice that an action needs.

use std::mem::MaybeUninit;

use stamina_core::{Dice, Roll};

use crate::error::guard;
use crate::value::put;
use crate::{stamina_error, stamina_result};

/// No action rolls more dice than this.
pub const STAMINA_MAX_DICE: usize = 1024;
const _: () = assert!(stamina_core::MAX_DICE <= STAMINA_MAX_DICE);

/// Seeded dice. One seed gives the same faces on every platform, and in Rust and JavaScript.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct stamina_dice {
    /// The position in the sequence. Keep these numbers to carry on later, here or in JavaScript.
    pub state: [u32; 4],
}

/// Some dice of one size, such as 9d6.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_die_set {
    /// How many dice.
    pub count: i32,
    /// The sides of each.
    pub sides: i32,
}

/// All the dice that one action rolls, in the order in which their faces are given.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_roll {
    /// How many `sets` there are. It is often 0.
    pub count: usize,
    /// The dice.
    pub sets: [stamina_die_set; 8],
}
const _: () = assert!(stamina_core::MAX_TERMS == 8);

impl From<Roll> for stamina_roll {
    fn from(roll: Roll) -> Self {
        let mut out = Self::default();
        for set in roll.sets() {
            out.sets[out.count] =
                stamina_die_set { count: set.count.into(), sides: set.sides.into() };
            out.count += 1;
        }
        out
    }
}

/// The dice of this seed. JavaScript takes seeds below 2^53.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_dice_from_seed(seed: u64) -> stamina_dice {
    stamina_dice { state: Dice::new(seed).state() }
}

/// Dice that the operating system seeds.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_dice_from_entropy(
    out: Option<&mut MaybeUninit<stamina_dice>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || put(out, stamina_dice { state: stamina_json::unseeded_dice()?.state() }))
}
