//! The working of an action.

use std::mem::MaybeUninit;
use std::slice;

use stamina_core::{Event, Expected, Field, Outcome, Problem};

use crate::convert::{ToCore, number};
use crate::error::Fault;
use crate::generated::{event_to_c, event_to_core};
use crate::{STAMINA_MAX_DICE, stamina_event_data, stamina_event_type};

/// No action has more events than this.
pub const STAMINA_MAX_EVENTS: usize = 16;

/// Dice of one size were rolled.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event_rolled {
    /// Their size.
    pub sides: i32,
    /// Their sum, even if a formula takes it away, or the lower of two d20 at disadvantage.
    pub total: i32,
    /// Where their faces start in the `faces` of the stamina_events.
    pub first: u32,
    /// How many there were.
    pub count: u32,
}

/// One line of the working of an action.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_event {
    /// Which event it is.
    pub r#type: MaybeUninit<stamina_event_type>,
    /// Its fields.
    pub data: stamina_event_data,
}

/// The working of an action: its dice, then what the rules made of them, then each value that
/// changed. It holds no pointers, so it can be copied and has nothing to free.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct stamina_events {
    /// How many `items` there are.
    pub count: MaybeUninit<usize>,
    /// The events, in order.
    pub items: [MaybeUninit<stamina_event>; STAMINA_MAX_EVENTS],
    /// What each die showed. The `rolled` events say how many there are.
    pub faces: [MaybeUninit<u8>; STAMINA_MAX_DICE],
}

impl stamina_events {
    #[inline]
    pub(crate) fn fill(&mut self, outcome: &Outcome) {
        let (mut count, mut dice) = (0, 0);
        for event in outcome.events() {
            let r#type = MaybeUninit::new(event.kind().into());
            self.items[count].write(stamina_event { r#type, data: event_to_c(&event, dice) });
            count += 1;
            if let Event::Rolled { faces, .. } = event {
                for (slot, &face) in self.faces[dice..].iter_mut().zip(&*faces) {
                    slot.write(face);
                }
                dice += faces.len();
            }
        }
        self.count.write(count);
    }

    /// The events again, which C may have changed in any way.
    ///
    /// # Safety
    ///
    /// `count` is initialized, and so are the items and the faces that it leads to.
    pub(crate) unsafe fn read(&self) -> Result<Vec<Event<'_>>, Fault> {
        let too_many = || Field("events").invalid(Problem::TooMany { max: STAMINA_MAX_EVENTS });
        // SAFETY: the caller vouches for it, and every type in an event takes any bits.
        unsafe {
            let items = self.items.get(..self.count.assume_init()).ok_or_else(too_many)?;
            let read = |item: &stamina_event| {
                event_to_core(number(item.r#type).to_core(Field("type"))?, &item.data, &self.faces)
            };
            items.iter().map(|item| read(item.assume_init_ref())).collect()
        }
    }
}

impl stamina_event_rolled {
    #[expect(clippy::cast_possible_truncation, reason = "there are at most STAMINA_MAX_DICE faces")]
    pub(crate) fn new(sides: u8, total: i32, first: usize, count: usize) -> Self {
        Self { sides: sides.into(), total, first: first as u32, count: count as u32 }
    }

    /// # Safety
    ///
    /// Those of `all_faces` that it counts are initialized.
    pub(crate) unsafe fn to_core(self, all_faces: &[MaybeUninit<u8>]) -> Result<Event<'_>, Fault> {
        let rest = all_faces.get(self.first as usize..);
        let faces = rest.and_then(|rest| rest.get(..self.count as usize));
        let (Some(faces), Ok(sides)) = (faces, self.sides.try_into()) else {
            let wrong = Problem::NotA(Expected::Other("as an action left it"));
            return Err(Field("rolled").invalid(wrong).into());
        };
        // SAFETY: the caller vouches for them.
        let faces = unsafe { slice::from_raw_parts(faces.as_ptr().cast::<u8>(), faces.len()) };
        Ok(Event::Rolled { sides, faces: faces.into(), total: self.total })
    }
}
