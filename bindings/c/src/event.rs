//! The working of an action.

use std::mem::MaybeUninit;

use stamina_core::{Event, Outcome};

use crate::{
    STAMINA_MAX_DICE, stamina_augmented_roll, stamina_condition, stamina_gauge, stamina_no_healing,
    stamina_surge_source, stamina_time_unit,
};

/// No action has more events than this.
pub const STAMINA_MAX_EVENTS: usize = 16;

/// Which event a stamina_event is. Each has its fields in the member of `data` with its name.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is documented with its fields")]
pub enum stamina_event_type {
    Rolled = 1,
    Exerted = 2,
    MarksChecked = 3,
    Augmented = 4,
    Cast = 5,
    Damaged = 6,
    Saved = 7,
    Treated = 8,
    Surged = 9,
    Healed = 10,
    TimePassed = 11,
    Changed = 12,
    ConditionChanged = 13,
    TempHpTook = 14,
}

/// Dice of one size were rolled.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_rolled {
    /// Their size.
    pub sides: i32,
    /// What counts: the sum, or the lower face of two d20 rolled with disadvantage.
    pub total: i32,
    /// Where their faces start in the `faces` of the stamina_events.
    pub first: u32,
    /// How many there were.
    pub count: u32,
}

/// A hardship was priced: in stamina, or under `marks` in marks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_exerted {
    /// The price of the hardship itself.
    pub base: i32,
    /// The penalty for speed lost.
    pub encumbrance: i32,
    /// The two together.
    pub cost: i32,
}

/// A d20 and the hit die were rolled against the marks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_marks_checked {
    /// The marks to reach, with those just gained.
    pub marks: i32,
    /// The total rolled.
    pub total: i32,
    /// If false, the character dropped one condition and the marks were erased.
    pub passed: bool,
}

/// Stamina was spent on a roll.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_augmented {
    /// The roll that gains.
    pub roll: stamina_augmented_roll,
    /// What it gains, which is also the cost.
    pub bonus: i32,
}

/// Stamina was spent on a spell.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_cast {
    /// The level of the spell.
    pub level: i32,
    /// The levels of all its metamagic.
    pub metamagic_levels: i32,
    /// The stamina that the dice came to.
    pub cost: i32,
}

/// Temporary hit points took some or all of a hit. `damaged` follows, with the rest.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_temp_hp_took {
    /// The whole hit.
    pub amount: i32,
    /// The part that they took, which is at least 1.
    pub taken: i32,
}

/// A hit landed, hit points were lost, or under `buffer` a cost was paid.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_damaged {
    /// All that got past temporary hit points.
    pub amount: i32,
    /// The part that stamina took.
    pub absorbed: i32,
    /// The rest, which went on to hit points.
    pub overflow: i32,
    /// The part of the overflow that found no hit points left to take.
    pub overkill: i32,
}

/// A spent character saved against collapse.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_saved {
    /// The number to reach.
    pub dc: i32,
    /// The bonus added to the d20.
    pub bonus: i32,
    /// The d20 and the bonus.
    pub total: i32,
    /// If false, the character collapsed.
    pub passed: bool,
    /// Whether a natural 20 or 1 decided it, by house rule.
    pub natural: bool,
}

/// A Heal check was made, with a healer's kit or as medical care.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_treated {
    /// The number to reach.
    pub dc: i32,
    /// The total of the check.
    pub check: i32,
    /// Whether it was enough.
    pub passed: bool,
}

/// A surge was spent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_surged {
    /// What it drew on.
    pub source: stamina_surge_source,
}

/// Something restored hit points or stamina, or tried to.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_healed {
    /// The hit points on offer.
    pub hp_offered: i32,
    /// Those gained under the cap. Healing that starts from 0 can gain more than it offers.
    pub hp_restored: i32,
    /// The stamina on offer.
    pub stamina_offered: i32,
    /// That which fitted under the maximum.
    pub stamina_restored: i32,
    /// Why no hit points were restored, if none were.
    pub no_hp_because: stamina_no_healing,
}

/// The action took time.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_time_passed {
    /// How many units.
    pub count: i32,
    /// Of what.
    pub unit: stamina_time_unit,
}

/// A number in the status changed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_changed {
    /// Which one.
    pub gauge: stamina_gauge,
    /// Its value before the action.
    pub before: i32,
    /// Its value now.
    pub after: i32,
}

/// The condition changed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_condition_changed {
    /// The condition before the action.
    pub before: stamina_condition,
    /// The condition now.
    pub after: stamina_condition,
}

