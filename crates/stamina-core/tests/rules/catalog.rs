//! The catalog describes what the rules really accept.

use serde_json::{Value, json};
use stamina_core::{Catalog, Character, Field, Named};

use crate::{read, sheet};

/// The name and limits of each number on a sheet or among the house rules.
fn ranges() -> Vec<(&'static str, i32, i32)> {
    let Catalog { sheet, house_rules, .. } = Catalog::default();
    let on_sheet = sheet.iter().map(|range| (range.name.name(), range.min, range.max));
    let rules =
        house_rules.iter().filter_map(|rule| Some((rule.name.name(), rule.min?, rule.max?)));
    on_sheet.chain(rules).collect()
}

#[test]
fn every_ruleset_enforces_every_range() {
    let catalog = Catalog::default();
    for ruleset in &catalog.rulesets {
        for (name, min, max) in ranges() {
            let on_sheet = catalog.sheet.iter().any(|range| range.name.name() == name);
            let blamed = |value: i32| {
                let field = json!({ name: value });
                let changes = if on_sheet { field } else { json!({ "houseRules": field }) };
                let made = read(&sheet(ruleset.name.name(), &changes), Field("sheet"))
                    .and_then(Character::new);
                made.err().map(|error| Value::from(error.field_name()))
            };
            assert_eq!([min, max].map(blamed), [None, None], "{name}");
            assert_eq!([min - 1, max + 1].map(blamed), [Some(name.into()), Some(name.into())]);
        }
    }
}

#[test]
fn it_lists_each_rulesets_actions() {
    let catalog = json!(Catalog::default());
    let banded =
        json!(["damage", "heal", "exert", "rest", "sleep", "set", "surge", "lose", "travel"]);
    let has =
        json!({ "soaks": false, "caps": true, "marks": false, "surges": true, "kills": false });
    assert_eq!(catalog["rulesets"][1], json!({ "name": "pool", "actions": banded, "has": has }));
    assert_eq!(catalog["rulesets"][0]["actions"].as_array().unwrap().len(), 16);
    assert_eq!(catalog["careDc"], 15);
    assert_eq!(catalog["metamagic"][7], json!({ "name": "quicken", "levels": 4 }));
    assert_eq!(catalog["hitDice"], json!([4, 6, 8, 10, 12, 20]));
}

#[test]
fn it_describes_each_field_of_an_action() {
    let catalog = json!(Catalog::default());
    let field = |action: &str, at: usize| {
        let actions = catalog["actions"].as_array().unwrap();
        actions.iter().find(|entry| entry["name"] == action).unwrap()["fields"][at].clone()
    };
    assert_eq!(
        field("heal", 2),
        json!({
            "name": "to", "holds": "choice", "required": false, "default": "both", "min": null,
            "max": null, "choices": ["both", "hp", "stamina"], "rulesets": ["buffer"],
        })
    );
    assert_eq!(
        field("cast", 2),
        json!({
            "name": "casterLevel", "holds": "number", "required": false, "default": null, "min": 0,
            "max": 100, "choices": [], "rulesets": ["buffer", "pool", "marks"],
        })
    );
    assert_eq!(field("cast", 0)["required"], true);
}

#[test]
fn every_house_rule_has_a_topic() {
    assert!(Catalog::default().house_rules.iter().all(|rule| rule.topic.is_some()));
}
