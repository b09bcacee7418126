//! A step does not allocate, whether it succeeds or fails.

use proptest::prelude::*;
use stamina_core::{Character, Dice};

use crate::generate::{action, seeded, sheet};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn apply_does_not_allocate(sheet in sheet(), actions in prop::collection::vec(action(), 30)) {
        let allocations = allocation_counter::measure(|| {
            let (mut character, mut dice) = (Character::new(sheet).unwrap(), Dice::new(1));
            for action in &actions {
                drop(character.apply_rolls(action, &[3]));
                if let Ok(outcome) = character.apply(action, &mut dice) {
                    std::hint::black_box(outcome.events().count());
                    character = outcome.character;
                }
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}
