//! The working of an action, in enough detail to explain it without redoing any arithmetic.

use alloc::borrow::Cow;

use crate::schema::{named, tagged};
use crate::{AugmentedRoll, Condition, SurgeSource};

tagged! {
    /// An event without its fields.
    pub enum EventKind;

    /// One line of the working of an action. Dice come first, then what the rules made of them,
    /// then each value that changed.
    pub enum Event<'a> {
        /// Dice of one size were rolled.
        Rolled = "rolled" {
            /// Their size.
            sides: u8;
            /// What each showed.
            faces: Cow<'a, [u8]>;
            /// Their sum, even if a formula takes it away, or the lower of two d20 at disadvantage.
            total: i32;
        },
        /// A hardship was priced: in stamina, or under `marks` in marks.
        Exerted = "exerted" {
            /// The price of the hardship itself.
            base: i32;
            /// The penalty for speed lost.
            encumbrance: i32;
            /// The two together.
            cost: i32;
        },
        /// A d20 and the hit die were rolled against the marks.
        MarksChecked = "marksChecked" {
            /// The marks to reach, with those just gained.
            marks: i32;
            /// The total rolled, with any bonus from the house rules.
            total: i32;
            /// If false, the character dropped one condition and the marks were erased.
            passed: bool;
        },
        /// Stamina was spent on a roll.
        Augmented = "augmented" {
            /// The roll that gains.
            roll: AugmentedRoll;
            /// What it gains, which is also the cost.
            bonus: i32;
        },
        /// Stamina was spent on a spell.
        Cast = "cast" {
            /// The level of the spell.
            level: i32;
            /// The levels of all its metamagic.
            metamagic_levels: i32;
            /// The stamina that the dice came to.
            cost: i32;
        },
        /// A hit landed, hit points were lost, or under `buffer` a cost was paid.
        Damaged = "damaged" {
            /// All that got past temporary hit points.
            amount: i32;
            /// The part that stamina took.
            absorbed: i32;
            /// The rest, which went on to hit points.
            overflow: i32;
            /// The part of the overflow that found no hit points left to take.
            overkill: i32;
        },
        /// A spent character saved against collapse.
        Saved = "saved" {
            /// The number to reach.
            dc: i32;
            /// The bonus added to the d20.
            bonus: i32;
            /// The d20 and the bonus.
            total: i32;
            /// If false, the character collapsed.
            passed: bool;
            /// Whether a natural 20 or 1 decided it, by house rule.
            natural: bool;
        },
        /// A Heal check was made, with a healer's kit or as medical care.
        Treated = "treated" {
            /// The number to reach.
            dc: i32;
            /// The total of the check.
            check: i32;
            /// Whether it was enough.
            passed: bool;
        },
        /// A surge was spent.
        Surged = "surged" {
            /// What it drew on.
            source: SurgeSource;
        },
        /// Something restored hit points or stamina, or tried to.
        Healed = "healed" {
            /// The hit points on offer.
            hp_offered: i32;
            /// Those gained under the cap. Healing that starts from 0 can gain more than it offers.
            hp_restored: i32;
            /// The stamina on offer.
            stamina_offered: i32;
            /// That which fitted under the maximum.
            stamina_restored: i32;
            /// Why no hit points were restored, if none were.
            no_hp_because: Option<NoHealing>;
        },
        /// The action took time.
        TimePassed = "timePassed" {
            /// How many units.
            count: i32;
            /// Of what.
            unit: TimeUnit;
        },
        /// A number in the status changed.
        Changed = "changed" {
            /// Which one.
            gauge: Gauge;
            /// Its value before the action.
            before: i32;
            /// Its value now.
            after: i32;
        },
        /// The condition changed.
        ConditionChanged = "conditionChanged" {
            /// The condition before the action.
            before: Condition;
            /// The condition now.
            after: Condition;
        },
        /// Temporary hit points took some or all of a hit. `damaged` follows, with the rest.
        TempHpTook = "tempHpTook" {
            /// The whole hit.
            amount: i32;
            /// The part that they took, which is at least 1.
            taken: i32;
        },
        /// By house rule, a cure that stamina paid for gave none back. `healed` follows.
        StaminaWithheld = "staminaWithheld" {
            /// What it would have offered.
            amount: i32;
        },
        /// An hour of travel came after the marching day, and so is a hardship handled poorly.
        ForcedMarch = "forcedMarch" {
            /// The length of that day.
            hours: i32;
        },
    }
}

named! {
    /// A number that actions move, named as in the status.
    pub enum Gauge {
        /// Stamina.
        Stamina = "stamina",
        /// The most that healing can reach.
        HpCap = "hpCap",
        /// Hit points.
        Hp = "hp",
        /// Surges left today.
        Surges = "surges",
        /// Marks.
        Marks = "marks",
        /// Temporary hit points.
        TempHp = "tempHp",
        /// The levels of spells that stamina can still pay for today.
        PaidLevelsLeft = "paidLevelsLeft",
    }
}

named! {
    /// Why healing restored no hit points.
    pub enum NoHealing {
        /// None were missing.
        Full = "full",
        /// Low stamina holds them at the cap.
        Capped = "capped",
        /// Under `buffer` a cure restores them by its dice, and this one had none.
        NoDice = "no-dice",
        /// This kind of recovery is for stamina alone.
        StaminaOnly = "stamina-only",
        /// The Heal check fell short.
        CheckFailed = "check-failed",
        /// The amount came to 0, as bed rest does at a low Constitution.
        TooLittle = "too-little",
    }
}

named! {
    /// A unit of game time.
    pub enum TimeUnit {
        /// An exploration turn, whose length the base game sets.
        Turn = "turn",
        /// A minute.
        Minute = "minute",
        /// An hour.
        Hour = "hour",
        /// A day.
        Day = "day",
    }
}

/// Where the rules write their working.
pub(crate) trait Log {
    fn note(&mut self, event: Event<'static>);
}

/// For odds, which need only the result.
pub(crate) struct Unlogged;

impl Log for Unlogged {
    fn note(&mut self, _: Event<'static>) {}
}
