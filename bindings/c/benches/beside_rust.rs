//! Times each feature in Rust and through the C ABI, turn about, and prints a Markdown table.
//!
//! The exported functions are called through pointers that the optimizer cannot see behind, as a
//! linker would leave them for a C program.

use std::hint::black_box;
use std::mem::MaybeUninit;
use std::time::Instant;

#[allow(clippy::wildcard_imports, reason = "as including the header would")]
use stamina::*;
use stamina_core::{Action, Character, Dice, Metamagic, Ruleset, Sheet};

const ROUNDS: usize = 300;

macro_rules! opaque {
    ($function:ident($($argument:expr),+)) => {{
        let function: unsafe extern "C" fn($(opaque!(@any $argument)),+) -> _ = $function;
        unsafe { black_box(function)($($argument),+) }
    }};
    (@any $argument:expr) => { _ };
}

macro_rules! c {
    ($function:ident($($argument:expr),+)) => {
        assert_eq!(opaque!($function($($argument),+, None)), stamina_result::Ok)
    };
}

/// Enough stamina that no batch of calls uses it up.
fn sheet() -> Sheet {
    Sheet { caster_level: 100, ..Sheet::new(Ruleset::Buffer, 14, 1_000_000) }
}

fn handle(sheet: &stamina_sheet) -> Box<stamina_character> {
    let mut out = MaybeUninit::uninit();
    c!(stamina_character_new(Some(sheet), Some(&mut out)));
    unsafe { out.assume_init() }
}

/// Prints the best time for each side, over batches of `calls` that start from a new character.
fn row(
    work: &str,
    calls: u32,
    mut rust: impl FnMut(&mut Character),
    mut c: impl FnMut(&mut stamina_character),
) {
    fn time<T>(calls: u32, character: &mut T, call: &mut impl FnMut(&mut T)) -> f64 {
        let start = Instant::now();
        (0..calls).for_each(|_| call(black_box(&mut *character)));
        start.elapsed().as_secs_f64() * 1e9 / f64::from(calls)
    }
    let (mut in_rust, mut in_c) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        in_rust = in_rust.min(time(calls, &mut Character::new(sheet()).unwrap(), &mut rust));
        in_c = in_c.min(time(calls, &mut *handle(&sheet().into()), &mut c));
    }
    println!("| {work} | {in_rust:.0} | {in_c:.0} | {:.2} |", in_c / in_rust);
}

fn apply(work: &str, calls: u32, action: &Action<'_>, c_action: &stamina_action) {
    let (mut dice, mut c_dice) = (Dice::new(7), stamina_dice_from_seed(7));
    let mut room = MaybeUninit::<stamina_events>::uninit();
    let events = unsafe { room.assume_init_mut() };
    for with_events in [false, true] {
        row(
            &format!("{work}{}", if with_events { ", reading its events" } else { "" }),
            calls,
            |character| {
                // Borrowing the outcome is the quickest way in Rust, as it saves a copy.
                let result = character.apply(black_box(action), &mut dice);
                let outcome = result.as_ref().unwrap();
                if with_events {
                    outcome.events().for_each(|event| _ = black_box(event));
                }
                *character = outcome.character;
            },
            |character| {
                let events = with_events.then_some(&mut *events);
                c!(stamina_character_apply(
                    Some(character),
                    Some(c_action),
                    Some(&mut c_dice),
                    events
                ));
            },
        );
    }
}

fn cast(level: i32, metamagic: &'static [stamina_metamagic]) -> (Action<'static>, stamina_action) {
    let cast = stamina_cast {
        level,
        metamagic: metamagic.as_ptr(),
        metamagic_count: 1,
        caster_level: stamina_optional::default(),
    };
    (
        Action::cast(level, vec![Metamagic::Levels(metamagic[0].levels)]),
        stamina_action {
            r#type: stamina_action_type::Cast as u32,
            data: stamina_action_data { cast },
        },
    )
}

fn play() {
    let damage =
        stamina_damage { amount: 9, bypass_stamina: false.into(), formula: std::ptr::null() };
    let r#type = stamina_action_type::Damage as u32;
    let hit = stamina_action { r#type, data: stamina_action_data { damage } };
    apply("Damage", 5000, &Action::damage(9), &hit);

    let small = cast(3, &[stamina_metamagic { feat: 0, levels: 3 }]);
    apply("A 9d6 cast", 5000, &small.0, &small.1);
    let large = cast(10, &[stamina_metamagic { feat: 0, levels: 100 }]);
    apply("A 1,000d6 cast", 100, &large.0, &large.1);

    let (plan, c_plan): (Vec<_>, Vec<_>) = vec![small; 10].into_iter().unzip();
    row(
        "The forecast of ten 9d6 casts",
        1,
        |character| _ = black_box(character.forecast(&plan).unwrap()),
        |character| {
            let mut out = MaybeUninit::uninit();
            c!(stamina_character_forecast(Some(character), c_plan.as_ptr(), 10, Some(&mut out)));
            opaque!(stamina_forecast_free(out.assume_init()));
        },
    );
}

fn text() {
    let mut buffer = [0; STAMINA_MAX_SAVED];
    row(
        "Save",
        1000,
        |character| _ = black_box(serde_json::to_string(character).unwrap()),
        |character| c!(stamina_character_save(Some(character), buffer.as_mut_ptr(), buffer.len())),
    );

    let saved = serde_json::to_string(&Character::new(sheet()).unwrap()).unwrap();
    row(
        "Load",
        300,
        |character| *character = serde_json::from_str(black_box(&saved)).unwrap(),
        |_| {
            let mut out = MaybeUninit::uninit();
            c!(stamina_character_load(saved.as_ptr().cast(), saved.len(), Some(&mut out)));
            opaque!(stamina_character_free(Some(out.assume_init())));
        },
    );

    let request = format!(
        r#"{{"type":"apply","character":{saved},"action":{{"type":"damage","amount":9}}}}"#
    );
    row(
        "Damage through JSON",
        200,
        |_| _ = black_box(stamina_json::answer(black_box(request.as_bytes()))),
        |_| {
            let answer = opaque!(stamina_json_answer(request.as_ptr().cast(), request.len()));
            opaque!(stamina_json_free(answer));
        },
    );
}

fn main() {
    println!("\n## The C ABI\n");
    println!("| Work | Rust (ns) | C (ns) | C / Rust |\n| --- | ---: | ---: | ---: |");
    let (sheet, c_sheet) = (sheet(), sheet().into());
    row(
        "Create and free",
        5000,
        |character| *character = Character::new(black_box(sheet)).unwrap(),
        |_| opaque!(stamina_character_free(Some(handle(&c_sheet)))),
    );
    row(
        "Status",
        5000,
        |character| _ = black_box(character.status()),
        |character| c!(stamina_character_status(Some(character), Some(&mut MaybeUninit::uninit()))),
    );
    play();
    text();
}
