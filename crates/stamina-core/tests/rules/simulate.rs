//! Sampled fights, against exact forecasts and against figures from another program.

#![expect(clippy::float_cmp, reason = "what is certain comes out exactly")]

use proptest::prelude::*;
use serde_json::{Value, json};
use stamina_core::simulate::{Blow, Encounter, EncounterReport, Fighter, Simulation};
use stamina_core::{Action, Attack, Character, Condition, Error, ErrorCode, Field, PlanStep, When};

use crate::generate::{self, seeded};
use crate::{character, read, standing_at};

/// A plain fighter who always goes `first` or last, and misses only on a 1.
pub(crate) fn fighter(hit_points: i32, damage: &[i32], first: bool, more: &Value) -> Value {
    let attacks: Value =
        damage.iter().map(|damage| json!({ "bonus": 9, "damage": damage })).collect();
    let initiative = if first { 30 } else { -30 };
    let mut fighter = json!({ "hitPoints": hit_points, "armorClass": 0, "attacks": attacks, "initiative": initiative });
    fighter.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fighter
}

pub(crate) fn playing(character: Character) -> Value {
    json!({ "character": character, "hitPoints": null })
}

pub(crate) fn try_day(mut day: Value) -> Result<Vec<EncounterReport>, Error> {
    for (name, usual) in [("runs", 20_000), ("seed", 1)] {
        day.as_object_mut().unwrap().entry(name).or_insert(usual.into());
    }
    Ok(read::<Simulation>(&day, Field("simulation"))?.run()?.encounters)
}

