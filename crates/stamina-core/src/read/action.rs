//! The lists and texts in actions and events.

use alloc::borrow::Cow;

use super::{Input, Read, list};
use crate::{
    Error, Expected, Field, MAX_DESCRIPTION, MAX_DICE, MAX_METAMAGIC, Metamagic, MetamagicFeat,
    Named, Problem,
};

impl Read for Cow<'_, str> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        // One character too many is enough for the action's own check to refuse it.
        let text = input.text(MAX_DESCRIPTION + 1).map(|text| text.into_owned().into());
        text.ok_or_else(|| field.invalid(Problem::NotA(Expected::Text)))
    }
}

impl Read for Cow<'_, [u8]> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        list(input, field, MAX_DICE).map(Cow::Owned)
    }
}

impl Read for Cow<'_, [Metamagic]> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        list(input, field, MAX_METAMAGIC).map(Cow::Owned)
    }
}

impl Read for Metamagic {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        if input.number().is_some() {
            Read::read(input, field).map(Self::Levels)
        } else {
            let wrong = Problem::NotA(Expected::NumberOrName(MetamagicFeat::NAMES));
            Read::read(input, field).map(Self::Feat).map_err(|_| field.invalid(wrong))
        }
    }
}
