//! The `StaminaResult` of an action.
//!
//! Making an object and its events costs Godot many times what the rules do, and most games look
//! at neither. So the events are written when they are first read, and a result that nothing
//! refers to any more is used again.

use std::sync::{Arc, Mutex};

use godot::classes::GDScript;
use godot::prelude::*;
use stamina_core::{Event, Outcome};
use stamina_json::Failure;

use crate::node::{Threadsafe, lock};
use crate::output::{answer, write};

/// Two, since a variable that is assigned in a loop still holds one result while the next is made.
const SPARES: usize = 2;

pub(crate) struct Results {
    script: Gd<GDScript>,
    spares: Vec<Spare>,
}

struct Spare {
    result: Gd<RefCounted>,
    working: Arc<Threadsafe<Mutex<Working>>>,
}

struct Working {
    events: Vec<Event<'static>>,
    written: Option<Variant>,
}

impl Results {
    pub(crate) fn new(script: Gd<GDScript>) -> Self {
        Self { script, spares: Vec::new() }
    }

    pub(crate) fn failed(&mut self, failure: Failure) -> Variant {
        self.script.instantiate(vslice![answer(Err(failure))])
    }

    pub(crate) fn worked(&mut self, outcome: &Outcome) -> Variant {
        let working = Working { events: outcome.owned_events(), written: None };
        if let Some(spare) = self.spares.iter().find(|it| it.result.get_reference_count() == 1) {
            *lock(&spare.working) = working;
            return spare.result.to_variant();
        }
        let working = Arc::new(Threadsafe(Mutex::new(working)));
        let unread = Arc::clone(&working);
        let events = Callable::from_sync_fn("events", move |_| lock(&unread).read());
        let result = self.script.instantiate(vslice![events]);
        self.spares.truncate(SPARES - 1);
        self.spares.insert(0, Spare { result: result.to(), working });
        result
    }
}

impl Working {
    fn read(&mut self) -> Variant {
        self.written.get_or_insert_with(|| write(&self.events)).clone()
    }
}