fn fight(party: &[Value], foes: &[Value], targeting: &str) -> EncounterReport {
    let day = json!({ "party": party, "encounters": [{ "foes": foes }], "targeting": targeting });
    try_day(day).unwrap().remove(0)
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

const NONE: &Value = &Value::Null;

pub(crate) fn plain(hit_points: i32, damage: &[i32], first: bool) -> Value {
    fighter(hit_points, damage, first, &json!({}))
}

/// The expected figures are from an independent model, and are good to about 0.002.
#[test]
fn four_heroes_meet_six_goblins() {
    let goblins = json!({ "hitPoints": 7, "armorClass": 15, "initiative": 2, "count": 6, "attacks": [{ "bonus": 4, "damage": "1d6+2" }] });
    let hero = character("buffer", &json!({ "hitPoints": 11 }));
    for (hit_points, character, wins, rounds) in
        [(&json!(11), NONE, 0.530, 4.21), (NONE, &json!(hero), 0.798, 4.77)]
    {
        let heroes = json!({
            "hitPoints": hit_points, "character": character, "armorClass": 15, "initiative": 1,
            "saveBonus": 3, "count": 4, "attacks": [{ "bonus": 5, "damage": "1d8+3" }],
        });
        let day =
            json!({ "party": [heroes], "encounters": [{ "foes": [goblins] }], "runs": 100_000 });
        let report = &try_day(day).unwrap()[0];
        assert_near(report.wins, wins, 0.006);
        assert_near(report.mean_rounds, rounds, 0.025);
        assert_near(report.margin, 1.96 * (wins * (1.0 - wins) / 1e5_f64).sqrt(), 0.0001);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    /// A foe who cannot be hurt attacks first for 100 rounds, or until the character is down.
    #[test]
    fn a_beating_ends_as_its_forecast_does(
        sheet in generate::sheet(),
        (bonus, damage, save_bonus) in (-9..9, generate::formula(), 0..20),
    ) {
        let who = Character::new(sheet).unwrap();
        let when = |conditions: &[Condition]| When { conditions: Some(conditions.into()), ..When::default() };
        let up: Vec<_> = <Condition as stamina_core::Named>::ALL.iter().copied().filter(|it| !it.is_down()).collect();
        let attack = PlanStep { when: when(&up), ..Attack { bonus, armor_class: 15, damage }.into() };
        let save = sheet.ruleset.has().soaks.then(|| Action::CollapseSave { bonus: save_bonus }.into());
        let plan: Vec<_> = (0..100).flat_map(|_| [Some(attack.clone()), save.clone()]).flatten().collect();
        let odds = who.forecast_steps(&plan).unwrap();
        let exact = odds.steps.last().unwrap();

        let foe = Fighter { initiative: 30, ..Fighter::plain(1, 0, vec![Blow { bonus, damage }]) };
        let party = vec![Fighter { save_bonus, ..Fighter::new(who, 15, vec![]) }];
        let day = Simulation::new(party, vec![Encounter::new(vec![foe])], 2000, 7);
        let sampled = day.run().unwrap().encounters[0].party[0];

        let error = |variance: f64| 4.0 * (variance / 2000.0).sqrt() + 0.002;
        let dead = exact.conditions.of(Condition::Dead);
        assert_near(sampled.down, exact.ever_down, error(exact.ever_down * (1.0 - exact.ever_down)));
        assert_near(sampled.dead, dead, error(dead * (1.0 - dead)));
        let spread = odds.hp.iter().map(|it| it.probability * (f64::from(it.value) - exact.mean_hp).powi(2));
        assert_near(sampled.mean_hp, exact.mean_hp, error(spread.sum()));
        assert_eq!(sampled.mean_stamina.is_some(), exact.mean_stamina.is_some());
    }
}

#[test]
fn a_tie_in_initiative_goes_to_the_party() {
    let duellist = fighter(1, &[1; 9], true, &json!({}));
    assert_near(
        fight(std::slice::from_ref(&duellist), std::slice::from_ref(&duellist), "random").wins,
        0.525,
        0.01,
    );
    let slower = fighter(1, &[1; 9], true, &json!({ "initiative": 10 }));
    assert_near(fight(&[slower], &[duellist], "random").wins, 0.0, 0.0);
}

#[test]
fn the_weakest_is_the_least_in_hit_points_plus_stamina() {
    let frail = standing_at("buffer", json!({ "hp": 1, "stamina": 30 }));
    let party =
        [fighter(0, &[9; 9], false, &playing(frail)), plain(20, &[], false), plain(20, &[], false)];
    let report = fight(&party, &[plain(1, &[5, 5], true)], "weakest");
    assert_eq!(json!([report.party[0].mean_stamina, report.party[2].mean_hp]), json!([30.0, 20.0]));
    assert_near(report.party[1].mean_hp, 10.5, 0.05);
    assert_near(
        fight(&party, &[plain(1, &[5, 5], true)], "random").party[2].mean_hp,
        20.0 - 9.5 / 3.0,
        0.1,
    );
}

#[test]
fn a_spent_fighter_saves_and_makes_only_its_first_attack() {
    let mut spent = playing(standing_at("buffer", json!({ "stamina": 0 })));
    let foe = [plain(1, &[], false)];
    assert_near(
        fight(&[fighter(0, &[1], true, &spent)], &foe, "random").wins,
        0.55 * (0.95 + 0.05 * 0.3),
        0.012,
    );
    spent["saveBonus"] = 1000.into();
    let report = fight(&[fighter(0, &[0, 1], true, &spent)], &foe, "random");
    assert_eq!([report.wins, report.mean_rounds, report.party[0].down], [0.0, 100.0, 0.0]);
}

#[test]
fn a_cure_goes_to_the_first_fallen_ally_in_place_of_attacking() {
    let body = |values| fighter(0, &[], false, &playing(standing_at("buffer", values)));
    let cleric = fighter(9, &[1; 9], true, &json!({ "cures": { "amount": "2d1+5", "uses": 2 } }));
    let party = [
        body(json!({ "dead": true })),
        body(json!({ "hp": -3, "stamina": 0 })),
        body(json!({ "hp": 0 })),
        cleric,
    ];
    let report = fight(&party, &[plain(1, &[], false)], "random");
    let rows: Vec<_> = report.party.iter().map(|row| [row.down, row.dead, row.mean_hp]).collect();
    assert_eq!(rows, [[1.0, 1.0, -10.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 0.0, 9.0]]);
    assert_eq!(json!([report.party[1].mean_stamina, report.mean_rounds]), json!([14.0, 3.0]));
}

#[test]
fn the_party_goes_on_as_it_is_after_what_it_can_take() {
    let hurt = |ruleset| fighter(0, &[], true, &playing(standing_at(ruleset, json!({ "hp": 10 }))));
    let party = [plain(30, &[1; 9], true), hurt("marks"), hurt("buffer")];
    let foes = [plain(1, &[], false)];
    let after = json!([
        { "type": "damage", "amount": 9 }, { "type": "lose", "amount": 0 }, { "type": "heal", "amount": "2d1" },
        { "type": "surge", "source": "ration", "description": "Bread" }, { "type": "set", "tempHp": 1 },
    ]);
    let encounters = json!([{ "foes": foes, "after": after }, { "foes": foes, "after": [{ "type": "sleep" }] }, { "foes": foes }]);
    let day = try_day(json!({ "party": party, "encounters": encounters, "runs": 50 })).unwrap();
    let hp = |at: usize| day[at].party.iter().map(|row| row.mean_hp).collect::<Vec<_>>();
    assert_eq!([hp(0), hp(1), hp(2)], [[30.0, 10.0, 10.0], [23.0, 13.0, 12.0], [30.0, 13.0, 12.0]]);
}

#[test]
fn harm_between_fights_passes_the_dead_by() {
    let body = playing(standing_at("marks", json!({ "dead": true })));
    let party = [plain(9, &[1; 9], true), fighter(0, &[], false, &body)];
    let before = json!([{ "type": "damage", "amount": 1 }]);
    let encounters = json!([{ "foes": [plain(1, &[], false)], "before": before }]);
    let day = try_day(json!({ "party": party, "encounters": encounters, "runs": 1 })).unwrap();
    assert_eq!(day[0].party[1].dead, 1.0);
}

#[test]
fn each_comes_to_a_fight_as_tired_as_its_own_load_makes_it() {
    let mut laden = playing(character("pool", &json!({})));
    let light = fighter(0, &[1; 9], true, &laden);
    laden["speedLost"] = 13.into();
    let party = [light, fighter(0, &[], true, &laden), plain(9, &[], true)];
    let before = json!([{ "type": "exert", "handledWell": true, "speedLost": 2 }]);
    let encounters = json!([{ "foes": [plain(1, &[], false)], "before": before }]);
    let rows = &try_day(json!({ "party": party, "encounters": encounters })).unwrap()[0].party;
    assert_eq!([0, 1, 2].map(|at| rows[at].mean_stamina), [Some(39.0), Some(36.0), None]);
}

#[test]
fn each_walks_to_a_fight_with_its_own_load_and_its_own_save() {
    let walker = |more: Value| {
        let sheet = json!({ "hitPoints": 4, "houseRules": { "marchHours": 1 } });
        let mut walker = fighter(0, &[], false, &playing(character("buffer", &sheet)));
        walker.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        walker
    };
    let party = [
        plain(9, &[1; 9], true),
        walker(json!({ "saveBonus": 99, "speedLost": 10 })),
        walker(json!({ "saveBonus": -99 })),
    ];
    let before = vec![json!({ "type": "travel" }); 4];
    let encounters = json!([{ "foes": [plain(1, &[], false)], "before": before }]);
    let day = try_day(json!({ "party": party, "encounters": encounters, "runs": 50 })).unwrap();
    let rows: Vec<_> = day[0].party.iter().map(|row| [row.mean_hp, row.down]).collect();
    // Three forced hours cost the laden 5 each. The other pays 3 twice, and then collapses.
    assert_eq!(rows, [[9.0, 0.0], [17.0, 0.0], [26.0, 1.0]]);
}

#[test]
fn a_loss_ends_the_run() {
    let duellist = plain(1, &[1; 9], true);
    let (even, hopeless) =
        (json!({ "foes": [duellist] }), json!({ "foes": [plain(9999, &[1], true)] }));
    let day = try_day(json!({ "party": [duellist], "encounters": [even, even, hopeless, even] }))
        .unwrap();
    assert_near(day[1].wins, 0.525 * 0.525, 0.01);
    assert_near(day[1].party[0].down, 0.475, 0.015);
    assert_eq!([day[2].wins, day[3].wins, day[3].mean_rounds, day[3].party[0].down], [0.0; 4]);
    assert!(day[2].margin > 0.0);
}

#[test]
fn a_seed_gives_the_same_report_every_time() {
    let side = [fighter(
        9,
        &[],
        true,
        &json!({ "count": 3, "attacks": [{ "bonus": -9, "damage": "2d6" }] }),
    )];
    let day = |seed| json!({ "party": side, "encounters": [{ "foes": side }], "runs": 1000, "seed": seed });
    let wins = [1, 2].map(|seed| json!(try_day(day(seed)).unwrap()[0].wins));
    assert_eq!(wins, [0.486, 0.501]);
}

#[test]
fn a_bad_day_says_where_and_why() {
    let one = || plain(5, &[1], true);
    let with = |more: Value| json!({ "party": [one()], "encounters": [{ "foes": [one(), fighter(5, &[], true, &more)] }] });
    let after = |action: Value| json!({ "party": [one()], "encounters": [{ "foes": [one()], "after": [action] }] });
    let cases = [
        (with(json!({ "hitPoints": null })), "encounters[0]: foes[1]: hitPoints is missing"),
        (
            with(json!({ "character": character("pool", &json!({})) })),
            "encounters[0]: foes[1]: hitPoints conflicts with character",
        ),
        (
            with(json!({ "count": 0 })),
            "encounters[0]: foes[1]: count must be from 1 to 1000000, not 0",
        ),
        (with(json!({ "count": 1000 })), "encounters[0]: foes must not number more than 1000"),
        (
            with(json!({ "attacks": [{ "bonus": 1 }] })),
            "encounters[0]: foes[1]: attacks[0]: damage is missing",
        ),
        (
            after(json!({ "type": "rest", "hours": -1 })),
            "encounters[0]: after[0]: hours must be from 0 to 1000000, not -1",
        ),
        (json!({ "party": [], "encounters": [] }), "party must be one fighter or more"),
    ];
    for (day, message) in cases {
        assert_eq!(try_day(day).unwrap_err().to_string(), message);
    }
}

#[test]
fn too_much_work_is_refused_before_it_is_done() {
    let idlers = [fighter(5, &[], true, &json!({ "count": 1000 }))];
    let giant =
        [fighter(5, &[], true, &json!({ "attacks": [{ "bonus": 0, "damage": "1000d255" }] }))];
    for (side, runs) in [(&idlers, 2_000_000_000), (&idlers, 400_000), (&giant, 1)] {
        let day = json!({ "party": side, "encounters": [{ "foes": side }], "runs": runs });
        assert_eq!(try_day(day).unwrap_err().code(), ErrorCode::TooLarge);
    }
}
