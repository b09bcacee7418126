//! What can happen to a character.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};

use arrayvec::ArrayVec;
use stamina_core::{
    Action, ActionKind, AugmentedRoll, Expected, Field, HealTarget, MAX_METAMAGIC, Metamagic,
    MetamagicFeat, Problem, SurgeSource,
};

use crate::error::Fault;
use crate::names::Mirrored;
use crate::value::{array, required};
use crate::{CBool, stamina_feat, stamina_optional, stamina_optional_bool};

/// A hit. Temporary hit points take it first.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_damage {
    /// The damage that is left after resistances.
    pub amount: i32,
    /// Under `buffer`, sends all of it to hit points.
    pub bypass_stamina: CBool,
}

/// Harm that is not a hit. Neither temporary hit points nor the sheet's `lowest_hp` can stop it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_lose {
    /// How much.
    pub amount: i32,
}

/// A cure spell, a potion or any other healing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_heal {
    /// The total rolled.
    pub amount: i32,
    /// Under `buffer`, the count of dice rolled, which is the hit points restored.
    pub dice: i32,
    /// A stamina_heal_target, for `buffer`. 0 is both pools.
    pub to: u32,
}

/// One hardship.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_exert {
    /// Whether it was handled as well as it can be.
    pub handled_well: CBool,
    /// Feet of speed lost to armour and load.
    pub speed_lost: i32,
}

/// A waking rest.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_rest {
    /// How long it lasts.
    pub hours: i32,
}

/// The game master's override. A value that is not present stays as it is.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_set {
    /// Up to the maximum, from 0, the point of death under `buffer`, or -1,000,000 if the sheet
    /// has `lowest_hp`. The cap still applies. It revives the dead.
    pub hp: stamina_optional,
    /// From 0 to the maximum, under `buffer` and `pool`.
    pub stamina: stamina_optional,
    /// From 0 to the maximum, under `pool` and `marks`.
    pub surges: stamina_optional,
    /// Under `marks`.
    pub marks: stamina_optional,
    /// Temporary hit points.
    pub temp_hp: stamina_optional,
    /// Kills or revives, whatever the other fields say.
    pub dead: stamina_optional_bool,
}

/// A surge.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_surge {
    /// A stamina_surge_source.
    pub source: u32,
    /// The player's account of it, ending in a NUL: at most 2,000 characters. Only for a power may
    /// it be blank or null.
    pub description: *const c_char,
    /// A power's own hit points, in place of the surge value. Invalid with any other source.
    pub hp: stamina_optional,
}

/// The Heal spell.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_heal_spell {
    /// The level of its caster, which is the hit points restored.
    pub caster_level: i32,
    /// What the spell heals in the base game, which is the stamina restored.
    pub amount: i32,
}

/// A healer's kit, or medical care.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_treatment {
    /// The total of the Heal check. It may be negative.
    pub check: i32,
}

/// Whole days in bed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_bed_rest {
    /// At least 1.
    pub days: i32,
}

/// Stamina spent on a roll.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_augment {
    /// The stamina_augmented_roll that gets the die.
    pub roll: u32,
}

/// One piece of metamagic: a feat, or a number of levels for any other effect.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_metamagic {
    /// A stamina_feat.
    pub feat: u32,
    /// From 0 to 100 without a feat, and 0 with one.
    pub levels: i32,
}

/// A known spell, cast from stamina.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_cast {
    /// The level of the spell, 0 to 10.
    pub level: i32,
    /// What is added to it.
    pub metamagic: *const stamina_metamagic,
    /// Up to 20.
    pub metamagic_count: usize,
    /// The limit on its metamagic, in place of the sheet's: 0 to 100.
    pub caster_level: stamina_optional,
}

/// A save to stay conscious. It does nothing unless the character is spent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_collapse_save {
    /// The Fortitude or Constitution save bonus. It may be negative.
    pub bonus: i32,
}

/// The fields of an action. Its type says which member is read.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each member's type is documented")]
pub union stamina_action_data {
    pub damage: stamina_damage,
    pub heal: stamina_heal,
    pub exert: stamina_exert,
    pub rest: stamina_rest,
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
}

/// Something that a character does or endures. Numbers are from 0 to 1,000,000 unless a field says
/// otherwise.
#[repr(C)]
#[derive(Clone)]
pub struct stamina_action {
    /// A stamina_action_type.
    pub r#type: u32,
    /// Its fields.
    pub data: stamina_action_data,
}

/// Room for a spell's metamagic in the core's form, so that converting it does not allocate.
pub(crate) type MetamagicRoom = ArrayVec<Metamagic, MAX_METAMAGIC>;

