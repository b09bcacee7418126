//! What a simulation says.

#![expect(clippy::cast_precision_loss, reason = "the limit on turns keeps every sum exact")]

use alloc::vec;
use alloc::vec::Vec;

use super::Fighter;
use super::combatant::Combatant;

/// How a day of fights went.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    /// Each fight, in order.
    pub encounters: Vec<EncounterReport>,
}

/// How one fight went. The rounds and the party are over the runs that reached it, and are 0 if
/// none did.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EncounterReport {
    /// The chance of winning this fight and all before it.
    pub wins: f64,
    /// The true chance is within this much of `wins`, 95 times in 100.
    pub margin: f64,
    /// The mean of the rounds begun.
    pub mean_rounds: f64,
    /// Each listed fighter at the end of the fight, averaged over its `count`.
    pub party: Vec<FighterReport>,
}

/// One of the party at the end of a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FighterReport {
    /// The chance of being down, which includes being dead.
    pub down: f64,
    /// The chance of being dead.
    pub dead: f64,
    /// The mean of hit points.
    pub mean_hp: f64,
    /// The mean of stamina, under `buffer` and `pool`.
    pub mean_stamina: Option<f64>,
}

/// Sums over the runs so far.
pub(super) struct Tally {
    reached: u32,
    wins: u32,
    rounds: u64,
    /// For each of the party: down, dead, hit points and stamina.
    party: Vec<[i64; 4]>,
}

impl Tally {
    pub(super) fn new(party: &[Fighter]) -> Self {
        let count = party.iter().map(Fighter::head_count).sum();
        Self { reached: 0, wins: 0, rounds: 0, party: vec![[0; 4]; count] }
    }

    pub(super) fn add(&mut self, won: bool, rounds: u32, party: &mut [Combatant<'_>]) {
        self.reached += 1;
        self.wins += u32::from(won);
        self.rounds += u64::from(rounds);
        for ([down, dead, hp, stamina], member) in self.party.iter_mut().zip(party) {
            *down += i64::from(member.is_down());
            let vitals = member.vitals();
            *dead += i64::from(vitals.dead);
            *hp += i64::from(vitals.hp);
            *stamina += i64::from(vitals.stamina);
        }
    }

    pub(super) fn report(&self, party: &[Fighter], runs: i32) -> EncounterReport {
        let (runs, reached) = (f64::from(runs), f64::from(self.reached.max(1)));
        let mut sums = self.party.iter();
        let row = |fighter: &Fighter| {
            let mut means = [0.0; 4];
            for own in sums.by_ref().take(fighter.head_count()) {
                means.iter_mut().zip(own).for_each(|(mean, &sum)| *mean += sum as f64);
            }
            let [down, dead, mean_hp, stamina] =
                means.map(|sum| sum / (reached * f64::from(fighter.count)));
            let has_stamina = fighter.character.is_some_and(|it| it.stats.has.stamina());
            FighterReport { down, dead, mean_hp, mean_stamina: has_stamina.then_some(stamina) }
        };
        let wins = f64::from(self.wins) / runs;
        // Runs that all end alike would claim no margin at all, so the rule of three is its floor.
        let margin = (1.96 * libm::sqrt(wins * (1.0 - wins) / runs)).max(3.0 / runs).min(1.0);
        let mean_rounds = self.rounds as f64 / reached;
        EncounterReport { wins, margin, mean_rounds, party: party.iter().map(row).collect() }
    }
}
