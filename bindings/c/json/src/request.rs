//! The requests, which are named after the functions of the npm package.

use serde::Serialize;
use serde_json::Value;
use stamina_core::read::{Seeded, fields, list, peek};
use stamina_core::{Catalog, Character, Dice, Error, Field, MAX_NUMBER, Named, Outcome, Problem};

use crate::{Answer, Failure, unseeded_dice_for};

#[derive(Clone, Copy)]
enum Kind {
    CreateCharacter,
    UpdateSheet,
    Resize,
    Status,
    DiceFor,
    Apply,
    Forecast,
    Dice,
    Catalog,
}

impl Named for Kind {
    const ALL: &[Self] = &[
        Self::CreateCharacter,
        Self::UpdateSheet,
        Self::Resize,
        Self::Status,
        Self::DiceFor,
        Self::Apply,
        Self::Forecast,
        Self::Dice,
        Self::Catalog,
    ];
    const NAMES: &[&str] = &[
        "createCharacter",
        "updateSheet",
        "resize",
        "status",
        "diceFor",
        "apply",
        "forecast",
        "dice",
        "catalog",
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub(crate) fn answer(request: &Value) -> Result<String, Failure> {
    use Field::{Action, Actions, Request, Seed, Sheet, Type};
    const CHARACTER: Field = Field::Character;

    Ok(match peek(&request, Request, Type)?.required()? {
        Kind::CreateCharacter => {
            let [_, sheet] = fields(&request, Request, &[Type, Sheet])?;
            ok(Character::new(sheet.required()?)?)
        }
        Kind::UpdateSheet => {
            let [_, character, sheet] = fields(&request, Request, &[Type, CHARACTER, Sheet])?;
            ok(character.required::<Character>()?.update_sheet(sheet.required()?)?)
        }
        Kind::Resize => {
            let [_, character, sheet] = fields(&request, Request, &[Type, CHARACTER, Sheet])?;
            ok(character.required::<Character>()?.resize(sheet.required()?)?)
        }
        Kind::Status => {
            let [_, character] = fields(&request, Request, &[Type, CHARACTER])?;
            ok(character.required::<Character>()?.status())
        }
        Kind::DiceFor => {
            let [_, character, action] = fields(&request, Request, &[Type, CHARACTER, Action])?;
            ok(character.required::<Character>()?.dice_for(&action.required()?)?)
        }
        Kind::Apply => ok(apply(request)?),
        Kind::Forecast => {
            let [_, character, plan] = fields(&request, Request, &[Type, CHARACTER, Actions])?;
            ok(character.required::<Character>()?.forecast(&plan.required::<Vec<_>>()?)?)
        }
        Kind::Dice => {
            let [_, seed] = fields(&request, Request, &[Type, Seed])?;
            ok(seed.required::<Seeded>()?.0)
        }
        Kind::Catalog => fields(&request, Request, &[Type]).map(|_| ok(Catalog::default()))?,
    })
}

#[derive(Serialize)]
struct Applied {
    #[serde(flatten)]
    outcome: Outcome,
    /// Where the caller's dice have got to.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Dice>,
}

fn apply(request: &Value) -> Result<Applied, Failure> {
    let known = &[Field::Type, Field::Character, Field::Action, Field::Rolls, Field::Dice];
    let [_, character, action, rolls, dice] = fields(&request, Field::Request, known)?;
    let (character, action) = (character.required::<Character>()?, action.required()?);
    let mut dice = dice.optional::<Dice>().map_err(|error| match error {
        // The core would blame `state`, which a request does not have.
        Error::InvalidInput { problem, .. } => Field::Dice.invalid(problem),
        other => other,
    })?;
    let outcome = match (rolls.value(), &mut dice) {
        (None, None) => character.apply(&action, &mut unseeded_dice_for(&character, &action)?)?,
        (None, Some(dice)) => character.apply(&action, dice)?,
        (Some(rolls), None) => {
            character.apply_rolls(&action, &list(rolls, Field::Rolls, MAX_NUMBER as usize)?)?
        }
        (Some(_), Some(_)) => Err(Field::Rolls.invalid(Problem::ConflictsWith(Field::Dice)))?,
    };
    Ok(Applied { outcome, dice })
}

fn ok(value: impl Serialize) -> String {
    Answer::Ok(value).to_text()
}
