//! A fighter's options in sampled fights: against exact forecasts, and in fights that are certain.

#![expect(clippy::float_cmp, reason = "what is certain comes out exactly")]

use serde_json::{Value, json};
use stamina_core::simulate::EncounterReport;
use stamina_core::{Action, Attack, Character, Condition, ErrorCode, PlanStep, When};

use crate::simulate::{assert_near, fighter, plain, playing, try_day};
use crate::{character, standing_at};

const FULL: i32 = 10_000;

/// A foe who goes first, has no attacks, and is never attacked.
fn foe(more: &Value) -> Value {
    fighter(1, &[], true, more)
}

/// One of the party who does nothing, and outlasts the hundred rounds of a fight.
fn post(more: &Value) -> Value {
    fighter(FULL, &[], false, more)
}

fn play(party: &[Value], foes: &[Value], more: &Value) -> EncounterReport {
    let mut day = json!({ "party": party, "encounters": [{ "foes": foes }], "runs": 2000 });
    day.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    try_day(day).unwrap().remove(0)
}

/// The mean damage that one foe deals to each of `count` posts in a fight.
fn dealt(by: &Value, count: i32) -> f64 {
    let report = play(&[post(&json!({ "count": count }))], &[foe(by)], &json!({ "runs": 300 }));
    f64::from(FULL) - report.party[0].mean_hp
}

fn standing() -> When {
    let all = <Condition as stamina_core::Named>::ALL.iter().copied();
    When { conditions: Some(all.filter(|it| !it.is_down()).collect()), ..When::default() }
}

