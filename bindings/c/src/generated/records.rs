//! Generated from the core's tables by `./dev generate`; do not edit.

use super::*;

/// The numbers and switches that a table may tune. The default is the rules as written.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_house_rules {
    /// Stamina that a hardship costs when it is handled well. From 0 to 100. Default 1. Under
    /// `buffer` and `pool`.
    pub exertion_well: stamina_optional,
    /// Stamina that a hardship costs when it is handled poorly. From 0 to 100. Default 3. Under
    /// `buffer` and `pool`.
    pub exertion_poorly: stamina_optional,
    /// Whether sleep refills stamina and erases marks. Default true. Under `pool` and `marks`.
    pub sleep_restores: stamina_optional_bool,
    /// The least that a day of bed rest, or a surge in each pool, restores. From 0 to 100. Default
    /// 0.
    pub minimum_recovery: stamina_optional,
    /// Hit points for each point of Constitution. From 1 to 100. Default 2. Under `buffer`.
    pub hp_per_constitution: stamina_optional,
    /// The hit points at which a character dies. From -1000 to 0. Default -10. Under `buffer`.
    pub death_at: stamina_optional,
    /// The DC of a spent character's first save. From 0 to 100. Default 10. Under `buffer`.
    pub save_dc: stamina_optional,
    /// How far that DC rises after each save. From 0 to 100. Default 5. Under `buffer`.
    pub save_dc_step: stamina_optional,
    /// Whether a natural 20 always passes that save and a natural 1 always fails. Default false.
    /// Under `buffer`.
    pub natural_saves: stamina_optional_bool,
    /// Sides of the die rolled to augment and to cast. From 2 to 20. Default 6. Under `buffer`.
    pub stamina_die: stamina_optional,
    /// Whether a spell with metamagic costs its plain dice as well. Default false. Under `buffer`.
    pub metamagic_adds_base: stamina_optional_bool,
    /// How much of the encumbrance penalty counts. From 0 to 400. Default 100.
    pub encumbrance_percent: stamina_optional,
    /// Whether a hardship goes on to hit points once stamina has run out. Default true. Under
    /// `buffer`.
    pub hardship_wounds: stamina_optional_bool,
    /// The highest level of spell that stamina can pay for. From 0 to 10. Default 10. Under
    /// `buffer`.
    pub highest_paid_spell: stamina_optional,
    /// Whether a cure that stamina paid for gives stamina back. Default true. Under `buffer`.
    pub paid_cures_restore_stamina: stamina_optional_bool,
    /// Hit points for each die of a cure. From 0 to 20. Default 1. Under `buffer`.
    pub hp_per_cure_die: stamina_optional,
    /// Hit points for each hit die that is spent. From 0 to 20. Default 0. Under `buffer`.
    pub hp_per_hit_die: stamina_optional,
    /// How much of the Constitution score an hour's rest restores. From 0 to 1000. Default 100.
    /// Under `buffer`.
    pub rest_percent: stamina_optional,
    /// The share of maximum hit points that sleep restores. From 0 to 100. Default 0. Under
    /// `buffer`.
    pub sleep_heals_percent: stamina_optional,
    /// Whether hit points stop at 0, where the base game's rules for dying take over. Default
    /// false. Under `buffer`.
    pub base_game_dying: stamina_optional_bool,
    /// Scales the surges that the hit die gives, but not a sheet's own count. From 0 to 400.
    /// Default 100. Under `pool` and `marks`.
    pub surge_percent: stamina_optional,
    /// Whether only food, drink or a power can give a surge. Default false. Under `pool` and
    /// `marks`.
    pub surges_need_rations: stamina_optional_bool,
    /// Scales maximum stamina. From 10 to 1000. Default 100. Under `pool`.
    pub stamina_percent: stamina_optional,
    /// Added to the roll against marks. From -20 to 20. Default 0. Under `marks`.
    pub marks_bonus: stamina_optional,
    /// Whether a hardship that is handled well can take the last point of stamina. Default true.
    /// Under `buffer`.
    pub exertion_well_spends: stamina_optional_bool,
    /// Splits the base game's hit points between the pools, with at most this share for the body.
    /// At 0 the body is added to them. From 0 to 100. Default 0. Under `buffer`.
    pub body_percent: stamina_optional,
    /// The levels of spells that stamina can pay for between nights, as a share of the caster
    /// level. At 0 there is no limit. From 0 to 1000. Default 0. Under `buffer`.
    pub paid_levels_percent: stamina_optional,
    /// The hours of travel in a day, after which each is a forced march. At 0 there is no limit.
    /// From 0 to 24. Default 0.
    pub march_hours: stamina_optional,
}

