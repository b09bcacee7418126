//! An hour of `travel`, against the save and the hardship that it stands for.

use proptest::prelude::*;
use stamina_core::{Action, Condition, Event, Status};

use crate::generate::seeded;
use crate::properties::{evening, outcomes};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_hour_is_a_save_and_a_hardship_or_nothing(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let &Action::Travel { hard, handled_well, speed_lost, save_bonus } = action else { return };
            let (old, new) = (character.status(), outcome.character.status());
            if old.down {
                return assert_eq!((new, outcome.events().count()), (old, 0));
            }
            let faces = outcome.events().flat_map(|event| match event {
                Event::Rolled { faces, .. } => faces.into_owned(),
                _ => Vec::new(),
            });
            let mut rolls: Vec<i32> = faces.map(i32::from).collect();
            let (forced, mut due) = (old.march_hours_left == Some(0), *character);
            if (hard || forced) && old.condition == Condition::Spent {
                due = due.apply_rolls(&Action::CollapseSave { bonus: save_bonus }, &rolls).unwrap().character;
                rolls.clear();
            }
            let walks = !due.status().down;
            if (hard || forced) && walks {
                let hardship = Action::Exert { handled_well: handled_well && !forced, speed_lost };
                due = due.apply_rolls(&hardship, &rolls).unwrap().character;
            }
            let march_hours_left = old.march_hours_left.map(|hours| (hours - i32::from(walks)).max(0));
            assert_eq!(new, Status { march_hours_left, ..due.status() });
            assert_eq!(outcome.events().any(|event| matches!(event, Event::TimePassed { .. })), walks);
            assert_eq!(outcome.events().any(|event| matches!(event, Event::ForcedMarch { .. })), forced);
        });
    }

    #[test]
    fn only_a_night_or_a_long_rest_starts_the_day_again(evening in evening()) {
        outcomes(&evening, |character, action, outcome| {
            let day = Some(character.sheet().house_rules.march_hours).filter(|&hours| hours > 0);
            let due = match action {
                Action::Travel { .. } => return,
                Action::Sleep { .. } | Action::BedRest { .. } | Action::MedicalCare { .. } | Action::Rest { hours: 8.. } => day,
                _ => character.status().march_hours_left,
            };
            assert_eq!(outcome.character.status().march_hours_left, due);
        });
    }
}
