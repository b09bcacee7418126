//! Events and refusals in words.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use stamina_core::words::{ENGLISH, Narrator, english};
use stamina_core::{Condition, Error, Gauge, Named, NoHealing, SurgeSource, TimeUnit};

use crate::generate::seeded;
use crate::properties::{evening, outcomes};
use crate::{action, character, standing_at};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_event_has_words_with_every_value_filled_in(evening in evening()) {
        let strict = |key: &str, values: &[(&str, String)]| {
            let forms = [key.into(), format!("{key}.other")];
            let (_, text) = ENGLISH.iter().find(|(known, _)| forms.contains(&known.to_string())).expect(key);
            for name in text.split(['{', '}']).skip(1).step_by(2) {
                assert!(values.iter().any(|(given, _)| *given == name), "{key} lacks {name}");
            }
            english(key, values)
        };
        outcomes(&evening, |_, action, outcome| {
            let events = outcome.owned_events();
            let narrator = Narrator { translate: &strict, ..Narrator::default() };
            Narrator { action: Some(action.kind()), ..narrator }.lines(&events);
            for event in events {
                assert!(!narrator.lines(&[event]).is_empty());
            }
        });
    }
}

#[test]
fn every_name_that_is_told_has_its_words() {
    let known: BTreeSet<&str> = ENGLISH.iter().map(|(key, _)| *key).collect();
    assert_eq!(known.len(), ENGLISH.len());
    let groups = [
        ("gauge", Gauge::NAMES, ""),
        ("condition", Condition::NAMES, ""),
        ("noHp", NoHealing::NAMES, ""),
        ("surged", SurgeSource::NAMES, ""),
        ("time", TimeUnit::NAMES, ".one"),
        ("time", TimeUnit::NAMES, ".other"),
    ];
    for (group, names, form) in groups {
        for name in names {
            assert!(known.contains(format!("{group}.{name}{form}").as_str()), "{group}.{name}");
        }
    }
}

#[test]
fn a_log_of_single_events_reads_well() {
    let caster = standing_at("buffer", json!({ "stamina": 4 }));
    let outcome = caster.apply_rolls(&action(&json!({ "type": "cast", "level": 2 })), &[6, 1]);
    assert_eq!(
        outcome.unwrap().events().map(|event| event.to_string()).collect::<Vec<_>>(),
        [
            "Rolled 2d6: 7 (6, 1).",
            "Costs 7 stamina.",
            "Takes 7 damage. Stamina takes 4; hit points take the other 3.",
            "Stamina: 4 → 0",
            "Hit points: 28 → 25",
            "Condition: Steady → Spent",
        ]
    );
}

#[test]
fn another_language_is_asked_for_every_word() {
    let asked = RefCell::new(Vec::new());
    let translate = |key: &str, values: &[(&str, String)]| {
        asked.borrow_mut().push(key.to_owned());
        format!("<{}>", values.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" "))
    };
    let rest = action(&json!({ "type": "rest", "hours": 1 }));
    let events = standing_at("buffer", json!({ "stamina": 0 })).apply_rolls(&rest, &[]).unwrap();
    let narrator = Narrator { translate: &translate, hide_totals: true, action: None };
    assert_eq!(narrator.lines(&events.owned_events()), ["<1>", "<<> <>>"]);
    assert_eq!(
        asked.take(),
        ["time.hour", "condition.spent", "condition.steady", "line.condition"]
    );
}

#[test]
fn a_failure_has_a_reason_for_a_player() {
    let reason = |ruleset, rules, act| {
        let who = character(ruleset, &json!({ "houseRules": rules }));
        who.dice_for(&action(&act)).unwrap_err().reason()
    };
    let song = json!({ "type": "surge", "source": "social", "description": "A song" });
    assert_eq!(
        [
            reason("pool", json!({ "surgesNeedRations": true }), song.clone()),
            reason("buffer", json!({}), song),
            reason(
                "pool",
                json!({}),
                json!({ "type": "exert", "handledWell": true, "speedLost": -5 })
            ),
            reason("buffer", json!({}), json!({ "type": "set", "hp": 99 })),
            reason(
                "pool",
                json!({}),
                json!({ "type": "surge", "source": "ration", "description": "Tea", "hp": 3 })
            ),
            Error::WrongFace { index: 0, face: 7, sides: 6 }.reason(),
            Error::TooManyTotals.reason(),
        ],
        [
            "By the house rules, a surge needs food or drink.",
            "These stamina rules have no such action.",
            "Speed lost must be from 0 to 1000000, not -5.",
            "Hit points must be from -10 to 28, not 99.",
            "Hit points cannot go with source.",
            "Those faces do not fit the dice that this action rolls.",
            "These formulas have too many dice to simulate.",
        ]
    );
}

#[test]
fn what_a_house_rule_holds_back_is_explained() {
    let rules = json!({ "hardshipWounds": false, "paidCuresRestoreStamina": false });
    let novice = character("buffer", &json!({ "hitPoints": 2, "houseRules": rules }));
    let first_lines = |act| {
        let outcome = novice.apply_rolls(&action(&act), &[]).unwrap();
        Narrator::default().lines(&outcome.owned_events())[..2].join(" ")
    };
    assert_eq!(
        first_lines(json!({ "type": "exert", "handledWell": false })),
        "Costs 3 stamina. The house rules stop it at 2."
    );
    assert_eq!(
        first_lines(json!({ "type": "heal", "amount": 7, "dice": 1, "paid": true })),
        "No stamina restored: stamina paid for this cure. No hit points restored: none are missing."
    );
}
