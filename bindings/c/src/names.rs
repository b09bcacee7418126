//! Ties each C constant to the core's variant of the same name, and gives C that name as text.

use std::ffi::c_char;
use std::ptr;

use stamina_core::{
    ActionKind, AugmentedRoll, Condition, DownBy, ErrorCode, Field, Gauge, HealTarget,
    MetamagicFeat, Named, NoHealing, Ruleset, SurgeSource, TimeUnit,
};

use crate::error::Fault;
use crate::{
    stamina_action_type, stamina_augmented_roll, stamina_condition, stamina_down_by, stamina_feat,
    stamina_gauge, stamina_heal_target, stamina_no_healing, stamina_result, stamina_ruleset,
    stamina_surge_source, stamina_time_unit,
};

/// A core enum that has constants in C.
pub(crate) trait Mirrored: Named {
    /// The name of the C type.
    const FAMILY: &str;

    fn from_number(number: u32) -> Option<Self>;

    /// Checks a number from C, which errors will call `field`.
    fn from_c(value: u32, field: Field) -> Result<Self, Fault> {
        match Self::from_number(value) {
            Some(variant) => Ok(variant),
            None => Err(Fault::NoSuchConstant { field, value, family: Self::FAMILY }),
        }
    }
}

/// A variant that is new in the core does not compile here until it has a constant.
macro_rules! mirror {
    ($($Core:ident as $C:ident: $($Variant:ident)+;)+) => {$(
        impl From<$Core> for $C {
            fn from(variant: $Core) -> Self {
                match variant {
                    $($Core::$Variant => Self::$Variant,)+
                }
            }
        }

        impl Mirrored for $Core {
            const FAMILY: &str = stringify!($C);

            fn from_number(number: u32) -> Option<Self> {
                match number {
                    $(_ if number == $C::$Variant as u32 => Some(Self::$Variant),)+
                    _ => None,
                }
            }
        }
    )+};
}

mirror! {
    ActionKind as stamina_action_type: Damage Heal Exert Rest Sleep Set Surge HealSpell Vigor
        HealersKit MedicalCare BedRest Augment Cast CollapseSave Lose;
    AugmentedRoll as stamina_augmented_roll: Skill Attack Damage Save;
    Condition as stamina_condition: Fresh Winded Bloodied Weary Exhausted Steady Spent Unconscious
        Dead;
    DownBy as stamina_down_by: Wounds Hardship;
    ErrorCode as stamina_result: InvalidInput UnsupportedAction UnsupportedVersion WrongRolls
        NoSurges NothingToRestore MetamagicLimit Unconscious Dead TooLarge;
    Gauge as stamina_gauge: Stamina HpCap Hp Surges Marks TempHp;
    HealTarget as stamina_heal_target: Both Hp Stamina;
    MetamagicFeat as stamina_feat: Enlarge Extend Silent Still Empower Maximize Widen Quicken;
    NoHealing as stamina_no_healing: Full Capped NoDice StaminaOnly CheckFailed TooLittle;
    Ruleset as stamina_ruleset: Buffer Pool Marks;
    SurgeSource as stamina_surge_source: Ration Beauty Social Power;
    TimeUnit as stamina_time_unit: Turn Minute Hour Day;
}

/// The core's name for a constant, or null if there is no such constant.
fn name_of<T: Mirrored>(number: u32) -> *const c_char {
    let names: &'static [[u8; 24]] = const { &with_nuls(T::NAMES) };
    let name = T::from_number(number).map(Named::name);
    let found = T::NAMES.iter().zip(names).find(|(known, _)| Some(**known) == name);
    found.map_or(ptr::null(), |(_, name)| name.as_ptr().cast())
}

/// Runs in the compiler, which objects if the names outgrow the table.
const fn with_nuls(names: &[&str]) -> [[u8; 24]; 24] {
    let mut table = [[0; 24]; 24];
    let mut row = 0;
    while row < names.len() {
        let (name, rest) = table[row].split_at_mut(names[row].len());
        name.copy_from_slice(names[row].as_bytes());
        assert!(!rest.is_empty());
        row += 1;
    }
    table
}

/// The name of a stamina_result, such as "no-surges". Like the other `_name` functions, it gives
/// static text spelt as in JSON, or null for a number that has no name.
#[unsafe(no_mangle)]
pub extern "C" fn stamina_result_name(result: u32) -> *const c_char {
    match result {
        _ if result == stamina_result::Ok as u32 => c"ok".as_ptr(),
        _ if result == stamina_result::ShortBuffer as u32 => c"short-buffer".as_ptr(),
        _ if result == stamina_result::Internal as u32 => c"internal".as_ptr(),
        _ => name_of::<ErrorCode>(result),
    }
}

/// The name of a stamina_ruleset, such as "buffer".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_ruleset_name(value: u32) -> *const c_char {
    name_of::<Ruleset>(value)
}

/// The name of a stamina_condition, such as "winded".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_condition_name(value: u32) -> *const c_char {
    name_of::<Condition>(value)
}

/// The name of a stamina_down_by, such as "wounds".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_down_by_name(value: u32) -> *const c_char {
    name_of::<DownBy>(value)
}

/// The name of a stamina_action_type, such as "healSpell".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_action_type_name(value: u32) -> *const c_char {
    name_of::<ActionKind>(value)
}

/// The name of a stamina_surge_source, such as "ration".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_surge_source_name(value: u32) -> *const c_char {
    name_of::<SurgeSource>(value)
}

/// The name of a stamina_augmented_roll, such as "attack".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_augmented_roll_name(value: u32) -> *const c_char {
    name_of::<AugmentedRoll>(value)
}

/// The name of a stamina_gauge, such as "hpCap".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_gauge_name(value: u32) -> *const c_char {
    name_of::<Gauge>(value)
}

/// The name of a stamina_no_healing, such as "no-dice".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_no_healing_name(value: u32) -> *const c_char {
    name_of::<NoHealing>(value)
}

/// The name of a stamina_time_unit, such as "hour".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_time_unit_name(value: u32) -> *const c_char {
    name_of::<TimeUnit>(value)
}
