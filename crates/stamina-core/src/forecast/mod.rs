//! Exact odds. A forecast carries every character that the dice can lead to through a plan, and
//! resolves each result with the same [`Step`](crate::step::Step) as play does.

mod budget;
mod odds;
mod report;
mod states;
mod walk;

pub use budget::MAX_PLAN;
pub use odds::RAREST;
pub use report::{Chance, Conditions, Forecast, ForecastStep};

use crate::{Action, Character, Error};

type HashMap<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;

impl Character {
    /// The exact odds of taking `plan` in order. Where the rules refuse an action, that branch
    /// goes on as it was.
    ///
    /// ```
    /// use stamina_core::{Action, Character, Condition, MetamagicFeat, Ruleset, Sheet};
    ///
    /// let sorcerer = Character::new(Sheet { caster_level: 7, ..Sheet::new(Ruleset::Buffer, 14, 60) })?;
    /// let metamagic = vec![MetamagicFeat::Quicken.into(), MetamagicFeat::Maximize.into()].into();
    ///
    /// let odds = sorcerer.forecast(&[Action::Cast { level: 3, metamagic }])?;
    /// assert_eq!(format!("{:.6}", odds.steps[0].conditions.of(Condition::Dead)), "0.000894");
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An action is invalid or not in the ruleset, the plan is longer than [`MAX_PLAN`], or it
    /// has too many outcomes to work out in a fraction of a second.
    pub fn forecast(&self, plan: &[Action<'_>]) -> Result<Forecast, Error> {
        if plan.len() > MAX_PLAN {
            return Err(Error::PlanTooLong);
        }
        for (index, action) in plan.iter().enumerate() {
            action.check(&self.stats).map_err(|error| error.in_plan(index))?;
        }
        walk::through(self, plan)
    }
}
