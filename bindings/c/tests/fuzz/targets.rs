//! What must hold whatever bytes arrive. Each target takes bytes, so any fuzzer can drive it.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr;

use serde_json::Value;
#[allow(clippy::wildcard_imports, reason = "as including the header would")]
use stamina::*;
use stamina_core::{ActionKind, EventKind, HouseRules, Named, Ruleset, Sheet};

/// Makes a call that may fail, but only with a reason.
fn worked(call: impl FnOnce(Option<&mut MaybeUninit<stamina_error>>) -> stamina_result) -> bool {
    let mut error = MaybeUninit::uninit();
    let result = call(Some(&mut error));
    assert_ne!(result, stamina_result::Internal);
    if result != stamina_result::Ok {
        let error = unsafe { error.assume_init() };
        assert_eq!(error.code, result);
        assert_ne!(unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_str().unwrap(), "");
    }
    result == stamina_result::Ok
}

fn save(character: &stamina_character) -> Vec<u8> {
    let mut buffer = [0; STAMINA_MAX_SAVED];
    let (start, size) = (buffer.as_mut_ptr(), buffer.len());
    assert!(worked(|error| unsafe { stamina_character_save(Some(character), start, size, error) }));
    unsafe { CStr::from_ptr(start) }.to_bytes().into()
}

fn open(text: &[u8]) -> Option<Box<stamina_character>> {
    let (mut out, json) = (MaybeUninit::uninit(), text.as_ptr().cast());
    worked(|error| unsafe { stamina_character_load(json, text.len(), Some(&mut out), error) })
        .then(|| unsafe { out.assume_init() })
}

fn check_whole(character: &stamina_character) {
    let saved = save(character);
    assert_eq!(save(&open(&saved).expect("what was saved loads")), saved);
    let mut status = MaybeUninit::uninit();
    assert!(worked(|error| stamina_character_status(Some(character), Some(&mut status), error)));
    let status = unsafe { status.assume_init() };
    assert!(status.hp <= status.hp_cap && status.hp_cap <= status.max_hp);
}

/// Text as a stored character. Says whether it loaded.
pub(crate) fn load(bytes: &[u8]) -> bool {
    open(bytes).inspect(|character| check_whole(character)).is_some()
}

/// Text as a request. Says whether the answer was a success.
pub(crate) fn request(bytes: &[u8]) -> bool {
    let raw = unsafe { stamina_json_answer(bytes.as_ptr().cast(), bytes.len()) };
    let answer: Value = serde_json::from_slice(unsafe { CStr::from_ptr(raw) }.to_bytes()).unwrap();
    unsafe { stamina_json_free(raw) };
    assert_ne!(answer["error"]["code"], "internal");
    assert_ne!(answer.get("ok").is_some(), answer["error"]["message"].is_string());
    if let Some(character) = answer["ok"].get("character") {
        assert!(load(character.to_string().as_bytes()));
    }
    answer.get("ok").is_some()
}

/// Bytes as C values: mostly small, and now and then at or past a limit.
struct Values<'a>(&'a [u8]);

