//! One run of a day's fights.

#![expect(clippy::indexing_slicing, reason = "every place is that of a fighter in the battle")]

use alloc::vec::Vec;

use super::Targeting;
use super::chance::{Chance, Tables};
use super::combatant::{Combatant, Side};
use super::initiative::Initiative;
use super::roster::Roster;
use crate::attack::{CRITICAL, face_to_hit};
use crate::dice::Faces;
use crate::{Action, ActionKind, rules};

/// A fight that lasts longer is not won.
const MOST_ROUNDS: u32 = 100;

/// The foes of one encounter.
pub(super) struct Muster<'a> {
    foes: Vec<Combatant<'a>>,
    initiative: Initiative,
}

pub(super) struct Battle<'a> {
    rested: Vec<Combatant<'a>>,
    /// The party, then the foes.
    all: Vec<Combatant<'a>>,
    /// Who is up on each side. When the weakest is the target, it is last.
    standing: [Vec<usize>; 2],
    tables: &'a Tables,
    targeting: Targeting,
    chance: Chance,
    /// The work so far.
    pub turns: u64,
}

impl<'a> Battle<'a> {
    pub(super) fn new(
        party: &'a Roster<'a>,
        tables: &'a Tables,
        targeting: Targeting,
        chance: Chance,
    ) -> Self {
        let (rested, (all, standing)) = (Combatant::each(party, Side::Party), Default::default());
        Self { rested, all, standing, tables, targeting, chance, turns: 0 }
    }

