//! The scenario files that every binding runs.

use std::fs;

use serde_json::{Value, json};
use stamina_core::{Character, Error, Field, Named};

use crate::read;

fn take(character: &Character, step: &Value) -> Result<Character, Error> {
    if let Some(sheet) = step.get("sheet") {
        let change = match (step["resize"] == true, step["convert"] == true) {
            (true, _) => Character::resize,
            (_, true) => Character::convert,
            _ => Character::update_sheet,
        };
        return change(character, read(sheet, Field("sheet"))?);
    }
    let rolls: Vec<i32> = serde_json::from_value(step["rolls"].clone()).unwrap_or_default();
    Ok(character.apply_rolls(&read(&step["action"], Field("action"))?, &rolls)?.character)
}

fn expect(character: &Character, expected: &Value, place: &str) {
    let status = json!(character.status());
    for (field, value) in expected.as_object().into_iter().flatten() {
        assert_eq!(status.get(field), Some(value), "{field} in {place}");
    }
}

fn start(scenario: &Value) -> Result<Character, Error> {
    let sheet = read(&scenario["sheet"], Field("sheet"))?;
    let Some(share) = scenario.get("share") else { return Character::new(sheet) };
    let [hp, max_hp] = ["hp", "maxHp"].map(|name| read(&share[name], Field(name)));
    Character::at_share(sheet, hp?, max_hp?)
}

fn run(scenario: &Value) {
    let name = scenario["name"].as_str().unwrap();
    let mut character = start(scenario).unwrap();
    expect(&character, &scenario["expect"], name);
    for step in scenario["steps"].as_array().unwrap() {
        let place = format!("{name}: {step}");
        let result = take(&character, step);
        let code = result.as_ref().err().map(|error| error.code().name());
        assert_eq!(code, step["error"].as_str(), "{place}");
        character = result.unwrap_or(character);
        expect(&character, &step["expect"], &place);
    }
}

#[test]
fn every_scenario_passes() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/scenarios"));
    let scenarios: Vec<Value> = folder
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
        .flat_map(|path| serde_json::from_slice::<Vec<Value>>(&fs::read(path).unwrap()).unwrap())
        .collect();
    assert!(scenarios.len() > 50, "only {} scenarios were found", scenarios.len());
    scenarios.iter().for_each(run);
}
