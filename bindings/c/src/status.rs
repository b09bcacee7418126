//! Everything that a character sheet shows.

use stamina_core::{Bands, Status};

use crate::{CBool, stamina_condition, stamina_down_by, stamina_optional, stamina_ruleset};

/// The edges between the bands of a maximum. A value on an edge is in the band below it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_bands {
    /// Whether the ruleset has these bands. If not, the edges are 0.
    pub present: CBool,
    /// The top of `winded`.
    pub three_quarters: i32,
    /// The top of `bloodied`.
    pub half: i32,
    /// The top of `weary`.
    pub quarter: i32,
}

/// Everything that a character sheet shows. What the ruleset lacks is not present.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_status {
    /// The rules in play.
    pub ruleset: stamina_ruleset,
    /// Current hit points. They go below 0 under `buffer`, or if the sheet has `lowest_hp`.
    pub hp: i32,
    /// Maximum hit points.
    pub max_hp: i32,
    /// The most that healing can reach now. Only `pool` holds it below the maximum.
    pub hp_cap: i32,
    /// How the character is doing.
    pub condition: stamina_condition,
    /// Current stamina, under `buffer` and `pool`.
    pub stamina: stamina_optional,
    /// Maximum stamina, under `buffer` and `pool`.
    pub max_stamina: stamina_optional,
    /// Surges left today, under `pool` and `marks`.
    pub surges: stamina_optional,
    /// Surges in a day, under `pool` and `marks`.
    pub max_surges: stamina_optional,
    /// Marks, under `marks`.
    pub marks: stamina_optional,
    /// The edges of the hit point bands, under `pool` and `marks`.
    pub hp_bands: stamina_bands,
    /// The edges of the stamina bands, under `pool`.
    pub stamina_bands: stamina_bands,
    /// What brought the character down, at 0 hit points or fewer under `pool` and `marks`.
    pub down_by: stamina_down_by,
    /// The DC of the next save against collapse, while spent.
    pub save_dc: stamina_optional,
    /// Actions lost each turn: 0 or 1.
    pub action_penalty: i32,
    /// Temporary hit points, which take a hit first.
    pub temp_hp: i32,
    /// Whether the character is exhausted, unconscious or dead.
    pub down: bool,
}

impl From<Option<Bands>> for stamina_bands {
    fn from(bands: Option<Bands>) -> Self {
        let Some(Bands { three_quarters, half, quarter }) = bands else { return Self::default() };
        Self { present: true.into(), three_quarters, half, quarter }
    }
}

impl From<Status> for stamina_status {
    fn from(status: Status) -> Self {
        Self {
            ruleset: status.ruleset.into(),
            hp: status.hp,
            max_hp: status.max_hp,
            hp_cap: status.hp_cap,
            condition: status.condition.into(),
            stamina: status.stamina.into(),
            max_stamina: status.max_stamina.into(),
            surges: status.surges.into(),
            max_surges: status.max_surges.into(),
            marks: status.marks.into(),
            hp_bands: status.hp_bands.into(),
            stamina_bands: status.stamina_bands.into(),
            down_by: status.down_by.map_or(stamina_down_by::None, Into::into),
            save_dc: status.save_dc.into(),
            action_penalty: status.action_penalty,
            temp_hp: status.temp_hp,
            down: status.down,
        }
    }
}
