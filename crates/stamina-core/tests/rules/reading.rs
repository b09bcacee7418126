//! Untyped input is read strictly, and an error names its cause.

use serde_json::{Value, json};
use stamina_core::read::Seeded;
use stamina_core::{
    Action, Character, Dice, Error, ErrorCode, FORMAT_VERSION, Field, Formula, MetamagicFeat,
    ProblemCode, Ruleset, Sheet, SurgeSource,
};

use crate::{action, character, read, sheet, standing_at};

fn stored(ruleset: &str, changes: &Value) -> Result<Character, Error> {
    let mut stored = json!(character(ruleset, &json!({})));
    stored.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    read(&stored, Field("character"))
}

#[test]
fn whole_floats_and_nulls_read_as_the_clean_form() {
    let clean = action(&json!({ "type": "heal", "amount": 3 }));
    assert_eq!(action(&json!({ "to": null, "dice": null, "amount": 3.0, "type": "heal" })), clean);
    let loose = json!({ "hitDie": 8.0, "maxStamina": null, "houseRules": { "deathAt": null } });
    assert_eq!(character("pool", &loose), character("pool", &json!({})));
}

#[test]
fn a_constructor_has_the_defaults_of_the_json() {
    let formula: Formula = "2d6+3".parse().unwrap();
    let cases = [
        (Action::damage(9), json!({ "type": "damage", "amount": 9 })),
        (Action::damage(formula), json!({ "type": "damage", "amount": "2d6+3" })),
        (Action::heal(9), json!({ "type": "heal", "amount": 9 })),
        (Action::heal(formula), json!({ "type": "heal", "amount": "2d6+3" })),
        (
            Action::surge(SurgeSource::Ration, "Tea"),
            json!({ "type": "surge", "source": "ration", "description": "Tea" }),
        ),
        (
            Action::cast(3, vec![MetamagicFeat::Still.into()]),
            json!({ "type": "cast", "level": 3, "metamagic": ["still"] }),
        ),
    ];
    for (made, text) in cases {
        assert_eq!((&made, &json!(made)), (&action(&text), &text));
    }
}

#[test]
fn a_bad_action_names_its_field() {
    let surge = |text: Value| json!({ "type": "surge", "source": "social", "description": text });
    let cases = [
        (json!("sleep"), "action must be an object"),
        (json!([]), "action must be an object"),
        (json!({}), "type is missing"),
        (json!({ "type": "damage" }), "amount is missing"),
        (
            json!({ "type": "damage", "amout": 3 }),
            "action has an unknown field \"amout\"; it takes type, amount, bypassStamina",
        ),
        (
            json!({ "type": "sleep", "hours": null }),
            "action has an unknown field \"hours\"; it takes type, poorly, hp",
        ),
        (
            json!({ "type": "damage", "amount": "3" }),
            "amount must be a whole number, or a dice formula such as 2d6+3",
        ),
        (json!({ "type": "lose", "amount": "d6" }), "amount must be a whole number"),
        (json!({ "type": "damage", "amount": 2.5 }), "amount must be a whole number"),
        (json!({ "type": "damage", "amount": 1e300 }), "amount must be from 0 to 1000000"),
        (json!({ "type": "damage", "amount": -1 }), "amount must be from 0 to 1000000, not -1"),
        (json!({ "type": "exert", "handledWell": 1 }), "handledWell must be true or false"),
        (json!({ "type": "heal", "amount": 1, "to": "HP" }), "to must be one of both, hp, stamina"),
        (json!({ "type": "cast", "level": 1, "metamagic": "still" }), "metamagic must be a list"),
        (
            json!({ "type": "cast", "level": 1, "metamagic": vec![0; 21] }),
            "metamagic must not have more than 20 entries",
        ),
        (
            json!({ "type": "cast", "level": 1, "metamagic": [1, null] }),
            "metamagic has no value at index 1",
        ),
        (
            json!({ "type": "cast", "level": 1, "metamagic": ["heighten"] }),
            "metamagic must be a number or one of enlarge, extend, silent, still, empower, maximize, widen, quicken",
        ),
        (json!({ "type": "set", "marks": 1 }), "marks does not exist under the pool ruleset"),
        (surge(Value::Null), "description must not be blank"),
        (
            json!({ "type": "surge", "source": "ration", "description": "Tea", "hp": 3 }),
            "hp conflicts with source",
        ),
        (surge(7.into()), "description must be text"),
        (surge(" \n\u{A0}\u{200B}\u{FEFF}".into()), "description must not be blank"),
        (surge("x".repeat(2001).into()), "description must not be longer than 2000 characters"),
    ];
    let climber = character("pool", &json!({}));
    for (input, message) in cases {
        let error = read::<Action>(&input, Field("action"))
            .and_then(|action| climber.dice_for(&action))
            .unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (ErrorCode::InvalidInput, message));
        assert!(message.contains(error.field_name().unwrap()));
    }
    let longest = action(&surge("🎲".repeat(2000).into()));
    assert!(standing_at("pool", json!({ "hp": 1 })).dice_for(&longest).is_ok());
}