impl From<HouseRules> for stamina_house_rules {
    fn from(core: HouseRules) -> Self {
        let HouseRules {
            exertion_well,
            exertion_poorly,
            sleep_restores,
            minimum_recovery,
            hp_per_constitution,
            death_at,
            save_dc,
            save_dc_step,
            natural_saves,
            stamina_die,
            metamagic_adds_base,
            encumbrance_percent,
            hardship_wounds,
            highest_paid_spell,
            paid_cures_restore_stamina,
            hp_per_cure_die,
            hp_per_hit_die,
            rest_percent,
            sleep_heals_percent,
            base_game_dying,
            surge_percent,
            surges_need_rations,
            stamina_percent,
            marks_bonus,
            exertion_well_spends,
            body_percent,
            paid_levels_percent,
            march_hours,
        } = core;
        Self {
            exertion_well: Some(exertion_well).into(),
            exertion_poorly: Some(exertion_poorly).into(),
            sleep_restores: Some(sleep_restores).into(),
            minimum_recovery: Some(minimum_recovery).into(),
            hp_per_constitution: Some(hp_per_constitution).into(),
            death_at: Some(death_at).into(),
            save_dc: Some(save_dc).into(),
            save_dc_step: Some(save_dc_step).into(),
            natural_saves: Some(natural_saves).into(),
            stamina_die: Some(stamina_die).into(),
            metamagic_adds_base: Some(metamagic_adds_base).into(),
            encumbrance_percent: Some(encumbrance_percent).into(),
            hardship_wounds: Some(hardship_wounds).into(),
            highest_paid_spell: Some(highest_paid_spell).into(),
            paid_cures_restore_stamina: Some(paid_cures_restore_stamina).into(),
            hp_per_cure_die: Some(hp_per_cure_die).into(),
            hp_per_hit_die: Some(hp_per_hit_die).into(),
            rest_percent: Some(rest_percent).into(),
            sleep_heals_percent: Some(sleep_heals_percent).into(),
            base_game_dying: Some(base_game_dying).into(),
            surge_percent: Some(surge_percent).into(),
            surges_need_rations: Some(surges_need_rations).into(),
            stamina_percent: Some(stamina_percent).into(),
            marks_bonus: Some(marks_bonus).into(),
            exertion_well_spends: Some(exertion_well_spends).into(),
            body_percent: Some(body_percent).into(),
            paid_levels_percent: Some(paid_levels_percent).into(),
            march_hours: Some(march_hours).into(),
        }
    }
}

