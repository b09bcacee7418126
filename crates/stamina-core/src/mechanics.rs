//! What each ruleset has, so that nothing needs to ask which one it is.

use crate::Ruleset;

/// The parts that a ruleset is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate question")]
pub struct Mechanics {
    /// Stamina takes damage before hit points do, and can be spent on rolls and spells.
    pub soaks: bool,
    /// Low stamina caps hit points.
    pub caps: bool,
    /// Hardship adds marks.
    pub marks: bool,
    /// Characters have surges.
    pub surges: bool,
    /// Damage kills, unless a house rule says otherwise. Without this, dying is the base game's.
    pub kills: bool,
}

impl Mechanics {
    pub(crate) const fn stamina(self) -> bool {
        self.soaks || self.caps
    }
}

impl Ruleset {
    /// What this ruleset has.
    pub const fn has(self) -> Mechanics {
        let none =
            Mechanics { soaks: false, caps: false, marks: false, surges: false, kills: false };
        match self {
            Self::Buffer => Mechanics { soaks: true, kills: true, ..none },
            Self::Pool => Mechanics { caps: true, surges: true, ..none },
            Self::Marks => Mechanics { marks: true, surges: true, ..none },
        }
    }
}
