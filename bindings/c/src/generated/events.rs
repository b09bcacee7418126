//! Generated from the core's tables by `./dev generate`; do not edit.

use super::*;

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
    /// The total rolled, with any bonus from the house rules.
    pub total: i32,
    /// If false, the character dropped one condition and the marks were erased.
    pub passed: CBool,
}

/// Stamina was spent on a roll.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_augmented {
    /// The roll that gains.
    pub roll: MaybeUninit<stamina_augmented_roll>,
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
    pub passed: CBool,
    /// Whether a natural 20 or 1 decided it, by house rule.
    pub natural: CBool,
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
    pub passed: CBool,
}

/// A surge was spent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_surged {
    /// What it drew on.
    pub source: MaybeUninit<stamina_surge_source>,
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
    pub no_hp_because: MaybeUninit<stamina_no_healing>,
}

/// The action took time.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_time_passed {
    /// How many units.
    pub count: i32,
    /// Of what.
    pub unit: MaybeUninit<stamina_time_unit>,
}

/// A number in the status changed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_changed {
    /// Which one.
    pub gauge: MaybeUninit<stamina_gauge>,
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
    pub before: MaybeUninit<stamina_condition>,
    /// The condition now.
    pub after: MaybeUninit<stamina_condition>,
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

/// By house rule, a cure that stamina paid for gave none back. `healed` follows.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_stamina_withheld {
    /// What it would have offered.
    pub amount: i32,
}

/// An hour of travel came after the marching day, and so is a hardship handled poorly.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_forced_march {
    /// The length of that day.
    pub hours: i32,
}

/// The fields of an event, in the member that has the name of its type.
#[repr(C)]
#[derive(Clone, Copy)]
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
    pub stamina_withheld: stamina_event_stamina_withheld,
    pub forced_march: stamina_event_forced_march,
}

/// `first` is the count of faces that earlier events have used.
#[inline]
pub(crate) fn event_to_c(event: &Event<'_>, first: usize) -> stamina_event_data {
    match *event {
        Event::Rolled { sides, ref faces, total } => stamina_event_data {
            rolled: stamina_event_rolled::new(sides, total, first, faces.len()),
        },
        Event::Exerted { base, encumbrance, cost } => stamina_event_data {
            exerted: stamina_event_exerted {
                base: base.into(),
                encumbrance: encumbrance.into(),
                cost: cost.into(),
            },
        },
        Event::MarksChecked { marks, total, passed } => stamina_event_data {
            marks_checked: stamina_event_marks_checked {
                marks: marks.into(),
                total: total.into(),
                passed: passed.into(),
            },
        },
        Event::Augmented { roll, bonus } => stamina_event_data {
            augmented: stamina_event_augmented {
                roll: MaybeUninit::new(roll.into()),
                bonus: bonus.into(),
            },
        },
        Event::Cast { level, metamagic_levels, cost } => stamina_event_data {
            cast: stamina_event_cast {
                level: level.into(),
                metamagic_levels: metamagic_levels.into(),
                cost: cost.into(),
            },
        },
        Event::Damaged { amount, absorbed, overflow, overkill } => stamina_event_data {
            damaged: stamina_event_damaged {
                amount: amount.into(),
                absorbed: absorbed.into(),
                overflow: overflow.into(),
                overkill: overkill.into(),
            },
        },
        Event::Saved { dc, bonus, total, passed, natural } => stamina_event_data {
            saved: stamina_event_saved {
                dc: dc.into(),
                bonus: bonus.into(),
                total: total.into(),
                passed: passed.into(),
                natural: natural.into(),
            },
        },
        Event::Treated { dc, check, passed } => stamina_event_data {
            treated: stamina_event_treated {
                dc: dc.into(),
                check: check.into(),
                passed: passed.into(),
            },
        },
        Event::Surged { source } => stamina_event_data {
            surged: stamina_event_surged { source: MaybeUninit::new(source.into()) },
        },
        Event::Healed {
            hp_offered,
            hp_restored,
            stamina_offered,
            stamina_restored,
            no_hp_because,
        } => stamina_event_data {
            healed: stamina_event_healed {
                hp_offered: hp_offered.into(),
                hp_restored: hp_restored.into(),
                stamina_offered: stamina_offered.into(),
                stamina_restored: stamina_restored.into(),
                no_hp_because: MaybeUninit::new(
                    no_hp_because.map_or(stamina_no_healing::None, Into::into),
                ),
            },
        },
        Event::TimePassed { count, unit } => stamina_event_data {
            time_passed: stamina_event_time_passed {
                count: count.into(),
                unit: MaybeUninit::new(unit.into()),
            },
        },
        Event::Changed { gauge, before, after } => stamina_event_data {
            changed: stamina_event_changed {
                gauge: MaybeUninit::new(gauge.into()),
                before: before.into(),
                after: after.into(),
            },
        },
        Event::ConditionChanged { before, after } => stamina_event_data {
            condition_changed: stamina_event_condition_changed {
                before: MaybeUninit::new(before.into()),
                after: MaybeUninit::new(after.into()),
            },
        },
        Event::TempHpTook { amount, taken } => stamina_event_data {
            temp_hp_took: stamina_event_temp_hp_took { amount: amount.into(), taken: taken.into() },
        },
        Event::StaminaWithheld { amount } => stamina_event_data {
            stamina_withheld: stamina_event_stamina_withheld { amount: amount.into() },
        },
        Event::ForcedMarch { hours } => {
            stamina_event_data { forced_march: stamina_event_forced_march { hours: hours.into() } }
        }
    }
}

