//! What holds where the two pools of `buffer` share the base game's hit points.

use proptest::prelude::*;
use stamina_core::{Action, Character, Formula, HealTarget, HouseRules, Ruleset, Sheet, Status};

use crate::generate::{seeded, split_sheet};
use crate::properties::{death_at, evening_of, is_dead, play};

/// The sheet of `character` with the scores of `other`, as after a level or a drain.
fn with_scores(character: &Character, other: &Sheet) -> Sheet {
    Sheet { constitution: other.constitution, hit_points: other.hit_points, ..*character.sheet() }
}

/// The character with no loss behind what its status shows.
fn as_shown(character: &Character) -> Character {
    let Status { hp, stamina, .. } = character.status();
    let set =
        Action::Set { hp: Some(hp), stamina, surges: None, marks: None, temp_hp: None, dead: None };
    character.apply_rolls(&set, &[]).unwrap().character
}

/// Checks the sharing of a total of 1 or more against every other way of sharing it.
fn assert_shared(old: &Status, new: &Status) {
    let (total, wound) = (new.total, old.max_hp - old.hp);
    let possible = (total - new.max_hp).max(0)..=new.max_stamina.unwrap().min(total - 1);
    let best = if old.stamina == Some(0) {
        Some(*possible.start())
    } else {
        let wound_moves = |stamina: i32| (new.max_hp - (total - stamina) - wound).abs();
        // Only a few can be nearest, and a million would be slow.
        let near = [*possible.start(), 1, total - new.max_hp + wound, *possible.end()];
        let allowed = near.into_iter().filter(|stamina| possible.contains(stamina));
        allowed.min_by_key(|&stamina| (stamina == 0, wound_moves(stamina)))
    };
    assert_eq!(new.stamina, best, "{old:?} became {new:?}");
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_pools_add_up_to_the_base_games_hit_points(sheet in split_sheet()) {
        let status = |sheet| Character::new(sheet).unwrap().status();
        let plain = Sheet { stamina_bonus: 0, ..sheet };
        let (rested, rules) = (status(plain), sheet.house_rules);
        assert_eq!(rested.max_total, sheet.hit_points.max(sheet.max_stamina.unwrap_or(0) + 1));
        if sheet.max_stamina.is_none() {
            let limits = [rules.hp_per_constitution * sheet.constitution, sheet.hit_points * rules.body_percent / 100];
            assert_eq!(rested.max_hp, limits[0].min(limits[1]).max(1));
            assert_eq!(status(Sheet { keep_total: !sheet.keep_total, ..plain }), rested);
        }
        assert_eq!(status(sheet).max_hp, rested.max_hp);
    }

    #[test]
    fn a_cure_is_shared_and_not_given_twice(evening in evening_of(split_sheet), amount in 0..30, dice in 0..4) {
        play(&evening, |character, _, _| {
            let cure = Action::Heal { amount: Formula::from(amount), dice: Some(dice), to: HealTarget::Both, hit_dice: 0, paid: false };
            let Ok(outcome) = character.apply_rolls(&cure, &[]) else { return };
            let (sheet, old, new) = (character.sheet(), character.status(), outcome.character.status());
            let base_game_dying = death_at(sheet).is_none();
            let start = if sheet.heals_from_zero && base_game_dying && amount > 0 { old.hp.max(0) } else { old.hp };
            let (mended, refreshed) = (new.hp - start, new.stamina.unwrap() - old.stamina.unwrap());
            assert!(mended + refreshed == amount || (mended + refreshed < amount && new.stamina == new.max_stamina));

            let by_dice = sheet.house_rules.hp_per_cure_die * if dice == 0 { amount / 5 } else { dice };
            let allowed = if base_game_dying { by_dice.max(1 - start) } else { by_dice };
            let most = allowed.min(amount).min(old.max_hp - start);
            let had_run_out = old.stamina == Some(0) && old.max_stamina > Some(0);
            let keeps_a_point = had_run_out && most == amount && amount > 0 && start + amount > 1;
            assert_eq!(mended, most - i32::from(keeps_a_point));
            assert!(!(old.hp <= 0 && new.hp > 0 && new.down), "the raised are awake");
        });
    }

    #[test]
    fn a_change_of_sheet_keeps_what_was_lost_of_the_total(evening in evening_of(split_sheet), other in split_sheet()) {
        play(&evening, |character, _, _| {
            if is_dead(character) {
                return;
            }
            let (sheet, old) = (with_scores(character, &other), character.status());
            let new = as_shown(character).update_sheet(sheet).unwrap().status();
            let base_floor = if sheet.lowest_hp.is_some() { -1000 } else { 0 };
            let floor = death_at(&sheet).map_or(base_floor, |death| death + 1);
            assert_eq!(new.total, (old.total + new.max_total - old.max_total).max(floor));
            if new.hp > 0 && (new.max_hp, new.max_stamina) != (old.max_hp, old.max_stamina) {
                assert_shared(&old, &new);
            }
        });
    }

    #[test]
    fn changes_of_sheet_that_pass_in_any_order_leave_no_trace(evening in evening_of(split_sheet), others in [split_sheet(), split_sheet()]) {
        play(&evening, |character, _, _| {
            let [first, second] = others.map(|other| with_scores(character, &other));
            let unsplit = Sheet { house_rules: HouseRules { body_percent: 0, ..first.house_rules }, ..first };
            let through = |sheets: &[Sheet]| sheets.iter().fold(*character, |it, &sheet| it.update_sheet(sheet).unwrap());
            assert_eq!(through(&[first, unsplit, second]), through(&[second]));
            assert_eq!(through(&[first, second, *character.sheet()]), *character);
        });
    }

    #[test]
    fn resizing_keeps_the_total(evening in evening_of(split_sheet), other in split_sheet()) {
        play(&evening, |character, _, _| {
            let (old, new) = (character.status(), character.resize(with_scores(character, &other)).unwrap().status());
            assert_eq!(new.total, old.total.min(new.max_total));
            if old.hp > 0 {
                assert_shared(&old, &new);
            } else {
                assert_eq!((new.condition, new.stamina), (old.condition, old.stamina.min(new.max_stamina)));
            }
        });
    }
}

#[test]
fn the_unhurt_are_as_new_after_a_change_of_sheet() {
    let house_rules = HouseRules { body_percent: 25, ..HouseRules::default() };
    let sheet = Sheet { house_rules, ..Sheet::new(Ruleset::Buffer, 14, 44) };
    let next_level = Sheet { hit_points: 52, ..sheet };
    assert_eq!(Character::new(sheet).unwrap().update_sheet(next_level), Character::new(next_level));
}
