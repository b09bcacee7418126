//! A party's day of fights.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use stamina_core::Field;
use stamina_core::simulate::{
    Blow, Cures, Encounter, EncounterReport, Fighter, FighterOption, FighterReport, Saves, Seed,
    Simulation,
};

use crate::convert::{ToCore, amount, list};
use crate::error::{Fault, guard};
use crate::value::{lend, required, take_back};
use crate::{
    CBool, stamina_action, stamina_character, stamina_error, stamina_optional, stamina_result,
};

/// One of a fighter's attacks.
#[repr(C)]
pub struct stamina_blow {
    /// What is added to the d20.
    pub bonus: i32,
    /// What a hit deals, such as "1d8+3" or "4". A natural 20 rolls its dice twice.
    pub damage: *const c_char,
}

/// The healing that a fighter can give to fallen allies, in place of attacking.
#[repr(C)]
pub struct stamina_cures {
    /// What each cure heals, such as "1d8+3" or "4". Null is no cures.
    pub amount: *const c_char,
    /// How many it has for the whole run.
    pub uses: i32,
}

/// A spell, a breath or a special attack, which takes the place of a turn's attacks. With neither
/// `bonus` nor `dc`, it cannot miss.
#[repr(C)]
pub struct stamina_fighter_option {
    /// What it deals to each target, such as "8d6" or "4".
    pub damage: *const c_char,
    /// Makes it an attack, with this added to the d20.
    pub bonus: stamina_optional,
    /// Lets each target save, with at least this total.
    pub dc: stamina_optional,
    /// A stamina_ability constant. The save that they make.
    pub save: u32,
    /// A miss or a passed save still deals half, rounded down.
    pub half: CBool,
    /// How many different enemies it reaches. 0 is the default, which is 1.
    pub targets: i32,
    /// How many times one use does all that. 0 is the default, which is 1.
    pub times: i32,
    /// How many uses it has for the whole run. Left out, there is no limit, or 1 with `recharge`.
    pub uses: stamina_optional,
    /// With no use left, it regains one when a d6 at the start of a turn shows at least this. 0 is
    /// never.
    pub recharge: i32,
    /// The level of the spell slot that it takes, or 0 for none.
    pub level: i32,
}

/// What a fighter adds to the d20 of each save against an option.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_saves {
    /// Strength.
    pub strength: i32,
    /// Dexterity, or Reflex.
    pub dexterity: i32,
    /// Constitution, or Fortitude.
    pub constitution: i32,
    /// Intelligence.
    pub intelligence: i32,
    /// Wisdom, or Will.
    pub wisdom: i32,
    /// Charisma.
    pub charisma: i32,
}

/// One or more like fighters. Give either `character` or `hit_points`.
#[repr(C)]
pub struct stamina_fighter {
    /// One who plays by these rules. It is not changed.
    pub character: *const stamina_character,
    /// The hit points of one who plays by the plain game: down at 0, never dead, healed from 0.
    pub hit_points: i32,
    /// The total that hits it.
    pub armor_class: i32,
    /// What it does each turn, in order.
    pub attacks: *const stamina_blow,
    /// At most 100.
    pub attack_count: usize,
    /// Added to its d20 for initiative.
    pub initiative: i32,
    /// Added to its saves against collapse.
    pub save_bonus: i32,
    /// How many of them there are. 0 is the default, which is 1.
    pub count: i32,
    /// The healing that each can give.
    pub cures: stamina_cures,
    /// The feet of speed that its own load costs, which are added to those of any hardship.
    pub speed_lost: i32,
    /// What it can do in place of its attacks.
    pub options: *const stamina_fighter_option,
    /// At most 20.
    pub option_count: usize,
    /// How many spell slots it has for the whole run, for each level from 1.
    pub slots: *const i32,
    /// How many levels `slots` has: at most 10.
    pub level_count: usize,
    /// Its saves against options.
    pub saves: stamina_saves,
}

