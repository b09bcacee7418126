//! Getting hit points and stamina back.

use crate::event::Log;
use crate::ledger::Vitals;
use crate::{Event, NoHealing, TimeUnit};

pub(super) const NIGHT: Event<'static> = Event::TimePassed { count: 8, unit: TimeUnit::Hour };

/// What a night gives of a `gain`: all of it, or half in a bad camp.
pub(super) const fn nights_share(gain: i32, poorly: bool) -> i32 {
    if poorly { gain / 2 } else { gain }
}

/// What some healing offers, before any limit.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub hp: i32,
    pub stamina: i32,
    /// The explanation to give if `hp` is 0.
    pub if_no_hp: NoHealing,
}

impl Offer {
    pub(super) const fn new(hp: i32, stamina: i32) -> Self {
        Self { hp, stamina, if_no_hp: NoHealing::TooLittle }
    }

    pub(super) const fn stamina(stamina: i32) -> Self {
        Self { hp: 0, stamina, if_no_hp: NoHealing::StaminaOnly }
    }

    /// The hit points and stamina that fit. Stamina goes first, because it can lift the cap.
    pub(super) fn fitting(self, vitals: &Vitals<'_>) -> (i32, i32) {
        let stamina = self.stamina.min(vitals.stats.max_stamina - vitals.stamina);
        let cap = vitals.stats.hp_cap(vitals.stamina + stamina);
        let start = if self.hp > 0 { vitals.heals_from() } else { vitals.hp };
        (start.saturating_add(self.hp).min(cap) - vitals.hp, stamina)
    }

    /// The offer of a night: in a bad camp, half of what a good one would really have given.
    pub(super) fn overnight(self, vitals: &Vitals<'_>, poorly: bool) -> Self {
        if !poorly {
            return self;
        }
        // The way up to where healing starts is no gain, and would be given twice.
        let (hp, stamina) = self.fitting(&Vitals { hp: vitals.heals_from(), ..*vitals });
        Self { hp: nights_share(hp, poorly), stamina: nights_share(stamina, poorly), ..self }
    }

    pub(super) fn restore(self, vitals: &mut Vitals<'_>, log: &mut impl Log) {
        let (hp, stamina) = self.fitting(vitals);
        vitals.hp += hp;
        vitals.stamina += stamina;
        let reason = match self.hp {
            _ if vitals.hp == vitals.stats.max_hp => NoHealing::Full,
            0 => self.if_no_hp,
            _ => NoHealing::Capped,
        };
        log.note(Event::Healed {
            hp_offered: self.hp,
            hp_restored: hp,
            stamina_offered: self.stamina,
            stamina_restored: stamina,
            no_hp_because: (hp == 0).then_some(reason),
        });
    }
}
