//! Which dice are asked for, and where their faces come from.

use serde_json::json;
use stamina_core::rand_core::Rng;
use stamina_core::{Dice, Event, MAX_DICE, Outcome};

use crate::{action, character};

fn faces(outcome: &Outcome) -> Vec<u8> {
    let Some(Event::Rolled { faces, .. }) = outcome.events().next() else { panic!("no dice") };
    faces.to_vec()
}

fn largest_cast(sides: u8, dice: &mut Dice) -> Vec<u8> {
    let rules = json!({ "staminaDie": sides, "metamagicAddsBase": true });
    let caster = character("buffer", &json!({ "casterLevel": 100, "houseRules": rules }));
    let cast = action(&json!({ "type": "cast", "level": 10, "metamagic": [100] }));
    faces(&caster.apply(&cast, dice).unwrap())
}

/// Saved games replay from their seeds, so a change here is a breaking change.
#[test]
fn a_seed_keeps_its_sequence() {
    let mut dice = Dice::new(1);
    assert_eq!(largest_cast(6, &mut dice)[..9], [2, 2, 6, 4, 4, 5, 6, 2, 1]);
    // SplitMix64's first two outputs for seed 1, which is how xoshiro's authors seed it.
    assert_eq!(Dice::new(1).state(), [0x8902_5CC1, 0x910A_2DEC, 0x658E_EC67, 0xBEEB_8DA1]);
}

#[test]
fn dice_are_one_generator_however_they_are_drawn() {
    let (mut words, mut bytes) = (Dice::new(3), [0; 4]);
    Dice::new(3).fill_bytes(&mut bytes);
    assert_eq!(words.next_u32().to_le_bytes(), bytes);
    assert_ne!(bytes, [0; 4]);
}

#[test]
fn every_face_is_about_as_likely() {
    let mut dice = Dice::new(2);
    for sides in 2..=20 {
        let faces: Vec<u8> = (0..20).flat_map(|_| largest_cast(sides, &mut dice)).collect();
        assert_eq!(faces.len(), 20 * MAX_DICE);
        assert!(faces.iter().all(|face| (1..=sides).contains(face)));
        let fair = faces.len() / usize::from(sides);
        for face in 1..=sides {
            let seen: usize = faces.iter().map(|&shown| usize::from(shown == face)).sum();
            assert!(seen.abs_diff(fair) < 4 * fair.isqrt(), "{seen} of {face} on a d{sides}");
        }
    }
}

#[test]
fn each_feat_has_its_price() {
    let caster = character("buffer", &json!({}));
    let prices = [
        ("enlarge", 1),
        ("extend", 1),
        ("silent", 1),
        ("still", 1),
        ("empower", 2),
        ("maximize", 3),
        ("widen", 3),
        ("quicken", 4),
    ];
    for (feat, levels) in prices {
        let cast = action(&json!({ "type": "cast", "level": 2, "metamagic": [feat] }));
        assert_eq!(
            json!(caster.dice_for(&cast).unwrap()),
            json!([{ "count": 2 * levels, "sides": 6 }])
        );
    }
}

#[test]
fn wrong_rolls_say_what_was_wanted() {
    let walker = character("marks", &json!({}));
    let stumble = action(&json!({ "type": "exert", "handledWell": false }));
    let refusal =
        |action, rolls: &[i32]| walker.apply_rolls(action, rolls).unwrap_err().to_string();
    assert_eq!(
        refusal(&stumble, &[1]),
        "this action rolls 2d20 and 1d8, but the length of rolls is 1"
    );
    assert_eq!(refusal(&stumble, &[20, 1, 9]), "rolls[2] is 9, which is not a face of a d8");
    assert_eq!(refusal(&stumble, &[0, 1, 1]), "rolls[0] is 0, which is not a face of a d20");
    assert_eq!(refusal(&stumble, &[257, 1, 1]), "rolls[0] is 257, which is not a face of a d20");
    assert_eq!(refusal(&stumble, &[-1, 1, 1]), "rolls[0] is -1, which is not a face of a d20");
    let sleep = action(&json!({ "type": "sleep" }));
    assert_eq!(refusal(&sleep, &[1]), "this action rolls no dice, but the length of rolls is 1");
}