/// # Safety
///
/// The member that `kind` names is initialized, and so are any `faces` that it counts.
pub(crate) unsafe fn event_to_core<'a>(
    kind: EventKind,
    data: &stamina_event_data,
    faces: &'a [MaybeUninit<u8>],
) -> Result<Event<'a>, Fault> {
    let then = Ok;
    // SAFETY: each arm reads only the member that the caller vouches for.
    unsafe {
        match kind {
            EventKind::Rolled => data.rolled.to_core(faces),
            EventKind::Exerted => {
                let c = &data.exerted;
                then(Event::Exerted {
                    base: c.base.to_core(Field("base"))?,
                    encumbrance: c.encumbrance.to_core(Field("encumbrance"))?,
                    cost: c.cost.to_core(Field("cost"))?,
                })
            }
            EventKind::MarksChecked => {
                let c = &data.marks_checked;
                then(Event::MarksChecked {
                    marks: c.marks.to_core(Field("marks"))?,
                    total: c.total.to_core(Field("total"))?,
                    passed: c.passed.to_core(Field("passed"))?,
                })
            }
            EventKind::Augmented => {
                let c = &data.augmented;
                then(Event::Augmented {
                    roll: number(c.roll).to_core(Field("roll"))?,
                    bonus: c.bonus.to_core(Field("bonus"))?,
                })
            }
            EventKind::Cast => {
                let c = &data.cast;
                then(Event::Cast {
                    level: c.level.to_core(Field("level"))?,
                    metamagic_levels: c.metamagic_levels.to_core(Field("metamagicLevels"))?,
                    cost: c.cost.to_core(Field("cost"))?,
                })
            }
            EventKind::Damaged => {
                let c = &data.damaged;
                then(Event::Damaged {
                    amount: c.amount.to_core(Field("amount"))?,
                    absorbed: c.absorbed.to_core(Field("absorbed"))?,
                    overflow: c.overflow.to_core(Field("overflow"))?,
                    overkill: c.overkill.to_core(Field("overkill"))?,
                })
            }
            EventKind::Saved => {
                let c = &data.saved;
                then(Event::Saved {
                    dc: c.dc.to_core(Field("dc"))?,
                    bonus: c.bonus.to_core(Field("bonus"))?,
                    total: c.total.to_core(Field("total"))?,
                    passed: c.passed.to_core(Field("passed"))?,
                    natural: c.natural.to_core(Field("natural"))?,
                })
            }
            EventKind::Treated => {
                let c = &data.treated;
                then(Event::Treated {
                    dc: c.dc.to_core(Field("dc"))?,
                    check: c.check.to_core(Field("check"))?,
                    passed: c.passed.to_core(Field("passed"))?,
                })
            }
            EventKind::Surged => {
                let c = &data.surged;
                then(Event::Surged { source: number(c.source).to_core(Field("source"))? })
            }
            EventKind::Healed => {
                let c = &data.healed;
                then(Event::Healed {
                    hp_offered: c.hp_offered.to_core(Field("hpOffered"))?,
                    hp_restored: c.hp_restored.to_core(Field("hpRestored"))?,
                    stamina_offered: c.stamina_offered.to_core(Field("staminaOffered"))?,
                    stamina_restored: c.stamina_restored.to_core(Field("staminaRestored"))?,
                    no_hp_because: number(c.no_hp_because).to_core(Field("noHpBecause"))?,
                })
            }
            EventKind::TimePassed => {
                let c = &data.time_passed;
                then(Event::TimePassed {
                    count: c.count.to_core(Field("count"))?,
                    unit: number(c.unit).to_core(Field("unit"))?,
                })
            }
            EventKind::Changed => {
                let c = &data.changed;
                then(Event::Changed {
                    gauge: number(c.gauge).to_core(Field("gauge"))?,
                    before: c.before.to_core(Field("before"))?,
                    after: c.after.to_core(Field("after"))?,
                })
            }
            EventKind::ConditionChanged => {
                let c = &data.condition_changed;
                then(Event::ConditionChanged {
                    before: number(c.before).to_core(Field("before"))?,
                    after: number(c.after).to_core(Field("after"))?,
                })
            }
            EventKind::TempHpTook => {
                let c = &data.temp_hp_took;
                then(Event::TempHpTook {
                    amount: c.amount.to_core(Field("amount"))?,
                    taken: c.taken.to_core(Field("taken"))?,
                })
            }
            EventKind::StaminaWithheld => {
                let c = &data.stamina_withheld;
                then(Event::StaminaWithheld { amount: c.amount.to_core(Field("amount"))? })
            }
            EventKind::ForcedMarch => {
                let c = &data.forced_march;
                then(Event::ForcedMarch { hours: c.hours.to_core(Field("hours"))? })
            }
        }
    }
}
