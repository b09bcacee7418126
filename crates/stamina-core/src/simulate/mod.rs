//! A party's day of fights. Their states multiply past any exact method, so whole days are sampled,
//! through the same rules as play.

mod chance;
mod combatant;
mod fight;
mod initiative;
mod option;
mod report;
mod request;
mod roster;
mod stock;
mod worth;

use alloc::vec::Vec;

pub use option::{Ability, FighterOption, Saves};
pub use report::{EncounterReport, FighterReport, Report};
pub use request::{Blow, Cures, Encounter, Fighter, Seed, Simulation, SpentLoses, Targeting};

use self::chance::Tables;
use self::combatant::Side;
use self::fight::Battle;
use self::report::Tally;
use self::roster::Roster;
use crate::Error;

/// The most turns, attacks and later actions in all the runs of a simulation.
pub const MAX_TURNS: u64 = 1_000_000_000;

impl Simulation {
    /// Plays the day `runs` times. One seed gives the same report on every platform.
    ///
    /// ```
    /// use stamina_core::simulate::{Blow, Encounter, Fighter, Simulation};
    /// use stamina_core::{Character, Ruleset, Sheet};
    ///
    /// let sword = Blow { bonus: 5, damage: "1d8+3".parse()? };
    /// let knife = Blow { bonus: 4, damage: "1d6+2".parse()? };
    /// let hero = Character::new(Sheet::new(Ruleset::Buffer, 14, 11))?;
    /// let party = vec![Fighter { count: 4, ..Fighter::new(hero, 15, vec![sword]) }];
    /// let foes = vec![Fighter { count: 6, ..Fighter::plain(7, 15, vec![knife]) }];
    ///
    /// let day = Simulation::new(party, vec![Encounter::new(foes)], 2000, 1);
    /// assert!(day.run()?.encounters[0].wins > 0.7);
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A value is out of range, or there are too many fighters, or too much work.
    pub fn run(&self) -> Result<Report, Error> {
        self.check()?;
        let mut tables = Tables::new();
        let party = Roster::new(&self.party, self.risk, &mut tables)?;
        let mut rosters = Vec::new();
        for encounter in &self.encounters {
            rosters.push(Roster::new(&encounter.foes, self.risk, &mut tables)?);
        }

        let mut battle = Battle::new(self, &party, &tables);
        let mut fights: Vec<_> = (self.encounters.iter().zip(&rosters))
            .map(|(encounter, foes)| (battle.muster(foes), encounter, Tally::new(&self.party)))
            .collect();
        let each_run = MAX_TURNS / u64::from(self.runs.unsigned_abs());
        for _ in 0..self.runs {
            battle.allowed += each_run;
            battle.start_day();
            for (foes, Encounter { before, after, .. }, tally) in &mut fights {
                battle.take(before);
                let (winner, rounds) = battle.fight(foes);
                let won = winner == Some(Side::Party);
                tally.add(won, rounds, battle.party());
                if !won {
                    break;
                }
                battle.take(after);
            }
            if battle.turns > battle.allowed {
                return Err(Error::TooManyTurns);
            }
        }
        let encounters = fights.iter().map(|(.., tally)| tally.report(&self.party, self.runs));
        Ok(Report { encounters: encounters.collect() })
    }
}
