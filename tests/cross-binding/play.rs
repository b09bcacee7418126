//! Plays the steps on standard input with the core alone, and prints a line for each.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use stamina_core::read::{Read, Seeded};
use stamina_core::simulate::Simulation;
use stamina_core::words::Narrator;
use stamina_core::{Character, Dice, Error, Field, Named};

fn read<T: Read>(step: &Value, field: Field) -> Result<T, Error> {
    T::read(&&step[field.name()], field)
}

fn play(step: &Value, character: &mut Option<Character>, dice: &mut Dice) -> Result<Value, Error> {
    let has = |name| step.get(name).is_some();
    if has("seed") {
        *dice = read::<Seeded>(step, Field("seed"))?.0;
        let sheet = read(step, Field("sheet"))?;
        *character = Some(match step.get("share") {
            Some(it) => {
                Character::at_share(sheet, read(it, Field("hp"))?, read(it, Field("maxHp"))?)
            }
            None => Character::new(sheet),
        }?);
        return Ok(json!({}));
    }
    let character = character.as_mut().expect("the first step makes a character");
    if has("simulation") {
        return Ok(json!({ "report": read::<Simulation>(step, Field("simulation"))?.run()? }));
    } else if has("actions") {
        return Ok(
            json!({ "forecast": character.forecast_steps(&read::<Vec<_>>(step, Field("actions"))?)? }),
        );
    } else if let Some(text) = step["load"].as_str() {
        *character = serde_json::from_str(text).expect("the stored character loads");
        return Ok(json!({}));
    } else if has("resize") {
        *character = character.resize(read(step, Field("sheet"))?)?;
        return Ok(json!({}));
    } else if has("convert") {
        *character = character.convert(read(step, Field("sheet"))?)?;
        return Ok(json!({}));
    } else if has("sheet") {
        *character = character.update_sheet(read(step, Field("sheet"))?)?;
        return Ok(json!({}));
    }
    let action = read(step, Field("action"))?;
    let roll = character.dice_for(&action)?;
    let outcome = match serde_json::from_value::<Vec<i32>>(step["rolls"].clone()) {
        Ok(rolls) => character.apply_rolls(&action, &rolls)?,
        Err(_) => character.apply(&action, dice)?,
    };
    *character = outcome.character;
    let events: Vec<_> = outcome.events().collect();
    let onlooker =
        Narrator { action: Some(action.kind()), hide_totals: true, ..Narrator::default() };
    let [told, seen] = [Narrator::default(), onlooker].map(|it| it.lines(&events).join("\n"));
    let each: Vec<_> = events.iter().map(ToString::to_string).collect();
    Ok(json!({ "roll": roll, "events": events, "told": told, "seen": seen, "each": each }))
}

fn failure(error: &Error) -> Value {
    let (min, max) = error.range().map(RangeInclusive::into_inner).unzip();
    let field = error.field_name().unwrap_or_default();
    let (code, reason) = (error.code().name(), error.reason());
    json!({ "error": code, "field": field, "min": min, "max": max, "reason": reason })
}

fn main() -> serde_json::Result<()> {
    let (mut character, mut dice) = (None, Dice::new(0));
    for step in serde_json::from_reader::<_, Vec<Value>>(std::io::stdin().lock())? {
        let mut line =
            play(&step, &mut character, &mut dice).unwrap_or_else(|error| failure(&error));
        line["status"] = json!(character.as_ref().map(Character::status));
        line["saved"] = json!(serde_json::to_string(&character)?);
        line["dice"] = json!(dice);
        println!("{line}");
    }
    Ok(())
}