/// One fight.
#[repr(C)]
pub struct stamina_encounter {
    /// Whom the party fights.
    pub foes: *const stamina_fighter,
    /// At least 1. With every `count` they come to at most 1,000.
    pub foe_count: usize,
    /// What each of the party does after a win. It skips any that its rules refuse or lack.
    pub after: *const stamina_action,
    /// At most STAMINA_MAX_PLAN.
    pub after_count: usize,
    /// What each of the party does on the way to the fight, in the same manner.
    pub before: *const stamina_action,
    /// At most STAMINA_MAX_PLAN.
    pub before_count: usize,
}

/// A party, and the fights that it has one after another.
#[repr(C)]
pub struct stamina_simulation {
    /// Who has the fights.
    pub party: *const stamina_fighter,
    /// At least 1. With every `count` they come to at most 1,000.
    pub party_count: usize,
    /// The fights. A loss ends the run.
    pub encounters: *const stamina_encounter,
    /// At most 100.
    pub encounter_count: usize,
    /// How many times to play them: at least 1.
    pub runs: i32,
    /// One seed gives the same report on every platform, and in every binding.
    pub seed: u64,
    /// A stamina_targeting constant. Whom an attack goes for.
    pub targeting: u32,
    /// The most chance, in percent, that a caster accepts of paying its last stamina for a spell.
    pub risk: i32,
    /// A stamina_spent_loses constant. What "one action fewer" takes from one who is spent.
    pub spent_loses: u32,
}

/// One of the party at the end of a fight, averaged over its `count`.
#[repr(C)]
pub struct stamina_fighter_report {
    /// The chance of being down, which includes being dead.
    pub down: f64,
    /// The chance of being dead.
    pub dead: f64,
    /// The mean of hit points.
    pub mean_hp: f64,
    /// The mean of stamina. It is 0 for one who has none.
    pub mean_stamina: f64,
}

/// How one fight went. The rounds and the party are over the runs that reached it, and are 0 if
/// none did.
#[repr(C)]
pub struct stamina_encounter_report {
    /// The chance of winning this fight and all before it.
    pub wins: f64,
    /// The true chance is within this much of `wins`, 95 times in 100.
    pub margin: f64,
    /// The mean of the rounds begun.
    pub mean_rounds: f64,
    /// Each listed fighter.
    pub party: *const stamina_fighter_report,
    /// As many as were listed.
    pub party_count: usize,
}

/// How a day of fights went. Its arrays last until it is freed.
#[repr(C)]
pub struct stamina_report {
    /// Each fight, in order.
    pub encounters: *const stamina_encounter_report,
    /// As many as there were fights.
    pub encounter_count: usize,
}

/// A count that is 1 unless C gives another.
const fn or_one(count: i32) -> i32 {
    if count == 0 { 1 } else { count }
}

/// # Safety
///
/// Its `damage` is null or a C string.
unsafe fn option(c: &stamina_fighter_option) -> Result<FighterOption, Fault> {
    Ok(FighterOption {
        // SAFETY: the caller vouches for it.
        damage: unsafe { amount(c.damage, Field("damage")) }?,
        bonus: c.bonus.to_core(Field("bonus"))?,
        dc: c.dc.to_core(Field("dc"))?,
        save: c.save.to_core(Field("save"))?,
        half: c.half.into(),
        targets: or_one(c.targets),
        times: or_one(c.times),
        uses: c.uses.to_core(Field("uses"))?,
        recharge: (c.recharge != 0).then_some(c.recharge),
        level: c.level,
    })
}

impl From<stamina_saves> for Saves {
    fn from(c: stamina_saves) -> Self {
        let stamina_saves { strength, dexterity, constitution, intelligence, wisdom, charisma } = c;
        Self { strength, dexterity, constitution, intelligence, wisdom, charisma }
    }
}

