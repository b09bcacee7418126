//! The core's narrator, with a caller's translation.

use std::cell::OnceCell;

use js_sys::{Function, Object, Reflect};
use stamina_core::read::{Input, fields, list};
use stamina_core::words::Narrator;
use stamina_core::{Event, Expected, Field, Problem};
use wasm_bindgen::prelude::*;

use crate::input::Value;
use crate::{Answer, Thrown, answer, read};

/// Far more than any action has.
const MOST_EVENTS: usize = 10_000;
const TRANSLATE: Field = Field("translate");
const NOT_A_TRANSLATION: Problem = Problem::NotA(Expected::Other("a function that returns text"));

#[wasm_bindgen(js_name = describeEvent)]
pub fn describe_event(event: JsValue) -> Answer {
    answer(&read::<Event<'_>>(event, Field("event"))?.to_string())
}

#[wasm_bindgen(js_name = describeEvents)]
pub fn describe_events(events: JsValue, options: JsValue) -> Answer {
    let events = list(&Value::from(events), Field("events"), MOST_EVENTS)?;
    let options = Value::from(options);
    if options.is_null() {
        return answer(&Narrator::default().lines(&events));
    }
    let known = &[Field("action"), Field("hideTotals"), TRANSLATE];
    let [action, hide_totals, translate] = fields(&options, Field("options"), known)?;
    let narrator = Narrator {
        action: action.optional()?,
        hide_totals: hide_totals.optional()?.unwrap_or_default(),
        ..Narrator::default()
    };
    match translate.value() {
        Some(function) => answer(&translated(narrator, &events, function)?),
        None => answer(&narrator.lines(&events)),
    }
}

fn translated(
    narrator: Narrator<'_>,
    events: &[Event<'_>],
    function: &Value,
) -> Result<Vec<String>, Thrown> {
    let function = function.js.dyn_ref().ok_or_else(|| TRANSLATE.invalid(NOT_A_TRANSLATION))?;
    // The narrator cannot fail, so the first failure waits here until it has finished.
    let failure = OnceCell::new();
    let translate = &|key: &str, values: &[(&str, String)]| {
        if failure.get().is_none() {
            match call(function, key, values) {
                Ok(text) => return text,
                Err(thrown) => _ = failure.set(thrown),
            }
        }
        String::new()
    };
    let lines = Narrator { translate, ..narrator }.lines(events);
    failure.into_inner().map_or(Ok(lines), Err)
}

fn call(function: &Function, key: &str, values: &[(&str, String)]) -> Result<String, Thrown> {
    let object = Object::new();
    for (name, value) in values {
        Reflect::set(&object, &(*name).into(), &value.into()).map_err(Thrown)?;
    }
    let text = function.call2(&JsValue::UNDEFINED, &key.into(), &object).map_err(Thrown)?;
    Ok(text.as_string().ok_or_else(|| TRANSLATE.invalid(NOT_A_TRANSLATION))?)
}
