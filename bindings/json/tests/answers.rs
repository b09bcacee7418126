//! How the JSON entry reads text. `tests/cross-binding` compares its play with the npm package's.

use serde_json::{Value, json};
use stamina_json::{MAX_BYTES, MAX_DEPTH};

fn ask(request: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&stamina_json::answer(request.as_ref())).unwrap()
}

fn create() -> Value {
    json!({"type": "createCharacter", "sheet": {"ruleset": "buffer", "constitution": 14, "hitPoints": 60}})
}

#[track_caller]
fn assert_refused(request: impl AsRef<[u8]>, code: &str, words: &str) {
    let error = &ask(request)["error"];
    assert_eq!(error["code"], code, "{error}");
    assert!(error["message"].as_str().unwrap().contains(words), "{error}");
}

#[test]
fn text_is_read_as_editors_and_godot_write_it() {
    let plain = ask(create().to_string());
    assert_eq!(plain["ok"]["sheet"]["hitPoints"], 60);
    let as_saved =
        |json: &Value| format!("\u{FEFF}{json:#}\n").replace('\n', "\r\n").replace("60", "60.0");
    assert_eq!(ask(as_saved(&create())), plain);
    assert_eq!(json!(stamina_json::load(as_saved(&plain["ok"]).as_bytes()).unwrap()), plain["ok"]);
}

#[test]
fn a_large_seed_is_the_same_when_written_as_a_float() {
    for seed in (1_u64 << 53) - 50..1 << 53 {
        let answer = ask(format!(r#"{{"type": "dice", "seed": {seed}.0}}"#));
        assert_eq!(answer["ok"], json!(stamina_core::Dice::new(seed)));
    }
}

#[test]
fn bad_requests_are_told_why() {
    assert_refused("{\n\"type\": }", "invalid-input", "line 2");
    assert_refused(b"\xFF\xFE{\0}\0", "invalid-input", "UTF-8");
    assert_refused("[]", "invalid-input", "request must be an object");
    assert_refused(r#"{"type": "roll"}"#, "invalid-input", "one of createCharacter");
    assert_refused(r#"{"type": "status"}"#, "invalid-input", "character is missing");
    assert_refused(
        r#"{"type": "status", "character": {"version": 99}}"#,
        "unsupported-version",
        "99",
    );
    assert_eq!(ask(r#"{"type": "dice", "sead": 1}"#)["error"]["field"], "sead");
}

#[test]
fn the_limits_are_where_they_are_said_to_be() {
    let padded = |length| create().to_string() + &" ".repeat(length - create().to_string().len());
    assert!(ask(padded(MAX_BYTES))["ok"].is_object());
    assert_refused(padded(MAX_BYTES + 1), "too-large", "1048576 bytes");

    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_refused(nested(MAX_DEPTH), "invalid-input", "must be an object");
    assert_refused(nested(MAX_DEPTH + 1), "too-large", "127 levels");
}

#[test]
fn dice_come_from_rolls_a_state_or_the_system() {
    let character = &ask(create().to_string())["ok"];
    let cast = json!({"type": "cast", "level": 10});
    let request = |rolls: Value, dice: Value| {
        json!({"type": "apply", "character": character, "action": cast, "rolls": rolls, "dice": dice}).to_string()
    };
    assert_refused(
        request(json!([1]), json!([1, 2, 3, 4])),
        "invalid-input",
        "conflicts with dice",
    );
    assert_refused(request(Value::Null, json!([0, 0, 0, 0])), "invalid-input", "dice must be");

    let unseeded = || ask(request(Value::Null, Value::Null))["ok"]["events"][0]["faces"].clone();
    let first = unseeded();
    assert_eq!(first.as_array().unwrap().len(), 10);
    assert!((0..3).any(|_| unseeded() != first));
}
