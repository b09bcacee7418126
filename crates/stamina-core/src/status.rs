//! Everything that a character sheet shows.

use crate::ledger::Vitals;
use crate::name::named;
use crate::rules::buffer;
use crate::{Bands, Ruleset};

named! {
    /// How a character is doing: a band of hit points under `pool` and `marks`, and one of the
    /// last four under `buffer`. Anyone can be dead.
    pub enum Condition {
        /// Above three quarters.
        Fresh = "fresh",
        /// Above half.
        Winded = "winded",
        /// Above a quarter.
        Bloodied = "bloodied",
        /// Above 0.
        Weary = "weary",
        /// At 0 or below.
        Exhausted = "exhausted",
        /// Conscious, and not out of stamina.
        Steady = "steady",
        /// Conscious, but out of stamina.
        Spent = "spent",
        /// At 0 hit points or fewer, or collapsed.
        Unconscious = "unconscious",
        /// Dead.
        Dead = "dead",
    }
}

named! {
    /// What brought a character to 0 hit points or fewer under `pool` or `marks`.
    pub enum DownBy {
        /// Damage: the base game's rules for dying apply.
        Wounds = "wounds",
        /// Hardship: the character is stable until it takes damage.
        Hardship = "hardship",
    }
}

/// Everything that a character sheet shows. What the ruleset lacks has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Status {
    /// The rules in play.
    pub ruleset: Ruleset,
    /// Current hit points. They go below 0 under `buffer`, or if the sheet has a lowest value.
    pub hp: i32,
    /// Maximum hit points.
    pub max_hp: i32,
    /// The most that healing can reach now. Only `pool` holds it below the maximum.
    pub hp_cap: i32,
    /// Temporary hit points, which take a hit first.
    pub temp_hp: i32,
    /// How the character is doing.
    pub condition: Condition,
    /// Whether the character is exhausted, unconscious or dead.
    pub down: bool,
    /// Current stamina, under `buffer` and `pool`.
    pub stamina: Option<i32>,
    /// Maximum stamina, under `buffer` and `pool`.
    pub max_stamina: Option<i32>,
    /// Surges left today, under `pool` and `marks`.
    pub surges: Option<i32>,
    /// Surges in a day, under `pool` and `marks`.
    pub max_surges: Option<i32>,
    /// Marks, under `marks`.
    pub marks: Option<i32>,
    /// The edges of the hit point bands, under `pool` and `marks`.
    pub hp_bands: Option<Bands>,
    /// The edges of the stamina bands, under `pool`.
    pub stamina_bands: Option<Bands>,
    /// What brought the character down, at 0 hit points or fewer under `pool` and `marks`.
    pub down_by: Option<DownBy>,
    /// The DC of the next save against collapse, while spent.
    pub save_dc: Option<i32>,
    /// Actions lost each turn: 1 for the living who are out of stamina under `buffer`, else 0.
    pub action_penalty: i32,
}

impl Status {
    pub(crate) fn of(vitals: &Vitals<'_>) -> Self {
        let stats = vitals.stats;
        let ruleset = stats.sheet.ruleset;
        let condition = vitals.condition();
        let has = stats.has();
        Self {
            ruleset,
            hp: vitals.hp,
            max_hp: stats.max_hp,
            hp_cap: vitals.hp_cap(),
            temp_hp: vitals.temp_hp,
            condition,
            down: matches!(
                condition,
                Condition::Exhausted | Condition::Unconscious | Condition::Dead
            ),
            stamina: has.stamina().then_some(vitals.stamina),
            max_stamina: has.stamina().then_some(stats.max_stamina),
            surges: has.surges.then_some(vitals.surges),
            max_surges: has.surges.then_some(stats.max_surges),
            marks: has.marks.then_some(vitals.marks),
            hp_bands: (!has.soaks).then(|| Bands::of(stats.max_hp)),
            stamina_bands: has.caps.then(|| Bands::of(stats.max_stamina)),
            down_by: vitals.downed_by(),
            save_dc: (condition == Condition::Spent).then(|| buffer::collapse::save_dc(vitals)),
            action_penalty: i32::from(has.soaks && buffer::loses_an_action(vitals)),
        }
    }
}
