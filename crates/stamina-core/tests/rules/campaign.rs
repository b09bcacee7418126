//! What the house rules for a campaign promise, whatever else is set.

use proptest::prelude::*;
use serde_json::json;
use stamina_core::{
    Action, Catalog, Character, Condition, Dice, ErrorCode, HouseRules, Ruleset, Sheet, Status,
    SurgeSource,
};

use crate::NIGHT;
use crate::generate::{seeded, sheet};
use crate::properties::{death_at, evening, outcomes, play};

/// The status after an action, with the same dice each time.
fn after(character: &Character, action: &Action<'_>) -> Option<Status> {
    Some(character.apply(action, &mut Dice::new(1)).ok()?.character.status())
}

fn with_rules(character: &Character, house_rules: HouseRules) -> Character {
    character.update_sheet(Sheet { house_rules, ..*character.sheet() }).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_bad_camp_gives_half_of_each_gain(evening in evening(), hp in 0..40) {
        play(&evening, |character, _, _| {
            let gains = |poorly| {
                let (old, new) = (character.status(), after(character, &Action::Sleep { poorly, hp })?);
                let gain = |new: Option<i32>, old: Option<i32>| new.unwrap_or(0) - old.unwrap_or(0);
                let sheet = character.sheet();
                let from = if sheet.heals_from_zero && death_at(sheet).is_none() { 0 } else { i32::MIN };
                Some([new.hp.max(from) - old.hp.max(from), gain(new.stamina, old.stamina), gain(new.surges, old.surges), gain(old.marks, new.marks)])
            };
            let halves = gains(false).map(|gains| gains.map(|gain| gain / 2));
            let room = after(character, &Action::Sleep { poorly: true, hp })
                .map_or(0, |status| status.hp_cap - character.status().hp);
            assert_eq!(gains(true), halves.map(|[hp, stamina, surges, marks]| [hp.min(room), stamina, surges, marks]));
        });
    }

    #[test]
    fn a_day_in_bed_heals_at_least_what_a_night_does(evening in evening(), check in 0..30) {
        play(&evening, |character, _, _| {
            let hp = |action| after(character, &action).map(|status| status.hp);
            for day in [Action::BedRest { days: 1 }, Action::MedicalCare { check }] {
                assert!(hp(day).is_none_or(|day| Some(day) >= hp(NIGHT)));
            }
        });
    }

    #[test]
    fn each_limit_holds_where_it_is_set(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let (sheet, old, new) = (character.sheet(), character.status(), outcome.character.status());
            let (rules, buffer) = (sheet.house_rules, sheet.ruleset == Ruleset::Buffer);
            match *action {
                Action::Exert { handled_well: true, .. } if buffer && !rules.exertion_well_spends && old.stamina > Some(0) => {
                    assert!(new.stamina > Some(0) && new.hp == old.hp);
                }
                Action::Exert { .. } if buffer && !rules.hardship_wounds => assert_eq!(new.hp, old.hp),
                Action::Cast { level, .. } => assert!(level <= rules.highest_paid_spell),
                Action::Surge { source: SurgeSource::Beauty | SurgeSource::Social, .. } => assert!(!rules.surges_need_rations),
                Action::Heal { paid: true, .. } | Action::HealSpell { paid: true, .. } if !rules.paid_cures_restore_stamina => {
                    assert_eq!(new.stamina, old.stamina);
                }
                _ => {}
            }
        });
    }

    #[test]
    fn stamina_pays_for_no_more_levels_than_are_left_today(evening in evening()) {
        play(&evening, |character, action, dice| {
            let (sheet, left) = (character.sheet(), character.status().paid_levels_left);
            let share = sheet.house_rules.paid_levels_percent;
            assert_eq!(left.is_some(), share > 0 && sheet.ruleset == Ruleset::Buffer);
            let Some(left) = left else { return };
            let daily = (0..=1000).find(|levels| 100 * levels >= sheet.caster_level * share).unwrap();
            let counted = match action {
                Action::Cast { level: 0, metamagic, .. } => {
                    metamagic.iter().any(|it| it.levels() > 0).into()
                }
                Action::Cast { level, .. } => *level,
                _ => 0,
            };
            let now = character.apply(action, &mut dice.clone()).map(|it| it.character.status().paid_levels_left.unwrap());
            match (action, now) {
                (_, Err(error)) => assert!(error.code() != ErrorCode::DailyLimit || counted > left),
                // More may have been paid than a lower caster level now allows.
                (Action::Sleep { poorly: true, .. }, Ok(now)) if left == 0 => assert!(now <= daily / 2),
                (Action::Sleep { poorly: true, .. }, Ok(now)) => assert_eq!(now, left + (daily - left) / 2),
                (Action::Sleep { .. } | Action::BedRest { .. } | Action::MedicalCare { .. }, Ok(now)) => assert_eq!(now, daily),
                (_, Ok(now)) => assert!(now >= 0 && now == left - counted),
            }
        });
    }

    #[test]
    fn where_dying_is_the_base_games_any_healing_wakes(evening in evening(), amount in 1..9) {
        play(&evening, |character, _, _| {
            let rules = HouseRules { base_game_dying: true, ..character.sheet().house_rules };
            let character = with_rules(character, rules);
            let status = character.status();
            if status.ruleset != Ruleset::Buffer {
                return;
            }
            assert!(status.hp >= 0 || character.sheet().lowest_hp.is_some());
            let amount = amount + if character.sheet().heals_from_zero { 0 } else { -status.hp.min(0) };
            let cure = Action::heal(amount);
            match character.apply_rolls(&cure, &[]) {
                Ok(outcome) => assert!(!outcome.character.status().down),
                Err(error) => assert_eq!((error.code(), status.condition, status.hp), (ErrorCode::Dead, Condition::Dead, 0)),
            }
        });
    }

    #[test]
    fn keeping_the_total_keeps_it(sheet in sheet()) {
        let house_rules = HouseRules { body_percent: 0, ..sheet.house_rules };
        let usual = Sheet { ruleset: Ruleset::Buffer, max_stamina: None, keep_total: false, stamina_bonus: 0, house_rules, ..sheet };
        let status = |sheet| Character::new(sheet).unwrap().status();
        let kept = status(Sheet { keep_total: true, ..usual });
        assert_eq!(kept.max_hp, status(usual).max_hp.min(sheet.hit_points));
        assert_eq!(kept.max_stamina, Some(sheet.hit_points - kept.max_hp));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Forms hide a rule under the rulesets that the catalog does not list for it.
    #[test]
    fn a_rule_does_nothing_outside_its_rulesets(evening in evening()) {
        let catalog = Catalog::default();
        play(&evening, |character, action, _| {
            let mut rules = json!(character.sheet().house_rules);
            for rule in &catalog.house_rules {
                if !rule.rulesets.contains(&character.sheet().ruleset) {
                    rules[rule.name.name()].take();
                }
            }
            let plain = with_rules(character, serde_json::from_value(rules).unwrap());
            assert_eq!((plain.status(), after(&plain, action)), (character.status(), after(character, action)));
        });
    }
}
