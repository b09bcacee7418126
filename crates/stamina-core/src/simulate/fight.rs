//! One run. Fighters keep their current values from blow to blow, with no ledger and no events.

#![expect(clippy::indexing_slicing, reason = "every place is that of a fighter on the field")]

use alloc::vec;
use alloc::vec::Vec;

use super::Targeting;
use super::chance::{Chance, Tables};
use super::roster::{Kind, Roster};
use crate::attack::{CRITICAL, face_to_hit};
use crate::dice::Faces;
use crate::event::Unlogged;
use crate::ledger::Vitals;
use crate::{Action, ActionKind, Condition, HealTarget, rules};

/// A fight that lasts longer is not won.
const MOST_ROUNDS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Party,
    Foes,
}

#[derive(Clone, Copy)]
pub(super) struct Combatant<'a> {
    pub vitals: Vitals<'a>,
    kind: &'a Kind<'a>,
    armor_class: i32,
    cures: i32,
    side: Side,
    /// Kept from one change of `vitals` to the next.
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Able,
    Spent,
    Down,
}

impl State {
    #[inline]
    fn of(vitals: &Vitals<'_>) -> Self {
        match vitals.condition() {
            Condition::Spent => Self::Spent,
            condition if condition.is_down() => Self::Down,
            _ => Self::Able,
        }
    }
}

impl<'a> Combatant<'a> {
    fn each(roster: &'a Roster<'a>, side: Side) -> Vec<Self> {
        let fresh = |kind: &'a Kind<'a>| {
            let vitals = kind.character.ledger.vitals(&kind.character.stats);
            let cures = kind.listed.cures.as_ref().map_or(0, |cures| cures.uses);
            let (armor_class, state) = (kind.listed.armor_class, State::of(&vitals));
            Self { vitals, kind, armor_class, cures, side, state }
        };
        roster.each().map(fresh).collect()
    }

    pub(super) fn is_down(&self) -> bool {
        self.state == State::Down
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a known action then goes straight to its rule")]
    fn take(&mut self, action: &Action<'_>, total: i32) {
        rules::resolve(&mut self.vitals, action, total, &mut Unlogged);
        self.state = State::of(&self.vitals);
    }
}

/// The foes of one encounter.
pub(super) struct Muster<'a> {
    foes: Vec<Combatant<'a>>,
    /// For everyone, the party first: its place in the order of initiative, on a natural 20.
    ranks: Vec<usize>,
    /// Room to count the fighters at each such place.
    counts: Vec<u16>,
}

pub(super) struct Battle<'a> {
    rested: Vec<Combatant<'a>>,
    /// The party, then the foes.
    all: Vec<Combatant<'a>>,
    /// Who is up on each side. When the weakest is the target, it is last.
    standing: [Vec<usize>; 2],
    order: Vec<usize>,
    rolled: Vec<usize>,
    tables: &'a Tables,
    targeting: Targeting,
    chance: Chance,
    turns: u64,
}

impl<'a> Battle<'a> {
    pub(super) fn new(
        party: &'a Roster<'a>,
        tables: &'a Tables,
        targeting: Targeting,
        chance: Chance,
    ) -> Self {
        let rested = Combatant::each(party, Side::Party);
        let (all, standing, order, rolled) = Default::default();
        Self { rested, all, standing, order, rolled, tables, targeting, chance, turns: 0 }
    }