impl ToCore<HouseRules> for &stamina_house_rules {
    fn to_core(self, _: Field) -> Result<HouseRules, Fault> {
        let c = self;
        Ok(HouseRules {
            exertion_well: Option::unwrap_or(c.exertion_well.to_core(Field("exertionWell"))?, 1),
            exertion_poorly: Option::unwrap_or(
                c.exertion_poorly.to_core(Field("exertionPoorly"))?,
                3,
            ),
            sleep_restores: Option::unwrap_or(
                c.sleep_restores.to_core(Field("sleepRestores"))?,
                true,
            ),
            minimum_recovery: Option::unwrap_or(
                c.minimum_recovery.to_core(Field("minimumRecovery"))?,
                0,
            ),
            hp_per_constitution: Option::unwrap_or(
                c.hp_per_constitution.to_core(Field("hpPerConstitution"))?,
                2,
            ),
            death_at: Option::unwrap_or(c.death_at.to_core(Field("deathAt"))?, -10),
            save_dc: Option::unwrap_or(c.save_dc.to_core(Field("saveDc"))?, 10),
            save_dc_step: Option::unwrap_or(c.save_dc_step.to_core(Field("saveDcStep"))?, 5),
            natural_saves: Option::unwrap_or(
                c.natural_saves.to_core(Field("naturalSaves"))?,
                false,
            ),
            stamina_die: Option::unwrap_or(c.stamina_die.to_core(Field("staminaDie"))?, 6),
            metamagic_adds_base: Option::unwrap_or(
                c.metamagic_adds_base.to_core(Field("metamagicAddsBase"))?,
                false,
            ),
            encumbrance_percent: Option::unwrap_or(
                c.encumbrance_percent.to_core(Field("encumbrancePercent"))?,
                100,
            ),
            hardship_wounds: Option::unwrap_or(
                c.hardship_wounds.to_core(Field("hardshipWounds"))?,
                true,
            ),
            highest_paid_spell: Option::unwrap_or(
                c.highest_paid_spell.to_core(Field("highestPaidSpell"))?,
                10,
            ),
            paid_cures_restore_stamina: Option::unwrap_or(
                c.paid_cures_restore_stamina.to_core(Field("paidCuresRestoreStamina"))?,
                true,
            ),
            hp_per_cure_die: Option::unwrap_or(
                c.hp_per_cure_die.to_core(Field("hpPerCureDie"))?,
                1,
            ),
            hp_per_hit_die: Option::unwrap_or(c.hp_per_hit_die.to_core(Field("hpPerHitDie"))?, 0),
            rest_percent: Option::unwrap_or(c.rest_percent.to_core(Field("restPercent"))?, 100),
            sleep_heals_percent: Option::unwrap_or(
                c.sleep_heals_percent.to_core(Field("sleepHealsPercent"))?,
                0,
            ),
            base_game_dying: Option::unwrap_or(
                c.base_game_dying.to_core(Field("baseGameDying"))?,
                false,
            ),
            surge_percent: Option::unwrap_or(c.surge_percent.to_core(Field("surgePercent"))?, 100),
            surges_need_rations: Option::unwrap_or(
                c.surges_need_rations.to_core(Field("surgesNeedRations"))?,
                false,
            ),
            stamina_percent: Option::unwrap_or(
                c.stamina_percent.to_core(Field("staminaPercent"))?,
                100,
            ),
            marks_bonus: Option::unwrap_or(c.marks_bonus.to_core(Field("marksBonus"))?, 0),
            exertion_well_spends: Option::unwrap_or(
                c.exertion_well_spends.to_core(Field("exertionWellSpends"))?,
                true,
            ),
            body_percent: Option::unwrap_or(c.body_percent.to_core(Field("bodyPercent"))?, 0),
            paid_levels_percent: Option::unwrap_or(
                c.paid_levels_percent.to_core(Field("paidLevelsPercent"))?,
                0,
            ),
            march_hours: Option::unwrap_or(c.march_hours.to_core(Field("marchHours"))?, 0),
        })
    }
}

