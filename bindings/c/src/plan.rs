//! What a forecast is asked about.

use std::ffi::c_char;

use stamina_core::{Attack, Field, Happening, PlanStep, Problem, When};

use crate::convert::{ToCore, amount, list};
use crate::error::Fault;
use crate::{stamina_action, stamina_optional};

/// An attack on the character. A natural 1 misses, and a natural 20 hits and rolls the dice of its
/// damage twice.
#[repr(C)]
pub struct stamina_attack {
    /// What is added to the d20.
    pub bonus: i32,
    /// The total that hits.
    pub armor_class: i32,
    /// What a hit deals, such as "2d8+4" or "9".
    pub damage: *const c_char,
}

/// A test of the character before a step. All that is given must hold, so all zeros always does.
#[repr(C)]
pub struct stamina_when {
    /// A stamina_condition constant for each condition that will do.
    pub conditions: *const u32,
    /// If it is 0, any will do.
    pub condition_count: usize,
    /// It has no more hit points than this.
    pub hp_at_most: stamina_optional,
    /// It has no more stamina than this. Under `buffer` and `pool`.
    pub stamina_at_most: stamina_optional,
}

/// One step of a plan. Fill in `action` or `attack`, and leave the other all zeros.
#[repr(C)]
pub struct stamina_plan_step {
    /// What the character does.
    pub action: stamina_action,
    /// An attack on the character.
    pub attack: stamina_attack,
    /// The branches in which it happens. In the others it is skipped, which is not a refusal.
    pub when: stamina_when,
}

impl stamina_plan_step {
    /// # Safety
    ///
    /// As [`stamina_action::to_core`], and every other pointer in it is null or valid.
    pub(crate) unsafe fn to_core(&self) -> Result<PlanStep<'static>, Fault> {
        let stamina_attack { bonus, armor_class, damage } = self.attack;
        // SAFETY: the caller vouches for it.
        unsafe {
            let what = if damage.is_null() && (bonus, armor_class) == (0, 0) {
                Happening::Action(self.action.to_core()?)
            } else if self.action.r#type == 0 {
                Happening::Attack(Attack {
                    bonus,
                    armor_class,
                    damage: amount(damage, Field("damage"))?,
                })
            } else {
                return Err(Field("attack")
                    .invalid(Problem::ConflictsWith(Field("action")))
                    .into());
            };
            let (c, field) = (&self.when, Field("conditions"));
            let conditions = list(c.conditions, c.condition_count, field, |it| it.to_core(field))?;
            let when = When {
                conditions: (!conditions.is_empty()).then_some(conditions),
                hp_at_most: c.hp_at_most.to_core(Field("hpAtMost"))?,
                stamina_at_most: c.stamina_at_most.to_core(Field("staminaAtMost"))?,
            };
            Ok(PlanStep { what, when })
        }
    }
}
