//! What a simulation is asked about.

use alloc::vec::Vec;

use super::{FighterOption, MAX_TURNS, Saves};
use crate::field::{ANY_COUNT, ANY_NUMBER};
use crate::read::{Input, Listed, Read, check_each, seed};
use crate::schema::{Type, Value, named, record};
use crate::{Action, Character, Error, ErrorCode, Expected, Field, Formula, MAX_NUMBER, Problem};

/// The most fighters on one side, with every `count`.
const MOST_FIGHTERS: usize = 1000;

record! {
    /// A party, and the fights that it has one after another.
    pub struct Simulation {
        /// At least 1 fighter, and at most 1,000.
        party: Vec<Fighter>;
        /// At most 100 fights. A loss ends the run.
        encounters: Vec<Encounter>;
        /// How many times to play them.
        runs: i32, within 1..=i32::MAX;
        /// One seed gives the same report on every platform.
        seed: Seed;
        /// Whom an attack goes for.
        targeting: Targeting = Targeting::Random;
        /// The most chance, in percent, that a caster accepts of paying its last stamina for a spell.
        risk: i32 = 0, within 0..=100;
        /// What "one action fewer" takes from one who is spent.
        spent_loses: SpentLoses = SpentLoses::LaterAttacks;
    }
}

record! {
    /// One fight.
    pub struct Encounter {
        /// At least 1 fighter, and at most 1,000.
        foes: Vec<Fighter>;
        /// What each of the party does after a win. It skips any that its rules refuse or lack.
        after: Vec<Action<'static>> = Vec::<Action>::new();
        /// What each of the party does on the way to the fight, in the same manner.
        before: Vec<Action<'static>> = Vec::<Action>::new();
    }
}

record! {
    /// One or more like fighters, who play either by these rules or by the plain game.
    pub struct Fighter {
        /// One who plays by these rules.
        character: Option<Character> = None;
        /// The hit points of one who plays by the plain game: down at 0, never dead, healed from 0.
        hit_points: Option<i32> = None, within 1..=MAX_NUMBER;
        /// The total that hits it.
        armor_class: i32, within ANY_NUMBER;
        /// What it does each turn, in order: at most 100 attacks.
        attacks: Vec<Blow>;
        /// Added to its d20 for initiative.
        initiative: i32 = 0, within ANY_NUMBER;
        /// Added to its saves against collapse.
        save_bonus: i32 = 0, within ANY_NUMBER;
        /// How many of them there are.
        count: i32 = 1, within 1..=MAX_NUMBER;
        /// The healing that each can give to fallen allies.
        cures: Option<Cures> = None;
        /// The feet of speed that its own load costs, which are added to those of any hardship.
        speed_lost: i32 = 0;
        /// What it can do in place of its attacks: at most 20 options.
        options: Vec<FighterOption> = Vec::<FighterOption>::new();
        /// How many spell slots it has for the whole run, for each level from 1 to at most 10.
        slots: Vec<i32> = Vec::<i32>::new();
        /// Its saves against options.
        saves: Saves = Saves::NONE;
    }
}

record! {
    /// One of a fighter's attacks.
    pub struct Blow {
        /// What is added to the d20.
        bonus: i32, within ANY_NUMBER;
        /// What a hit deals. A natural 20 rolls its dice twice.
        damage: Formula;
    }
}

record! {
    /// The healing that a fighter can give in place of attacking.
    pub struct Cures {
        /// What each cure heals.
        amount: Formula;
        /// How many it has for the whole run.
        uses: i32;
    }
}

named! {
    /// Whom an attack goes for, among the enemies who are standing.
    pub enum Targeting {
        /// Any of them.
        Random = "random",
        /// The one with the least hit points plus stamina, or the first listed of those.
        Weakest = "weakest",
    }
}

named! {
    /// What "one action fewer" takes from a spent fighter, which depends on the base game.
    pub enum SpentLoses {
        /// All its attacks but the first, where several need the whole turn, as in Pathfinder.
        LaterAttacks = "laterAttacks",
        /// Only its move, which no simulation plays, as in the 5th edition.
        Move = "move",
    }
}

/// The seed of a simulation. In JSON it is below 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Seed(pub u64);

