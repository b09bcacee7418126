//! Actions, and plans of them.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::object::entries;
use super::{Input, Read, Slot, fields, list, peek};
use crate::{
    Action, ActionKind, Error, Expected, Field, HealTarget, MAX_DESCRIPTION, MAX_METAMAGIC,
    MAX_PLAN, Metamagic, MetamagicFeat, Named, Problem, SurgeSource,
};

impl Read for Action<'static> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        use Field::{
            Amount, Bonus, BypassStamina, CasterLevel, Check, Days, Dead, Dice, HandledWell, Hours,
            Hp, Marks, Roll, SpeedLost, Stamina, Surges, TempHp, To, Type,
        };
        Ok(match peek(input, field, Type)?.required()? {
            ActionKind::Damage => {
                let [_, amount, bypass] = fields(input, field, &[Type, Amount, BypassStamina])?;
                Self::Damage { amount: amount.required()?, bypass_stamina: bypass.or(false)? }
            }
            ActionKind::Lose => Self::Lose { amount: only(input, field, &[Type, Amount])? },
            ActionKind::Heal => {
                let [_, amount, dice, to] = fields(input, field, &[Type, Amount, Dice, To])?;
                let to = to.or(HealTarget::Both)?;
                Self::Heal { amount: amount.required()?, dice: dice.or(0)?, to }
            }
            ActionKind::Exert => {
                let [_, well, speed] = fields(input, field, &[Type, HandledWell, SpeedLost])?;
                Self::Exert { handled_well: well.required()?, speed_lost: speed.or(0)? }
            }
            ActionKind::Rest => Self::Rest { hours: only(input, field, &[Type, Hours])? },
            ActionKind::Sleep => fields(input, field, &[Type]).map(|_| Self::Sleep)?,
            ActionKind::Set => {
                let [_, hp, stamina, surges, marks, temp_hp, dead] =
                    fields(input, field, &[Type, Hp, Stamina, Surges, Marks, TempHp, Dead])?;
                Self::Set {
                    hp: hp.optional()?,
                    stamina: stamina.optional()?,
                    surges: surges.optional()?,
                    marks: marks.optional()?,
                    temp_hp: temp_hp.optional()?,
                    dead: dead.optional()?,
                }
            }
            ActionKind::Surge => surge(input, field)?,
            ActionKind::HealSpell => {
                let [_, level, amount] = fields(input, field, &[Type, CasterLevel, Amount])?;
                Self::HealSpell { caster_level: level.required()?, amount: amount.or(0)? }
            }
            ActionKind::Vigor => fields(input, field, &[Type]).map(|_| Self::Vigor)?,
            ActionKind::HealersKit => {
                Self::HealersKit { check: only(input, field, &[Type, Check])? }
            }
            ActionKind::MedicalCare => {
                Self::MedicalCare { check: only(input, field, &[Type, Check])? }
            }
            ActionKind::BedRest => {
                let [_, days] = fields(input, field, &[Type, Days])?;
                Self::BedRest { days: days.or(1)? }
            }
            ActionKind::Augment => Self::Augment { roll: only(input, field, &[Type, Roll])? },
            ActionKind::Cast => cast(input, field)?,
            ActionKind::CollapseSave => {
                Self::CollapseSave { bonus: only(input, field, &[Type, Bonus])? }
            }
        })
    }
}

fn surge(input: &impl Input, field: Field) -> Result<Action<'static>, Error> {
    let known = &[Field::Type, Field::Source, Field::Description, Field::Hp];
    let [_, source, text, hp] = fields(input, field, known)?;
    let source = source.required()?;
    let description =
        if source == SurgeSource::Power { text.or(Cow::default())? } else { text.required()? };
    Ok(match hp.optional()? {
        Some(hp) => Action::SurgeFor { source, description, hp },
        None => Action::Surge { source, description },
    })
}

fn cast(input: &impl Input, field: Field) -> Result<Action<'static>, Error> {
    let known = &[Field::Type, Field::Level, Field::Metamagic, Field::CasterLevel];
    let [_, level, metamagic, caster_level] = fields(input, field, known)?;
    let (level, metamagic) = (level.required()?, metamagic.or(Cow::default())?);
    Ok(match caster_level.optional()? {
        Some(caster_level) => Action::CastAt { level, metamagic, caster_level },
        None => Action::Cast { level, metamagic },
    })
}

impl Read for Vec<Action<'static>> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let plan = entries(input, field, Field::Action)?;
        if plan.len() > MAX_PLAN {
            return Err(Error::PlanTooLong);
        }
        let read = |(index, entry): (usize, Slot<I>)| {
            entry.required().map_err(|error| error.in_plan(index))
        };
        plan.enumerate().map(read).collect()
    }
}

/// The one field that an action has besides its type.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "an error keeps the reference")]
fn only<I: Input, T: Read>(
    input: &I,
    field: Field,
    known: &'static [Field; 2],
) -> Result<T, Error> {
    let [_, value] = fields(input, field, known)?;
    value.required()
}

impl Read for Cow<'static, str> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        // One character too many is enough for the action's own check to refuse it.
        let text = input.text(MAX_DESCRIPTION + 1).map(|text| text.into_owned().into());
        text.ok_or_else(|| field.invalid(Problem::NotA(Expected::Text)))
    }
}

impl Read for Cow<'static, [Metamagic]> {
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
