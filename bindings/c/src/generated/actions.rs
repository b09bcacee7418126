//! Generated from the core's tables by `./dev generate`; do not edit.

use super::*;

/// A hit. Temporary hit points take it first.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_damage {
    /// The damage that is left after resistances.
    pub amount: i32,
    /// Sends all of it to hit points. Default false. Under `buffer`.
    pub bypass_stamina: CBool,
    /// A formula such as `2d6+3`, in place of `amount`. It ends in a NUL, and null leaves it out.
    pub formula: *const c_char,
}

/// A cure spell, a potion, hit dice or any other healing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_heal {
    /// What it heals in the base game.
    pub amount: i32,
    /// How many dice a cure rolled. They decide the hit points restored. With a formula, the count
    /// of its dice takes the place of the default. Default 0. Under `buffer`.
    pub dice: i32,
    /// A stamina_heal_target constant. The pools to restore. Default `both`. Under `buffer`.
    pub to: u32,
    /// How many hit dice were spent. They restore hit points only by house rule. Default 0. Under
    /// `buffer`.
    pub hit_dice: i32,
    /// Whether the spell was paid for with stamina. Default false. Under `buffer`.
    pub paid: CBool,
    /// A formula such as `2d6+3`, in place of `amount`. It ends in a NUL, and null leaves it out.
    pub formula: *const c_char,
}

/// One hardship.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_exert {
    /// Whether it was handled as well as it can be.
    pub handled_well: CBool,
    /// Feet of speed lost to armour and load. Default 0.
    pub speed_lost: i32,
}

/// A waking rest.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_rest {
    /// How long it lasts.
    pub hours: i32,
}

/// A night's sleep, which starts a new day.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_sleep {
    /// A bad camp, which gives half of each gain. Default false.
    pub poorly: CBool,
    /// The hit points that the base game's night heals. Default 0. Under `pool` and `marks`.
    pub hp: i32,
}

/// The game master's override, and the only way back from death. What is left out stays as it
/// is.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_set {
    /// Up to the maximum, from the lowest that the sheet allows. The cap still applies. It revives
    /// the dead. From -1000000 to 1000000.
    pub hp: stamina_optional,
    /// Up to the maximum. Under `buffer` and `pool`.
    pub stamina: stamina_optional,
    /// Up to the maximum. Under `pool` and `marks`.
    pub surges: stamina_optional,
    /// Marks. Under `marks`.
    pub marks: stamina_optional,
    /// Temporary hit points.
    pub temp_hp: stamina_optional,
    /// Kills or revives, whatever the other fields say.
    pub dead: stamina_optional_bool,
}

/// Spends a surge. Under `pool` and `marks`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_surge {
    /// A stamina_surge_source constant. Where the comfort comes from.
    pub source: u32,
    /// The player's account of it: at most 2,000 characters. Only a power can do without. It ends
    /// in a NUL, and null leaves it out.
    pub description: *const c_char,
    /// A power's own hit points, in place of the surge value. Invalid with any other source.
    pub hp: stamina_optional,
}

/// The Heal spell. Under `buffer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_heal_spell {
    /// The level of its caster, which is the hit points restored.
    pub caster_level: i32,
    /// What the spell heals in the base game, which is the stamina restored. Default 0.
    pub amount: i32,
    /// Whether the spell was paid for with stamina. Default false.
    pub paid: CBool,
}

/// Ten minutes with a healer's kit. Under `buffer`. A day of medical care. Under `buffer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_treatment {
    /// The total of the Heal check. From -1000000 to 1000000.
    pub check: i32,
}

/// Whole days in bed. Under `buffer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_bed_rest {
    /// How many. From 1 to 1000000.
    pub days: i32,
}

/// Adds a stamina die to a physical roll and pays what it shows. Under `buffer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_augment {
    /// A stamina_augmented_roll constant. The roll that gets the die.
    pub roll: u32,
}

/// Casts a known spell from stamina. Under `buffer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_cast {
    /// The level of the spell. From 0 to 10.
    pub level: i32,
    /// Up to 20 feats, or numbers of levels.
    pub metamagic: *const stamina_metamagic,
    /// How many there are.
    pub metamagic_count: usize,
    /// The limit on its metamagic, in place of the sheet's. From 0 to 100.
    pub caster_level: stamina_optional,
}

/// A spent character's save to stay conscious. It does nothing to anyone else. Under `buffer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_collapse_save {
    /// The Fortitude or Constitution save bonus. From -1000000 to 1000000.
    pub bonus: i32,
}

/// Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
/// the sheet's lowest value can stop.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_lose {
    /// How much.
    pub amount: i32,
}

/// One hour on the way. Those who are down are carried.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_travel {
    /// Whether the going makes it a hardship. A forced march is one anyway. Default false.
    pub hard: CBool,
    /// Whether hard going is handled as well as it can be. A forced march never is. Default true.
    pub handled_well: stamina_optional_bool,
    /// Feet of speed lost to armour and load. Default 0.
    pub speed_lost: i32,
    /// The bonus on the save against collapse that the spent make before a hardship. From -1000000
    /// to 1000000. Default 0. Under `buffer`.
    pub save_bonus: i32,
}