#[test]
fn a_bad_sheet_names_its_field() {
    let cases = [
        ("pool", json!({ "strength": null }), "strength is missing, and the pool ruleset needs it"),
        ("pool", json!({ "wisdom": null }), "wisdom is missing, and the pool ruleset needs it"),
        ("pool", json!({ "hitDie": null }), "hitDie is missing, and the pool ruleset needs it"),
        (
            "marks",
            json!({ "hitDie": null, "surgesPerDay": 3 }),
            "hitDie is missing, and the marks ruleset needs it",
        ),
        ("buffer", json!({ "hitDie": 7 }), "hitDie must be 4, 6, 8, 10, 12 or 20"),
        (
            "buffer",
            json!({ "keepTotal": true, "maxStamina": 0 }),
            "keepTotal conflicts with maxStamina",
        ),
        ("buffer", json!({ "houseRules": [] }), "houseRules must be an object"),
        ("vigor", json!({}), "ruleset must be one of buffer, pool, marks"),
    ];
    for (ruleset, changes, message) in cases {
        let made = read(&sheet(ruleset, &changes), Field("sheet")).and_then(Character::new);
        assert_eq!(made.unwrap_err().to_string(), message);
    }
    let misspelt = sheet("buffer", &json!({ "houseRules": { "saveDC": 12 } }));
    assert_eq!(read::<Sheet>(&misspelt, Field("sheet")).unwrap_err().field_name(), Some("saveDC"));
}

#[test]
fn an_impossible_character_is_not_read() {
    let cases = [
        ("buffer", "version", json!(0)),
        ("buffer", "hpLost", json!(-1)),
        ("buffer", "hpLost", json!(1_001_001)),
        ("buffer", "saves", json!(-1)),
        ("buffer", "dead", json!(true)),
        ("buffer", "marks", json!(0)),
        ("buffer", "downBy", json!("wounds")),
        ("pool", "staminaLost", json!(7001)),
        ("pool", "surgesSpent", json!(1001)),
        ("pool", "downBy", json!("boredom")),
        ("pool", "dead", json!(true)),
        ("pool", "tempHp", json!(-1)),
        ("pool", "tempHp", json!(1_000_001)),
        ("pool", "hpLost", json!(2_000_001)),
        ("marks", "marks", json!(-1)),
        ("marks", "staminaLost", json!(0)),
    ];
    for (ruleset, field, value) in cases {
        assert_eq!(
            stored(ruleset, &json!({ field: value })).unwrap_err().field_name(),
            Some(field)
        );
    }
    assert!(stored("buffer", &json!({ "hpLost": 1_001_000, "dead": true })).is_ok());
    assert!(stored("pool", &json!({ "staminaLost": 7000 })).is_ok());
    assert!(stored("pool", &json!({ "hpLost": 2_000_000 })).is_ok());
}

#[test]
fn an_impossible_character_of_format_3_is_not_read() {
    let former = |hp, stamina| json!({ "formerMaxHp": hp, "formerMaxStamina": stamina });
    let cases = [
        ("buffer", json!({ "hpLost": 1_001_001 }), "hpLost"),
        ("buffer", json!({ "paidLevels": -1 }), "paidLevels"),
        ("buffer", json!({ "paidLevels": 1001 }), "paidLevels"),
        ("pool", json!({ "paidLevels": 1 }), "paidLevels"),
        ("marks", json!({ "hoursWalked": -1 }), "hoursWalked"),
        ("marks", json!({ "hoursWalked": 25 }), "hoursWalked"),
        ("buffer", json!({ "formerMaxHp": 9 }), "formerMaxStamina"),
        ("buffer", json!({ "formerMaxStamina": 9 }), "formerMaxHp"),
        ("buffer", former(0, 9), "formerMaxHp"),
        ("buffer", former(9, -1), "formerMaxStamina"),
        ("pool", former(9, 9), "formerMaxHp"),
    ];
    for (ruleset, changes, field) in cases {
        assert_eq!(stored(ruleset, &changes).unwrap_err().field_name(), Some(field));
    }
}

#[test]
fn what_came_with_format_3_is_stored_as_it_was_read() {
    let ruled =
        |rule: &str| json!({ "sheet": sheet("buffer", &json!({ "houseRules": { rule: 1 } })) });
    let in_rules = ["bodyPercent", "paidLevelsPercent", "marchHours"].map(ruled);
    let in_ledger = [
        json!({ "paidLevels": 1 }),
        json!({ "hoursWalked": 1 }),
        json!({ "hpLost": 1, "formerMaxHp": 9, "formerMaxStamina": 9 }),
        json!({ "hpLost": 21_001 }),
    ];
    for changes in in_rules.into_iter().chain(in_ledger) {
        let again = json!(stored("buffer", &changes).unwrap());
        for (field, value) in changes.as_object().unwrap() {
            assert_eq!(&again[field], value);
        }
    }
}

#[test]
fn no_field_of_a_stored_character_may_be_lost() {
    for ruleset in ["buffer", "pool", "marks"] {
        for field in json!(character(ruleset, &json!({}))).as_object().unwrap().keys() {
            let error = stored(ruleset, &json!({ field: null })).unwrap_err();
            assert_eq!(error.to_string(), format!("{field} is missing"));
        }
    }
}

