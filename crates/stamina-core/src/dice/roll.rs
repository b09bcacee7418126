//! The dice that an action needs. The rules see only their total.

use core::fmt::{self, Display, Formatter};
use core::hash::{Hash, Hasher};
use core::iter::repeat_n;

use arrayvec::ArrayVec;
use rand_core::Rng;

use super::MAX_TERMS;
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

/// How the faces of a set of dice count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Counts {
    #[default]
    Sum,
    Lowest,
    /// Their sum is taken away.
    Minus,
}

/// A set of dice in a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub count: u16,
    pub sides: u8,
    pub counts: Counts,
}

impl Term {
    pub(crate) const fn sum(count: u16, sides: u8) -> Self {
        Self { count, sides, counts: Counts::Sum }
    }

    pub(crate) const fn lowest(count: u16, sides: u8) -> Self {
        Self { count, sides, counts: Counts::Lowest }
    }

    pub(crate) const fn dice(self) -> DieSet {
        DieSet { count: self.count, sides: self.sides }
    }

    /// What the faces come to, before any sign.
    pub(crate) fn total(self, faces: &[u8]) -> i32 {
        let faces = faces.iter().copied().map(i32::from);
        if self.counts == Counts::Lowest { faces.min().unwrap_or(0) } else { faces.sum() }
    }
}

/// All the dice that one action rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// The first term with no dice ends the list.
pub struct Roll([Term; MAX_TERMS]);

impl Hash for Roll {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.terms().for_each(|term| term.hash(state));
    }
}

impl Roll {
    pub(crate) const NONE: Self = Self([Term::sum(0, 0); MAX_TERMS]);

    pub(crate) const fn of(term: Term) -> Self {
        let mut roll = Self::NONE;
        if term.count > 0 {
            roll.0[0] = term;
        }
        roll
    }

    /// This roll and then `term`, if there is room.
    pub(crate) fn and(mut self, term: Term) -> Self {
        if let Some(free) = self.0.iter_mut().find(|own| own.count == 0) {
            *free = term;
        }
        self
    }

    /// Twice as many of each die.
    pub(crate) fn twice(self) -> Self {
        Self(self.0.map(|term| Term { count: 2 * term.count, ..term }))
    }

    /// The sets of dice, in the order in which their faces are given. Often there are none.
    pub fn sets(&self) -> impl Iterator<Item = DieSet> + use<> {
        self.0.into_iter().take_while(|term| term.count > 0).map(Term::dice)
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> {
        self.0.iter().copied().take_while(|term| term.count > 0)
    }

    /// What the rules see of these `faces`.
    pub(crate) fn total(&self, faces: &[u8]) -> i32 {
        let signed = |(term, faces): (Term, _)| match term.counts {
            Counts::Minus => -term.total(faces),
            _ => term.total(faces),
        };
        self.split(faces).map(signed).sum()
    }

    /// Each term with its share of `faces`.
    pub(crate) fn split<'a>(&self, mut faces: &'a [u8]) -> impl Iterator<Item = (Term, &'a [u8])> {
        self.terms()
            .map_while(move |term| Some((term, faces.split_off(..usize::from(term.count))?)))
    }

    pub(crate) fn throw<R: Rng + ?Sized>(&self, rng: &mut R, faces: &mut Faces) {
        // Scaling 56 bits is fair to one part in 10^15. Rejection sampling would never return on
        // a stuck generator, and `rand` does not promise that its own method will stay the same.
        let mut face = |sides: u8| ((rng.next_u64() >> 8) * u64::from(sides)).to_be_bytes()[0] + 1;
        for Term { count, sides, .. } in self.terms() {
            faces.extend((0..count).take(faces.remaining_capacity()).map(|_| face(sides)));
        }
    }

    pub(crate) fn accept(&self, rolls: &[i32], faces: &mut Faces) -> Result<(), Error> {
        if rolls.len() != self.each_die().count() {
            return Err(Error::WrongRollCount { needed: *self, given: rolls.len() });
        }
        for (index, (&face, sides)) in rolls.iter().zip(self.each_die()).enumerate() {
            let shown = u8::try_from(face).ok().filter(|face| (1..=sides).contains(face));
            let kept = shown.and_then(|face| faces.try_push(face).ok());
            kept.ok_or(Error::WrongFace { index, face, sides })?;
        }
        Ok(())
    }

    fn each_die(&self) -> impl Iterator<Item = u8> {
        self.terms().flat_map(|set| repeat_n(set.sides, set.count.into()))
    }
}

impl Display for DieSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_str("no dice");
        }
        let mut sets = self.sets().enumerate();
        sets.try_for_each(|(index, set)| write!(f, "{}{set}", if index > 0 { " and " } else { "" }))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Roll {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.sets().collect::<ArrayVec<_, MAX_TERMS>>())
    }
}