    pub(super) fn muster(&self, foes: &'a Roster<'a>) -> Muster<'a> {
        let foes = Combatant::each(foes, Side::Foes);
        let bonuses = || self.rested.iter().chain(&foes).map(|who| who.kind.listed.initiative);
        // A lead of 20 always goes first, so a wider gap between two bonuses is closed to that.
        let mut ranked: Vec<(i32, usize)> = Vec::new();
        while let Some(next) = bonuses().filter(|&b| ranked.last().is_none_or(|it| b < it.0)).max()
        {
            let behind = |&(last, rank): &(i32, usize)| rank + last.abs_diff(next).min(20) as usize;
            ranked.push((next, ranked.last().map_or(0, behind)));
        }
        let rank = |bonus| ranked[ranked.partition_point(|&(other, _)| other > bonus)].1;
        let ranks: Vec<usize> = bonuses().map(rank).collect();
        let counts = vec![0; ranked.last().map_or(0, |last| last.1) + 20];
        Muster { foes, ranks, counts }
    }

    pub(super) fn party(&self) -> &[Combatant<'a>] {
        &self.all[..self.rested.len()]
    }

    /// The work so far.
    pub(super) const fn turns(&self) -> u64 {
        self.turns
    }

    pub(super) fn start_day(&mut self) {
        self.all.clone_from(&self.rested);
    }

    /// Gives the winner, if there is one, and the rounds begun.
    pub(super) fn fight(&mut self, muster: &mut Muster<'a>) -> (Option<Side>, u32) {
        self.all.truncate(self.rested.len());
        self.all.extend_from_slice(&muster.foes);
        self.line_up();
        match self.standing.each_ref().map(Vec::is_empty) {
            [true, _] => return (Some(Side::Foes), 0),
            [_, true] => return (Some(Side::Party), 0),
            _ => self.roll_initiative(muster),
        }
        for round in 1..=MOST_ROUNDS {
            self.turns += self.order.len() as u64;
            for at in 0..self.order.len() {
                if let Some(winner) = self.turn(self.order[at]) {
                    return (Some(winner), round);
                }
            }
        }
        (None, MOST_ROUNDS)
    }

    fn line_up(&mut self) {
        self.standing.iter_mut().for_each(Vec::clear);
        // Backwards, so that like fighters need no sorting.
        for place in (0..self.all.len()).rev() {
            if self.all[place].state != State::Down {
                self.stand(place);
            }
        }
    }

    /// Only the weakest is ever hit, and so it stays the weakest until it falls or another rises.
    #[inline]
    fn stand(&mut self, place: usize) {
        let all = &self.all;
        let standing = &mut self.standing[all[place].side as usize];
        if self.targeting == Targeting::Random {
            return standing.push(place);
        }
        let health = |place: usize| (all[place].vitals.hp + all[place].vitals.stamina, place);
        let stronger = standing.partition_point(|&other| health(other) > health(place));
        standing.insert(stronger, place);
    }

    /// A counting sort, which leaves ties in listed order with the party first.
    fn roll_initiative(&mut self, Muster { ranks, counts, .. }: &mut Muster<'a>) {
        self.turns += (ranks.len() + counts.len() / 20) as u64;
        counts.fill(0);
        self.rolled.clear();
        self.rolled.extend(ranks.iter().map(|rank| {
            let [mut draw, _] = self.chance.draw();
            let rank = rank + draw.below(20);
            counts[rank] += 1;
            rank
        }));
        let mut before = 0;
        for count in counts.iter_mut() {
            (*count, before) = (before, before + *count);
        }
        self.order.resize(ranks.len(), 0);
        for (place, &rank) in self.rolled.iter().enumerate() {
            self.order[usize::from(counts[rank])] = place;
            counts[rank] += 1;
        }
    }

    /// Gives the winner, if this turn ends the fight.
    #[inline]
    fn turn(&mut self, place: usize) -> Option<Side> {
        let Combatant { kind, cures, side, state, .. } = self.all[place];
        let enemy = if side == Side::Party { Side::Foes } else { Side::Party };
        let mut strikes = kind.strikes.as_slice();
        match state {
            State::Able => {}
            State::Down => return None,
            State::Spent if self.save(place) => strikes = &strikes[..strikes.len().min(1)],
            State::Spent => return self.standing[side as usize].is_empty().then_some(enemy),
        }
        if cures > 0 && self.cure(place) {
            return None;
        }
        self.turns += strikes.len() as u64;
        let standing = &mut self.standing[enemy as usize];
        for strike in strikes {
            let [mut aim, harm] = self.chance.draw();
            let at = match self.targeting {
                Targeting::Random => aim.below(standing.len()),
                Targeting::Weakest => standing.len() - 1,
            };
            let (target, face) = (&mut self.all[standing[at]], aim.d20());
            let rolled = self.tables.total(strike.tables[usize::from(face == CRITICAL)], harm);
            // A miss is played as a hit for 0, since a branch on it could not be predicted.
            let hits = face >= face_to_hit(strike.bonus, target.armor_class);
            let amount = strike.damage.amount(rolled) * i32::from(hits);
            target.take(&Action::Damage { amount, bypass_stamina: false }, 0);
            if target.state == State::Down {
                standing.swap_remove(at);
                if standing.is_empty() {
                    return Some(side);
                }
            }
        }
        None
    }

    /// Gives whether a spent fighter stays up.
    fn save(&mut self, place: usize) -> bool {
        let ([mut draw, _], fighter) = (self.chance.draw(), &mut self.all[place]);
        fighter.take(&Action::CollapseSave { bonus: fighter.kind.listed.save_bonus }, draw.d20());
        if fighter.state == State::Down {
            self.standing[fighter.side as usize].retain(|&other| other != place);
        }
        fighter.state != State::Down
    }

    /// Gives whether there was anyone to cure.
    fn cure(&mut self, healer: usize) -> bool {
        let Combatant { kind, side, .. } = self.all[healer];
        let party = self.rested.len();
        let mut allies = if side == Side::Party { 0..party } else { party..self.all.len() };
        if self.standing[side as usize].len() == allies.len() {
            return false;
        }
        self.turns += allies.len() as u64 / 8;
        let needs = |ally: &Combatant<'_>| ally.state == State::Down && !ally.vitals.dead;
        let (Some(place), Some((formula, table))) =
            (allies.find(|&ally| needs(&self.all[ally])), kind.cure)
        else {
            return false;
        };
        self.all[healer].cures -= 1;
        let [draw, _] = self.chance.draw();
        let (amount, dice) = (formula.amount(self.tables.total(table, draw)), formula.dice_count());
        let to = HealTarget::Both;
        self.all[place].take(&Action::Heal { amount, dice, to, hit_dice: 0, paid: false }, 0);
        if self.all[place].state != State::Down {
            self.stand(place);
        }
        true
    }

    /// Each of the party takes what it can of `actions`.
    pub(super) fn take(&mut self, actions: &[Action<'_>]) {
        for action in actions {
            for member in &mut self.all[..self.rested.len()] {
                let plain = member.kind.listed.character.is_none();
                let stats = member.vitals.stats;
                let heeded = match action.kind() {
                    ActionKind::Sleep if plain => {
                        member.vitals.hp = stats.max_hp;
                        true
                    }
                    ActionKind::Damage | ActionKind::Heal => true,
                    _ => !plain && action.variant().rulesets.contains(&stats.sheet.ruleset),
                };
                self.turns += 4;
                if let Some(Ok(roll)) = heeded.then(|| rules::roll_for(&member.vitals, action)) {
                    let mut faces = Faces::new();
                    roll.throw(&mut self.chance.0, &mut faces);
                    self.turns += faces.len() as u64 / 4;
                    member.take(action, roll.total(&faces));
                }
            }
        }
    }
}