impl Simulation {
    /// A simulation with the defaults: random targets, no risk, and one attack for the spent.
    pub const fn new(
        party: Vec<Fighter>,
        encounters: Vec<Encounter>,
        runs: i32,
        seed: u64,
    ) -> Self {
        let (targeting, spent_loses) = (Targeting::Random, SpentLoses::LaterAttacks);
        Self { party, encounters, runs, seed: Seed(seed), targeting, risk: 0, spent_loses }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.check_ranges()?;
        let party = check_side(Field("party"), &self.party)?;
        check_each(Field("encounters"), &self.encounters, |Encounter { foes, after, before }| {
            check_side(Field("foes"), foes)?;
            check_each(Field("before"), before, |action| self.check_action(action))?;
            check_each(Field("after"), after, |action| self.check_action(action))
        })?;
        // Every run at least rolls initiative for the first fight.
        let foes = self.encounters.first().map_or(0, |first| head_count(&first.foes));
        let least = (party + foes) * u64::from(self.runs.unsigned_abs());
        let weighing = |Encounter { foes, .. }: &Encounter| {
            weighings(&self.party, foes) + weighings(foes, &self.party)
        };
        let least = least + self.encounters.iter().map(weighing).sum::<u64>();
        if least > MAX_TURNS { Err(Error::TooManyTurns) } else { Ok(()) }
    }

    fn check_action(&self, action: &Action<'_>) -> Result<(), Error> {
        let characters = self.party.iter().filter_map(|fighter| fighter.character.as_ref());
        let mut faults = characters.filter_map(|character| action.check(&character.stats).err());
        let fault = faults.find(|fault| fault.code() != ErrorCode::UnsupportedAction);
        fault.map_or_else(|| action.check_alone(), Err)
    }
}

impl Encounter {
    /// A fight with nothing before or after it.
    pub const fn new(foes: Vec<Fighter>) -> Self {
        Self { foes, after: Vec::new(), before: Vec::new() }
    }
}

fn head_count(side: &[Fighter]) -> u64 {
    side.iter().map(|fighter| fighter.head_count() as u64).sum()
}

/// The work of weighing a side's options and attacks against each kind of enemy, before any run.
fn weighings(side: &[Fighter], enemies: &[Fighter]) -> u64 {
    let choosers = side.iter().filter(|fighter| !fighter.options.is_empty());
    let choices = choosers.map(|fighter| fighter.options.len() + fighter.attacks.len());
    choices.sum::<usize>() as u64 * enemies.len() as u64
}

/// Gives the count of fighters.
fn check_side(list: Field, side: &[Fighter]) -> Result<u64, Error> {
    check_each(list, side, Fighter::check)?;
    match head_count(side) {
        0 => Err(list.invalid(Problem::NotA(Expected::Other("one fighter or more")))),
        count if count > MOST_FIGHTERS as u64 => Err(Error::TooMany { list, max: MOST_FIGHTERS }),
        count => Ok(count),
    }
}

impl Fighter {
    /// One fighter who plays by these rules, to be completed by struct update.
    pub fn new(character: Character, armor_class: i32, attacks: Vec<Blow>) -> Self {
        Self {
            character: Some(character),
            hit_points: None,
            ..Self::plain(0, armor_class, attacks)
        }
    }

    /// One fighter who plays by the plain game.
    pub const fn plain(hit_points: i32, armor_class: i32, attacks: Vec<Blow>) -> Self {
        let (character, hit_points) = (None, Some(hit_points));
        Self {
            character,
            hit_points,
            armor_class,
            attacks,
            initiative: 0,
            save_bonus: 0,
            count: 1,
            cures: None,
            speed_lost: 0,
            options: Vec::new(),
            slots: Vec::new(),
            saves: Saves::NONE,
        }
    }

    pub(super) const fn head_count(&self) -> usize {
        self.count.unsigned_abs() as usize
    }

    fn check(&self) -> Result<(), Error> {
        let hit_points = Field("hitPoints");
        match (&self.character, self.hit_points) {
            (Some(_), Some(_)) => {
                Err(hit_points.invalid(Problem::ConflictsWith(Field("character"))))
            }
            (None, None) => Err(hit_points.invalid(Problem::Missing)),
            _ => self.check_ranges(),
        }?;
        self.cures.as_ref().map_or(Ok(()), Cures::check_ranges)?;
        self.saves.check_ranges()?;
        let slots = Field("slots");
        check_each(slots, &self.slots, |&count| slots.check(count, ANY_COUNT))?;
        check_each(Field("options"), &self.options, FighterOption::check)?;
        check_each(Field("attacks"), &self.attacks, Blow::check_ranges)
    }
}

impl Read for Seed {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        seed(input, field).map(Self)
    }
}

impl Value for Seed {
    const TYPE: Type = Type::Seed;
}

impl Listed for Encounter {
    const MOST: usize = 100;
    const ENTRY: Field = Field("encounter");
}

impl Listed for Fighter {
    const MOST: usize = MOST_FIGHTERS;
    const ENTRY: Field = Field("fighter");
}

impl Listed for Blow {
    const MOST: usize = 100;
    const ENTRY: Field = Field("attack");
}