/// What the base game says about a character. One sheet can serve all three rulesets: a field
/// that the chosen one does not use is checked, then ignored.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_sheet {
    /// A stamina_ruleset constant. The rules to play under.
    pub ruleset: u32,
    /// The score, not the modifier. From 1 to 200.
    pub constitution: i32,
    /// The base game's ordinary maximum. From 1 to 1000000.
    pub hit_points: i32,
    /// The score. `pool` needs it. From 0 to 200. Under `pool`.
    pub strength: stamina_optional,
    /// The score. `pool` needs it. From 0 to 200. Under `pool`.
    pub wisdom: stamina_optional,
    /// `marks` needs it, and so does `pool` unless the surges per day are given. Under `pool` and
    /// `marks`.
    pub hit_die: stamina_optional,
    /// Replaces the count of surges that the hit die gives. From 0 to 1000. Under `pool` and
    /// `marks`.
    pub surges_per_day: stamina_optional,
    /// Replaces the hit points that a surge restores. Under `pool` and `marks`.
    pub surge_value: stamina_optional,
    /// Replaces the stamina maximum. 0 is a creature without stamina. Under `buffer`.
    pub max_stamina: stamina_optional,
    /// Limits metamagic. From 0 to 100. Default 0. Under `buffer`.
    pub caster_level: i32,
    /// The table's changes to the rules.
    pub house_rules: stamina_house_rules,
    /// The base game counts hit points below 0, and its damage stops here. `buffer` reads it only
    /// where dying is the base game's. From -1000000 to 0.
    pub lowest_hp: stamina_optional,
    /// Healing starts from 0 for one who is below it. Default false.
    pub heals_from_zero: CBool,
    /// For monsters: hit points and stamina together come to the base game's maximum. It cannot be
    /// combined with a stamina maximum of the sheet's own. Default false. Under `buffer`.
    pub keep_total: CBool,
    /// Added to maximum stamina, as by a feat. A creature without stamina gains none. From -1000 to
    /// 1000. Default 0. Under `buffer` and `pool`.
    pub stamina_bonus: i32,
    /// Added to the cost of each hardship, which is at least 0. From -100 to 100. Default 0.
    pub hardship_extra: i32,
}

impl From<Sheet> for stamina_sheet {
    fn from(core: Sheet) -> Self {
        let Sheet {
            ruleset,
            constitution,
            hit_points,
            strength,
            wisdom,
            hit_die,
            surges_per_day,
            surge_value,
            max_stamina,
            caster_level,
            house_rules,
            lowest_hp,
            heals_from_zero,
            keep_total,
            stamina_bonus,
            hardship_extra,
        } = core;
        Self {
            ruleset: stamina_ruleset::from(ruleset) as u32,
            constitution: constitution.into(),
            hit_points: hit_points.into(),
            strength: strength.into(),
            wisdom: wisdom.into(),
            hit_die: hit_die.into(),
            surges_per_day: surges_per_day.into(),
            surge_value: surge_value.into(),
            max_stamina: max_stamina.into(),
            caster_level: caster_level.into(),
            house_rules: house_rules.into(),
            lowest_hp: lowest_hp.into(),
            heals_from_zero: heals_from_zero.into(),
            keep_total: keep_total.into(),
            stamina_bonus: stamina_bonus.into(),
            hardship_extra: hardship_extra.into(),
        }
    }
}

impl ToCore<Sheet> for &stamina_sheet {
    fn to_core(self, _: Field) -> Result<Sheet, Fault> {
        let c = self;
        Ok(Sheet {
            ruleset: c.ruleset.to_core(Field("ruleset"))?,
            constitution: c.constitution.to_core(Field("constitution"))?,
            hit_points: c.hit_points.to_core(Field("hitPoints"))?,
            strength: c.strength.to_core(Field("strength"))?,
            wisdom: c.wisdom.to_core(Field("wisdom"))?,
            hit_die: c.hit_die.to_core(Field("hitDie"))?,
            surges_per_day: c.surges_per_day.to_core(Field("surgesPerDay"))?,
            surge_value: c.surge_value.to_core(Field("surgeValue"))?,
            max_stamina: c.max_stamina.to_core(Field("maxStamina"))?,
            caster_level: c.caster_level.to_core(Field("casterLevel"))?,
            house_rules: c.house_rules.to_core(Field("houseRules"))?,
            lowest_hp: c.lowest_hp.to_core(Field("lowestHp"))?,
            heals_from_zero: c.heals_from_zero.to_core(Field("healsFromZero"))?,
            keep_total: c.keep_total.to_core(Field("keepTotal"))?,
            stamina_bonus: c.stamina_bonus.to_core(Field("staminaBonus"))?,
            hardship_extra: c.hardship_extra.to_core(Field("hardshipExtra"))?,
        })
    }
}

