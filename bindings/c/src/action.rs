//! What can happen to a character.

use arrayvec::ArrayVec;
use stamina_core::{Action, Expected, Field, MAX_METAMAGIC, Metamagic, Problem};

use crate::convert::ToCore;
use crate::error::Fault;
use crate::generated::action_to_core;
use crate::stamina_action_data;
use crate::value::array;

/// One piece of metamagic: a feat, or a number of levels for any other effect.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_metamagic {
    /// A stamina_feat constant.
    pub feat: u32,
    /// From 0 to 100 without a feat, and 0 with one.
    pub levels: i32,
}

/// Something that a character does or endures. Start each from all zeros. Numbers are from 0 to
/// 1,000,000 unless a field says otherwise.
#[repr(C)]
#[derive(Clone)]
pub struct stamina_action {
    /// A stamina_action_type constant.
    pub r#type: u32,
    /// Its fields.
    pub data: stamina_action_data,
}

/// Room for a spell's metamagic in the core's form, so that converting it does not allocate.
pub(crate) type MetamagicRoom = ArrayVec<Metamagic, MAX_METAMAGIC>;

impl stamina_action {
    /// Runs `body` with the core's form of this action.
    ///
    /// # Safety
    ///
    /// The member of `data` that `type` names is initialized, and any pointer in it is null or valid.
    #[inline]
    pub(crate) unsafe fn with<T>(
        &self,
        body: impl FnOnce(Action<'_>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        // SAFETY: the caller vouches for it.
        unsafe { action_to_core(self.r#type.to_core(Field("type"))?, &self.data, body) }
    }

    /// # Safety
    ///
    /// As [`with`](Self::with).
    pub(crate) unsafe fn to_core(&self) -> Result<Action<'static>, Fault> {
        // SAFETY: the caller vouches for it.
        unsafe { self.with(|action| Ok(action.into_owned())) }
    }
}

/// # Safety
///
/// `entries` is null, or points to `count` of them.
pub(crate) unsafe fn metamagic(
    entries: *const stamina_metamagic,
    count: usize,
    room: &mut MetamagicRoom,
) -> Result<&[Metamagic], Fault> {
    let field = Field("metamagic");
    // SAFETY: the caller vouches for it.
    for entry in unsafe { array(entries, count, field, MAX_METAMAGIC) }? {
        room.push(match entry.feat.to_core(field)? {
            None => Metamagic::Levels(entry.levels),
            Some(feat) if entry.levels == 0 => Metamagic::Feat(feat),
            Some(_) => {
                let wrong = Problem::NotA(Expected::Other("a feat or levels, but not both"));
                return Err(field.invalid(wrong).into());
            }
        });
    }
    Ok(room)
}
