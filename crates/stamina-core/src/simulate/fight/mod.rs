//! One run of a day's fights.

#![expect(clippy::indexing_slicing, reason = "every place is that of a fighter in the battle")]

mod options;

use alloc::vec::Vec;

use super::chance::{Chance, Tables};
use super::combatant::{Combatant, Side};
use super::initiative::Initiative;
use super::roster::Roster;
use super::stock::Stock;
use super::worth::Worth;
use super::{MAX_TURNS, Simulation, SpentLoses, Targeting};
use crate::attack::{CRITICAL, face_to_hit};
use crate::dice::Faces;
use crate::{Action, ActionKind, rules};

/// A fight that lasts longer is not won.
const MOST_ROUNDS: u32 = 100;

/// The foes of one encounter.
pub(super) struct Muster<'a> {
    foes: Vec<Combatant<'a>>,
    stocks: Vec<Stock>,
    /// For each in the fight who has options, in the order of the battle's `stocks`.
    worths: Vec<Worth>,
    initiative: Initiative,
}

pub(super) struct Battle<'a> {
    roster: &'a Roster<'a>,
    rested: Vec<Combatant<'a>>,
    rested_stocks: Vec<Stock>,
    /// The party, then the foes.
    all: Vec<Combatant<'a>>,
    /// For those of them who have options.
    stocks: Vec<Stock>,
    /// Who is up on each side. When the weakest is the target, it is last.
    standing: [Vec<usize>; 2],
    tables: &'a Tables,
    targeting: Targeting,
    spent_loses: SpentLoses,
    chance: Chance,
    /// The work so far.
    pub turns: u64,
    /// The work at which a fight is given up, since the request is then refused.
    pub allowed: u64,
}

impl<'a> Battle<'a> {
    pub(super) fn new(day: &Simulation, party: &'a Roster<'a>, tables: &'a Tables) -> Self {
        Self {
            roster: party,
            rested: Combatant::each(party, Side::Party, 0),
            rested_stocks: party.each_with_options(|kind| Stock::new(kind.listed)),
            all: Vec::new(),
            stocks: Vec::new(),
            standing: Default::default(),
            tables,
            targeting: day.targeting,
            spent_loses: day.spent_loses,
            chance: Chance::new(day.seed.0),
            turns: 0,
            // The first hundredth of the work shows whether the rest is on course to fit.
            allowed: MAX_TURNS / 100,
        }
    }

    pub(super) fn muster(&self, roster: &'a Roster<'a>) -> Muster<'a> {
        let foes = Combatant::each(roster, Side::Foes, self.rested_stocks.len());
        let bonuses = self.rested.iter().chain(&foes).map(|who| who.kind.listed.initiative);
        let initiative = Initiative::new(&bonuses.collect::<Vec<_>>());
        let mut worths = self.roster.each_with_options(|kind| Worth::new(kind, roster));
        worths.extend(roster.each_with_options(|kind| Worth::new(kind, self.roster)));
        let stocks = roster.each_with_options(|kind| Stock::new(kind.listed));
        Muster { foes, stocks, worths, initiative }
    }

    pub(super) fn party(&mut self) -> &mut [Combatant<'a>] {
        &mut self.all[..self.rested.len()]
    }

    pub(super) fn start_day(&mut self) {
        self.all.clear();
        self.all.extend_from_slice(&self.rested);
        self.stocks.clone_from(&self.rested_stocks);
    }

    /// Gives the winner, if there is one, and the rounds begun.
    pub(super) fn fight(&mut self, muster: &mut Muster<'a>) -> (Option<Side>, u32) {
        self.all.truncate(self.rested.len());
        self.all.extend_from_slice(&muster.foes);
        self.stocks.truncate(self.rested_stocks.len());
        self.stocks.extend_from_slice(&muster.stocks);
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
                    self.careful_turn(place, &muster.worths);
                }
                if let Some(winner) = self.winner() {
                    return (Some(winner), round);
                }
                if self.turns > self.allowed {
                    return (None, round);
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

    /// Puts a fighter in its place by health. An attack hits only the weakest, who stays the weakest,
    /// and so needs no call to this.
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

    /// Finds the place of a standing fighter whose own turn has cost it something.
    fn stand_again(&mut self, place: usize) {
        let Combatant { side, left, .. } = self.all[place];
        if left <= 0 || self.targeting == Targeting::Weakest {
            self.standing[side as usize].retain(|&other| other != place);
            self.turns += self.standing[side as usize].len() as u64;
            if left > 0 {
                self.stand(place);
            }
        }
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
            let Combatant { left, spent_at, has_choices, side, mut strikes, .. } = all[place];
            if left <= 0 {
                continue;
            }
            if let Some(most) = most {
                strikes = &strikes[..strikes.len().min(most)];
            } else if left <= spent_at || has_choices {
                break Some(place);
            }
            strikes_made += strikes.len();
            let enemies = &mut self.standing[side.other() as usize];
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

    /// The turn of one who is spent, or has options or a cure left.
    fn careful_turn(&mut self, place: usize, worths: &[Worth]) {
        let Combatant { left, spent_at, cures, stock, .. } = self.all[place];
        let (spent, own) = (left <= spent_at, stock.map(usize::from));
        if let Some(own) = own {
            self.recharge(place, own);
        }
        if (spent && !self.save(place)) || (cures > 0 && self.cure(place)) {
            return;
        }
        let strikes_once = spent && self.spent_loses == SpentLoses::LaterAttacks;
        let took_an_option = own.is_some_and(|own| {
            let worth = &worths[own];
            let attacks = if strikes_once { worth.first_attack } else { worth.all_attacks };
            self.take_best_option((place, own), worth, attacks)
        });
        if !took_an_option {
            let most = if strikes_once { 1 } else { usize::MAX };
            self.plain_turns(&mut [place].as_slice(), Some(most));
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
        self.all[healer].spend_a_cure();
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
