//! The split (`bodyPercent`): hit points and stamina together are the base game's hit points.

use crate::Sheet;
use crate::house_rules::percent;
use crate::ledger::Pools;
use crate::stats::Stats;

/// Healing that rolls no dice counts as one die for each this many points.
const POINTS_PER_DIE: i32 = 5;

/// The two maximums, before any bonus to stamina. `body` is what Constitution gives.
pub(super) fn maximums(sheet: &Sheet, body: i32) -> Pools {
    if let Some(stamina) = sheet.max_stamina {
        return Pools { hp: (sheet.hit_points - stamina).max(1), stamina };
    }
    let hp = body.min(percent(sheet.hit_points, sheet.house_rules.body_percent)).max(1);
    Pools { hp, stamina: sheet.hit_points - hp }
}

/// The wounds that healing of this `amount` may mend, if it has no dice.
pub(super) const fn mendable_without_dice(stats: &Stats, amount: i32) -> i32 {
    amount / POINTS_PER_DIE * stats.sheet.house_rules.hp_per_cure_die
}

/// Shares a `total` of 1 or more between the pools after a change of sheet. The change neither
/// tires the steady nor refreshes the spent if it can be helped, and it keeps the size of the `wound`.
pub(crate) fn share(stats: &Stats, total: i32, had_stamina: bool, wound: i32) -> Pools {
    let stamina = if had_stamina { (total - (stats.max_hp - wound)).max(1) } else { 0 };
    Pools::holding(stats, total, stamina)
}
