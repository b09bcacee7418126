//! Sheets and their house rules.

use super::{Input, Read, fields};
use crate::{Error, Field, HouseRules, Sheet};

impl Read for Sheet {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let known = &[
            Field::Ruleset,
            Field::Constitution,
            Field::HitPoints,
            Field::CasterLevel,
            Field::HitDie,
            Field::Strength,
            Field::Wisdom,
            Field::HouseRules,
            Field::MaxStamina,
            Field::SurgesPerDay,
            Field::SurgeValue,
            Field::LowestHp,
            Field::HealsFromZero,
        ];
        let [ruleset, con, hp, caster, die, str, wis, rules, stamina, surges, value, lowest, zero] =
            fields(input, field, known)?;
        Ok(Self {
            ruleset: ruleset.required()?,
            constitution: con.required()?,
            hit_points: hp.required()?,
            strength: str.optional()?,
            wisdom: wis.optional()?,
            hit_die: die.optional()?,
            surges_per_day: surges.optional()?,
            surge_value: value.optional()?,
            max_stamina: stamina.optional()?,
            caster_level: caster.or(0)?,
            lowest_hp: lowest.optional()?,
            heals_from_zero: zero.or(false)?,
            house_rules: rules.or(HouseRules::default())?,
        })
    }
}

impl Read for HouseRules {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        let known = &[
            Field::ExertionWell,
            Field::ExertionPoorly,
            Field::SleepRestores,
            Field::MinimumRecovery,
            Field::HpPerConstitution,
            Field::DeathAt,
            Field::SaveDc,
            Field::SaveDcStep,
            Field::NaturalSaves,
            Field::StaminaDie,
            Field::MetamagicAddsBase,
        ];
        let [well, poorly, sleep, minimum, hp, death, dc, dc_step, natural, die, adds_base] =
            fields(input, field, known)?;
        let default = Self::default();
        Ok(Self {
            exertion_well: well.or(default.exertion_well)?,
            exertion_poorly: poorly.or(default.exertion_poorly)?,
            sleep_restores: sleep.or(default.sleep_restores)?,
            minimum_recovery: minimum.or(default.minimum_recovery)?,
            hp_per_constitution: hp.or(default.hp_per_constitution)?,
            death_at: death.or(default.death_at)?,
            save_dc: dc.or(default.save_dc)?,
            save_dc_step: dc_step.or(default.save_dc_step)?,
            natural_saves: natural.or(default.natural_saves)?,
            stamina_die: die.or(default.stamina_die)?,
            metamagic_adds_base: adds_base.or(default.metamagic_adds_base)?,
        })
    }
}
