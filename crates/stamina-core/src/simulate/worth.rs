//! What a fighter expects of its attacks and of each option, against the enemies of one fight.
//!
//! The figures are whole numbers, so that a tie is a tie on every platform. Only their ratios mean
//! anything.

use alloc::vec::Vec;

use super::roster::{Kind, Roster};
use super::{Blow, FighterOption};
use crate::Formula;
use crate::attack::faces_that_hit;

#[derive(Clone)]
pub(super) struct Worth {
    pub first_attack: i64,
    pub all_attacks: i64,
    /// For one target of each option.
    pub options: Vec<i64>,
}

impl Worth {
    pub(super) fn new(kind: &Kind<'_>, enemies: &Roster<'_>) -> Self {
        // The halves of a face on which the damage counts, times twice what of it the enemy can take.
        let against_all = |damage: &Formula, half_faces: &dyn Fn(&Kind<'_>) -> i32| -> i64 {
            let twice_mean = damage.twice_mean();
            let against = |enemy: &Kind<'_>| {
                let taken = twice_mean.min(2 * enemy.character.stats.max_total());
                i64::from(half_faces(enemy) * enemy.listed.count) * i64::from(taken)
            };
            enemies.0.iter().map(against).sum()
        };
        let blow = |Blow { bonus, damage }: &Blow| {
            against_all(damage, &|enemy| 2 * faces_that_hit(*bonus, enemy.listed.armor_class))
        };
        let option = |option: &FighterOption| {
            let half_faces = |enemy: &Kind<'_>| {
                let faces = option.faces_that_land(enemy.listed);
                2 * faces + if option.half { 20 - faces } else { 0 }
            };
            against_all(&option.damage, &half_faces) * i64::from(option.times)
        };
        let attacks = &kind.listed.attacks;
        Self {
            first_attack: attacks.first().map_or(0, blow),
            all_attacks: attacks.iter().map(blow).sum(),
            options: kind.listed.options.iter().map(option).collect(),
        }
    }
}
