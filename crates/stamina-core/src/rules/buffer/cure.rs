//! Cures under `buffer`: what `heal` and `healSpell` give to each pool.

use super::{has_run_out, split};
use crate::event::Log;
use crate::ledger::Vitals;
use crate::rules::recovery::Offer;
use crate::stats::Stats;
use crate::{Event, HealTarget, NoHealing};

/// Healing that is worth `amount` in the base game.
pub(super) struct Cure {
    amount: i32,
    /// The wounds that its dice or its caster's level allow it to mend.
    mendable: i32,
    /// The explanation to give if it mends none.
    if_no_hp: NoHealing,
    to: HealTarget,
    paid: bool,
    /// Whether the two pools share the amount.
    is_shared: bool,
}

impl Cure {
    pub(super) fn heal(
        stats: &Stats,
        amount: i32,
        [dice, hit_dice]: [i32; 2],
        to: HealTarget,
        paid: bool,
    ) -> Self {
        let rules = &stats.sheet.house_rules;
        let (mendable, if_no_hp) = match dice + hit_dice {
            0 if stats.splits => {
                (split::mendable_without_dice(stats, amount), NoHealing::TooLittle)
            }
            0 => (0, NoHealing::NoDice),
            _ => {
                let by_dice = dice * rules.hp_per_cure_die + hit_dice * rules.hp_per_hit_die;
                let never_mends = stats.splits && by_dice == 0;
                (by_dice, if never_mends { NoHealing::StaminaOnly } else { NoHealing::TooLittle })
            }
        };
        Self { amount, mendable, if_no_hp, to, paid, is_shared: stats.splits }
    }

    pub(super) fn spell(stats: &Stats, caster_level: i32, amount: i32, paid: bool) -> Self {
        let plain = Self::heal(stats, amount, [0, 0], HealTarget::Both, paid);
        let mendable = plain.mendable.max(caster_level);
        // With no amount there is nothing to share, and nothing to limit what the spell mends.
        let is_shared = plain.is_shared && amount > 0;
        Self { mendable, if_no_hp: NoHealing::TooLittle, is_shared, ..plain }
    }

    pub(super) fn give(&self, vitals: &mut Vitals<'_>, log: &mut impl Log) {
        let (stats, had_fallen) = (vitals.stats, vitals.hp <= 0);
        let withheld = self.paid && !stats.sheet.house_rules.paid_cures_restore_stamina;
        let refreshes = self.to != HealTarget::Hp && !withheld;
        let offer = match self.to {
            HealTarget::Stamina => Offer::stamina(self.amount),
            _ if self.is_shared => self.shared(vitals, refreshes),
            _ => self.given_twice(vitals),
        };
        if withheld && offer.stamina > 0 {
            log.note(Event::StaminaWithheld { amount: offer.stamina });
        }
        Offer { stamina: if refreshes { offer.stamina } else { 0 }, ..offer }.restore(vitals, log);
        if stats.splits && had_fallen && vitals.hp > 0 {
            (vitals.saves, vitals.collapsed) = (0, false);
        }
    }

    /// Without the split, a cure mends wounds and also gives its whole amount to stamina.
    fn given_twice(&self, vitals: &Vitals<'_>) -> Offer {
        let Self { amount, mendable, if_no_hp, .. } = *self;
        if vitals.stats.has.kills || vitals.hp > 0 {
            return Offer { hp: mendable, stamina: amount, if_no_hp };
        }
        // Where the base game says who is dying, healing climbs to 0 and then wakes, as it does there.
        let climb = amount.min(-vitals.heals_from());
        let left = amount - climb;
        Offer { hp: mendable.max(climb + left.min(1)), stamina: left, if_no_hp }
    }

    /// With the split, wounds take their part of the amount, and stamina takes the rest.
    fn shared(&self, vitals: &Vitals<'_>, refreshes: bool) -> Offer {
        let (stats, start) = (vitals.stats, vitals.heals_from());
        // Where the base game says who is dying, any cure that would raise them there does here.
        let to_stand = if stats.has.kills { 0 } else { 1 - start };
        let mended = self.mendable.max(to_stand).min(self.amount).min(stats.max_hp - start);
        // One point of stamina is worth more to the spent than one more hit point.
        let spares_a_point = refreshes
            && has_run_out(vitals)
            && mended > 0
            && mended == self.amount
            && start + mended > 1;
        let hp = mended - i32::from(spares_a_point);
        Offer { hp, stamina: self.amount - hp, if_no_hp: self.if_no_hp }
    }
}