/// The fields of an event. Its type says which member to read.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each member's type is documented")]
pub union stamina_event_data {
    pub rolled: stamina_event_rolled,
    pub exerted: stamina_event_exerted,
    pub marks_checked: stamina_event_marks_checked,
    pub augmented: stamina_event_augmented,
    pub cast: stamina_event_cast,
    pub damaged: stamina_event_damaged,
    pub saved: stamina_event_saved,
    pub treated: stamina_event_treated,
    pub surged: stamina_event_surged,
    pub healed: stamina_event_healed,
    pub time_passed: stamina_event_time_passed,
    pub changed: stamina_event_changed,
    pub condition_changed: stamina_event_condition_changed,
    pub temp_hp_took: stamina_event_temp_hp_took,
}

/// One line of the working of an action.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event {
    /// Which event it is.
    pub r#type: stamina_event_type,
    /// Its fields.
    pub data: stamina_event_data,
}

/// The working of an action: its dice, then what the rules made of them, then each value that
/// changed. It holds no pointers, so it can be copied and has nothing to free.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_events {
    /// How many `items` there are.
    pub count: MaybeUninit<usize>,
    /// The events, in order.
    pub items: [MaybeUninit<stamina_event>; STAMINA_MAX_EVENTS],
    /// What each die showed. The `rolled` events say how many there are.
    pub faces: [MaybeUninit<u8>; STAMINA_MAX_DICE],
}

impl stamina_events {
    #[inline]
    pub(crate) fn fill(&mut self, outcome: &Outcome) {
        let (mut count, mut dice) = (0, 0);
        outcome.events().for_each(|event| {
            self.items[count].write(stamina_event::new(event, dice));
            count += 1;
            if let Event::Rolled { faces, .. } = event {
                for (slot, &face) in self.faces[dice..].iter_mut().zip(faces) {
                    slot.write(face);
                }
                dice += faces.len();
            }
        });
        self.count.write(count);
    }
}

/// The event of a type, with its member of the union.
macro_rules! event {
    ($Type:ident, $member:ident: $fields:expr) => {
        stamina_event {
            r#type: stamina_event_type::$Type,
            data: stamina_event_data { $member: $fields },
        }
    };
}

impl stamina_event {
    /// `first` is the count of faces that earlier events have used.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most STAMINA_MAX_DICE faces")]
    fn new(event: Event<'_>, first: usize) -> Self {
        match event {
            Event::Rolled { sides, faces, total } => {
                let (sides, first, count) = (sides.into(), first as u32, faces.len() as u32);
                event!(Rolled, rolled: stamina_event_rolled { sides, total, first, count })
            }
            Event::Exerted { base, encumbrance, cost } => {
                event!(Exerted, exerted: stamina_event_exerted { base, encumbrance, cost })
            }
            Event::MarksChecked { marks, total, passed } => {
                event!(MarksChecked, marks_checked: stamina_event_marks_checked { marks, total, passed })
            }
            Event::Augmented { roll, bonus } => {
                event!(Augmented, augmented: stamina_event_augmented { roll: roll.into(), bonus })
            }
            Event::Cast { level, metamagic_levels, cost } => {
                event!(Cast, cast: stamina_event_cast { level, metamagic_levels, cost })
            }
            Event::TempHpTook { amount, taken } => {
                event!(TempHpTook, temp_hp_took: stamina_event_temp_hp_took { amount, taken })
            }
            Event::Damaged { amount, absorbed, overflow, overkill } => {
                event!(Damaged, damaged: stamina_event_damaged { amount, absorbed, overflow, overkill })
            }
            Event::Saved { dc, bonus, total, passed, natural } => {
                event!(Saved, saved: stamina_event_saved { dc, bonus, total, passed, natural })
            }
            Event::Treated { dc, check, passed } => {
                event!(Treated, treated: stamina_event_treated { dc, check, passed })
            }
            Event::Surged { source } => {
                event!(Surged, surged: stamina_event_surged { source: source.into() })
            }
            Event::Healed {
                hp_offered,
                hp_restored,
                stamina_offered,
                stamina_restored,
                no_hp_because,
            } => event!(Healed, healed: stamina_event_healed {
                hp_offered,
                hp_restored,
                stamina_offered,
                stamina_restored,
                no_hp_because: no_hp_because.map_or(stamina_no_healing::None, Into::into),
            }),
            Event::TimePassed { count, unit } => {
                event!(TimePassed, time_passed: stamina_event_time_passed { count, unit: unit.into() })
            }
            Event::Changed { gauge, before, after } => {
                event!(Changed, changed: stamina_event_changed { gauge: gauge.into(), before, after })
            }
            Event::ConditionChanged { before, after } => {
                let (before, after) = (before.into(), after.into());
                event!(ConditionChanged, condition_changed: stamina_event_condition_changed { before, after })
            }
        }
    }
}
