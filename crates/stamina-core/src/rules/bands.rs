//! The five bands into which `pool` and `marks` divide a maximum.

use crate::Condition;
use crate::schema::record;

record! {
    /// The edges between the bands of a maximum. A value on an edge is in the band below it.
    pub struct Bands {
        /// The top of `winded`.
        three_quarters: i32;
        /// The top of `bloodied`.
        half: i32;
        /// The top of `weary`.
        quarter: i32;
    }
}

impl Copy for Bands {}

impl Bands {
    /// The edges are built outwards from the half, so they are not ordinary quarters.
    pub(crate) const fn of(maximum: i32) -> Self {
        let (half, step) = (maximum / 2, step(maximum));
        Self { three_quarters: half + step, half, quarter: half - step }
    }
}

/// The width of the two middle bands, which is also what a surge restores.
pub(super) const fn step(maximum: i32) -> i32 {
    maximum / 2 / 2
}

#[derive(Clone, Copy)]
pub(crate) enum Band {
    Fresh,
    Winded,
    Bloodied,
    Weary,
    Exhausted,
}

impl Band {
    pub(crate) const fn of(value: i32, maximum: i32) -> Self {
        let edges = Bands::of(maximum);
        match value {
            _ if value > edges.three_quarters => Self::Fresh,
            _ if value > edges.half => Self::Winded,
            _ if value > edges.quarter => Self::Bloodied,
            _ if value > 0 => Self::Weary,
            _ => Self::Exhausted,
        }
    }

    /// This band's upper edge, for some maximum.
    pub(super) const fn top(self, maximum: i32) -> i32 {
        let edges = Bands::of(maximum);
        match self {
            Self::Fresh => maximum,
            Self::Winded => edges.three_quarters,
            Self::Bloodied => edges.half,
            Self::Weary => edges.quarter,
            Self::Exhausted => 0,
        }
    }

    pub(super) const fn next_worse(self) -> Self {
        match self {
            Self::Fresh => Self::Winded,
            Self::Winded => Self::Bloodied,
            Self::Bloodied => Self::Weary,
            Self::Weary | Self::Exhausted => Self::Exhausted,
        }
    }
}

impl From<Band> for Condition {
    fn from(band: Band) -> Self {
        match band {
            Band::Fresh => Self::Fresh,
            Band::Winded => Self::Winded,
            Band::Bloodied => Self::Bloodied,
            Band::Weary => Self::Weary,
            Band::Exhausted => Self::Exhausted,
        }
    }
}
