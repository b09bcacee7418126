//! A seeded, quick run of the fuzz targets.

mod targets;

use stamina_core::Dice;
use stamina_core::rand_core::Rng;

const CHARACTERS: &str = include_str!("corpus.jsonl");

/// The rest of a request about a character.
const REQUESTS: [&str; 8] = [
    r#""type":"status""#,
    r#""type":"updateSheet","sheet":{"ruleset":"buffer","constitution":3,"hitPoints":9}"#,
    r#""type":"convert","sheet":{"ruleset":"marks","constitution":3,"hitPoints":9,"hitDie":6}"#,
    r#""type":"diceFor","action":{"type":"cast","level":3,"metamagic":["widen",2]}"#,
    r#""type":"apply","action":{"type":"exert","handledWell":false},"rolls":[19,4,5]"#,
    r#""type":"apply","action":{"type":"collapseSave","bonus":2},"dice":[1,2,3,4]"#,
    r#""type":"apply","action":{"type":"surge","source":"social","description":"A song"}"#,
    r#""type":"forecast","actions":[{"type":"damage","amount":3},{"type":"set","hp":1}]"#,
];

const TOKENS: [&str; 16] = [
    "0",
    "-1",
    "3.0",
    "0.5",
    "1e999",
    "-0",
    "1000000",
    "1000001",
    "4294967296",
    "null",
    "true",
    "[]",
    "{}",
    r#""\u0000""#,
    r#""\ud800""#,
    r#""é""#,
];

fn below(dice: &mut Dice, limit: usize) -> usize {
    dice.next_u32() as usize % limit
}

fn mutate(text: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for _ in 0..=below(dice, 2) {
        let at = below(dice, bytes.len());
        let next =
            |from: usize, marks: &[u8]| (from..bytes.len()).find(|&i| marks.contains(&bytes[i]));
        let value = next(at, b":").and_then(|colon| Some(colon + 1..next(colon, b",}")?));
        match (below(dice, 6), value) {
            (0, _) => bytes[at] = dice.next_u32().to_le_bytes()[0],
            (1, _) => bytes.truncate(at + 1),
            (2, Some(value)) => _ = bytes.splice(value, below(dice, 300).to_string().bytes()),
            (_, Some(value)) => _ = bytes.splice(value, TOKENS[below(dice, TOKENS.len())].bytes()),
            (_, None) => bytes.insert(at, bytes[at]),
        }
    }
    bytes
}

/// Inputs that were all accepted, or all refused, would show little.
fn run(target: fn(&[u8]) -> bool, runs: usize, mut input: impl FnMut(&mut Dice) -> Vec<u8>) {
    let mut dice = Dice::new(20);
    let accepted = (0..runs).filter(|_| target(&input(&mut dice))).count();
    assert!((runs / 50..runs).contains(&accepted), "{accepted} of {runs} were accepted");
}

fn character(dice: &mut Dice) -> &'static str {
    CHARACTERS.lines().nth(below(dice, CHARACTERS.lines().count())).unwrap()
}

#[test]
fn damaged_characters_load_whole_or_are_refused() {
    run(targets::load, 10_000, |dice| mutate(character(dice), dice));
}

#[test]
fn damaged_requests_are_answered() {
    run(targets::request, 10_000, |dice| {
        let rest = REQUESTS[below(dice, REQUESTS.len())];
        mutate(&format!(r#"{{"character":{},{rest}}}"#, character(dice)), dice)
    });
}

#[test]
fn typed_calls_take_any_values() {
    run(targets::typed, 600, |dice| (0..500).map(|_| dice.next_u32().to_le_bytes()[0]).collect());
}

#[test]
fn events_of_any_bits_are_described_or_refused() {
    run(targets::events, 3000, |dice| (0..150).map(|_| dice.next_u32().to_le_bytes()[0]).collect());
}
