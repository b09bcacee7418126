//! From what C gave to what the core takes, one field at a time.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use stamina_core::read::Listed;
use stamina_core::{Error, Expected, Field, Formula, Named, Problem};

use crate::CBool;
use crate::error::Fault;
use crate::value::{array, required};

/// For the `dice` of a heal with a formula, when none of them are a cure's. There, 0 is all of them.
pub const STAMINA_NO_DICE: i32 = -2_147_483_647;

/// A C value that stands for a `T`.
pub(crate) trait ToCore<T> {
    /// Checks the value, which errors will call `field`.
    fn to_core(self, field: Field) -> Result<T, Fault>;
}

/// A core enum that has constants in C, numbered in order.
pub(crate) trait Numbered: Named {
    /// The name of the C type.
    const FAMILY: &str;
    /// The number of the first variant.
    const FIRST: u32;
}

impl ToCore<i32> for i32 {
    fn to_core(self, _: Field) -> Result<i32, Fault> {
        Ok(self)
    }
}

impl ToCore<Option<i32>> for i32 {
    fn to_core(self, _: Field) -> Result<Option<i32>, Fault> {
        Ok((self != 0).then_some(if self == STAMINA_NO_DICE { 0 } else { self }))
    }
}

impl ToCore<bool> for CBool {
    fn to_core(self, _: Field) -> Result<bool, Fault> {
        Ok(self.into())
    }
}

impl<T: Numbered> ToCore<T> for u32 {
    fn to_core(self, field: Field) -> Result<T, Fault> {
        match T::ALL.get(self.wrapping_sub(T::FIRST) as usize) {
            Some(&variant) => Ok(variant),
            None => Err(Fault::NoSuchConstant { field, value: self, family: T::FAMILY }),
        }
    }
}

impl<T: Numbered> ToCore<Option<T>> for u32 {
    fn to_core(self, field: Field) -> Result<Option<T>, Fault> {
        (self != 0).then(|| self.to_core(field)).transpose()
    }
}

impl<'a> ToCore<Cow<'a, str>> for Option<&'a str> {
    fn to_core(self, _: Field) -> Result<Cow<'a, str>, Fault> {
        Ok(self.unwrap_or_default().into())
    }
}

/// The number in a member that the header declares as an enum, and that C may have set to anything.
///
/// # Safety
///
/// It is initialized.
pub(crate) unsafe fn number<Enum: Copy>(constant: MaybeUninit<Enum>) -> u32 {
    const { assert!(size_of::<Enum>() == size_of::<u32>()) };
    // SAFETY: the sizes agree, and the caller vouches for the rest.
    unsafe { std::mem::transmute_copy(&constant) }
}

/// A C string, unless it is null.
///
/// # Safety
///
/// `text` is null, or a C string that stays as it is for `'a`.
pub(crate) unsafe fn text<'a>(text: *const c_char, field: Field) -> Result<Option<&'a str>, Fault> {
    // SAFETY: it is not null, and the caller vouches for the rest.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str()).transpose();
    Ok(text.map_err(|_| field.invalid(Problem::NotA(Expected::Other("UTF-8 text"))))?)
}

/// The amount of an action: the formula that is `given`, or else the `number`.
///
/// # Safety
///
/// As [`text`].
#[inline]
pub(crate) unsafe fn formula(
    given: *const c_char,
    number: i32,
    field: Field,
) -> Result<Formula, Fault> {
    // Most actions have none, and should not pay for a call.
    if given.is_null() {
        return Ok(number.into());
    }
    if number != 0 {
        return Err(field.invalid(Problem::ConflictsWith(Field("formula"))).into());
    }
    // SAFETY: the caller vouches for it.
    Ok(Formula::parse(unsafe { text(given, field) }?.unwrap_or_default(), field)?)
}

/// A formula or a plain number, as text.
///
/// # Safety
///
/// As [`text`].
pub(crate) unsafe fn amount(given: *const c_char, field: Field) -> Result<Formula, Fault> {
    // SAFETY: the caller vouches for it.
    let given = required(unsafe { text(given, field) }?, field.name())?;
    Ok(given.parse::<i32>().map(Formula::from).or_else(|_| Formula::parse(given, field))?)
}

/// What `convert` makes of each entry of a C array. One that is too long is refused unread.
///
/// # Safety
///
/// As [`array`].
pub(crate) unsafe fn list<C, T: Listed>(
    entries: *const C,
    count: usize,
    list: Field,
    convert: impl Fn(&C) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    if count > T::MOST {
        return Err(Error::TooMany { list, max: T::MOST }.into());
    }
    // SAFETY: the caller vouches for it.
    let entries = unsafe { array(entries, count, list, T::MOST) }?.iter().enumerate();
    let convert = |(index, entry)| {
        convert(entry).map_err(|fault| Fault::InList { list, index, fault: fault.into() })
    };
    entries.map(convert).collect()
}