impl Values<'_> {
    fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(1)
    }

    fn number(&mut self) -> i32 {
        let edges =
            [i32::MIN, -1_000_000, -1000, -1, 100, 200, 1000, 1_000_000, 1_000_001, i32::MAX];
        let byte = self.byte();
        edges.get(usize::from(byte)).copied().unwrap_or(i32::from(byte % 21))
    }

    fn constant(&mut self, count: u8) -> u32 {
        match self.byte() {
            0..8 => self.number().cast_unsigned(),
            byte => u32::from(byte % count) + 1,
        }
    }

    fn optional(&mut self) -> stamina_optional {
        let byte = self.byte();
        stamina_optional {
            bare: (byte == 0).into(),
            value: self.number(),
            present: CBool(byte & 2),
        }
    }

    fn switch(&mut self) -> stamina_optional_bool {
        let byte = self.byte();
        stamina_optional_bool {
            bare: (byte == 0).into(),
            value: CBool(self.byte() & 4),
            present: CBool(byte & 2),
        }
    }

    fn sheet(&mut self) -> stamina_sheet {
        stamina_sheet {
            ruleset: self.constant(3),
            constitution: self.number(),
            hit_points: self.number(),
            strength: Some(self.number()).into(),
            wisdom: Some(self.number()).into(),
            hit_die: Some(4 + i32::from(self.byte() & 6)).into(),
            surges_per_day: self.optional(),
            surge_value: self.optional(),
            max_stamina: self.optional(),
            caster_level: self.number(),
            lowest_hp: stamina_optional {
                value: self.number().saturating_neg(),
                ..self.optional()
            },
            heals_from_zero: CBool(self.byte() & 2),
            keep_total: CBool(self.byte() & self.byte() & 2),
            stamina_bonus: i32::from(self.byte().cast_signed()),
            house_rules: stamina_house_rules {
                exertion_well: self.optional(),
                exertion_poorly: self.optional(),
                sleep_restores: self.switch(),
                minimum_recovery: self.optional(),
                hp_per_constitution: self.optional(),
                death_at: Some(self.number().min(0)).into(),
                save_dc: self.optional(),
                save_dc_step: self.optional(),
                natural_saves: self.switch(),
                stamina_die: self.optional(),
                metamagic_adds_base: self.switch(),
                base_game_dying: self.switch(),
                rest_percent: self.optional(),
                body_percent: self.optional(),
                paid_levels_percent: self.optional(),
                march_hours: self.optional(),
                ..HouseRules::default().into()
            },
            ..Sheet::new(Ruleset::Buffer, 10, 10).into()
        }
    }

    /// The result points into `metamagic`.
    fn action(&mut self, metamagic: &[stamina_metamagic]) -> stamina_action {
        let r#type = self.constant(ActionKind::ALL.len().try_into().unwrap());
        let texts = [c"Tea", c" ", c"\xFF", c"2d6+3", c"1000d255"].map(CStr::as_ptr);
        let text =
            texts.get(usize::from(self.byte() % 10)).copied().unwrap_or(ptr::null::<c_char>());
        let mut data: stamina_action_data = unsafe { std::mem::zeroed() };
        let amount = if text.is_null() { self.number() } else { self.number() & 1 };
        match ActionKind::ALL.get(r#type.wrapping_sub(1) as usize) {
            Some(ActionKind::Damage) => {
                data.damage = stamina_damage {
                    amount,
                    bypass_stamina: CBool(self.byte() & 2),
                    formula: text,
                };
            }
            Some(ActionKind::Heal) => {
                let (dice, hit_dice, to) = (self.number(), self.number(), self.constant(2));
                data.heal = stamina_heal {
                    amount,
                    dice,
                    to,
                    hit_dice,
                    paid: CBool(self.byte() & 2),
                    formula: text,
                };
            }
            Some(ActionKind::Set) => {
                let [hp, stamina, surges, marks, temp_hp] = [(); 5].map(|()| self.optional());
                data.set = stamina_set { hp, stamina, surges, marks, temp_hp, dead: self.switch() };
            }
            Some(ActionKind::Surge) => {
                let (source, hp) = (self.constant(4), self.optional());
                data.surge = stamina_surge { source, description: text, hp };
            }
            Some(ActionKind::Cast) => {
                let (metamagic_count, metamagic) = (metamagic.len(), metamagic.as_ptr());
                let (level, caster_level) = (self.number(), self.optional());
                data.cast = stamina_cast { level, metamagic, metamagic_count, caster_level };
            }
            Some(ActionKind::Travel) => {
                let (hard, handled_well) = (CBool(self.byte() & 2), self.switch());
                let (speed_lost, save_bonus) = (amount, self.number());
                data.travel = stamina_travel { hard, handled_well, speed_lost, save_bonus };
            }
            // The other members are plain numbers, so any bytes will do.
            _ => {
                let (caster_level, paid) = (self.number(), CBool(self.byte() & 2));
                data.heal_spell = stamina_heal_spell { caster_level, amount, paid };
            }
        }
        stamina_action { r#type, data }
    }
}

