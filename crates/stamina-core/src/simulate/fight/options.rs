//! The turn of a fighter who has options: which it takes, what that costs, and what it does.

use super::{Battle, Side};
use crate::attack::CRITICAL;
use crate::rules;
use crate::simulate::Targeting;
use crate::simulate::roster::Ready;
use crate::simulate::worth::Worth;

impl Battle<'_> {
    /// Rolls for each option that recharges and has no use left.
    pub(super) fn recharge(&mut self, place: usize, own: usize) {
        let options = &self.all[place].kind.listed.options;
        for (uses, option) in self.stocks[own].uses.iter_mut().zip(options) {
            if let (0, Some(least)) = (*uses, option.recharge) {
                let [mut draw, _] = self.chance.draw();
                *uses = i32::from(draw.face(6) >= least);
            }
        }
    }

    /// Takes the option that does most, if one does more than the attacks would. Gives whether it did.
    pub(super) fn take_best_option(
        &mut self,
        (place, own): (usize, usize),
        worth: &Worth,
        attacks_worth: i64,
    ) -> bool {
        let (options, side) = (&self.all[place].kind.options, self.all[place].side);
        let standing = self.standing[side.other() as usize].len();
        let (mut best, mut most) = (None, attacks_worth);
        for (at, (option, worth)) in options.iter().zip(&worth.options).enumerate() {
            let does = worth * i64::from(option.reach(standing));
            if does > most && self.stocks[own].uses[at] > 0 && self.can_pay(place, own, option) {
                (best, most) = (Some(at), does);
            }
        }
        self.turns += options.len() as u64;
        let Some(at) = best else { return false };
        self.stocks[own].uses[at] -= 1;
        self.pay(place, own, &options[at]);
        for _ in 0..options[at].listed.times {
            self.unleash(&options[at], side.other());
        }
        true
    }

    fn can_pay(&mut self, place: usize, own: usize, option: &Ready<'_>) -> bool {
        let level = option.listed.level;
        if level == 0 || self.stocks[own].slots_for(level).is_some() {
            return true;
        }
        option.price.as_ref().is_some_and(|price| {
            let vitals = self.all[place].vitals();
            vitals.stamina >= price.least_stamina && rules::roll_for(vitals, &price.cast).is_ok()
        })
    }

    /// Spends a slot, or else stamina. The spell goes off even if its cost drops the caster.
    fn pay(&mut self, place: usize, own: usize, option: &Ready<'_>) {
        if option.listed.level == 0 {
            return;
        }
        if let Some(slots) = self.stocks[own].slots_for(option.listed.level) {
            *slots -= 1;
        } else if let Some(price) = &option.price {
            let [draw, _] = self.chance.draw();
            self.all[place].take(&price.cast, price.table.total(self.tables.columns(), draw));
            self.stand_again(place);
        }
    }

    /// Deals an option's damage once, to as many of the standing `enemies` as it reaches.
    fn unleash(&mut self, option: &Ready<'_>, enemies: Side) {
        let (all, tables, mut chance) =
            (self.all.as_mut_slice(), self.tables.columns(), self.chance.clone());
        let (standing, weakest) =
            (&mut self.standing[enemies as usize], self.targeting == Targeting::Weakest);
        let (listed, reached) = (option.listed, option.reach(standing.len()) as usize);
        // The targets gather at the end of the list, where the weakest are already.
        let (spared, mut one_roll) = (standing.len() - reached, None);
        for last in (spared..standing.len()).rev() {
            let [mut aim, harm] = chance.draw();
            if !weakest {
                standing.swap(aim.below(last + 1), last);
            }
            let (target, face) = (&mut all[standing[last]], aim.d20());
            let amount = one_roll.unwrap_or_else(|| {
                listed
                    .damage
                    .amount(option.tables[usize::from(face == CRITICAL)].total(tables, harm))
            });
            one_roll = listed.bonus.is_none().then_some(amount);
            // The two outcomes are looked up, since a branch on them could not be predicted.
            let lands = face + listed.faces_that_land(target.kind.listed) > 20;
            target.left -= [amount / 2 * i32::from(listed.half), amount][usize::from(lands)];
            if target.is_down() {
                standing.swap_remove(last);
            }
        }
        self.chance = chance;
        self.turns += reached as u64 + 1;
        if weakest && reached > 1 {
            for place in standing.split_off(spared) {
                self.stand(place);
            }
        }
    }
}