/// # Safety
///
/// Every pointer in it is null or valid.
unsafe fn fighter(c: &stamina_fighter) -> Result<Fighter, Fault> {
    // SAFETY: the caller vouches for it.
    unsafe {
        let blow = |c: &stamina_blow| {
            Ok(Blow { bonus: c.bonus, damage: amount(c.damage, Field("damage"))? })
        };
        let has_cures = !c.cures.amount.is_null() || c.cures.uses != 0;
        let cure = has_cures.then(|| amount(c.cures.amount, Field("amount"))).transpose()?;
        Ok(Fighter {
            character: c.character.as_ref().map(|character| character.0),
            hit_points: (c.hit_points != 0).then_some(c.hit_points),
            armor_class: c.armor_class,
            attacks: list(c.attacks, c.attack_count, Field("attacks"), blow)?,
            initiative: c.initiative,
            save_bonus: c.save_bonus,
            speed_lost: c.speed_lost,
            count: or_one(c.count),
            cures: cure.map(|amount| Cures { amount, uses: c.cures.uses }),
            options: list(c.options, c.option_count, Field("options"), |it| option(it))?,
            slots: list(c.slots, c.level_count, Field("slots"), |&count| Ok(count))?,
            saves: c.saves.into(),
        })
    }
}

/// # Safety
///
/// Every pointer in it is null or valid.
unsafe fn simulation(c: &stamina_simulation) -> Result<Simulation, Fault> {
    // SAFETY: the caller vouches for it.
    unsafe {
        let encounter = |c: &stamina_encounter| {
            Ok(Encounter {
                foes: list(c.foes, c.foe_count, Field("foes"), |foe| fighter(foe))?,
                after: list(c.after, c.after_count, Field("after"), |action| action.to_core())?,
                before: list(c.before, c.before_count, Field("before"), |action| action.to_core())?,
            })
        };
        Ok(Simulation {
            party: list(c.party, c.party_count, Field("party"), |member| fighter(member))?,
            encounters: list(c.encounters, c.encounter_count, Field("encounters"), encounter)?,
            runs: c.runs,
            seed: Seed(c.seed),
            targeting: c.targeting.to_core(Field("targeting"))?,
            risk: c.risk,
            spent_loses: c.spent_loses.to_core(Field("spentLoses"))?,
        })
    }
}

impl From<FighterReport> for stamina_fighter_report {
    fn from(FighterReport { down, dead, mean_hp, mean_stamina }: FighterReport) -> Self {
        Self { down, dead, mean_hp, mean_stamina: mean_stamina.unwrap_or(0.0) }
    }
}

impl From<EncounterReport> for stamina_encounter_report {
    fn from(EncounterReport { wins, margin, mean_rounds, party }: EncounterReport) -> Self {
        let (party, party_count) = lend(party);
        Self { wins, margin, mean_rounds, party, party_count }
    }
}

/// Samples whole fights, through the same rules as play. Free the result with stamina_report_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_simulate(
    day: Option<&stamina_simulation>,
    out: Option<&mut MaybeUninit<*const stamina_report>>,
    error: Option<&mut MaybeUninit<stamina_error>>,
) -> stamina_result {
    guard(error, || {
        let (day, out) = (required(day, "day")?, required(out, "out")?);
        // SAFETY: the header's contract.
        let (encounters, encounter_count) = lend(unsafe { simulation(day) }?.run()?.encounters);
        out.write(Box::into_raw(Box::new(stamina_report { encounters, encounter_count })));
        Ok(())
    })
}

/// Frees a report. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stamina_report_free(report: *const stamina_report) {
    if !report.is_null() {
        // SAFETY: by the header's contract, it came from the function above and is unchanged.
        unsafe {
            let report = Box::from_raw(report.cast_mut());
            for fight in take_back(report.encounters, report.encounter_count) {
                take_back(fight.party, fight.party_count);
            }
        }
    }
}
