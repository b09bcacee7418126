//! The working that each kind of action reports.

use serde_json::{Value, json};
use stamina_core::Character;

use crate::{action, character, standing_at};

fn events(character: &Character, act: &Value, rolls: &[i32]) -> Value {
    json!(character.apply_rolls(&action(act), rolls).unwrap())["events"].take()
}

fn first(kind: &str, character: &Character, act: &Value, rolls: &[i32]) -> Value {
    let events = events(character, act, rolls);
    events
        .as_array()
        .unwrap()
        .iter()
        .find(|event| event["type"] == kind)
        .cloned()
        .unwrap_or_default()
}

/// A character under `buffer` with these house rules, who has 5 hit points and no stamina.
fn wounded(house_rules: &Value) -> Character {
    let wounds = action(&json!({ "type": "set", "hp": 5, "stamina": 0 }));
    let unhurt = character("buffer", &json!({ "houseRules": house_rules }));
    unhurt.apply_rolls(&wounds, &[]).unwrap().character
}

#[test]
fn a_fatal_spell_shows_its_dice_cost_overflow_and_overkill() {
    let caster = standing_at("buffer", json!({ "hp": 1, "stamina": 2 }));
    assert_eq!(
        events(
            &caster,
            &json!({ "type": "cast", "level": 1, "metamagic": ["maximize"] }),
            &[6, 5, 4]
        ),
        json!([
            { "type": "rolled", "sides": 6, "faces": [6, 5, 4], "total": 15 },
            { "type": "cast", "level": 1, "metamagicLevels": 3, "cost": 15 },
            { "type": "damaged", "amount": 15, "absorbed": 2, "overflow": 13, "overkill": 2 },
            { "type": "changed", "gauge": "stamina", "before": 2, "after": 0 },
            { "type": "changed", "gauge": "hp", "before": 1, "after": -10 },
            { "type": "conditionChanged", "before": "steady", "after": "dead" },
        ])
    );
}

#[test]
fn a_failed_check_against_marks_shows_both_rolls() {
    let walker = standing_at("marks", json!({ "marks": 9 }));
    assert_eq!(
        events(
            &walker,
            &json!({ "type": "exert", "handledWell": false, "speedLost": 14 }),
            &[19, 4, 5]
        ),
        json!([
            { "type": "rolled", "sides": 20, "faces": [19, 4], "total": 4 },
            { "type": "rolled", "sides": 8, "faces": [5], "total": 5 },
            { "type": "exerted", "base": 1, "encumbrance": 2, "cost": 3 },
            { "type": "marksChecked", "marks": 12, "total": 9, "passed": false },
            { "type": "changed", "gauge": "hp", "before": 40, "after": 30 },
            { "type": "changed", "gauge": "marks", "before": 9, "after": 0 },
            { "type": "conditionChanged", "before": "fresh", "after": "winded" },
        ])
    );
}

#[test]
fn a_surge_shows_the_cap_lifting() {
    let climber = standing_at("pool", json!({ "stamina": 25 }));
    assert_eq!(
        events(
            &climber,
            &json!({ "type": "surge", "source": "beauty", "description": "Dawn" }),
            &[]
        ),
        json!([
            { "type": "surged", "source": "beauty" },
            {
                "type": "healed", "hpOffered": 10, "hpRestored": 10,
                "staminaOffered": 10, "staminaRestored": 10, "noHpBecause": null,
            },
            { "type": "timePassed", "count": 1, "unit": "turn" },
            { "type": "changed", "gauge": "stamina", "before": 25, "after": 35 },
            { "type": "changed", "gauge": "hpCap", "before": 30, "after": 40 },
            { "type": "changed", "gauge": "hp", "before": 30, "after": 40 },
            { "type": "changed", "gauge": "surges", "before": 14, "after": 13 },
            { "type": "conditionChanged", "before": "winded", "after": "fresh" },
        ])
    );
}

#[test]
fn checks_show_their_totals() {
    let spent = standing_at("buffer", json!({ "stamina": 0 }));
    assert_eq!(
        first("saved", &spent, &json!({ "type": "collapseSave", "bonus": -11 }), &[20]),
        json!({ "type": "saved", "dc": 10, "bonus": -11, "total": 9, "passed": false, "natural": false })
    );
    assert_eq!(
        first("augmented", &spent, &json!({ "type": "augment", "roll": "skill" }), &[4]),
        json!({ "type": "augmented", "roll": "skill", "bonus": 4 })
    );
    assert_eq!(
        first("treated", &spent, &json!({ "type": "medicalCare", "check": 14 }), &[]),
        json!({ "type": "treated", "dc": 15, "check": 14, "passed": false })
    );
}

