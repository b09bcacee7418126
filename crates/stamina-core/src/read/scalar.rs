//! Numbers, switches, names and dice.

use super::{Input, Read};
use crate::{Dice, Error, Expected, Field, HitDie, MAX_NUMBER, Named, Problem};

/// `3.0` is whole, because some hosts write every number that way.
#[expect(clippy::cast_possible_truncation, clippy::cast_precision_loss, clippy::float_cmp)]
fn whole<T: TryFrom<i64>>(input: &impl Input) -> Option<T> {
    let number = input.number()?;
    let whole = number as i64;
    if whole as f64 == number { T::try_from(whole).ok() } else { None }
}

impl Read for i32 {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        // Any number that fits is left to the check on its field, which knows the exact range.
        whole(input).ok_or_else(|| {
            let huge = input.number().is_some_and(|number| number.abs() > MAX_NUMBER.into());
            let too_large = Problem::Huge { min: -MAX_NUMBER, max: MAX_NUMBER };
            field.invalid(if huge { too_large } else { Problem::NotA(Expected::WholeNumber) })
        })
    }
}

impl Read for u8 {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let value = i32::read(input, field)?;
        let (min, max) = (Self::MIN.into(), Self::MAX.into());
        value.try_into().map_err(|_| field.invalid(Problem::OutOfRange { value, min, max }))
    }
}

impl<T: Read> Read for Option<T> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        if input.is_null() { Ok(None) } else { T::read(input, field).map(Some) }
    }
}

impl Read for bool {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        input.boolean().ok_or_else(|| field.invalid(Problem::NotA(Expected::Boolean)))
    }
}

impl<T: Named> Read for T {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let named = input.place_in(T::NAMES).and_then(|place| T::ALL.get(place).copied());
        named.ok_or_else(|| field.invalid(Problem::NotA(Expected::Name(T::NAMES))))
    }
}

impl Read for HitDie {
    fn read<I: Input>(input: &I, _: Field) -> Result<Self, Error> {
        whole(input).unwrap_or(0).try_into()
    }
}

/// New dice, read from their seed. [`Dice`] themselves are read from a saved state.
pub struct Seeded(pub Dice);

impl Read for Seeded {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        seed(input, field).map(|seed| Self(Dice::new(seed)))
    }
}

pub(crate) fn seed(input: &impl Input, field: Field) -> Result<u64, Error> {
    // Past 2^53 a host's number may not be the one that was typed.
    let wrong = Problem::NotA(Expected::Other("a whole number from 0 to 2^53 - 1"));
    let seed = whole(input).filter(|seed: &u64| *seed < 1 << f64::MANTISSA_DIGITS);
    input.bits().or(seed).ok_or_else(|| field.invalid(wrong))
}

impl Read for Dice {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let word = |index| whole(&input.entry(index)?);
        let words = || Some([word(0)?, word(1)?, word(2)?, word(3)?]);
        let state = (input.length() == Some(4)).then(words).flatten();
        state
            .and_then(|state| Self::from_state(state).ok())
            .ok_or_else(|| field.invalid(Self::BAD_STATE))
    }
}
