//! What a caster can add to a spell.

use crate::schema::named;

/// The most metamagic entries that one spell may carry.
pub const MAX_METAMAGIC: usize = 20;

named! {
    /// A metamagic feat of the d20 reference rules.
    pub enum MetamagicFeat {
        /// Enlarge Spell.
        Enlarge = "enlarge",
        /// Extend Spell.
        Extend = "extend",
        /// Silent Spell.
        Silent = "silent",
        /// Still Spell.
        Still = "still",
        /// Empower Spell.
        Empower = "empower",
        /// Maximize Spell.
        Maximize = "maximize",
        /// Widen Spell.
        Widen = "widen",
        /// Quicken Spell.
        Quicken = "quicken",
    }
}

/// One piece of metamagic: a feat's name, or a number of levels (0 to 100) for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), serde(untagged))]
pub enum Metamagic {
    /// A feat whose cost the rules know.
    Feat(MetamagicFeat),
    /// Any other effect, by the levels that it adds.
    Levels(i32),
}

impl Metamagic {
    /// The levels that this adds to a spell.
    pub const fn levels(self) -> i32 {
        use MetamagicFeat::{Empower, Enlarge, Extend, Maximize, Quicken, Silent, Still, Widen};
        match self {
            Self::Feat(Enlarge | Extend | Silent | Still) => 1,
            Self::Feat(Empower) => 2,
            Self::Feat(Maximize | Widen) => 3,
            Self::Feat(Quicken) => 4,
            Self::Levels(levels) => levels,
        }
    }
}

impl From<MetamagicFeat> for Metamagic {
    fn from(feat: MetamagicFeat) -> Self {
        Self::Feat(feat)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Metamagic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Feat(feat) => feat.serialize(serializer),
            Self::Levels(levels) if serializer.is_human_readable() => levels.serialize(serializer),
            // A binary format may be unable to tell a number from a name.
            Self::Levels(levels) => serializer.collect_str(levels),
        }
    }
}