#[test]
fn a_roll_that_is_not_due_leaves_no_trace() {
    let cases = [
        (
            standing_at("marks", json!({ "hp": 0, "marks": 4 })),
            json!({ "type": "exert", "handledWell": true }),
        ),
        (standing_at("buffer", json!({})), json!({ "type": "collapseSave", "bonus": 0 })),
        (
            standing_at("buffer", json!({ "hp": 0, "stamina": 0 })),
            json!({ "type": "collapseSave", "bonus": 0 }),
        ),
    ];
    for (character, act) in cases {
        let outcome = character.apply_rolls(&action(&act), &[]).unwrap();
        assert_eq!((outcome.character, outcome.events().count()), (character, 0), "{act}");
    }
}

#[test]
fn healing_says_why_it_restored_no_hit_points() {
    let (hurt, split) = (wounded(&json!({})), wounded(&json!({ "bodyPercent": 20 })));
    let frail =
        hurt.update_sheet(*character("buffer", &json!({ "constitution": 11 })).sheet()).unwrap();
    let cases = [
        (
            standing_at("buffer", json!({})),
            json!({ "type": "heal", "amount": 9, "dice": 2 }),
            "full",
        ),
        (
            standing_at("pool", json!({ "stamina": 25 })),
            json!({ "type": "heal", "amount": 9 }),
            "capped",
        ),
        (hurt, json!({ "type": "heal", "amount": 9 }), "no-dice"),
        (hurt, json!({ "type": "rest", "hours": 1 }), "stamina-only"),
        (hurt, json!({ "type": "healersKit", "check": 9 }), "check-failed"),
        (frail, json!({ "type": "bedRest" }), "too-little"),
        (hurt, json!({ "type": "healSpell", "casterLevel": 0 }), "too-little"),
        (split, json!({ "type": "heal", "amount": 0, "dice": 1 }), "too-little"),
        (split, json!({ "type": "heal", "amount": 9, "hitDice": 2 }), "stamina-only"),
    ];
    for (character, act, reason) in cases {
        assert_eq!(first("healed", &character, &act, &[])["noHpBecause"], reason, "{act}");
    }
}

#[test]
fn stamina_is_reported_withheld_only_if_some_was() {
    let hurt = wounded(&json!({ "paidCuresRestoreStamina": false }));
    let withheld = |amount: i32, paid: bool| {
        let cure = json!({ "type": "heal", "amount": amount, "dice": 1, "paid": paid });
        first("staminaWithheld", &hurt, &cure, &[])
    };
    assert_eq!(withheld(9, true), json!({ "type": "staminaWithheld", "amount": 9 }));
    assert_eq!(withheld(9, false), Value::Null);
    assert_eq!(withheld(0, true), Value::Null);
}

#[test]
fn a_night_under_marks_reports_healing_only_if_it_offers_hit_points() {
    let hurt = standing_at("marks", json!({ "hp": 36 }));
    let healed = |hp: i32| first("healed", &hurt, &json!({ "type": "sleep", "hp": hp }), &[]);
    assert_eq!(
        healed(6),
        json!({
            "type": "healed", "hpOffered": 6, "hpRestored": 4,
            "staminaOffered": 0, "staminaRestored": 0, "noHpBecause": null,
        })
    );
    assert_eq!(healed(0), Value::Null);
}

#[test]
fn timed_actions_say_how_long_they_took() {
    let cases = [
        ("buffer", json!({ "type": "healersKit", "check": 0 }), 10, "minute"),
        ("buffer", json!({ "type": "rest", "hours": 3 }), 3, "hour"),
        ("buffer", json!({ "type": "sleep" }), 8, "hour"),
        ("buffer", json!({ "type": "bedRest", "days": 4 }), 4, "day"),
        ("buffer", json!({ "type": "medicalCare", "check": 0 }), 1, "day"),
        ("pool", json!({ "type": "rest", "hours": 2 }), 2, "hour"),
        ("marks", json!({ "type": "sleep" }), 8, "hour"),
    ];
    for (ruleset, act, count, unit) in cases {
        let time = first("timePassed", &character(ruleset, &json!({})), &act, &[]);
        assert_eq!(time, json!({ "type": "timePassed", "count": count, "unit": unit }));
    }
}

#[test]
fn temporary_hit_points_are_reported_before_the_rest_of_a_hit() {
    let warded = standing_at("buffer", json!({ "tempHp": 5 }));
    assert_eq!(
        events(&warded, &json!({ "type": "damage", "amount": 9 }), &[]),
        json!([
            { "type": "tempHpTook", "amount": 9, "taken": 5 },
            { "type": "damaged", "amount": 4, "absorbed": 4, "overflow": 0, "overkill": 0 },
            { "type": "changed", "gauge": "stamina", "before": 40, "after": 36 },
            { "type": "changed", "gauge": "tempHp", "before": 5, "after": 0 },
        ])
    );
}

#[test]
fn a_power_takes_no_time() {
    let (hurt, surge) =
        (standing_at("marks", json!({ "hp": 1 })), json!({ "type": "surge", "source": "power" }));
    assert_eq!(first("surged", &hurt, &surge, &[])["source"], "power");
    assert_eq!(first("timePassed", &hurt, &surge, &[]), Value::Null);
}
