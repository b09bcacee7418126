//! Values that may be missing.
//!
//! C accepts `.max_stamina = 40`, and puts the 40 in the first member of the struct. So the first
//! member, `bare`, exists only to catch that mistake and make it an error.

use stamina_core::{Bands, Field, HitDie};

use crate::CBool;
use crate::convert::ToCore;
use crate::error::Fault;

/// A number that may be missing. All zeros is missing; STAMINA_SOME gives one that is there.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_optional {
    /// Leave it 0. A number given without STAMINA_SOME lands here, and is refused.
    pub bare: i32,
    /// The value. The library writes 0 when there is none.
    pub value: i32,
    /// Whether there is a value.
    pub present: CBool,
}

/// A switch that may be missing. All zeros is missing; STAMINA_SOME gives one that is there.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct stamina_optional_bool {
    /// Leave it false. A `true` given without STAMINA_SOME lands here, and is refused.
    pub bare: CBool,
    /// The value.
    pub value: CBool,
    /// Whether there is a value.
    pub present: CBool,
}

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

impl ToCore<Option<i32>> for stamina_optional {
    #[inline]
    fn to_core(self, field: Field) -> Result<Option<i32>, Fault> {
        if self.bare != 0 {
            return Err(Fault::Bare(field));
        }
        Ok(bool::from(self.present).then_some(self.value))
    }
}

impl ToCore<Option<HitDie>> for stamina_optional {
    fn to_core(self, field: Field) -> Result<Option<HitDie>, Fault> {
        let sides: Option<i32> = self.to_core(field)?;
        Ok(sides.map(HitDie::try_from).transpose()?)
    }
}

impl ToCore<Option<bool>> for stamina_optional_bool {
    #[inline]
    fn to_core(self, field: Field) -> Result<Option<bool>, Fault> {
        let [bare, value] = [self.bare, self.value].map(|flag| bool::from(flag).into());
        let number: Option<i32> =
            stamina_optional { bare, value, present: self.present }.to_core(field)?;
        Ok(number.map(|number| number != 0))
    }
}

impl From<Option<i32>> for stamina_optional {
    fn from(value: Option<i32>) -> Self {
        Self { bare: 0, value: value.unwrap_or(0), present: value.is_some().into() }
    }
}

impl From<Option<bool>> for stamina_optional_bool {
    fn from(value: Option<bool>) -> Self {
        let (value, present) = (value.unwrap_or(false).into(), value.is_some().into());
        Self { bare: false.into(), value, present }
    }
}

impl From<Option<HitDie>> for stamina_optional {
    fn from(die: Option<HitDie>) -> Self {
        die.map(|die| i32::from(die.sides())).into()
    }
}

impl From<Option<Bands>> for stamina_bands {
    fn from(bands: Option<Bands>) -> Self {
        let Some(Bands { three_quarters, half, quarter }) = bands else { return Self::default() };
        Self { present: true.into(), three_quarters, half, quarter }
    }
}
