//! Exact odds.

use std::mem::MaybeUninit;

use stamina_core::{Chance, Field, Forecast, ForecastStep, PlanStep};

use crate::convert::list;
use crate::error::{Fault, guard};
use crate::value::{lend, required, take_back};
use crate::{
    stamina_action, stamina_character, stamina_condition, stamina_error, stamina_plan_step,
    stamina_result,
};

/// The most actions in a forecast.
pub const STAMINA_MAX_PLAN: usize = 10_000;
const _: () = assert!(stamina_core::MAX_PLAN == STAMINA_MAX_PLAN);

/// One value, and how likely it is.
#[repr(C)]
pub struct stamina_chance {
    /// The value.
    pub value: i32,
    /// Above 0, and at most 1.
    pub probability: f64,
}

/// The character after one action of a plan.
#[repr(C)]
pub struct stamina_forecast_step {
    /// The probability of each condition, with its stamina_condition as the index.
    pub conditions: [f64; 16],
    /// The mean of hit points.
    pub mean_hp: f64,
    /// The mean of the hit point cap.
    pub mean_hp_cap: f64,
    /// The mean of stamina. It is 0 under `marks`, which has none.
    pub mean_stamina: f64,
    /// The probability that the rules refused this action.
    pub refused: f64,
    /// The probability of having been down at the start or after any step so far.
    pub ever_down: f64,
}

/// The exact odds of a plan. Its arrays last until it is freed.
#[repr(C)]
pub struct stamina_forecast {
    /// The character after each action.
    pub steps: *const stamina_forecast_step,
    /// As many as there were actions.
    pub step_count: usize,
    /// Each number of hit points that the plan can end on, lowest first.
    pub hp: *const stamina_chance,
    /// At least 1.
    pub hp_count: usize,
    /// The same for stamina.
    pub stamina: *const stamina_chance,
    /// It is 0 under `marks`.
    pub stamina_count: usize,
}

impl From<ForecastStep> for stamina_forecast_step {
    fn from(step: ForecastStep) -> Self {
        let ForecastStep { mean_hp, mean_hp_cap, mean_stamina, refused, ever_down, .. } = step;
        let mut conditions = [0.0; 16];
        for (condition, chance) in step.conditions.possible() {
            conditions[stamina_condition::from(condition) as usize] = chance;
        }
        Self {
            conditions,
            mean_hp,
            mean_hp_cap,
            mean_stamina: mean_stamina.unwrap_or(0.0),
            refused,
            ever_down,
        }
    }
}

impl From<Chance> for stamina_chance {
    fn from(Chance { value, probability }: Chance) -> Self {
        Self { value, probability }
    }
}

impl From<Forecast> for stamina_forecast {
    fn from(forecast: Forecast) -> Self {
        let (steps, step_count) = lend(forecast.steps);
        let (hp, hp_count) = lend(forecast.hp);
        let (stamina, stamina_count) = lend(forecast.stamina.unwrap_or_default());
        Self { steps, step_count, hp, hp_count, stamina, stamina_count }
    }
}

/// The exact odds of taking `count` actions in order. Where the rules refuse one, that branch goes
/// on as it was. Free the result with stamina_forecast_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_forecast(
    character: Option<&stamina_character>,
    actions: *const stamina_action,
    count: usize,
    out: Option<&mut MaybeUninit<*const stamina_forecast>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    // SAFETY: the header's contract.
    let step = |action: &stamina_action| Ok(unsafe { action.to_core() }?.into());
    // SAFETY: the header's contract.
    guard(error, || forecast(character, &unsafe { list(actions, count, PLAN, step) }?, out))
}

/// As stamina_character_forecast, for a plan with attacks, or with steps that are taken only in
/// some branches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_character_forecast_steps(
    character: Option<&stamina_character>,
    steps: *const stamina_plan_step,
    count: usize,
    out: Option<&mut MaybeUninit<*const stamina_forecast>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    // SAFETY: the header's contract.
    let step = |step: &stamina_plan_step| unsafe { step.to_core() };
    // SAFETY: the header's contract.
    guard(error, || forecast(character, &unsafe { list(steps, count, PLAN, step) }?, out))
}

/// What every binding calls a plan in its errors.
const PLAN: Field = Field("actions");

fn forecast(
    character: Option<&stamina_character>,
    plan: &[PlanStep<'_>],
    out: Option<&mut MaybeUninit<*const stamina_forecast>>,
) -> Result<(), Fault> {
    let (character, out) = (required(character, "character")?, required(out, "out")?);
    out.write(Box::into_raw(Box::new(character.0.forecast_steps(plan)?.into())));
    Ok(())
}

/// Frees a forecast. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_forecast_free(forecast: *const stamina_forecast) {
    if !forecast.is_null() {
        // SAFETY: by the header's contract, it came from the function above and is unchanged.
        unsafe {
            let forecast = Box::from_raw(forecast.cast_mut());
            take_back(forecast.steps, forecast.step_count);
            take_back(forecast.hp, forecast.hp_count);
            take_back(forecast.stamina, forecast.stamina_count);
        }
    }
}
