//! The requests, which are named after the functions of the npm package.

use serde::Serialize;
use stamina_core::read::{Input, Seeded, fields, list, peek};
use stamina_core::simulate::Simulation;
use stamina_core::words::Narrator;
use stamina_core::{
    Catalog, Character, Dice, Error, Event, Field, MAX_NUMBER, Named, Outcome, Problem, Sheet,
};

use crate::{Failure, unseeded_dice_for};

#[derive(Clone, Copy)]
enum Kind {
    CreateCharacter,
    CreateAtShare,
    UpdateSheet,
    Resize,
    Convert,
    Status,
    DiceFor,
    Apply,
    Forecast,
    Dice,
    Catalog,
    DescribeEvent,
    DescribeEvents,
    Simulate,
}

impl Named for Kind {
    const ALL: &[Self] = &[
        Self::CreateCharacter,
        Self::CreateAtShare,
        Self::UpdateSheet,
        Self::Resize,
        Self::Convert,
        Self::Status,
        Self::DiceFor,
        Self::Apply,
        Self::Forecast,
        Self::Dice,
        Self::Catalog,
        Self::DescribeEvent,
        Self::DescribeEvents,
        Self::Simulate,
    ];
    const NAMES: &[&str] = &[
        "createCharacter",
        "createAtShare",
        "updateSheet",
        "resize",
        "convert",
        "status",
        "diceFor",
        "apply",
        "forecast",
        "dice",
        "catalog",
        "describeEvent",
        "describeEvents",
        "simulate",
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

const REQUEST: Field = Field("request");
const TYPE: Field = Field("type");
const CHARACTER: Field = Field("character");
const SHEET: Field = Field("sheet");
const ACTION: Field = Field("action");

/// The form in which a host wants its answers.
pub trait Reply {
    /// The answer that holds `value`.
    fn of(value: impl Serialize) -> Self;
}

/// Answers a request that is in a host's own values.
///
/// # Errors
///
/// The request is invalid, or the rules refuse it.
pub fn reply<R: Reply>(request: &impl Input) -> Result<R, Failure> {
    Ok(match peek(request, REQUEST, TYPE)?.required()? {
        Kind::CreateCharacter => {
            let [_, sheet] = fields(request, REQUEST, &[TYPE, SHEET])?;
            R::of(Character::new(sheet.required()?)?)
        }
        Kind::CreateAtShare => {
            let known = &[TYPE, SHEET, Field("hp"), Field("maxHp")];
            let [_, sheet, hp, max_hp] = fields(request, REQUEST, known)?;
            R::of(Character::at_share(sheet.required()?, hp.required()?, max_hp.required()?)?)
        }
        Kind::UpdateSheet => R::of(change_sheet(request, Character::update_sheet)?),
        Kind::Resize => R::of(change_sheet(request, Character::resize)?),
        Kind::Convert => R::of(change_sheet(request, Character::convert)?),
        Kind::Status => {
            let [_, character] = fields(request, REQUEST, &[TYPE, CHARACTER])?;
            R::of(character.required::<Character>()?.status())
        }
        Kind::DiceFor => {
            let [_, character, action] = fields(request, REQUEST, &[TYPE, CHARACTER, ACTION])?;
            R::of(character.required::<Character>()?.dice_for(&action.required()?)?)
        }
        Kind::Apply => R::of(apply(request)?),
        Kind::Forecast => {
            let [_, character, plan] =
                fields(request, REQUEST, &[TYPE, CHARACTER, Field("actions")])?;
            R::of(character.required::<Character>()?.forecast_steps(&plan.required::<Vec<_>>()?)?)
        }
        Kind::Dice => {
            let [_, seed] = fields(request, REQUEST, &[TYPE, Field("seed")])?;
            R::of(seed.required::<Seeded>()?.0)
        }
        Kind::Catalog => fields(request, REQUEST, &[TYPE]).map(|_| R::of(Catalog::default()))?,
        Kind::DescribeEvent => {
            let [_, event] = fields(request, REQUEST, &[TYPE, Field("event")])?;
            R::of(event.required::<Event<'_>>()?.to_string())
        }
        Kind::DescribeEvents => R::of(describe(request)?),
        Kind::Simulate => {
            let [_, simulation] = fields(request, REQUEST, &[TYPE, Field("simulation")])?;
            R::of(simulation.required::<Simulation>()?.run()?)
        }
    })
}

fn change_sheet(
    request: &impl Input,
    change: fn(&Character, Sheet) -> Result<Character, Error>,
) -> Result<Character, Error> {
    let [_, character, sheet] = fields(request, REQUEST, &[TYPE, CHARACTER, SHEET])?;
    change(&character.required()?, sheet.required()?)
}

#[derive(Serialize)]
struct Applied {
    #[serde(flatten)]
    outcome: Outcome,
    /// Where the caller's dice have got to.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Dice>,
}

fn apply(request: &impl Input) -> Result<Applied, Failure> {
    let known = &[TYPE, CHARACTER, ACTION, Field("rolls"), Field("dice")];
    let [_, character, action, rolls, dice] = fields(request, REQUEST, known)?;
    let (character, action) = (character.required::<Character>()?, action.required()?);
    let mut dice = dice.optional::<Dice>().map_err(|error| match error {
        // The core would blame `state`, which a request does not have.
        Error::InvalidInput { problem, .. } => Field("dice").invalid(problem),
        other => other,
    })?;
    let outcome = match (rolls.value(), &mut dice) {
        (None, None) => character.apply(&action, &mut unseeded_dice_for(&character, &action)?)?,
        (None, Some(dice)) => character.apply(&action, dice)?,
        (Some(rolls), None) => {
            character.apply_rolls(&action, &list(rolls, Field("rolls"), MAX_NUMBER as usize)?)?
        }
        (Some(_), Some(_)) => Err(Field("rolls").invalid(Problem::ConflictsWith(Field("dice"))))?,
    };
    Ok(Applied { outcome, dice })
}

fn describe(request: &impl Input) -> Result<Vec<String>, Error> {
    const EVENTS: Field = Field("events");
    let known = &[TYPE, EVENTS, ACTION, Field("hideTotals")];
    let [_, events, action, hide_totals] = fields(request, REQUEST, known)?;
    let events = events.value().ok_or(EVENTS.invalid(Problem::Missing))?;
    let (action, hide_totals) = (action.optional()?, hide_totals.optional()?.unwrap_or(false));
    let narrator = Narrator { action, hide_totals, ..Narrator::default() };
    Ok(narrator.lines(&list(events, EVENTS, MAX_NUMBER as usize)?))
}
