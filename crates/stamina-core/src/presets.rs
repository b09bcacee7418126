//! House rules that suit a base game. The manual gives the measurements that chose them.

use crate::HouseRules;
use crate::schema::named;

named! {
    /// A set of house rules to start from. Each suits all three rulesets.
    pub enum Preset {
        /// The rules as written, which let a caster heal a party without limit.
        AsWritten = "asWritten",
        /// For 5th edition.
        FifthEdition = "fifthEdition",
        /// For Pathfinder and 3.5.
        Pathfinder = "pathfinder",
        /// For 4th edition.
        FourthEdition = "fourthEdition",
        /// For old-school games.
        OldSchool = "oldSchool",
    }
}

impl Preset {
    /// Its house rules.
    pub fn house_rules(self) -> HouseRules {
        let for_any_campaign = HouseRules {
            body_percent: 20,
            hp_per_constitution: 1,
            base_game_dying: true,
            // The split adds nothing to a hero, so every round lost to a collapse makes a fight
            // harder than it was written. These DCs spare the first round and then climb fast.
            save_dc: 0,
            save_dc_step: 6,
            march_hours: 8,
            hardship_wounds: false,
            exertion_well_spends: false,
            minimum_recovery: 1,
            // An eighth, rounded up so that Constitution 8 gains a point from an hour.
            rest_percent: 13,
            ..HouseRules::default()
        };
        match self {
            Self::AsWritten => HouseRules::default(),
            Self::FifthEdition => HouseRules {
                highest_paid_spell: 5,
                paid_levels_percent: 40,
                sleep_heals_percent: 50,
                surge_percent: 30,
                minimum_recovery: 2,
                ..for_any_campaign
            },
            Self::Pathfinder => HouseRules {
                paid_levels_percent: 40,
                sleep_heals_percent: 10,
                surge_percent: 30,
                ..for_any_campaign
            },
            Self::FourthEdition => HouseRules {
                highest_paid_spell: 0,
                hp_per_hit_die: 1,
                rest_percent: 15,
                sleep_heals_percent: 25,
                surge_percent: 60,
                ..for_any_campaign
            },
            Self::OldSchool => {
                HouseRules { paid_levels_percent: 33, surge_percent: 20, ..for_any_campaign }
            }
        }
    }
}
