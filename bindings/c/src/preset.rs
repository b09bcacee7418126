//! House rules that suit a base game.

use std::mem::MaybeUninit;

use stamina_core::{Field, Preset};

use crate::convert::ToCore;
use crate::error::guard;
use crate::value::put;
use crate::{stamina_error, stamina_house_rules, stamina_result};

/// The house rules of a stamina_preset, each of them present.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_preset_house_rules(
    preset: u32,
    out: Option<&mut MaybeUninit<stamina_house_rules>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || put(out, Preset::house_rules(preset.to_core(Field("preset"))?).into()))
}
