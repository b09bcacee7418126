//! Forecasts, against brute force and against figures from another program.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use serde_json::{Value, json};
use stamina_core::{
    Action, Chance, Character, Condition, Error, ErrorCode, Field, Forecast, MAX_PLAN, Named,
    Status,
};

use crate::generate::{self, seeded};
use crate::{NIGHT, action, character, read, standing_at};

fn cast(level: i32, metamagic: i32) -> Action<'static> {
    action(&json!({ "type": "cast", "level": level, "metamagic": [metamagic] }))
}

fn exert(handled_well: bool, speed_lost: i32) -> Action<'static> {
    Action::Exert { handled_well, speed_lost }
}

fn archmage(stamina: i32) -> Character {
    character("buffer", &json!({ "hitPoints": stamina, "casterLevel": 100 }))
}

fn last_conditions(forecast: &Forecast) -> Value {
    let conditions = forecast.steps.last().unwrap().conditions.possible();
    conditions.map(|(condition, chance)| (condition.name(), format!("{chance:.6}"))).collect()
}

/// The expected figures are icepool's.
#[test]
fn it_agrees_with_icepool() {
    assert_eq!(
        last_conditions(&archmage(60).forecast(&[cast(3, 7)]).unwrap()),
        json!({ "steady": "0.036647", "spent": "0.926707", "unconscious": "0.035753", "dead": "0.000894" })
    );
    let march = character("marks", &json!({})).forecast(&vec![exert(true, 5); 24]).unwrap();
    assert_eq!(
        last_conditions(&march),
        json!({
            "winded": "0.000001", "bloodied": "0.035479",
            "weary": "0.469003", "exhausted": "0.495518",
        })
    );
}

pub(crate) type Spread = HashMap<Character, f64>;

/// Plays `action` with every face of every die. It gives up, with nothing, on too many dice.
pub(crate) fn brute_force(spread: &Spread, action: &Action<'_>) -> Option<(Spread, f64)> {
    let (mut next, mut refused) = (Spread::new(), 0.0);
    for (character, &chance) in spread {
        let Ok(roll) = character.dice_for(action) else {
            refused += chance;
            *next.entry(*character).or_default() += chance;
            continue;
        };
        let mut throws = vec![(vec![], chance)];
        for sides in roll.sets().flat_map(|set| vec![set.sides; set.count.into()]) {
            if throws.len() * usize::from(sides) * spread.len() > 10_000 {
                return None;
            }
            let one_more = |(faces, chance): (Vec<i32>, f64)| {
                (1..=sides).map(move |face| {
                    ([&faces[..], &[face.into()]].concat(), chance / f64::from(sides))
                })
            };
            throws = throws.into_iter().flat_map(one_more).collect();
        }
        for (faces, chance) in throws {
            *next.entry(character.apply_rolls(action, &faces).unwrap().character).or_default() +=
                chance;
        }
    }
    Some((next, refused))
}

pub(crate) fn mean(spread: &Spread, value: impl Fn(Status) -> i32) -> f64 {
    spread.iter().map(|(character, chance)| chance * f64::from(value(character.status()))).sum()
}

#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{found} is not {expected}"
    );
}

