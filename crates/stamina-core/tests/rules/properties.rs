//! What must hold after any sequence of actions and sheet changes.

use proptest::option::weighted;
use proptest::prelude::*;
use serde_json::json;
use stamina_core::{
    Action, Character, Condition, Dice, DownBy, Event, Gauge, MAX_NUMBER, Named, Outcome, Ruleset,
    Sheet, Status,
};

use crate::generate::{action, seeded, sheet};

/// A sheet, a seed, and turns that may each change the sheet before they act.
pub(crate) type Evening = (Sheet, u64, Vec<(Option<Sheet>, Action<'static>)>);

pub(crate) fn evening() -> impl Strategy<Value = Evening> {
    evening_of(sheet)
}

/// An evening whose sheets all come from `sheet`.
pub(crate) fn evening_of<S: Strategy<Value = Sheet>>(
    sheet: fn() -> S,
) -> impl Strategy<Value = Evening> {
    (sheet(), any::<u64>(), prop::collection::vec((weighted(0.15, sheet()), action()), 1..40))
}

/// Calls `check` with each character that an evening passes through, and the action it meets.
pub(crate) fn play(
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
pub(crate) fn outcomes(
    evening: &Evening,
    mut check: impl FnMut(&Character, &Action<'static>, &Outcome),
) {
    play(evening, |character, action, dice| {
        if let Ok(outcome) = character.apply(action, &mut dice.clone()) {
            check(character, action, &outcome);
        }
    });
}

pub(crate) fn is_dead(character: &Character) -> bool {
    character.status().condition == Condition::Dead
}

/// The hit points that kill, if any do.
pub(crate) fn death_at(sheet: &Sheet) -> Option<i32> {
    let rules = &sheet.house_rules;
    (sheet.ruleset == Ruleset::Buffer && !rules.base_game_dying).then_some(rules.death_at)
}

/// The whole of a hit: the amount given, or else the one that the events report.
fn hit(action: &Action<'_>, outcome: &Outcome) -> i32 {
    let reported = outcome.events().find_map(|event| match event {
        Event::TempHpTook { amount, .. } | Event::Damaged { amount, .. } => Some(amount),
        _ => None,
    });
    given_harm(action).or(reported).unwrap()
}

/// The amount of a hit or a loss, unless dice decide it.
fn given_harm(action: &Action<'_>) -> Option<i32> {
    match *action {
        Action::Damage { amount, .. } => amount.number(),
        Action::Lose { amount } => Some(amount),
        _ => None,
    }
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
            let base_floor = if sheet.lowest_hp.is_some() { -MAX_NUMBER } else { 0 };
            let floor = if buffer { death_at(sheet).unwrap_or(base_floor.max(-1000)) } else { base_floor };
            assert!(floor <= status.hp && status.hp <= status.hp_cap && status.hp_cap <= status.max_hp);
            for (value, max) in [(status.stamina, status.max_stamina), (status.surges, status.max_surges)] {
                assert!(value.is_none_or(|value| value >= 0) && value <= max);
            }
            assert!(status.marks.is_none_or(|marks| (0..=1_000_000).contains(&marks)));
            assert!((0..=MAX_NUMBER).contains(&status.temp_hp));
            if buffer {
                assert_eq!(is_dead(character), status.hp == death_at(sheet).unwrap_or(0) && (is_dead(character) || death_at(sheet).is_some()));
                assert_eq!(status.down, is_dead(character) || status.condition == Condition::Unconscious);
            } else {
                assert_eq!(status.down, status.hp <= 0);
                assert_eq!(status.down, is_dead(character) || status.condition == Condition::Exhausted);
                assert!((status.hp >= 0 && !is_dead(character)) || status.down_by == Some(DownBy::Wounds));
            }
            assert_eq!(status.down_by.is_some(), !buffer && status.hp <= 0);
            let soaked = |stamina: Option<i32>| stamina.filter(|_| buffer).unwrap_or(0);
            assert_eq!(status.total, status.hp + if status.hp > 0 { soaked(status.stamina) } else { 0 });
            assert_eq!(status.max_total, status.max_hp + soaked(status.max_stamina));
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
                        let sheet = character.sheet();
                        let leaps = sheet.heals_from_zero && death_at(sheet).is_none() && hp_offered > 0;
                        let start = if leaps { before.hp.max(0) } else { before.hp };
                        assert_eq!(after.hp, start.saturating_add(hp_offered).min(after.hp_cap));
                        assert!(stamina_restored == stamina_offered || after.stamina == after.max_stamina);
                    }
                    _ => {}
                }
            }
            if let (Some(dealt), false) = (given_harm(action), is_dead(character)) {
                let past = dealt + gained(Gauge::TempHp);
                assert!(outcome.events().any(|event| matches!(event, Event::Damaged { amount, .. } if amount == past)));
            }
        });
    }

    #[test]
    fn temporary_hit_points_take_hits_and_nothing_else(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let (before, after) = (character.status(), outcome.character.status());
            let (left, took) = match *action {
                Action::Set { temp_hp: Some(temp_hp), .. } => (temp_hp, None),
                Action::Damage { .. } if !is_dead(character) => {
                    let amount = hit(action, outcome);
                    let taken = amount.min(before.temp_hp);
                    if taken == amount {
                        assert_eq!(after, Status { temp_hp: after.temp_hp, ..before });
                    }
                    (before.temp_hp - taken, (taken > 0).then_some(Event::TempHpTook { amount, taken }))
                }
                _ => (before.temp_hp, None),
            };
            assert_eq!(after.temp_hp, left);
            assert_eq!(outcome.events().find(|event| matches!(event, Event::TempHpTook { .. })), took);
        });
    }

    #[test]
    fn only_wounds_go_below_zero(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let (sheet, before, after) = (character.sheet(), character.status(), outcome.character.status());
            if sheet.ruleset == Ruleset::Buffer || is_dead(character) {
                return;
            }
            let falling = |amount: i32, floor: i32| (before.hp - amount).max(floor.min(before.hp));
            match *action {
                Action::Damage { .. } => {
                    let amount = hit(action, outcome);
                    assert_eq!(after.hp, falling((amount - before.temp_hp).max(0), sheet.lowest_hp.unwrap_or(0)));
                }
                Action::Lose { amount } => {
                    assert_eq!(after.hp, falling(amount, sheet.lowest_hp.map_or(0, |_| -MAX_NUMBER)));
                }
                Action::Set { hp: Some(_), .. } => {}
                _ => assert!(after.hp >= before.hp.min(0)),
            }
        });
    }

    #[test]
    fn only_set_changes_the_dead(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let sheet = character.sheet();
            let dead = is_dead(&outcome.character);
            match *action {
                Action::Set { dead: Some(wanted), .. } => assert_eq!(dead, wanted),
                Action::Set { hp: Some(hp), .. } => assert_eq!(dead, Some(hp) == death_at(sheet)),
                Action::Set { .. } => assert_eq!(dead, is_dead(character)),
                _ if is_dead(character) => assert_eq!((&outcome.character, outcome.events().count()), (character, 0)),
                _ => assert!(death_at(sheet).is_some() || !dead),
            }
        });
    }

    #[test]
    fn resizing_keeps_what_is_left(evening in evening(), other in sheet()) {
        play(&evening, |character, _, _| {
            let own = *character.sheet();
            let other = Sheet { ruleset: own.ruleset, lowest_hp: own.lowest_hp, ..other };
            let resized = character.resize(other).unwrap();
            let (old, new) = (character.status(), resized.status());
            let updated = character.update_sheet(other).unwrap().status();
            if own.ruleset == Ruleset::Buffer && other.house_rules.body_percent > 0 {
                // Another point of death can move the fallen, whom `split.rs` follows without one.
                assert!(old.hp <= 0 || new.total == old.total.min(new.max_total));
            } else if own.ruleset == Ruleset::Buffer {
                assert_eq!(new.stamina, old.stamina.min(new.max_stamina));
                if !other.keep_total || new.max_hp >= old.max_hp {
                    assert_eq!(new.hp, updated.hp);
                } else if old.hp > 0 {
                    assert_eq!(new.hp, old.hp.min(new.max_hp));
                }
            } else {
                assert_eq!((new.hp, new.stamina), (old.hp.min(new.hp_cap), updated.stamina));
                assert_eq!(new.down_by, old.down_by.or(new.down.then_some(DownBy::Hardship)));
            }
            assert_eq!((is_dead(&resized), new.temp_hp, new.surges), (is_dead(character), old.temp_hp, updated.surges));
            assert_eq!(serde_json::from_value::<Character>(json!(resized)).unwrap(), resized);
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
                Event::Rolled { faces, .. } => faces.into_owned(),
                _ => Vec::new(),
            });
            let rolls: Vec<i32> = faces.map(i32::from).collect();
            assert_eq!(character.apply_rolls(action, &rolls).as_ref(), Ok(outcome));
        });
    }

    #[test]
    fn a_passing_sheet_neither_kills_nor_revives_nor_leaves_a_trace(evening in evening(), other in sheet()) {
        play(&evening, |character, _, _| {
            let own = *character.sheet();
            let changed = character.update_sheet(Sheet { ruleset: own.ruleset, ..other }).unwrap();
            assert_eq!(is_dead(&changed), is_dead(character));
            assert_eq!(changed.update_sheet(own).as_ref(), Ok(character));
        });
    }
}
