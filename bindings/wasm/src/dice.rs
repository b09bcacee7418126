//! Dice whose state lives in JavaScript, so that nothing has to be freed.

use std::cell::RefCell;
use std::convert::Infallible;

use js_sys::{Math, Reflect};
use stamina_core::rand_core::TryRng;
use stamina_core::read::{Input, Read};
use stamina_core::{Dice, Error, Expected, Field, Problem};

use crate::input::Value;

/// Runs `roll` with a JavaScript `Dice`, which moves on only if it succeeds.
pub(crate) fn lend<T>(
    value: &Value,
    roll: impl FnOnce(&mut Dice) -> Result<T, Error>,
) -> Result<T, Error> {
    let wrong = || Field("dice").invalid(Problem::NotA(Expected::Other("made by new Dice(seed)")));
    let state = value.field(Field("state")).ok_or_else(wrong)?;
    let mut dice = Dice::read(&state, Field("dice"))?;
    let result = roll(&mut dice)?;
    let save =
        |(index, word): (u32, u32)| Reflect::set_u32(&state.0, index, &word.into()) == Ok(true);
    let frozen = Problem::NotA(Expected::Other("free to move on, not frozen"));
    if (0..).zip(dice.state()).all(save) { Ok(result) } else { Err(Field("dice").invalid(frozen)) }
}

/// The dice of callers who bring none, seeded from the platform when they are first rolled.
pub(crate) struct Unseeded;

thread_local! {
    // Dice keep no secrets, and Node takes milliseconds to load Web Crypto.
    static SHARED: RefCell<Dice> = RefCell::new(Dice::new(Math::random().to_bits()));
}

impl TryRng for Unseeded {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        SHARED.with_borrow_mut(TryRng::try_next_u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        SHARED.with_borrow_mut(TryRng::try_next_u64)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        SHARED.with_borrow_mut(|dice| dice.try_fill_bytes(bytes))
    }
}