/// Bytes as events that a program has tampered with. Says whether they were put into words.
pub(crate) fn events(bytes: &[u8]) -> bool {
    let mut values = Values(bytes);
    let mut events: stamina_events = unsafe { std::mem::zeroed() };
    events.count.write([1, 1, 2, 3, 16, 17, usize::MAX][usize::from(values.byte() % 7)]);
    for item in &mut events.items {
        let mut words =
            [0; size_of::<stamina_event>() / 4].map(|_| values.number().cast_unsigned());
        words[0] = values.constant(EventKind::ALL.len().try_into().unwrap());
        *item = unsafe { std::mem::transmute_copy(&words) };
    }
    let mut words = [0; STAMINA_MAX_WORDS];
    let (start, size) = (words.as_mut_ptr(), words.len());
    worked(|error| unsafe { stamina_events_describe(Some(&events), None, start, size, error) })
}

/// Bytes as a sheet and a run of typed calls. Says whether any action was taken.
pub(crate) fn typed(bytes: &[u8]) -> bool {
    let (mut values, mut out) = (Values(bytes), MaybeUninit::uninit());
    if !worked(|error| stamina_character_new(Some(&values.sheet()), Some(&mut out), error)) {
        return false;
    }
    let mut character = unsafe { out.assume_init() };
    let (mut dice, mut acted) = (stamina_dice_from_seed(values.byte().into()), false);
    while !values.0.is_empty() {
        let before = (save(&character), dice);
        let changed = call(&mut values, &mut character, &mut dice);
        assert!(changed || before == (save(&character), dice), "a failed call changed something");
        check_whole(&character);
        acted |= changed;
    }
    acted
}

/// Makes one call, and says whether it had the right to change anything.
fn call(
    values: &mut Values<'_>,
    character: &mut stamina_character,
    dice: &mut stamina_dice,
) -> bool {
    let entries = [0, 0, 1, 1, 2, 3, 20, 21][usize::from(values.byte() % 8)];
    let entry = |_| match values.byte() % 16 {
        0..6 => stamina_metamagic { feat: values.constant(8), levels: 0 },
        feat => stamina_metamagic { feat: (feat / 15).into(), levels: values.number() },
    };
    let metamagic: Vec<_> = (0..entries).map(entry).collect();
    let action = values.action(&metamagic);
    let mut events = MaybeUninit::<stamina_events>::uninit();
    let (character, events) = (Some(character), Some(unsafe { events.assume_init_mut() }));
    match values.byte() % 16 {
        0 => {
            worked(|error| stamina_character_update_sheet(character, Some(&values.sheet()), error))
        }
        1 => {
            let (character, mut out) = (character.as_deref(), MaybeUninit::uninit());
            let plan = &raw const action;
            if worked(|error| unsafe {
                stamina_character_forecast(character, plan, 1, Some(&mut out), error)
            }) {
                unsafe { stamina_forecast_free(out.assume_init()) };
            }
            false
        }
        6 => worked(|error| stamina_character_resize(character, Some(&values.sheet()), error)),
        7 => worked(|error| stamina_character_convert(character, Some(&values.sheet()), error)),
        2..6 => {
            let rolls: Vec<_> = (0..values.byte() % 4).map(|_| values.number()).collect();
            let (rolls, count) = (rolls.as_ptr(), rolls.len());
            worked(|error| unsafe {
                stamina_character_apply_rolls(character, Some(&action), rolls, count, events, error)
            })
        }
        _ => worked(|error| unsafe {
            stamina_character_apply(character, Some(&action), Some(dice), events, error)
        }),
    }
}
