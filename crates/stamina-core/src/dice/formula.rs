//! Dice formulas, such as `2d6+3`. Every binding and form reads them with this parser.

use core::fmt::{self, Display, Formatter};
use core::iter::Peekable;
use core::str::{Chars, FromStr};

use super::{Counts, Roll, Term};
use crate::read::{Input, Read};
use crate::{Error, Expected, Field, MAX_NUMBER, Problem};

/// The most terms in a formula.
pub const MAX_TERMS: usize = 8;
/// The most dice in a formula.
const MOST_DICE: i32 = 1000;
/// The most characters, spaces included.
const LONGEST: usize = 1000;

/// An amount: a formula with dice, or a plain number. A total below 0 is 0.
///
/// ```
/// use stamina_core::Formula;
///
/// let greatsword: Formula = "2D6 + 4 - 1".parse()?;
/// assert_eq!((greatsword.to_string().as_str(), greatsword.dice_count()), ("2d6+3", 2));
/// assert_eq!(Formula::from(9).dice_count(), 0);
/// # Ok::<(), stamina_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    pub(crate) roll: Roll,
    pub(crate) bonus: i32,
}

impl Formula {
    /// Reads up to 8 numbers and sets of dice, joined by `+` or `-`. Errors call it `field`.
    ///
    /// # Errors
    ///
    /// It is not such a formula, has no dice, or passes a limit.
    pub fn parse(text: &str, field: Field) -> Result<Self, Error> {
        if text.chars().nth(LONGEST).is_some() {
            return Err(field.invalid(Problem::TooLong { max: LONGEST }));
        }
        let parsed = Parser(text.chars().peekable()).formula();
        parsed.map_err(|expected| field.invalid(Problem::NotA(Expected::Other(expected))))
    }

    /// How many dice it rolls.
    pub fn dice_count(&self) -> i32 {
        self.roll.sets().map(|set| i32::from(set.count)).sum()
    }

    /// The amount, when its dice come to `rolled`.
    pub(crate) fn amount(&self, rolled: i32) -> i32 {
        (rolled + self.bonus).max(0)
    }

    /// Twice its mean, which is whole. It is 0 if the dice on average leave less than that.
    pub(crate) fn twice_mean(&self) -> i32 {
        let term = |term: Term| {
            let twice = i32::from(term.count) * (i32::from(term.sides) + 1);
            if term.counts == Counts::Minus { -twice } else { twice }
        };
        (self.roll.terms().map(term).sum::<i32>() + 2 * self.bonus).max(0)
    }

    /// A plain number, unless it has dice.
    pub fn number(&self) -> Option<i32> {
        self.roll.terms().next().is_none().then_some(self.bonus)
    }
}

const FORMULA: &str = "a whole number, or a dice formula such as 2d6+3";

struct Parser<'a>(Peekable<Chars<'a>>);

impl Parser<'_> {
    /// A failure is the phrase for what was expected.
    fn formula(&mut self) -> Result<Formula, &'static str> {
        let (mut formula, mut counts) = (Formula::from(0), Counts::Sum);
        for _ in 0..MAX_TERMS {
            self.term(counts, &mut formula)?;
            counts = match self.symbol(|_| true) {
                Some('+') => Counts::Sum,
                // Rule books print the minus as a dash.
                Some('-' | '\u{2212}' | '\u{2013}') => Counts::Minus,
                None if formula.roll != Roll::NONE => return Ok(formula),
                _ => return Err(FORMULA),
            };
        }
        Err("a formula of at most 8 terms")
    }

    fn term(&mut self, counts: Counts, formula: &mut Formula) -> Result<(), &'static str> {
        let number = self.number();
        if self.symbol(|letter| matches!(letter, 'd' | 'D')).is_none() {
            let number = number.ok_or(FORMULA)?;
            formula.bonus += if counts == Counts::Minus { -number } else { number };
            let fits = number.max(formula.bonus.abs()) <= MAX_NUMBER;
            return fits.then_some(()).ok_or("a formula whose numbers come to at most 1000000");
        }
        let sides = u8::try_from(self.number().ok_or(FORMULA)?).ok().filter(|&sides| sides > 0);
        let sides = sides.ok_or("a formula whose dice have from 1 to 255 sides")?;
        let room = 1..=MOST_DICE - formula.dice_count();
        let count = Some(number.unwrap_or(1)).filter(|count| room.contains(count));
        let count = count.and_then(|count| count.try_into().ok());
        let count = count.ok_or("a formula of from 1 to 1000 dice")?;
        formula.roll = formula.roll.and(Term { count, sides, counts });
        Ok(())
    }

    fn skip_spaces(&mut self) {
        while self.0.next_if(|letter| letter.is_whitespace()).is_some() {}
    }

    fn symbol(&mut self, wanted: fn(char) -> bool) -> Option<char> {
        self.skip_spaces();
        self.0.next_if(|&letter| wanted(letter))
    }

    /// A space ends a number, so that `1 2d6` is refused and not taken for `12d6`.
    fn number(&mut self) -> Option<i32> {
        self.skip_spaces();
        let mut number = None;
        while let Some(digit) = self.0.next_if(char::is_ascii_digit) {
            let so_far = number.unwrap_or(0).min(MAX_NUMBER);
            number = Some(so_far * 10 + (digit as i32 - '0' as i32));
        }
        number
    }
}

impl From<i32> for Formula {
    fn from(bonus: i32) -> Self {
        Self { roll: Roll::NONE, bonus }
    }
}

impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, Field("formula"))
    }
}

impl Read for Formula {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        if input.number().is_some() {
            return i32::read(input, field).map(Self::from);
        }
        Self::parse(&input.text(LONGEST + 1).unwrap_or_default(), field)
    }
}

impl Display for Formula {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A formula cannot start with a sign, so a number goes first where the dice would.
        let leads = self.roll.terms().next().is_none_or(|term| term.counts == Counts::Minus);
        match (leads, self.number()) {
            (_, Some(number)) => return number.fmt(f),
            (true, _) => self.bonus.max(0).fmt(f)?,
            _ => {}
        }
        for (index, term) in self.roll.terms().enumerate() {
            let plus = if index > 0 { "+" } else { "" };
            write!(f, "{}{}", if term.counts == Counts::Minus { "-" } else { plus }, term.dice())?;
        }
        match self.bonus {
            bonus if bonus < 0 || (bonus > 0 && !leads) => write!(f, "{bonus:+}"),
            _ => Ok(()),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Formula {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) if serializer.is_human_readable() => number.serialize(serializer),
            _ => serializer.collect_str(self),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Formula {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::serial::read_value(from, "formula")
    }
}
