//! The numbers and switches that a table may tune.

use crate::Error;
use crate::Ruleset::{Buffer, Marks, Pool};
use crate::rules::travel::MOST_HOURS;
use crate::schema::{named, record};
use Topic::{Collapse, Hardship, Healing, Rest, Spending, Surges, Wounds};

record! {
    /// The numbers and switches that a table may tune. The default is the rules as written.
    pub struct HouseRules: Default {
        /// Stamina that a hardship costs when it is handled well.
        exertion_well: i32 = 1, within 0..=100, under [Buffer, Pool], about Hardship;
        /// Stamina that a hardship costs when it is handled poorly.
        exertion_poorly: i32 = 3, within 0..=100, under [Buffer, Pool], about Hardship;
        /// Whether sleep refills stamina and erases marks.
        sleep_restores: bool = true, under [Pool, Marks], about Rest;
        /// The least that a day of bed rest, or a surge in each pool, restores.
        minimum_recovery: i32 = 0, within 0..=100, about Rest;
        /// Hit points for each point of Constitution.
        hp_per_constitution: i32 = 2, within 1..=100, under [Buffer], about Wounds;
        /// The hit points at which a character dies.
        death_at: i32 = -10, within -1000..=0, under [Buffer], about Wounds;
        /// The DC of a spent character's first save.
        save_dc: i32 = 10, within 0..=100, under [Buffer], about Collapse;
        /// How far that DC rises after each save.
        save_dc_step: i32 = 5, within 0..=100, under [Buffer], about Collapse;
        /// Whether a natural 20 always passes that save and a natural 1 always fails.
        natural_saves: bool = false, under [Buffer], about Collapse;
        /// Sides of the die rolled to augment and to cast.
        stamina_die: i32 = 6, within 2..=20, under [Buffer], about Spending;
        /// Whether a spell with metamagic costs its plain dice as well.
        metamagic_adds_base: bool = false, under [Buffer], about Spending;
        /// How much of the encumbrance penalty counts.
        encumbrance_percent: i32 = 100, within 0..=400, about Hardship;
        /// Whether a hardship goes on to hit points once stamina has run out.
        hardship_wounds: bool = true, under [Buffer], about Hardship;
        /// The highest level of spell that stamina can pay for.
        highest_paid_spell: i32 = 10, within 0..=10, under [Buffer], about Spending;
        /// Whether a cure that stamina paid for gives stamina back.
        paid_cures_restore_stamina: bool = true, under [Buffer], about Spending;
        /// Hit points for each die of a cure.
        hp_per_cure_die: i32 = 1, within 0..=20, under [Buffer], about Healing;
        /// Hit points for each hit die that is spent.
        hp_per_hit_die: i32 = 0, within 0..=20, under [Buffer], about Healing;
        /// How much of the Constitution score an hour's rest restores.
        rest_percent: i32 = 100, within 0..=1000, under [Buffer], about Rest;
        /// The share of maximum hit points that sleep restores.
        sleep_heals_percent: i32 = 0, within 0..=100, under [Buffer], about Rest;
        /// Whether hit points stop at 0, where the base game's rules for dying take over.
        base_game_dying: bool = false, under [Buffer], about Wounds;
        /// Scales the surges that the hit die gives, but not a sheet's own count.
        surge_percent: i32 = 100, within 0..=400, under [Pool, Marks], about Surges;
        /// Whether only food, drink or a power can give a surge.
        surges_need_rations: bool = false, under [Pool, Marks], about Surges;
        /// Scales maximum stamina.
        stamina_percent: i32 = 100, within 10..=1000, under [Pool], about Hardship;
        /// Added to the roll against marks.
        marks_bonus: i32 = 0, within -20..=20, under [Marks], about Hardship;
        /// Whether a hardship that is handled well can take the last point of stamina.
        exertion_well_spends: bool = true, under [Buffer], about Hardship;
        /// Splits the base game's hit points between the pools, with at most this share for the
        /// body. At 0 the body is added to them.
        body_percent: i32 = 0, within 0..=100, under [Buffer], about Wounds;
        /// The levels of spells that stamina can pay for between nights, as a share of the caster
        /// level. At 0 there is no limit.
        paid_levels_percent: i32 = 0, within 0..=1000, under [Buffer], about Spending;
        /// The hours of travel in a day, after which each is a forced march. At 0 there is no limit.
        march_hours: i32 = 0, within 0..=MOST_HOURS, about Hardship;
    }
}

named! {
    /// What a house rule is about.
    pub enum Topic {
        /// What hard going costs.
        Hardship = "hardship",
        /// Hit points and death.
        Wounds = "wounds",
        /// Staying awake without stamina.
        Collapse = "collapse",
        /// Stamina spent on rolls and spells.
        Spending = "spending",
        /// Cures and hit dice.
        Healing = "healing",
        /// Surges.
        Surges = "surges",
        /// Rest and sleep.
        Rest = "rest",
    }
}

impl Copy for HouseRules {}

impl HouseRules {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if *self == Self::default() {
            return Ok(());
        }
        self.check_ranges()
    }
}

/// That many hundredths of `value`, which is not negative.
pub(crate) fn percent(value: i32, percent: i32) -> i32 {
    (i64::from(value) * i64::from(percent) / 100).try_into().unwrap_or(i32::MAX)
}