#[test]
fn a_stored_sheet_leaves_out_its_defaults() {
    let plain = json!({ "ruleset": "buffer", "constitution": 14, "hitPoints": 6 });
    assert_eq!(json!(Sheet::new(Ruleset::Buffer, 14, 6)), plain);
    let tuned = character("pool", &json!({ "houseRules": { "saveDc": 12, "deathAt": -10 } }));
    assert_eq!(json!(tuned)["sheet"], sheet("pool", &json!({ "houseRules": { "saveDc": 12 } })));
}

#[test]
fn a_character_is_written_in_todays_format_and_opens_from_an_earlier_one() {
    let opens_from = |version: i32, character: Character| {
        let mut stored = json!(character);
        assert_eq!(stored["version"], FORMAT_VERSION);
        stored["version"] = version.into();
        assert_eq!(read(&stored, Field("character")), Ok(character));
    };
    let set = |character: Character, values: Value| {
        character.apply_rolls(&action(&values), &[]).unwrap().character
    };
    let giant = character("marks", &json!({ "hitPoints": 1_000_000, "lowestHp": 0 }));
    let fallen = set(giant, json!({ "type": "set", "hp": -1 }));
    let tireless = json!({ "strength": 200, "houseRules": { "staminaPercent": 1000 } });
    let worn_out = set(character("pool", &tireless), json!({ "type": "set", "stamina": 1 }));
    let warded = standing_at("buffer", json!({ "tempHp": 1 }));
    let of_format_2 = [
        warded,
        giant,
        fallen.update_sheet(Sheet { lowest_hp: None, ..*giant.sheet() }).unwrap(),
        standing_at("pool", json!({ "dead": true })),
        character("pool", &json!({ "healsFromZero": true })),
        character("buffer", &json!({ "keepTotal": true })),
        character("marks", &json!({ "houseRules": { "encumbrancePercent": 0 } })),
        worn_out.update_sheet(*character("pool", &json!({})).sheet()).unwrap(),
    ];
    for character in of_format_2 {
        opens_from(2, character);
    }
    let of_format_1 = [
        set(warded, json!({ "type": "damage", "amount": 1 })),
        standing_at("buffer", json!({ "dead": true })),
        character("pool", &json!({ "healsFromZero": false })),
        character(
            "buffer",
            &json!({ "houseRules": { "metamagicAddsBase": true, "restPercent": 100 } }),
        ),
    ];
    for character in of_format_1 {
        opens_from(1, character);
    }
}

#[test]
fn an_error_gives_its_problem_and_limits_as_data() {
    use ProblemCode::{Blank, Missing, NotWhole, OutOfRange, TooLong};
    let hp = |hp: Value| json!({ "type": "set", "hp": hp });
    let surge = |text: &str| json!({ "type": "surge", "source": "social", "description": text });
    let cases = [
        (hp(41.into()), Some(OutOfRange), Some(0..=40), Some(41)),
        (hp(2_000_000.into()), Some(OutOfRange), Some(0..=40), Some(2_000_000)),
        (json!({ "type": "bedRest", "days": 1e12 }), Some(OutOfRange), Some(1..=1_000_000), None),
        (hp(0.5.into()), Some(NotWhole), None, None),
        (json!({ "type": "lose" }), Some(Missing), None, None),
        (surge(" "), Some(Blank), None, None),
        (surge(&"x".repeat(2001)), Some(TooLong), Some(0..=2000), None),
        (json!({ "type": "set", "marks": 1 }), None, None, None),
    ];
    let climber = character("pool", &json!({}));
    for (input, problem, range, value) in cases {
        let error = read::<Vec<Action>>(&json!([input]), Field("actions"))
            .and_then(|plan| climber.forecast(&plan))
            .unwrap_err();
        assert_eq!((error.problem_code(), error.range(), error.value()), (problem, range, value));
    }
}

#[test]
fn a_newer_format_is_recognised_whatever_else_it_holds() {
    let error = read::<Character>(
        &json!({ "aura": [], "version": FORMAT_VERSION + 1 }),
        Field("character"),
    )
    .unwrap_err();
    assert_eq!((error.code(), error.field_name()), (ErrorCode::UnsupportedVersion, None));
}

#[test]
fn dice_are_read_from_a_seed_or_a_saved_state() {
    let largest = (1_u64 << 53) - 1;
    let seeded = |seed: &Value| read(seed, Field("seed")).map(|Seeded(dice)| dice);
    assert_eq!(seeded(&json!(largest)), Ok(Dice::new(largest)));
    for seed in [json!(-1), json!(0.5), json!(largest + 1), json!("7")] {
        assert_eq!(seeded(&seed).unwrap_err().field_name(), Some("seed"));
    }
    for state in [
        json!([0, 0, 0, 0]),
        json!([1, 2, 3]),
        json!([1, 2, 3, -4]),
        json!([1, 2, 3, 4, 5]),
        json!(7),
    ] {
        assert_eq!(read::<Dice>(&state, Field("state")).unwrap_err().field_name(), Some("state"));
    }
}
