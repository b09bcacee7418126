//! What must hold after any sequence of actions and sheet changes.

use proptest::option::weighted;
use proptest::prelude::*;
use serde_json::json;
use stamina_core::{
    Action, Character, Condition, Dice, Event, Gauge, Named, Outcome, Ruleset, Sheet, Status,
};

use crate::generate::{action, seeded, sheet};

/// A sheet, a seed, and turns that may each change the sheet before they act.
type Evening = (Sheet, u64, Vec<(Option<Sheet>, Action<'static>)>);

fn evening() -> impl Strategy<Value = Evening> {
    (sheet(), any::<u64>(), prop::collection::vec((weighted(0.15, sheet()), action()), 1..40))
}

/// Calls `check` with each character that an evening passes through, and the action it meets.
fn play(
    (first, seed, turns): &Evening,
    mut check: impl FnMut(&Character, &Action<'static>, &Dice),
) {
    let (mut character, mut dice) = (Character::new(*first).unwrap(), Dice::new(*seed));
    for (sheet, action) in turns {
        if let Some(sheet) = sheet {
            character = character.update_sheet(Sheet { ruleset: first.ruleset, ..*sheet }).unwrap();
        }
        check(&character, action, &dice);
        character =
            character.apply(action, &mut dice).map_or(character, |outcome| outcome.character);
    }
}

/// As `play`, for the actions that succeed.
fn outcomes(evening: &Evening, mut check: impl FnMut(&Character, &Action<'static>, &Outcome)) {
    play(evening, |character, action, dice| {
        if let Ok(outcome) = character.apply(action, &mut dice.clone()) {
            check(character, action, &outcome);
        }
    });
}

fn gauge(status: &Status, gauge: Gauge) -> i32 {
    serde_json::from_value(json!(status)[gauge.name()].take()).unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn limits_are_never_passed(evening in evening()) {
        play(&evening, |character, _, _| {
            let (status, sheet) = (character.status(), character.sheet());
            let buffer = sheet.ruleset == Ruleset::Buffer;
            let floor = if buffer { sheet.house_rules.death_at } else { 0 };
            assert!(floor <= status.hp && status.hp <= status.hp_cap && status.hp_cap <= status.max_hp);
            for (value, max) in [(status.stamina, status.max_stamina), (status.surges, status.max_surges)] {
                assert!(value.is_none_or(|value| value >= 0) && value <= max);
            }
            assert!(status.marks.is_none_or(|marks| (0..=1_000_000).contains(&marks)));
            assert_eq!(status.condition == Condition::Dead, buffer && status.hp == floor);
            assert_eq!(status.down_by.is_some(), !buffer && status.hp == 0);
            assert_eq!(status.save_dc.is_some(), status.condition == Condition::Spent);
        });
    }

    #[test]
    fn damage_and_healing_are_conserved(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let (before, after) = (character.status(), outcome.character.status());
            let gained = |which| gauge(&after, which) - gauge(&before, which);
            for event in outcome.events() {
                match event {
                    Event::Damaged { amount, absorbed, overflow, overkill } => {
                        assert_eq!(amount, absorbed + overflow);
                        assert_eq!((gained(Gauge::Stamina), gained(Gauge::Hp)), (-absorbed, overkill - overflow));
                    }
                    Event::Healed { hp_offered, hp_restored, stamina_offered, stamina_restored, .. } => {
                        assert_eq!((gained(Gauge::Stamina), gained(Gauge::Hp)), (stamina_restored, hp_restored));
                        assert!(hp_restored == hp_offered || after.hp == after.hp_cap);
                        assert!(stamina_restored == stamina_offered || after.stamina == after.max_stamina);
                    }
                    _ => {}
                }
            }
            if let (&Action::Damage { amount: dealt, .. }, false) = (action, before.condition == Condition::Dead) {
                assert!(outcome.events().any(|event| matches!(event, Event::Damaged { amount, .. } if amount == dealt)));
            }
        });
    }

    #[test]
    fn events_report_exactly_what_changed(evening in evening()) {
        outcomes(&evening, |character, _, outcome| {
            let (old, new) = (character.status(), outcome.character.status());
            let gauges = Gauge::ALL.iter().map(|&which| (which, gauge(&old, which), gauge(&new, which)));
            let expected = gauges
                .filter(|(_, before, after)| before != after)
                .map(|(gauge, before, after)| Event::Changed { gauge, before, after })
                .chain((old.condition != new.condition)
                    .then_some(Event::ConditionChanged { before: old.condition, after: new.condition }));
            let reported = outcome.events()
                .filter(|event| matches!(event, Event::Changed { .. } | Event::ConditionChanged { .. }));
            assert!(reported.eq(expected));
        });
    }

    #[test]
    fn a_refusal_is_foreseen_and_leaves_the_dice_alone(evening in evening()) {
        play(&evening, |character, action, dice| {
            let mut used = dice.clone();
            let refusal = character.apply(action, &mut used).err();
            assert_eq!(refusal, character.dice_for(action).err());
            assert!(refusal.is_none() || used == *dice);
        });
    }

    #[test]
    fn the_faces_in_the_events_replay_the_action(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let faces = outcome.events().flat_map(|event| match event {
                Event::Rolled { faces, .. } => faces,
                _ => &[],
            });
            let rolls: Vec<i32> = faces.map(|&face| face.into()).collect();
            assert_eq!(character.apply_rolls(action, &rolls).as_ref(), Ok(outcome));
        });
    }

    #[test]
    fn a_passing_sheet_neither_kills_nor_revives_nor_leaves_a_trace(evening in evening(), other in sheet()) {
        play(&evening, |character, _, _| {
            let own = *character.sheet();
            let changed = character.update_sheet(Sheet { ruleset: own.ruleset, ..other }).unwrap();
            let dead = |character: &Character| character.status().condition == Condition::Dead;
            assert_eq!(dead(&changed), dead(character));
            assert_eq!(changed.update_sheet(own).as_ref(), Ok(character));
        });
    }

    #[test]
    fn json_round_trips(evening in evening()) {
        play(&evening, |character, action, dice| {
            let text = serde_json::to_string(&(character, action, dice)).unwrap();
            let read: (Character, Action, Dice) = serde_json::from_str(&text).unwrap();
            assert_eq!((&read.0, &read.1, &read.2), (character, action, dice));
        });
    }
}
