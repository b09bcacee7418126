//! Exact odds. A forecast carries every character that the dice can lead to through a plan, and
//! resolves each result with the same [`Step`](crate::step::Step) as play does.

mod budget;
mod odds;
mod payments;
mod plan;
mod report;
mod states;
mod walk;

use alloc::vec::Vec;

pub(crate) use budget::Budget;
pub use budget::MAX_PLAN;
pub(crate) use odds::Odds;
pub use odds::RAREST;
pub use plan::{Happening, PlanStep, When};
pub use report::{Chance, Conditions, Forecast, ForecastStep};

use crate::read::check_each;
use crate::{Action, Character, Error, Field};

pub(crate) type HashMap<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;

impl Character {
    /// The exact odds of taking `plan` in order. Where the rules refuse an action, that branch
    /// goes on as it was.
    ///
    /// ```
    /// use stamina_core::{Action, Character, Condition, MetamagicFeat, Ruleset, Sheet};
    ///
    /// let sorcerer = Character::new(Sheet { caster_level: 7, ..Sheet::new(Ruleset::Buffer, 14, 60) })?;
    /// let metamagic = vec![MetamagicFeat::Quicken.into(), MetamagicFeat::Maximize.into()];
    ///
    /// let odds = sorcerer.forecast(&[Action::cast(3, metamagic)])?;
    /// assert_eq!(format!("{:.6}", odds.steps[0].conditions.of(Condition::Dead)), "0.000894");
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An action is invalid or not in the ruleset, the plan is longer than [`MAX_PLAN`], or it
    /// has too many outcomes to work out in a fraction of a second.
    pub fn forecast(&self, plan: &[Action<'_>]) -> Result<Forecast, Error> {
        // One too many is enough to be refused.
        let steps = plan.iter().take(MAX_PLAN + 1).cloned().map(PlanStep::from);
        self.forecast_steps(&steps.collect::<Vec<_>>())
    }

    /// As [`forecast`](Self::forecast), for a plan with attacks, or with steps that are taken
    /// only in some branches.
    ///
    /// ```
    /// use stamina_core::{Action, Attack, Character, PlanStep, Ruleset, Sheet, When};
    ///
    /// let rogue = Character::new(Sheet::new(Ruleset::Buffer, 10, 8))?;
    /// let ogre = PlanStep::from(Attack { bonus: 6, armor_class: 14, damage: "2d8+4".parse()? });
    /// let when = When { stamina_at_most: Some(0), ..When::default() };
    /// let potion = PlanStep { when, ..Action::Vigor.into() };
    ///
    /// let odds = rogue.forecast_steps(&[ogre.clone(), potion, ogre])?;
    /// assert!(odds.steps[2].ever_down < 0.1);
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`forecast`](Self::forecast).
    pub fn forecast_steps(&self, plan: &[PlanStep<'_>]) -> Result<Forecast, Error> {
        check_each(Field("actions"), plan, |step| step.check(&self.stats))?;
        walk::through(self, plan)
    }
}