/// Everything that a character sheet shows. What the ruleset lacks has no value.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_status {
    /// The rules in play.
    pub ruleset: MaybeUninit<stamina_ruleset>,
    /// Current hit points. They go below 0 under `buffer`, or if the sheet has a lowest value.
    pub hp: i32,
    /// Maximum hit points.
    pub max_hp: i32,
    /// The most that healing can reach now. Only `pool` holds it below the maximum.
    pub hp_cap: i32,
    /// How the character is doing.
    pub condition: MaybeUninit<stamina_condition>,
    /// Current stamina. Under `buffer` and `pool`.
    pub stamina: stamina_optional,
    /// Maximum stamina. Under `buffer` and `pool`.
    pub max_stamina: stamina_optional,
    /// Surges left today. Under `pool` and `marks`.
    pub surges: stamina_optional,
    /// Surges in a day. Under `pool` and `marks`.
    pub max_surges: stamina_optional,
    /// Marks. Under `marks`.
    pub marks: stamina_optional,
    /// The edges of the hit point bands. Under `pool` and `marks`.
    pub hp_bands: stamina_bands,
    /// The edges of the stamina bands. Under `pool`.
    pub stamina_bands: stamina_bands,
    /// What brought the character down, while it is at 0 hit points or fewer. Under `pool` and
    /// `marks`.
    pub down_by: MaybeUninit<stamina_down_by>,
    /// The DC of the next save against collapse, while spent. Under `buffer`.
    pub save_dc: stamina_optional,
    /// Actions lost each turn: 1 for the living who are out of stamina under `buffer`, else 0.
    pub action_penalty: i32,
    /// Temporary hit points, which take a hit first.
    pub temp_hp: i32,
    /// Whether the character is exhausted, unconscious or dead.
    pub down: CBool,
    /// Hit points, and under `buffer` stamina too while they are above 0. Temporary hit points are
    /// left out.
    pub total: i32,
    /// The total of one who has lost nothing.
    pub max_total: i32,
    /// The levels of spells that stamina can still pay for today, if the house rules limit them.
    /// Under `buffer`.
    pub paid_levels_left: stamina_optional,
    /// The hours of travel before a forced march begins, if the house rules limit them.
    pub march_hours_left: stamina_optional,
}

impl From<Status> for stamina_status {
    fn from(core: Status) -> Self {
        let Status {
            ruleset,
            hp,
            max_hp,
            hp_cap,
            condition,
            stamina,
            max_stamina,
            surges,
            max_surges,
            marks,
            hp_bands,
            stamina_bands,
            down_by,
            save_dc,
            action_penalty,
            temp_hp,
            down,
            total,
            max_total,
            paid_levels_left,
            march_hours_left,
        } = core;
        Self {
            ruleset: MaybeUninit::new(ruleset.into()),
            hp: hp.into(),
            max_hp: max_hp.into(),
            hp_cap: hp_cap.into(),
            condition: MaybeUninit::new(condition.into()),
            stamina: stamina.into(),
            max_stamina: max_stamina.into(),
            surges: surges.into(),
            max_surges: max_surges.into(),
            marks: marks.into(),
            hp_bands: hp_bands.into(),
            stamina_bands: stamina_bands.into(),
            down_by: MaybeUninit::new(down_by.map_or(stamina_down_by::None, Into::into)),
            save_dc: save_dc.into(),
            action_penalty: action_penalty.into(),
            temp_hp: temp_hp.into(),
            down: down.into(),
            total: total.into(),
            max_total: max_total.into(),
            paid_levels_left: paid_levels_left.into(),
            march_hours_left: march_hours_left.into(),
        }
    }
}