fn assert_distribution(found: &[Chance], spread: &Spread, value: fn(Status) -> Option<i32>) {
    let mut expected = BTreeMap::new();
    for (character, chance) in spread {
        if let Some(value) = value(character.status()) {
            *expected.entry(value).or_insert(0.0) += chance;
        }
    }
    assert!(found.iter().map(|chance| &chance.value).eq(expected.keys()));
    for (found, expected) in found.iter().zip(expected.into_values()) {
        assert_close(found.probability / expected, 1.0);
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn it_agrees_with_brute_force(
        sheet in generate::sheet(),
        actions in prop::collection::vec(generate::action(), 6),
        order in prop::collection::vec(0..6_usize, 0..12),
    ) {
        let start = Character::new(sheet).unwrap();
        let (mut plan, mut spreads) = (vec![], vec![(Spread::from([(start, 1.0)]), 0.0)]);
        for action in order.into_iter().map(|index| &actions[index]) {
            let code = start.dice_for(action).err().map(|error| error.code());
            if matches!(code, Some(ErrorCode::InvalidInput | ErrorCode::UnsupportedAction)) {
                continue;
            }
            if let Some(next) = brute_force(&spreads[plan.len()].0, action) {
                plan.push(action.clone());
                spreads.push(next);
            }
        }

        let forecast = start.forecast(&plan).unwrap();
        assert_eq!(forecast.steps.len(), plan.len());
        for (step, (spread, refused)) in forecast.steps.iter().zip(&spreads[1..]) {
            assert_close(step.refused, *refused);
            assert_close(step.mean_hp, mean(spread, |status| status.hp));
            assert_close(step.mean_hp_cap, mean(spread, |status| status.hp_cap));
            assert_eq!(step.mean_stamina.is_some(), start.status().stamina.is_some());
            assert_close(step.mean_stamina.unwrap_or(0.0), mean(spread, |status| status.stamina.unwrap_or(0)));
            for &condition in Condition::ALL {
                assert_close(step.conditions.of(condition), mean(spread, |status| (status.condition == condition).into()));
            }
        }
        let last = &spreads[plan.len()].0;
        assert_distribution(&forecast.hp, last, |status| Some(status.hp));
        assert_distribution(&forecast.stamina.unwrap_or_default(), last, |status| status.stamina);
    }
}

#[test]
fn different_spells_share_their_prices_and_still_agree_with_brute_force() {
    let sheet = json!({ "hitPoints": 9, "constitution": 4, "casterLevel": 1 });
    let start = character("buffer", &sheet);
    let augment = action(&json!({ "type": "augment", "roll": "save" }));
    let others =
        [json!({ "type": "damage", "amount": "1d6" }), json!({ "type": "heal", "amount": "1d4" })];
    let [hit, cure] = others.map(|it| action(&it));
    let save = Action::CollapseSave { bonus: 0 };
    let plan =
        [cast(1, 0), cast(1, 2), cast(2, 0), save, cure, augment, hit, cast(0, 0), cast(1, 1)];

    let rested = Spread::from([(start, 1.0)]);
    let end = plan.iter().fold(rested, |spread, step| brute_force(&spread, step).unwrap().0);
    let forecast = start.forecast(&plan).unwrap();
    assert_distribution(&forecast.hp, &end, |status| Some(status.hp));
    assert_distribution(&forecast.stamina.unwrap(), &end, |status| status.stamina);
}

#[test]
fn spells_of_one_price_are_counted_apart_under_a_daily_limit() {
    let house_rules = json!({ "paidLevelsPercent": 50, "bodyPercent": 25 });
    let start = character("buffer", &json!({ "houseRules": house_rules }));
    let plan = [cast(1, 2), cast(2, 0), cast(2, 0), cast(1, 0), cast(1, 0)];
    let forecast = start.forecast(&plan).unwrap();
    assert_eq!(
        json!(forecast.steps.iter().map(|step| step.refused).collect::<Vec<_>>()),
        json!([0.0, 0.0, 1.0, 0.0, 1.0])
    );
    let rested = Spread::from([(start, 1.0)]);
    let end = plan.iter().fold(rested, |spread, step| brute_force(&spread, step).unwrap().0);
    assert_distribution(&forecast.stamina.unwrap(), &end, |status| status.stamina);

    // After the night the same rested caster pays 2d6 again, but now for 2 of the day's 4 levels.
    let forecast = start.forecast(&[cast(1, 2), NIGHT, cast(2, 0), cast(3, 0)]).unwrap();
    assert_eq!(json!(forecast.steps[3].refused), 1.0);
}

#[test]
fn temporary_hit_points_and_negative_ones_are_carried_through_the_dice() {
    let plan = [
        json!({ "type": "set", "hp": 12, "marks": 15, "tempHp": 5 }),
        json!({ "type": "exert", "handledWell": true }),
        json!({ "type": "damage", "amount": 16 }),
        json!({ "type": "surge", "source": "ration", "description": "Tea" }),
    ]
    .map(|act| action(&act));
    let start = character("marks", &json!({ "lowestHp": -10 }));
    let take = |spread, action| brute_force(&spread, action).unwrap().0;
    let spread = plan.iter().fold(Spread::from([(start, 1.0)]), take);

    // A failed check leaves 10 hit points, and then the hit leaves -1 and no way to eat.
    let forecast = start.forecast(&plan).unwrap();
    assert!(forecast.hp.iter().map(|chance| chance.value).eq([-1, 11]));
    assert_close(forecast.steps[3].refused, forecast.hp[0].probability);
    assert_distribution(&forecast.hp, &spread, |status| Some(status.hp));
}

#[test]
fn disadvantage_squares_the_chance_of_each_d20() {
    // Against 22 marks, a d8 of 2 to 8 leaves 1 to 7 faces of the d20: (1 + 4 + ... + 49) / 400 / 8.
    let forecast =
        standing_at("marks", json!({ "marks": 21 })).forecast(&[exert(false, 0)]).unwrap();
    assert_close(forecast.steps[0].conditions.of(Condition::Fresh), 140.0 / 3200.0);
}

#[test]
fn a_certainty_is_exactly_one() {
    let forecast = archmage(800).forecast(&[cast(3, 7), cast(2, 5)]).unwrap();
    let step = json!(forecast.steps[1]);
    let chances = Condition::NAMES.iter().map(|&name| (name, f64::from(name == "steady")));
    let certain: Value = chances.collect();
    assert_eq!((&step["conditions"], &step["meanHp"]), (&certain, &json!(28.0)));
    assert_eq!(forecast.hp, [Chance { value: 28, probability: 1.0 }]);

    for level in 1..=10 {
        let past_the_limit = [cast(level, 2), cast(1, 8)];
        let forecast = character("buffer", &json!({})).forecast(&past_the_limit).unwrap();
        assert_eq!(json!(forecast.steps[1].refused), 1.0);
    }
}

#[test]
fn rounding_keeps_a_mean_within_its_values() {
    for stamina in 40..100 {
        let step = archmage(stamina).forecast(&[cast(7, 7)]).unwrap().steps[0];
        assert!(step.mean_stamina.unwrap() >= 0.0 && step.mean_hp >= -10.0, "{step:?}");
    }
}

#[test]
fn a_thousand_dice_keep_their_tails() {
    let forecast = archmage(6000).forecast(&[cast(10, 100)]).unwrap();
    assert_close(forecast.steps[0].mean_stamina.unwrap(), 2500.0);
    assert!(forecast.steps[0].conditions.of(Condition::Spent) > 0.0);
    assert_eq!(forecast.stamina.unwrap().len(), 5001);

    // One throw of a hundred dice is all sixes, and a hundred throws are one short of that.
    let stamina = archmage(600).forecast(&[cast(10, 10)]).unwrap().stamina.unwrap();
    assert_close(stamina[0].probability * 6_f64.powi(100), 1.0);
    assert_close(stamina[1].probability * 6_f64.powi(100), 100.0);
}

#[test]
fn long_days_are_within_the_limit() {
    let day: Vec<_> = (0..20).map(|turn| cast(4 + turn % 5, 3 + turn / 5)).collect();
    assert!(archmage(800).forecast(&day).unwrap().steps[19].refused > 0.99);

    let camp = [json!({ "type": "sleep" }), json!({ "type": "heal", "amount": 7 })]
        .map(|act| action(&act));
    let trek =
        (0..1000).map(|turn| camp.get(turn % 12).cloned().unwrap_or(exert(turn % 3 > 0, 10)));
    assert_eq!(
        character("marks", &json!({})).forecast(&trek.collect::<Vec<_>>()).unwrap().steps.len(),
        1000
    );
}

#[test]
fn too_much_is_refused() {
    let giant = archmage(1_000_000);
    assert_eq!(giant.forecast(&vec![cast(10, 100); 3]), Err(Error::TooMuchWork));
    assert_eq!(giant.forecast(&vec![NIGHT; MAX_PLAN]).unwrap().steps.len(), MAX_PLAN);
    assert_eq!(
        giant.forecast(&vec![NIGHT; MAX_PLAN + 1]),
        Err(Error::TooMany { list: stamina_core::Field("actions"), max: MAX_PLAN })
    );

    let plan = |length| read::<Vec<Action>>(&json!(vec![NIGHT; length]), Field("actions"));
    assert!(plan(MAX_PLAN).is_ok());
    assert_eq!(plan(MAX_PLAN + 1).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn a_bad_action_fails_the_plan_and_is_pointed_out() {
    let error = character("pool", &json!({})).forecast(&[NIGHT, Action::Vigor]).unwrap_err();
    assert_eq!(error.code(), ErrorCode::UnsupportedAction);
    assert_eq!(error.to_string(), "actions[1]: the pool ruleset has no vigor action");

    let error = read::<Vec<Action>>(&json!([{ "type": "rest" }]), Field("actions")).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), error.field_name()),
        ("actions[0]: hours is missing", Some("hours"))
    );
}