impl stamina_action {
    /// # Safety
    ///
    /// The member of `data` that `type` names is initialized, and any pointer in it is null or valid.
    #[inline]
    pub(crate) unsafe fn to_core<'a>(
        &'a self,
        room: &'a mut MetamagicRoom,
    ) -> Result<Action<'a>, Fault> {
        let (kind, data) = (ActionKind::from_c(self.r#type, Field::Type)?, &self.data);
        // SAFETY: each arm reads only the member that the caller vouches for.
        Ok(unsafe {
            match kind {
                ActionKind::Damage => Action::Damage {
                    amount: data.damage.amount,
                    bypass_stamina: data.damage.bypass_stamina.into(),
                },
                ActionKind::Lose => Action::Lose { amount: data.lose.amount },
                ActionKind::Heal => Action::Heal {
                    amount: data.heal.amount,
                    dice: data.heal.dice,
                    to: HealTarget::from_c(data.heal.to, Field::To)?,
                },
                ActionKind::Exert => Action::Exert {
                    handled_well: data.exert.handled_well.into(),
                    speed_lost: data.exert.speed_lost,
                },
                ActionKind::Rest => Action::Rest { hours: data.rest.hours },
                ActionKind::Sleep => Action::Sleep,
                ActionKind::Set => Action::Set {
                    hp: data.set.hp.get(Field::Hp)?,
                    stamina: data.set.stamina.get(Field::Stamina)?,
                    surges: data.set.surges.get(Field::Surges)?,
                    marks: data.set.marks.get(Field::Marks)?,
                    temp_hp: data.set.temp_hp.get(Field::TempHp)?,
                    dead: data.set.dead.get(Field::Dead)?,
                },
                ActionKind::Surge => {
                    let source = SurgeSource::from_c(data.surge.source, Field::Source)?;
                    let description = Cow::Borrowed(data.surge.description(source)?);
                    match data.surge.hp.get(Field::Hp)? {
                        Some(hp) => Action::SurgeFor { source, description, hp },
                        None => Action::Surge { source, description },
                    }
                }
                ActionKind::HealSpell => Action::HealSpell {
                    caster_level: data.heal_spell.caster_level,
                    amount: data.heal_spell.amount,
                },
                ActionKind::Vigor => Action::Vigor,
                ActionKind::HealersKit => Action::HealersKit { check: data.healers_kit.check },
                ActionKind::MedicalCare => Action::MedicalCare { check: data.medical_care.check },
                ActionKind::BedRest => Action::BedRest { days: data.bed_rest.days },
                ActionKind::Augment => {
                    Action::Augment { roll: AugmentedRoll::from_c(data.augment.roll, Field::Roll)? }
                }
                ActionKind::Cast => {
                    let (level, metamagic) = (data.cast.level, data.cast.metamagic(room)?.into());
                    match data.cast.caster_level.get(Field::CasterLevel)? {
                        Some(caster_level) => Action::CastAt { level, metamagic, caster_level },
                        None => Action::Cast { level, metamagic },
                    }
                }
                ActionKind::CollapseSave => {
                    Action::CollapseSave { bonus: data.collapse_save.bonus }
                }
            }
        })
    }
}

impl stamina_surge {
    /// # Safety
    ///
    /// `description` is null or a C string.
    unsafe fn description(&self, source: SurgeSource) -> Result<&str, Fault> {
        if self.description.is_null() {
            return required((source == SurgeSource::Power).then_some(""), "description");
        }
        // SAFETY: it is not null, and the caller vouches for the rest.
        let text = unsafe { CStr::from_ptr(self.description) }.to_str();
        let wrong = Problem::NotA(Expected::Other("UTF-8 text"));
        Ok(text.map_err(|_| Field::Description.invalid(wrong))?)
    }
}

impl stamina_cast {
    /// # Safety
    ///
    /// `metamagic` is null, or points to `metamagic_count` entries.
    unsafe fn metamagic<'a>(&self, room: &'a mut MetamagicRoom) -> Result<&'a [Metamagic], Fault> {
        let field = Field::Metamagic;
        // SAFETY: the caller vouches for it.
        for entry in unsafe { array(self.metamagic, self.metamagic_count, field, MAX_METAMAGIC) }? {
            room.push(if entry.feat == stamina_feat::None as u32 {
                Metamagic::Levels(entry.levels)
            } else if entry.levels == 0 {
                Metamagic::Feat(MetamagicFeat::from_c(entry.feat, field)?)
            } else {
                let wrong = Problem::NotA(Expected::Other("a feat or levels, but not both"));
                return Err(field.invalid(wrong).into());
            });
        }
        Ok(room)
    }
}
