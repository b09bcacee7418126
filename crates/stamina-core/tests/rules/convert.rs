//! A character under other rules, and one who joins at a share of its health.

use proptest::prelude::*;
use serde_json::json;
use stamina_core::{Character, Condition, DownBy, HouseRules, Ruleset, Sheet, Status};

use crate::generate::{seeded, sheet};
use crate::properties::{death_at, evening, is_dead, play};

/// Checks that `now` is the nearest share to `was`, unless that would fill or empty the pool.
#[track_caller]
fn assert_same_share([was, old_max]: [i32; 2], [now, new_max]: [i32; 2]) {
    let exact = f64::from(was) * f64::from(new_max) / f64::from(old_max);
    let due = match was {
        _ if was >= old_max || new_max == 0 => f64::from(new_max),
        0 => 0.0,
        _ => exact.round().clamp(1.0, f64::from(new_max.max(2) - 1)),
    };
    assert!((f64::from(now) - due).abs() < 0.5, "{was}/{old_max} became {now}/{new_max}");
}

fn total(status: &Status) -> [i32; 2] {
    [status.total, status.max_total]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_keeps_how_they_stand_and_then_their_share(evening in evening(), other in sheet(), same_ruleset: bool) {
        let other = Sheet { ruleset: if same_ruleset { evening.0.ruleset } else { other.ruleset }, ..other };
        play(&evening, |character, _, _| {
            let converted = character.convert(other).unwrap();
            let (old, new) = (character.status(), converted.status());
            assert_eq!((converted.sheet(), is_dead(&converted), new.temp_hp), (&other, is_dead(character), old.temp_hp));
            assert_eq!(serde_json::from_value::<Character>(json!(converted)).unwrap(), converted);
            let can_collapse = new.ruleset == Ruleset::Buffer && new.max_stamina > Some(0);
            if old.hp <= 0 {
                // Where death is at 0, only a collapse leaves the living down.
                let can_fall = death_at(&other) != Some(0);
                assert!(if can_fall { new.hp <= 0 } else { new.down || !can_collapse });
            } else if old.down && can_collapse {
                assert_eq!((new.condition, new.stamina), (Condition::Unconscious, Some(0)));
                assert!(new.hp > 0);
            } else if old.down && new.ruleset != Ruleset::Buffer {
                assert_eq!((new.down_by, new.stamina.unwrap_or(0)), (Some(DownBy::Hardship), 0));
            } else {
                assert!(!new.down);
                assert_same_share(total(&old), total(&new));
            }
            if old.ruleset == new.ruleset {
                assert_eq!(new.marks, old.marks);
                let surges = |it: &Status| [it.surges, it.max_surges].map(Option::unwrap_or_default);
                assert_same_share(surges(&old), surges(&new));
            }
        });
    }

    #[test]
    fn the_body_keeps_its_share_wherever_the_total_allows(evening in evening(), other in sheet()) {
        play(&evening, |character, _, _| {
            let old = character.status();
            let new = character.convert(Sheet { ruleset: Ruleset::Buffer, ..other }).unwrap().status();
            if !old.down && new.stamina > Some(0) && new.stamina < new.max_stamina {
                assert_same_share([old.hp, old.max_hp], [new.hp, new.max_hp]);
            }
        });
    }

    #[test]
    fn with_the_same_maximums_nothing_changes(evening in evening()) {
        play(&evening, |character, _, _| {
            let own = *character.sheet();
            let sheet = Sheet { house_rules: HouseRules { rest_percent: 7, ..own.house_rules }, ..own };
            assert_eq!(character.convert(sheet), character.update_sheet(sheet));
        });
    }

    #[test]
    fn one_who_joins_has_the_share_of_the_plain_game_and_has_lost_stamina_first(sheet in sheet(), max_hp in 1..300, lost in 0..300) {
        let hp = i32::max(max_hp - lost, 0);
        let joined = Character::at_share(sheet, hp, max_hp).unwrap();
        let ruleset = if sheet.ruleset == Ruleset::Marks { Ruleset::Pool } else { Ruleset::Marks };
        let plain = Character::at_share(Sheet { ruleset, hit_points: max_hp, ..sheet }, hp, max_hp).unwrap();
        assert_eq!((plain.status().hp, is_dead(&joined)), (hp, false));
        let now = joined.status();
        assert_eq!(now.total, plain.convert(sheet).unwrap().status().total);
        assert!(sheet.ruleset != Ruleset::Buffer || now.hp == now.max_hp || now.stamina == Some(0));
    }
}

#[test]
fn a_share_out_of_range_names_its_field() {
    let sheet = Sheet::new(Ruleset::Buffer, 14, 40);
    for (hp, max_hp, field) in [(1, 0, "maxHp"), (i32::MIN, 9, "hp"), (i32::MAX, 9, "hp")] {
        assert_eq!(Character::at_share(sheet, hp, max_hp).unwrap_err().field_name(), Some(field));
    }
}
