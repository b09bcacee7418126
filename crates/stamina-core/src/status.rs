//! Everything that a character sheet shows.

use crate::Ruleset::{Buffer, Marks, Pool};
use crate::ledger::Vitals;
use crate::rules::{buffer, travel};
use crate::schema::{named, record};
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

record! {
    /// Everything that a character sheet shows. What the ruleset lacks has no value.
    pub struct Status {
        /// The rules in play.
        ruleset: Ruleset;
        /// Current hit points. They go below 0 under `buffer`, or if the sheet has a lowest value.
        hp: i32;
        /// Maximum hit points.
        max_hp: i32;
        /// The most that healing can reach now. Only `pool` holds it below the maximum.
        hp_cap: i32;
        /// How the character is doing.
        condition: Condition;
        /// Current stamina.
        stamina: Option<i32>, under [Buffer, Pool];
        /// Maximum stamina.
        max_stamina: Option<i32>, under [Buffer, Pool];
        /// Surges left today.
        surges: Option<i32>, under [Pool, Marks];
        /// Surges in a day.
        max_surges: Option<i32>, under [Pool, Marks];
        /// Marks.
        marks: Option<i32>, under [Marks];
        /// The edges of the hit point bands.
        hp_bands: Option<Bands>, under [Pool, Marks];
        /// The edges of the stamina bands.
        stamina_bands: Option<Bands>, under [Pool];
        /// What brought the character down, while it is at 0 hit points or fewer.
        down_by: Option<DownBy>, under [Pool, Marks], at_times true;
        /// The DC of the next save against collapse, while spent.
        save_dc: Option<i32>, under [Buffer], at_times true;
        /// Actions lost each turn: 1 for the living who are out of stamina under `buffer`, else 0.
        action_penalty: i32;
        /// Temporary hit points, which take a hit first.
        temp_hp: i32;
        /// Whether the character is exhausted, unconscious or dead.
        down: bool;
        /// Hit points, and under `buffer` stamina too while they are above 0. Temporary hit points
        /// are left out.
        total: i32;
        /// The total of one who has lost nothing.
        max_total: i32;
        /// The levels of spells that stamina can still pay for today, if the house rules limit them.
        paid_levels_left: Option<i32>, under [Buffer], at_times true;
        /// The hours of travel before a forced march begins, if the house rules limit them.
        march_hours_left: Option<i32>, at_times true;
    }
}

impl Condition {
    /// Whether this is exhausted, unconscious or dead.
    pub const fn is_down(self) -> bool {
        matches!(self, Self::Exhausted | Self::Unconscious | Self::Dead)
    }
}

impl Copy for Status {}

impl Status {
    pub(crate) fn of(vitals: &Vitals<'_>) -> Self {
        let stats = vitals.stats;
        let ruleset = stats.sheet.ruleset;
        let condition = vitals.condition();
        let has = stats.has;
        Self {
            ruleset,
            hp: vitals.hp,
            max_hp: stats.max_hp,
            hp_cap: vitals.hp_cap(),
            temp_hp: vitals.temp_hp,
            condition,
            down: condition.is_down(),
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
            total: vitals.total(),
            max_total: stats.max_total(),
            paid_levels_left: buffer::paid_levels_left(vitals),
            march_hours_left: travel::hours_left(vitals),
        }
    }
}
