//! Whatever serde writes, it reads back, in any format.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use stamina_core::{Action, Character, Event, HouseRules};

use crate::generate::seeded;
use crate::properties::{evening, play};
use crate::{action, character, standing_at};

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let copies: [T; 7] = [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
        bincode::deserialize(&bincode::serialize(value).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec(value).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(value).unwrap()).unwrap(),
        ciborium::from_reader(cbor(value).as_slice()).unwrap(),
    ];
    for copy in &copies {
        assert_eq!(copy, value);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_saved_game_round_trips(evening in evening()) {
        play(&evening, |character, action, dice| {
            let outcome = character.apply(action, &mut dice.clone());
            let events: Vec<Event> = outcome.map(|outcome| outcome.owned_events()).unwrap_or_default();
            let sheet = *character.sheet();
            survives(&(*character, action.clone(), dice.clone(), events, character.status()));
            survives(&(sheet, sheet.house_rules, sheet.ruleset));
        });
    }
}

#[test]
fn the_rules_as_written_round_trip_alone() {
    survives(&HouseRules::default());
}

#[test]
fn a_binary_format_has_the_shape_of_the_json() {
    let hurt = standing_at("pool", json!({ "hp": 0, "stamina": 7 }));
    assert_eq!(ciborium::from_reader::<Value, _>(cbor(&hurt).as_slice()).unwrap(), json!(hurt));
    // Sorted keys, as another program might write them.
    assert_eq!(ciborium::from_reader::<Character, _>(cbor(&json!(hurt)).as_slice()).unwrap(), hurt);
}

/// These two formats do not say what each value is, so any change to their bytes loses old saves.
#[test]
fn actions_saved_in_postcard_and_bincode_keep_their_bytes() {
    let samples = include_str!("../../../../tests/stored/actions-binary.json");
    let samples: Vec<Value> = serde_json::from_str(samples).unwrap();
    assert!(samples.len() > 10);
    for sample in samples {
        let action = action(&sample["action"]);
        let [postcard, bincode] = ["postcard", "bincode"].map(|format| {
            let pairs = sample[format].as_str().unwrap().as_bytes().chunks(2);
            let byte = |pair| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap();
            pairs.map(byte).collect::<Vec<_>>()
        });
        assert_eq!(postcard::from_bytes::<Action>(&postcard).unwrap(), action);
        assert_eq!(bincode::deserialize::<Action>(&bincode).unwrap(), action);
        assert_eq!(postcard::to_allocvec(&action).unwrap(), postcard);
        assert_eq!(bincode::serialize(&action).unwrap(), bincode);
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let mut stored = json!(character("buffer", &json!({})));
    stored["hpLost"] = json!(-1);
    let error = rmp_serde::from_slice::<Character>(&rmp_serde::to_vec(&stored).unwrap());
    assert!(error.unwrap_err().to_string().starts_with("hpLost must be from 0"));

    let unknown = postcard::to_allocvec(&json!({ "aura": 1 })).unwrap();
    assert!(postcard::from_bytes::<Character>(&unknown).is_err());
}
