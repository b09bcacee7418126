//! What a forecast says.
//!
//! Every figure is divided by the sum of the chances, which rounding takes a little away from 1,
//! so that a certainty comes out as exactly 1.

use alloc::vec;
use alloc::vec::Vec;

use super::states::{Known, Spread, States, Weight};
use crate::{Condition, Named};

/// The exact odds of a plan.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Forecast {
    /// The character after each action.
    pub steps: Vec<ForecastStep>,
    /// Each number of hit points that the plan can end on, lowest first.
    pub hp: Vec<Chance>,
    /// The same for stamina, under `buffer` and `pool`.
    pub stamina: Option<Vec<Chance>>,
}

/// The character after one action of a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ForecastStep {
    /// The probability of each condition, which is 0 for one that cannot happen.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<Condition, number>"))]
    pub conditions: Conditions,
    /// The mean of hit points.
    pub mean_hp: f64,
    /// The mean of the hit point cap.
    pub mean_hp_cap: f64,
    /// The mean of stamina, under `buffer` and `pool`.
    pub mean_stamina: Option<f64>,
    /// The probability that the rules refused this action.
    pub refused: f64,
    /// The probability of having been down at the start or after any step so far.
    pub ever_down: f64,
}

/// One value, and how likely it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chance {
    /// The value.
    pub value: i32,
    /// Above 0, and at most 1.
    pub probability: f64,
}

/// The probability of each condition.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions([f64; Condition::ALL.len()]);

impl Conditions {
    /// The probability of `condition`. It is 0 only if that cannot happen.
    pub fn of(&self, condition: Condition) -> f64 {
        self.0.get(condition as usize).copied().unwrap_or_default()
    }

    /// The conditions that can happen, best first, with their probabilities.
    pub fn possible(&self) -> impl Iterator<Item = (Condition, f64)> + use<> {
        Condition::ALL.iter().copied().zip(self.0).filter(|&(_, chance)| chance > 0.0)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Conditions {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut object = serializer.serialize_struct("Conditions", self.0.len())?;
        for (name, chance) in Condition::NAMES.iter().zip(self.0) {
            object.serialize_field(name, &chance)?;
        }
        object.end()
    }
}

impl ForecastStep {
    pub(super) fn of(states: &States<'_>, spread: &Spread, refused: f64) -> Self {
        let (mut all, mut down, mut conditions) = (0.0, 0.0, Conditions::default());
        let [mut hp, mut hp_cap, mut stamina] = [Mean::EMPTY; 3];
        for &(state, Weight { chance, ever_down }) in spread {
            let known = states.get(state);
            all += chance;
            down += ever_down;
            hp.add(known.hp, chance);
            hp_cap.add(known.hp_cap, chance);
            stamina.add(known.stamina, chance);
            if let Some(sum) = conditions.0.get_mut(known.condition as usize) {
                *sum += chance;
            }
        }
        Self {
            conditions: Conditions(conditions.0.map(|sum| sum / all)),
            mean_hp: hp.over(all),
            mean_hp_cap: hp_cap.over(all),
            mean_stamina: has_stamina(states).then_some(stamina.over(all)),
            refused,
            ever_down: down / all,
        }
    }
}

impl Forecast {
    pub(super) fn of(states: &States<'_>, spread: &Spread, steps: Vec<ForecastStep>) -> Self {
        Self {
            steps,
            hp: distribution(states, spread, |known| known.hp),
            stamina: has_stamina(states)
                .then(|| distribution(states, spread, |known| known.stamina)),
        }
    }
}

/// A mean that rounding cannot take outside the values in it.
struct Mean {
    sum: f64,
    least: i32,
    most: i32,
}

impl Mean {
    const EMPTY: Self = Self { sum: 0.0, least: i32::MAX, most: i32::MIN };

    fn add(&mut self, value: i32, chance: f64) {
        self.sum += chance * f64::from(value);
        self.least = self.least.min(value);
        self.most = self.most.max(value);
    }

    fn over(&self, all: f64) -> f64 {
        (self.sum / all).max(self.least.into()).min(self.most.into())
    }
}

fn has_stamina(states: &States<'_>) -> bool {
    states.stats.has.stamina()
}

fn distribution(states: &States<'_>, spread: &Spread, value: fn(&Known) -> i32) -> Vec<Chance> {
    let values = || spread.iter().map(|&(state, weight)| (value(states.get(state)), weight.chance));
    let (least, most) = values().fold((i32::MAX, i32::MIN), |(least, most), (value, _)| {
        (least.min(value), most.max(value))
    });
    // A slot for every value in between is quicker than sorting, and much less code to download.
    let place = |value: i32| value.abs_diff(least) as usize;
    let (mut sums, mut all) = (vec![0.0; place(most) + 1], 0.0);
    for (value, chance) in values() {
        all += chance;
        if let Some(sum) = sums.get_mut(place(value)) {
            *sum += chance;
        }
    }
    let possible = (least..).zip(sums).filter(|&(_, sum)| sum > 0.0);
    possible.map(|(value, sum)| Chance { value, probability: sum / all }).collect()
}
