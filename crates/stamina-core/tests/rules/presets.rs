//! What every preset promises.

use std::iter::successors;

use proptest::prelude::*;
use serde_json::{Value, json};
use stamina_core::{Action, Character, DownBy, Named, Preset, Ruleset, Sheet};

use crate::generate::seeded;
use crate::properties::{evening, play};
use crate::{action, character};

fn presets() -> impl Iterator<Item = Preset> {
    Preset::ALL.iter().copied().filter(|&preset| preset != Preset::AsWritten)
}

fn under(preset: Preset, ruleset: Ruleset, mut sheet: Value) -> Character {
    sheet["houseRules"] = json!(preset.house_rules());
    character(ruleset.name(), &sheet)
}

/// Takes an action with every die showing 1, which is the cheapest that a spell can be.
fn luckiest(character: &Character, act: &Value) -> Option<Character> {
    let act = action(act);
    let count = character.dice_for(&act).ok()?.sets().map(|set| usize::from(set.count)).sum();
    Some(character.apply_rolls(&act, &vec![1; count]).ok()?.character)
}

#[test]
fn each_preset_splits_the_hit_points_and_adds_nothing() {
    for preset in presets() {
        let rules = preset.house_rules();
        assert!(rules.body_percent >= 20 && rules.base_game_dying, "{preset}");
        assert!(!rules.surges_need_rations && rules.march_hours == 8, "{preset}");
        for hit_points in [1, 4, 13, 44, 250] {
            let hero = under(preset, Ruleset::Buffer, json!({ "hitPoints": hit_points }));
            assert_eq!(hero.status().max_total, hit_points, "{preset}");
        }
    }
}

/// How many level 1 cures, up to 100, a caster can pay for in a day, if each gives back its cost.
fn paid_cures(preset: Preset, caster_level: i32) -> usize {
    let rested = under(preset, Ruleset::Buffer, json!({ "casterLevel": caster_level }));
    let cast_and_cure = |caster: &Character| {
        let tired = luckiest(caster, &json!({ "type": "cast", "level": 1 }))?;
        let cure = json!({ "type": "heal", "amount": 5, "dice": 1, "paid": true });
        let cured = luckiest(&tired, &cure)?;
        assert_eq!(cured.status().total, rested.status().total, "{preset}");
        luckiest(&cured, &json!({ "type": "rest", "hours": 1 }))
    };
    successors(Some(rested), cast_and_cure).skip(1).take(100).count()
}

#[test]
fn a_daily_limit_ends_the_run_of_cures_that_pay_for_themselves() {
    let by_caster_level = |preset| [1, 5, 20].map(|level| paid_cures(preset, level));
    assert_eq!(by_caster_level(Preset::AsWritten), [100, 100, 100]);
    assert_eq!(by_caster_level(Preset::FifthEdition), [1, 2, 8]);
    assert_eq!(by_caster_level(Preset::Pathfinder), [1, 2, 8]);
    assert_eq!(by_caster_level(Preset::OldSchool), [1, 2, 7]);
    assert_eq!(by_caster_level(Preset::FourthEdition), [0, 0, 0]);
}

#[test]
fn in_fifth_edition_stamina_pays_for_spells_of_up_to_level_5() {
    let archmage = under(Preset::FifthEdition, Ruleset::Buffer, json!({ "casterLevel": 20 }));
    let pays_for =
        |level| luckiest(&archmage, &json!({ "type": "cast", "level": level })).is_some();
    assert!(pays_for(5) && !pays_for(6));
}

#[test]
fn an_hours_rest_wakes_the_collapsed() {
    for preset in presets() {
        let mut hero = under(preset, Ruleset::Buffer, json!({ "constitution": 8 }));
        for act in
            [json!({ "type": "set", "stamina": 0 }), json!({ "type": "collapseSave", "bonus": -5 })]
        {
            hero = luckiest(&hero, &act).unwrap();
        }
        let rested = luckiest(&hero, &json!({ "type": "rest", "hours": 1 })).unwrap();
        assert!(hero.status().down && !rested.status().down, "{preset}");
    }
}

#[test]
fn the_frailest_novice_walks_for_eight_hours() {
    let day =
        |hard| vec![Action::Travel { hard, handled_well: true, speed_lost: 5, save_bonus: -1 }; 8];
    for (preset, &ruleset) in
        presets().flat_map(|it| Ruleset::ALL.iter().map(move |rules| (it, rules)))
    {
        for (score, hit_points, hit_die) in [(8, 4, 4), (8, 5, 6), (10, 6, 6), (14, 12, 10)] {
            let sheet = json!({
                "strength": score, "constitution": score, "wisdom": score,
                "hitPoints": hit_points, "hitDie": hit_die,
            });
            let novice = under(preset, ruleset, sheet);
            for (hard, most) in
                [(false, 0.0), (true, if ruleset == Ruleset::Buffer { 0.0 } else { 0.05 })]
            {
                let fell = novice.forecast(&day(hard)).unwrap().steps.last().unwrap().ever_down;
                assert!(fell <= most, "{preset}, {ruleset}, {hit_points} hit points: {fell}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn in_fifth_edition_any_healing_wakes_and_so_does_a_long_rest(evening in evening(), amount in 1..9) {
        play(&evening, |character, _, _| {
            let house_rules = Preset::FifthEdition.house_rules();
            let sheet = Sheet { house_rules, lowest_hp: None, ..*character.sheet() };
            let character = character.update_sheet(sheet).unwrap();
            let (before, buffer) = (character.status(), sheet.ruleset == Ruleset::Buffer);
            let wounded = if buffer { before.hp == 0 } else { before.down_by == Some(DownBy::Wounds) };
            if let Some(cured) = luckiest(&character, &json!({ "type": "heal", "amount": amount })) {
                assert!(!(wounded && before.hp_cap > 0 && cured.status().down));
            }
            if let (true, Some(slept)) = (buffer, luckiest(&character, &json!({ "type": "sleep" }))) {
                assert!(!slept.status().down && slept.status().hp >= before.max_hp.min(before.hp + 1));
            }
        });
    }
}

#[test]
fn in_fifth_edition_a_days_surges_heal_about_once_over() {
    for (hit_die, modifier, level) in
        [(6, 0, 1), (8, 2, 1), (12, 3, 1), (6, 1, 5), (10, 2, 5), (10, 3, 11)]
    {
        let hit_points = hit_die + modifier + (level - 1) * (hit_die / 2 + 1 + modifier);
        let sheet = json!({ "hitDie": hit_die, "constitution": 10 + 2 * modifier, "hitPoints": hit_points });
        let hurt = luckiest(
            &under(Preset::FifthEdition, Ruleset::Marks, sheet),
            &json!({ "type": "set", "hp": 1 }),
        )
        .unwrap();
        let meal = json!({ "type": "surge", "source": "ration", "description": "Bread" });
        let each = luckiest(&hurt, &meal).unwrap().status().hp - 1;
        let worth = f64::from(each * hurt.status().surges.unwrap()) / f64::from(hit_points);
        assert!((0.66..=1.34).contains(&worth), "d{hit_die} at level {level}: {worth}");
    }
}