/// The fields of an action, in the member that has the name of its type.
#[repr(C)]
#[derive(Clone, Copy)]
pub union stamina_action_data {
    pub damage: stamina_damage,
    pub heal: stamina_heal,
    pub exert: stamina_exert,
    pub rest: stamina_rest,
    pub sleep: stamina_sleep,
    pub set: stamina_set,
    pub surge: stamina_surge,
    pub heal_spell: stamina_heal_spell,
    pub healers_kit: stamina_treatment,
    pub medical_care: stamina_treatment,
    pub bed_rest: stamina_bed_rest,
    pub augment: stamina_augment,
    pub cast: stamina_cast,
    pub collapse_save: stamina_collapse_save,
    pub lose: stamina_lose,
    pub travel: stamina_travel,
}

/// Each arm calls `then` itself, which is much quicker than returning the action.
///
/// # Safety
///
/// The member that `kind` names is initialized, and any pointer in it is null or valid.
#[inline]
pub(crate) unsafe fn action_to_core<T>(
    kind: ActionKind,
    data: &stamina_action_data,
    then: impl FnOnce(Action<'_>) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let room = &mut MetamagicRoom::new();
    // SAFETY: each arm reads only the member that the caller vouches for.
    unsafe {
        match kind {
            ActionKind::Damage => {
                let c = &data.damage;
                then(Action::Damage {
                    amount: formula(c.formula, c.amount, Field("amount"))?,
                    bypass_stamina: c.bypass_stamina.to_core(Field("bypassStamina"))?,
                })
            }
            ActionKind::Heal => {
                let c = &data.heal;
                then(Action::Heal {
                    amount: formula(c.formula, c.amount, Field("amount"))?,
                    dice: c.dice.to_core(Field("dice"))?,
                    to: c.to.to_core(Field("to"))?,
                    hit_dice: c.hit_dice.to_core(Field("hitDice"))?,
                    paid: c.paid.to_core(Field("paid"))?,
                })
            }
            ActionKind::Exert => {
                let c = &data.exert;
                then(Action::Exert {
                    handled_well: c.handled_well.to_core(Field("handledWell"))?,
                    speed_lost: c.speed_lost.to_core(Field("speedLost"))?,
                })
            }
            ActionKind::Rest => {
                let c = &data.rest;
                then(Action::Rest { hours: c.hours.to_core(Field("hours"))? })
            }
            ActionKind::Sleep => {
                let c = &data.sleep;
                then(Action::Sleep {
                    poorly: c.poorly.to_core(Field("poorly"))?,
                    hp: c.hp.to_core(Field("hp"))?,
                })
            }
            ActionKind::Set => {
                let c = &data.set;
                then(Action::Set {
                    hp: c.hp.to_core(Field("hp"))?,
                    stamina: c.stamina.to_core(Field("stamina"))?,
                    surges: c.surges.to_core(Field("surges"))?,
                    marks: c.marks.to_core(Field("marks"))?,
                    temp_hp: c.temp_hp.to_core(Field("tempHp"))?,
                    dead: c.dead.to_core(Field("dead"))?,
                })
            }
            ActionKind::Surge => {
                let c = &data.surge;
                then(Action::Surge {
                    source: c.source.to_core(Field("source"))?,
                    description: text(c.description, Field("description"))?
                        .to_core(Field("description"))?,
                    hp: c.hp.to_core(Field("hp"))?,
                })
            }
            ActionKind::HealSpell => {
                let c = &data.heal_spell;
                then(Action::HealSpell {
                    caster_level: c.caster_level.to_core(Field("casterLevel"))?,
                    amount: c.amount.to_core(Field("amount"))?,
                    paid: c.paid.to_core(Field("paid"))?,
                })
            }
            ActionKind::Vigor => then(Action::Vigor),
            ActionKind::HealersKit => {
                let c = &data.healers_kit;
                then(Action::HealersKit { check: c.check.to_core(Field("check"))? })
            }
            ActionKind::MedicalCare => {
                let c = &data.medical_care;
                then(Action::MedicalCare { check: c.check.to_core(Field("check"))? })
            }
            ActionKind::BedRest => {
                let c = &data.bed_rest;
                then(Action::BedRest { days: c.days.to_core(Field("days"))? })
            }
            ActionKind::Augment => {
                let c = &data.augment;
                then(Action::Augment { roll: c.roll.to_core(Field("roll"))? })
            }
            ActionKind::Cast => {
                let c = &data.cast;
                then(Action::Cast {
                    level: c.level.to_core(Field("level"))?,
                    metamagic: metamagic(c.metamagic, c.metamagic_count, room)?.into(),
                    caster_level: c.caster_level.to_core(Field("casterLevel"))?,
                })
            }
            ActionKind::CollapseSave => {
                let c = &data.collapse_save;
                then(Action::CollapseSave { bonus: c.bonus.to_core(Field("bonus"))? })
            }
            ActionKind::Lose => {
                let c = &data.lose;
                then(Action::Lose { amount: c.amount.to_core(Field("amount"))? })
            }
            ActionKind::Travel => {
                let c = &data.travel;
                then(Action::Travel {
                    hard: c.hard.to_core(Field("hard"))?,
                    handled_well: Option::unwrap_or(
                        c.handled_well.to_core(Field("handledWell"))?,
                        true,
                    ),
                    speed_lost: c.speed_lost.to_core(Field("speedLost"))?,
                    save_bonus: c.save_bonus.to_core(Field("saveBonus"))?,
                })
            }
        }
    }
}