    pub(super) fn muster(&self, foes: &'a Roster<'a>) -> Muster<'a> {
        let foes = Combatant::each(foes, Side::Foes);
        let bonuses = self.rested.iter().chain(&foes).map(|who| who.kind.listed.initiative);
        Muster { initiative: Initiative::new(&bonuses.collect::<Vec<_>>()), foes }
    }

    pub(super) fn party(&mut self) -> &mut [Combatant<'a>] {
        &mut self.all[..self.rested.len()]
    }

    pub(super) fn start_day(&mut self) {
        self.all.clear();
        self.all.extend_from_slice(&self.rested);
    }

    /// Gives the winner, if there is one, and the rounds begun.
    pub(super) fn fight(&mut self, muster: &mut Muster<'a>) -> (Option<Side>, u32) {
        self.all.truncate(self.rested.len());
        self.all.extend_from_slice(&muster.foes);
        self.line_up();
        self.turns += muster.initiative.work() as u64;
        if let Some(winner) = self.winner() {
            return (Some(winner), 0);
        }
        let order = muster.initiative.roll(&mut self.chance);
        for round in 1..=MOST_ROUNDS {
            self.turns += order.len() as u64;
            let mut waiting = order;
            while let Some(place) = self.plain_turns(&mut waiting, None) {
                if self.winner().is_none() {
                    self.careful_turn(place);
                }
                if let Some(winner) = self.winner() {
                    return (Some(winner), round);
                }
            }
        }
        (None, MOST_ROUNDS)
    }

    fn winner(&self) -> Option<Side> {
        let [party, foes] = &self.standing;
        party.is_empty().then_some(Side::Foes).or(foes.is_empty().then_some(Side::Party))
    }

    fn line_up(&mut self) {
        self.standing[0].clear();
        self.standing[1].clear();
        // Backwards, so that like fighters need no sorting.
        for place in (0..self.all.len()).rev() {
            match &self.all[place] {
                fighter if fighter.is_down() => {}
                fighter if self.targeting == Targeting::Random => {
                    self.standing[fighter.side as usize].push(place);
                }
                _ => self.stand(place),
            }
        }
    }

    /// Only the weakest is ever hit, and so it stays the weakest until it falls or another rises.
    fn stand(&mut self, place: usize) {
        let standing = &mut self.standing[self.all[place].side as usize];
        let mut health = |place: usize| {
            let vitals = self.all[place].vitals();
            (vitals.hp + vitals.stamina, place)
        };
        let own = health(place);
        let stronger = standing.iter().rposition(|&other| health(other) > own);
        let at = stronger.map_or(0, |at| at + 1);
        self.turns += (standing.len() - at) as u64;
        standing.insert(at, place);
    }

    /// Plays turns in which a fighter only attacks, which is nearly all of the work. It stops at one
    /// who has more to do, or who has won, and gives its place. With `most` attacks, the fighters
    /// have done the rest already.
    #[inline(never)]
    fn plain_turns(&mut self, waiting: &mut &[usize], most: Option<usize>) -> Option<usize> {
        let (all, tables, mut chance) =
            (self.all.as_mut_slice(), self.tables.columns(), self.chance.clone());
        let (weakest, mut strikes_made) = (self.targeting == Targeting::Weakest, 0);
        let mut places = waiting.iter();
        let stopped = 'turns: loop {
            let Some(&place) = places.next() else { break None };
            let Combatant { left, spent_at, cures, side, mut strikes, .. } = all[place];
            if left <= 0 {
                continue;
            }
            if let Some(most) = most {
                strikes = &strikes[..strikes.len().min(most)];
            } else if left <= spent_at || cures > 0 {
                break Some(place);
            }
            strikes_made += strikes.len();
            let enemies = &mut self.standing[usize::from(side == Side::Party)];
            for strike in strikes {
                let [mut aim, harm] = chance.draw();
                let at = if weakest { enemies.len() - 1 } else { aim.below(enemies.len()) };
                let (target, face) = (&mut all[enemies[at]], aim.d20());
                let rolled = strike.tables[usize::from(face == CRITICAL)].total(tables, harm);
                // A miss is a hit for 0, since a branch on it could not be predicted.
                let hits = face >= face_to_hit(strike.bonus, target.armor_class);
                target.left -= strike.damage.amount(rolled) * i32::from(hits);
                if target.is_down() {
                    enemies.swap_remove(at);
                    if enemies.is_empty() {
                        break 'turns Some(place);
                    }
                }
            }
        };
        (self.chance, *waiting) = (chance, places.as_slice());
        self.turns += strikes_made as u64;
        stopped
    }

    /// The turn of one who is spent, or has a cure left.
    fn careful_turn(&mut self, place: usize) {
        let Combatant { left, spent_at, cures, .. } = self.all[place];
        let spent = left <= spent_at;
        if (!spent || self.save(place)) && !(cures > 0 && self.cure(place)) {
            self.plain_turns(&mut [place].as_slice(), Some(if spent { 1 } else { usize::MAX }));
        }
    }

    /// Gives whether a spent fighter stays up.
    fn save(&mut self, place: usize) -> bool {
        let ([mut draw, _], fighter) = (self.chance.draw(), &mut self.all[place]);
        fighter.take(&Action::CollapseSave { bonus: fighter.kind.listed.save_bonus }, draw.d20());
        if fighter.is_down() {
            self.standing[fighter.side as usize].retain(|&other| other != place);
        }
        !fighter.is_down()
    }

    /// Gives whether there was anyone to cure.
    fn cure(&mut self, healer: usize) -> bool {
        let Combatant { kind, side, .. } = self.all[healer];
        let party = self.rested.len();
        let mut allies = if side == Side::Party { 0..party } else { party..self.all.len() };
        if self.standing[side as usize].len() == allies.len() {
            return false;
        }
        self.turns += allies.len() as u64;
        let needy = allies.find(|&ally| self.all[ally].is_down() && !self.all[ally].vitals().dead);
        let (Some(place), Some((formula, table))) = (needy, kind.cure) else { return false };
        self.all[healer].cures -= 1;
        let [draw, _] = self.chance.draw();
        self.all[place].take(&Action::heal(formula), table.total(self.tables.columns(), draw));
        if !self.all[place].is_down() {
            self.stand(place);
        }
        true
    }

    /// Each of the party takes what it can of `actions`.
    pub(super) fn take(&mut self, actions: &[Action<'_>]) {
        for action in actions {
            for member in &mut self.all[..self.rested.len()] {
                let (stats, plain) =
                    (&member.kind.character.stats, member.kind.listed.character.is_none());
                let action = match *action {
                    _ if matches!(action.kind(), ActionKind::Damage | ActionKind::Heal) => action,
                    Action::Exert { handled_well, speed_lost } if !plain => {
                        let speed_lost = speed_lost + member.kind.listed.speed_lost;
                        &Action::Exert { handled_well, speed_lost }
                    }
                    Action::Travel { hard, handled_well, speed_lost, save_bonus } if !plain => {
                        let speed_lost = speed_lost + member.kind.listed.speed_lost;
                        let save_bonus = save_bonus + member.kind.listed.save_bonus;
                        &Action::Travel { hard, handled_well, speed_lost, save_bonus }
                    }
                    Action::Sleep { .. } if plain => &Action::heal(stats.max_hp),
                    _ if !plain && stats.sheet.ruleset.supports(action.kind()) => action,
                    _ => continue,
                };
                let mut faces = Faces::new();
                if let Ok(roll) = rules::roll_for(member.vitals(), action) {
                    roll.throw(&mut self.chance.0, &mut faces);
                    member.take(action, roll.total(&faces));
                }
                self.turns += faces.len() as u64;
            }
            self.turns += 4 * self.rested.len() as u64;
        }
    }
}
