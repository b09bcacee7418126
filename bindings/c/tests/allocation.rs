//! Play does not allocate, whether it works or fails.

use std::mem::MaybeUninit;

#[allow(clippy::wildcard_imports, reason = "as including the header would")]
use stamina::*;
use stamina_core::{ActionKind, HitDie, Named, Ruleset, Sheet};

/// An action of this kind that some ruleset takes.
fn action(kind: ActionKind) -> stamina_action {
    let mut data: stamina_action_data = unsafe { std::mem::zeroed() };
    match kind {
        ActionKind::Heal => data.heal.formula = c"2d6 + 3".as_ptr(),
        ActionKind::Set => data.set.temp_hp = Some(1).into(),
        ActionKind::Surge => (data.surge.source, data.surge.description) = (1, c"Tea".as_ptr()),
        ActionKind::Cast => {
            data.cast.metamagic = &stamina_metamagic { feat: 0, levels: 100 };
            (data.cast.level, data.cast.metamagic_count) = (10, 1);
        }
        // The others start with a number, a switch or a constant.
        _ => data.lose.amount = 1,
    }
    stamina_action { r#type: stamina_action_type::from(kind) as u32, data }
}

#[test]
fn no_action_allocates() {
    let mut results = Vec::new();
    for (&ruleset, &kind) in
        Ruleset::ALL.iter().flat_map(|r| ActionKind::ALL.iter().map(move |k| (r, k)))
    {
        let (strength, wisdom, hit_die) = (Some(9), Some(9), Some(HitDie::D8));
        let sheet = Sheet {
            strength,
            wisdom,
            hit_die,
            caster_level: 100,
            ..Sheet::new(ruleset, 14, 99_999)
        };
        let mut out = MaybeUninit::uninit();
        assert_eq!(
            stamina_character_new(Some(&sheet.into()), Some(&mut out), None),
            stamina_result::Ok
        );
        let mut character = unsafe { out.assume_init() };
        let (action, mut dice) = (action(kind), stamina_dice_from_seed(1));
        let (mut events, mut error) = (MaybeUninit::uninit(), MaybeUninit::uninit());

        results.reserve(3);
        let counted = allocation_counter::measure(|| {
            for dice in [Some(&mut dice), None] {
                results.push(unsafe {
                    let events = Some(events.assume_init_mut());
                    stamina_character_apply(
                        Some(&mut character),
                        Some(&action),
                        dice,
                        events,
                        Some(&mut error),
                    )
                });
            }
            results.push(unsafe {
                let (character, events) = (Some(&mut *character), Some(events.assume_init_mut()));
                stamina_character_apply_rolls(
                    character,
                    Some(&action),
                    &1,
                    1,
                    events,
                    Some(&mut error),
                )
            });
        });
        assert_eq!(counted.count_total, 0, "{kind} under {ruleset}");
    }
    assert!(results.contains(&stamina_result::Ok) && results.contains(&stamina_result::WrongRolls));
}
