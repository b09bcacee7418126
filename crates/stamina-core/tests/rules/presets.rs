//! What every preset promises.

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

fn health(character: &Character) -> i32 {
    character.status().hp + character.status().stamina.unwrap_or(0)
}

/// The most that a wounded pair can gain from one paid spell, which is all that takes no time and
/// uses nothing up. If no spell gains, no run of them can.
fn best_gain(preset: Preset) -> i32 {
    let rested = under(preset, Ruleset::Buffer, json!({ "constitution": 200 }));
    let hurt = |stamina| luckiest(&rested, &json!({ "type": "set", "hp": 20, "stamina": stamina }));
    let gain = |level: i32, stamina: i32, cure: &Value| {
        let start = hurt(stamina)?;
        let caster = luckiest(&start, &json!({ "type": "cast", "level": level }))?;
        Some(health(&caster) + health(&luckiest(&start, cure)?) - 2 * health(&start))
    };
    let gains = (0..=10).flat_map(|level| {
        // The newest 5th edition gives a cure two dice a level, and other games one.
        let dice = if preset == Preset::FifthEdition { 2 * level } else { level };
        let cure = json!({ "type": "heal", "amount": 8 * dice + 5, "dice": dice, "paid": true });
        let heal = json!({ "type": "healSpell", "casterLevel": 20, "amount": 150, "paid": true });
        [0, 20].map(|stamina| gain(level, stamina, if level < 6 { &cure } else { &heal }))
    });
    gains.flatten().max().unwrap()
}

#[test]
fn no_spell_gives_back_more_than_it_costs() {
    assert!(best_gain(Preset::AsWritten) > 0);
    for preset in presets() {
        assert!(best_gain(preset) <= 0, "{preset}");
    }
}

#[test]
fn the_frailest_novice_walks_for_eight_hours() {
    let hour =
        [Action::Exert { handled_well: true, speed_lost: 5 }, Action::CollapseSave { bonus: -1 }];
    for (preset, &ruleset) in
        presets().flat_map(|it| Ruleset::ALL.iter().map(move |rules| (it, rules)))
    {
        for (score, hit_points, hit_die) in [(8, 4, 4), (8, 5, 6), (10, 6, 6), (14, 12, 10)] {
            let sheet = json!({
                "strength": score, "constitution": score, "wisdom": score,
                "hitPoints": hit_points, "hitDie": hit_die,
            });
            // Whoever is spent must save, where the ruleset has that.
            let day: Vec<_> = hour
                .iter()
                .cycle()
                .take(16)
                .filter(|it| ruleset.supports(it.kind()))
                .cloned()
                .collect();
            let fell = under(preset, ruleset, sheet)
                .forecast(&day)
                .unwrap()
                .steps
                .last()
                .unwrap()
                .ever_down;
            assert!(fell <= 0.05, "{preset}, {ruleset}, {hit_points} hit points: {fell}");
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
