//! The dice that an action needs. The rules see only their total.

use core::fmt::{self, Display, Formatter};
use core::iter::repeat_n;

use arrayvec::ArrayVec;
use rand_core::Rng;

use crate::Error;

/// The most dice that an action rolls: a 10th-level spell with 100 levels of metamagic, and its
/// plain cost on top.
pub const MAX_DICE: usize = 1010;

pub(crate) type Faces = ArrayVec<u8, MAX_DICE>;

/// Some dice of one size, such as 9d6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DieSet {
    /// How many dice.
    pub count: u16,
    /// The sides of each.
    pub sides: u8,
}

/// A set of dice, and how its faces count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub dice: DieSet,
    /// Only the lowest face counts, rather than the sum.
    pub keep_lowest: bool,
}

impl Term {
    pub(crate) const fn sum(count: u16, sides: u8) -> Self {
        Self { dice: DieSet { count, sides }, keep_lowest: false }
    }

    pub(crate) const fn lowest(count: u16, sides: u8) -> Self {
        Self { dice: DieSet { count, sides }, keep_lowest: true }
    }

    pub(crate) fn total(self, faces: &[u8]) -> i32 {
        let faces = faces.iter().copied().map(i32::from);
        if self.keep_lowest { faces.min().unwrap_or(0) } else { faces.sum() }
    }
}

/// All the dice that one action rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Roll([Term; 2]);

impl Roll {
    pub(crate) const NONE: Self = Self([Term::sum(0, 0); 2]);

    pub(crate) const fn of(term: Term) -> Self {
        Self([term, Term::sum(0, 0)])
    }

    pub(crate) const fn both(first: Term, second: Term) -> Self {
        Self([first, second])
    }

    /// The sets of dice, in the order in which their faces are given. Often there are none.
    pub fn sets(&self) -> impl Iterator<Item = DieSet> + use<> {
        self.terms().map(|term| term.dice)
    }

    pub(crate) fn terms(self) -> impl Iterator<Item = Term> {
        self.0.into_iter().filter(|term| term.dice.count > 0)
    }

    /// Each term with its share of `faces`.
    pub(crate) fn split(self, mut faces: &[u8]) -> impl Iterator<Item = (Term, &[u8])> {
        self.terms()
            .map_while(move |term| Some((term, faces.split_off(..usize::from(term.dice.count))?)))
    }

    pub(crate) fn throw<R: Rng + ?Sized>(self, rng: &mut R, faces: &mut Faces) {
        // Scaling 56 bits is fair to one part in 10^15. Rejection sampling would never return on
        // a stuck generator, and `rand` does not promise that its own method will stay the same.
        let face = |sides: u8| ((rng.next_u64() >> 8) * u64::from(sides)).to_be_bytes()[0] + 1;
        faces.extend(self.each_die().take(MAX_DICE).map(face));
    }

    pub(crate) fn accept(self, rolls: &[i32], faces: &mut Faces) -> Result<(), Error> {
        if rolls.len() != self.each_die().count() {
            return Err(Error::WrongRollCount { needed: self, given: rolls.len() });
        }
        for (index, (&face, sides)) in rolls.iter().zip(self.each_die()).enumerate() {
            let shown = u8::try_from(face).ok().filter(|face| (1..=sides).contains(face));
            let kept = shown.and_then(|face| faces.try_push(face).ok());
            kept.ok_or(Error::WrongFace { index, face, sides })?;
        }
        Ok(())
    }

    fn each_die(self) -> impl Iterator<Item = u8> {
        self.sets().flat_map(|set| repeat_n(set.sides, set.count.into()))
    }
}

impl Display for DieSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut sets = self.sets();
        match (sets.next(), sets.next()) {
            (None, _) => f.write_str("no dice"),
            (Some(only), None) => only.fmt(f),
            (Some(first), Some(second)) => write!(f, "{first} and {second}"),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Roll {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.sets())
    }
}
