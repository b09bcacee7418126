//! The header's limits hold the most that the rules can make.

use serde_json::{Map, Value, json};
use stamina::{STAMINA_MAX_EVENTS, STAMINA_MAX_SAVED};
use stamina_core::schema::{Record, Type};
use stamina_core::{Action, Character, Dice, HitDie, MAX_TERMS, Named, Ruleset, Setting, Sheet};

/// Each field of a record at its longest in JSON, and not at a default that would leave it out.
fn longest(record: &Record) -> Map<String, Value> {
    let fields = record.fields.iter().map(|entry| {
        let values = match entry.holds {
            Type::Number => vec![json!(entry.min), json!(entry.max), json!(entry.max - 1)],
            Type::Switch => vec![json!(true), json!(false)],
            Type::Name(names) => names.names.iter().map(|name| json!(name)).collect(),
            Type::HitDie => vec![json!(20)],
            Type::Record(inner) => vec![longest(inner).into()],
            other => panic!("no longest value is known for {other:?}"),
        };
        let default = json!(entry.default.map_or(Setting::Other, |default| default()));
        let written = values.into_iter().filter(|value| *value != default);
        (entry.field.to_string(), written.max_by_key(|value| value.to_string().len()).unwrap())
    });
    fields.collect()
}

#[test]
fn the_largest_character_fits_its_buffer() {
    for (ruleset, conflicting) in
        Ruleset::NAMES.iter().flat_map(|name| [(name, "keepTotal"), (name, "maxStamina")])
    {
        let mut sheet = longest(Sheet::TABLE);
        sheet.remove(conflicting);
        sheet["ruleset"] = json!(ruleset);
        let rested = Character::new(serde_json::from_value(sheet.into()).unwrap()).unwrap();
        // All that play can add to a stored character comes to well under 256 bytes.
        let length = serde_json::to_string(&rested).unwrap().len() + 256;
        assert!(length < STAMINA_MAX_SAVED, "{length} bytes under {ruleset}");
    }
}

#[test]
fn the_longest_working_fits_its_array() {
    let amount = ["9d6"; MAX_TERMS].join("+").parse().unwrap();
    let hit = Action::Damage { amount, bypass_stamina: false };
    let ward = serde_json::from_value(json!({ "type": "set", "tempHp": 1 })).unwrap();
    for &ruleset in Ruleset::ALL {
        let (strength, wisdom, hit_die) = (Some(9), Some(9), Some(HitDie::D8));
        let sheet = Sheet { strength, wisdom, hit_die, ..Sheet::new(ruleset, 14, 20) };
        let warded = Character::new(sheet).unwrap().apply_rolls(&ward, &[]).unwrap().character;
        let count = warded.apply(&hit, &mut Dice::new(1)).unwrap().events().count();
        assert!((MAX_TERMS + 5..=STAMINA_MAX_EVENTS).contains(&count), "{count} under {ruleset}");
    }
}