#[test]
fn an_attack_and_a_sure_hit_end_as_their_forecasts_do() {
    let damage = "2d6+1".parse().unwrap();
    let cases: [(Value, PlanStep<'_>); 2] = [
        (json!({ "bonus": 4 }), Attack { bonus: 4, armor_class: 12, damage }.into()),
        (json!({}), Action::Damage { amount: damage, bypass_stamina: false }.into()),
    ];
    for ruleset in ["buffer", "pool", "marks"] {
        let who = character(ruleset, &json!({ "hitPoints": 30 }));
        for (kind, step) in &cases {
            let plan = vec![PlanStep { when: standing(), ..step.clone() }; 6];
            let exact = who.forecast_steps(&plan).unwrap().steps.pop().unwrap();

            let mut option = json!({ "damage": "2d6+1", "uses": 3, "times": 2 });
            option.as_object_mut().unwrap().extend(kind.as_object().unwrap().clone());
            let mut hero = post(&playing(who));
            (hero["armorClass"], hero["saveBonus"]) = (12.into(), 1000.into());
            let foes = [foe(&json!({ "options": [option] }))];
            let sampled = play(&[hero], &foes, &json!({ "runs": 4000 })).party[0];
            assert_near(sampled.down, exact.ever_down, 0.03);
            assert_near(sampled.mean_hp, exact.mean_hp, 0.6);
        }
    }
}

#[test]
fn a_save_is_made_with_the_bonus_that_the_option_names() {
    let party = [("wisdom", 4), ("dexterity", 4), ("wisdom", 14), ("wisdom", -6)]
        .map(|(ability, bonus)| post(&json!({ "saves": { ability: bonus } })));
    for (half, saved) in [(false, 0.0), (true, 4.0)] {
        let option = json!({ "damage": 9, "dc": 15, "save": "wisdom", "half": half, "targets": 4 });
        let report = play(&party, &[foe(&json!({ "options": [option] }))], &json!({ "runs": 300 }));
        for (row, fails) in report.party.iter().zip([0.5, 0.7, 0.0, 1.0]) {
            let a_round = (f64::from(FULL) - row.mean_hp) / 100.0;
            assert_near(a_round, 9.0 * fails + saved * (1.0 - fails), 0.1);
        }
    }
}

#[test]
fn an_area_reaches_different_enemies_with_one_roll() {
    let once = |option: Value| json!({ "options": [option] });
    assert_eq!(dealt(&once(json!({ "damage": 10, "targets": 3, "uses": 1 })), 5), 6.0);
    assert_eq!(dealt(&once(json!({ "damage": 10, "targets": 9, "uses": 1 })), 5), 10.0);

    // Both fall or neither does, so the fight is lost in the first round half the time.
    let pair = [fighter(2, &[], false, &json!({ "count": 2 }))];
    let coin = foe(&once(json!({ "damage": "1d2", "targets": 2, "uses": 1 })));
    assert_near(play(&pair, &[coin], &json!({})).mean_rounds, 50.5, 4.0);
}

#[test]
fn after_an_area_the_weakest_is_found_again() {
    let nimble = fighter(20, &[], false, &json!({ "saves": { "dexterity": 99 } }));
    let options = json!([
        { "damage": 10, "dc": 30, "targets": 2, "uses": 1 }, { "damage": 1, "uses": 1 },
    ]);
    let party = [nimble, plain(25, &[], false), plain(26, &[], false)];
    let foes = [foe(&json!({ "options": options }))];
    let report = play(&party, &foes, &json!({ "targeting": "weakest", "runs": 1 }));
    assert_eq!([0, 1, 2].map(|at| report.party[at].mean_hp), [20.0, 14.0, 26.0]);
}

#[test]
fn a_fighter_takes_what_does_most_against_those_who_stand() {
    let choices = json!({ "options": [{ "damage": 5 }, { "damage": 2, "targets": 4 }] });
    assert_eq!([dealt(&choices, 2), dealt(&choices, 4)], [250.0, 200.0]);

    // The attack hits on 19 faces, so it does as much as 19 that cannot miss, and wins the tie.
    let beside_an_attack = |damage: i32| {
        let options = json!([{ "damage": damage }]);
        dealt(&json!({ "attacks": [{ "bonus": 9, "damage": 20 }], "options": options }), 1)
    };
    assert_eq!(beside_an_attack(20), 2000.0);
    assert_near(beside_an_attack(19), 1900.0, 12.0);
    assert_ne!(beside_an_attack(19), 1900.0);

    // Damage past an enemy's maximum is worth nothing, so two small hits beat one great one.
    let options = json!([{ "damage": 100 }, { "damage": 3, "times": 2 }]);
    let rats = [fighter(3, &[], false, &json!({ "count": 4 }))];
    assert_eq!(play(&rats, &[foe(&json!({ "options": options }))], &json!({})).mean_rounds, 2.0);
}

#[test]
fn a_spell_takes_the_lowest_slot_that_holds_it() {
    let options = json!([{ "damage": 100, "level": 2, "uses": 2 }, { "damage": 1, "level": 1 }]);
    assert_eq!(dealt(&json!({ "options": options, "slots": [3, 1, 2] }), 1), 204.0);
    let options = json!([{ "damage": 100, "level": 1, "uses": 1 }, { "damage": 10, "level": 2 }]);
    assert_eq!(dealt(&json!({ "options": options, "slots": [1, 1] }), 1), 110.0);
}

#[test]
fn a_breath_comes_back_as_its_die_allows() {
    let breath = |uses| json!({ "options": [{ "damage": 10, "recharge": 5, "uses": uses }] });
    assert_near(dealt(&breath(None), 1), 10.0 + 990.0 / 3.0, 8.0);
    assert_near(dealt(&breath(Some(0)), 1), 1000.0 / 3.0, 8.0);
}

#[test]
fn the_party_keeps_what_is_left_for_the_next_fight_and_foes_come_fresh() {
    let bolt = json!({ "options": [{ "damage": 5, "level": 1 }], "slots": [2] });
    let rival = fighter(5, &[], true, &json!({ "options": [{ "damage": 1, "uses": 1 }] }));
    let encounters = vec![json!({ "foes": [rival] }); 3];
    let day =
        json!({ "party": [fighter(9, &[], false, &bolt)], "encounters": encounters, "runs": 3 });
    let rows = try_day(day).unwrap().into_iter().map(|it| [it.wins, it.party[0].mean_hp]);
    assert_eq!(rows.collect::<Vec<_>>(), [[1.0, 8.0], [1.0, 7.0], [0.0, 6.0]]);
}

/// A caster with no slots, after a fight in which nothing harms it.
fn paying(caster: Character, risk: i32, runs: i32) -> stamina_core::simulate::FighterReport {
    let mut caster = fighter(0, &[], true, &playing(caster));
    (caster["options"], caster["saveBonus"]) = (json!([{ "damage": 1, "level": 2 }]), 1000.into());
    play(&[caster], &[post(&json!({}))], &json!({ "risk": risk, "runs": runs })).party[0]
}

#[test]
fn a_caster_pays_with_stamina_up_to_the_risk() {
    let left = |stamina: i32, risk| {
        let caster = standing_at("buffer", json!({ "stamina": stamina }));
        paying(caster, risk, 20).mean_stamina.unwrap() < f64::from(stamina)
    };
    // 2d6 reaches 13 never, 12 in 2.8% of rolls, and 10 in 16.7%.
    let tried = [(13, 0), (12, 0), (12, 2), (12, 3), (10, 16), (10, 17)];
    assert_eq!(
        tried.map(|(stamina, risk)| left(stamina, risk)),
        [true, false, false, true, false, true]
    );
    assert_eq!(paying(character("buffer", &json!({})), 0, 200).down, 0.0);
    assert_eq!(paying(character("buffer", &json!({})), 100, 200).down, 1.0);
}

#[test]
fn paying_costs_what_its_forecast_does_and_stops_where_the_rules_refuse() {
    let under = |rules: Value| character("buffer", &json!({ "houseRules": rules }));
    // A caster level of 7 allows 4 levels a day, which is two of these spells.
    let limited = under(json!({ "paidLevelsPercent": 50 }));
    let exact = limited.forecast(&[Action::cast(2, &[]), Action::cast(2, &[])]).unwrap();
    let paid = paying(limited, 100, 2000).mean_stamina.unwrap();
    assert_near(paid, exact.steps[1].mean_stamina.unwrap(), 0.3);

    for caster in [under(json!({ "highestPaidSpell": 1 })), character("pool", &json!({}))] {
        assert_eq!(paying(caster, 100, 1).mean_stamina, caster.status().stamina.map(f64::from));
    }
}

#[test]
fn a_spell_goes_off_though_it_drops_its_caster() {
    let mut caster = playing(standing_at("buffer", json!({ "hp": 1, "stamina": 1 })));
    caster["options"] = json!([{ "damage": 9, "level": 2 }]);
    let (caster, foes) = (fighter(0, &[], true, &caster), [plain(9, &[], false)]);
    let alone = play(std::slice::from_ref(&caster), &foes, &json!({ "risk": 100 }));
    let helped = play(&[caster, post(&json!({}))], &foes, &json!({ "risk": 100 }));
    assert_eq!([alone.wins, helped.wins, helped.party[0].down], [0.0, 1.0, 1.0]);
}

#[test]
fn the_spent_lose_later_attacks_or_only_a_move() {
    let mut spent = playing(standing_at("buffer", json!({ "stamina": 0 })));
    (spent["saveBonus"], spent["options"]) = (1000.into(), json!([{ "damage": 2 }]));
    let rounds = |loses: &str| {
        let party = [fighter(0, &[1; 6], true, &spent)];
        play(&party, &[plain(20, &[], false)], &json!({ "spentLoses": loses })).mean_rounds
    };
    assert_eq!(rounds("laterAttacks"), 10.0);
    assert_near(rounds("move"), 4.0, 0.05);
}

#[test]
fn a_bad_option_says_where_and_why() {
    let refusal = |more: Value| {
        let day = json!({ "party": [foe(&more)], "encounters": [] });
        try_day(day).unwrap_err().to_string().replace("party[0]: ", "")
    };
    let with = |option: Value| json!({ "options": [{ "damage": 1 }, option] });
    let cases = [
        (with(json!({ "damage": 1, "bonus": 1, "dc": 9 })), "options[1]: dc conflicts with bonus"),
        (with(json!({ "dc": 9 })), "options[1]: damage is missing"),
        (
            with(json!({ "damage": 1, "recharge": 7 })),
            "options[1]: recharge must be from 1 to 6, not 7",
        ),
        (
            json!({ "options": vec![json!({ "damage": 1 }); 21] }),
            "options must not number more than 20",
        ),
        (json!({ "slots": [1, -1] }), "slots[1]: slots must be from 0 to 1000000, not -1"),
        (json!({ "slots": vec![1; 11] }), "slots must not number more than 10"),
    ];
    for (more, message) in cases {
        assert_eq!(refusal(more), message);
    }
}

#[test]
fn a_storm_of_options_is_refused_within_its_first_run() {
    let storm = json!([{ "damage": 1, "targets": 1000, "times": 100 }]);
    let side = [fighter(1_000_000, &[], true, &json!({ "count": 1000, "options": storm }))];
    let day = json!({ "party": side, "encounters": [{ "foes": side }], "runs": 100_000 });
    assert_eq!(try_day(day).unwrap_err().code(), ErrorCode::TooLarge);
}
