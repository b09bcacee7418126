//! The signals that `stamina_character_base.gd` declares.

use std::sync::Mutex;

use godot::prelude::*;
use stamina_core::{Condition, Event, Named};

use crate::node::lock;

pub(crate) struct Signals {
    node: Gd<Object>,
    /// The condition that listeners know of, while a change from it is still to be announced.
    known: Mutex<Option<Condition>>,
    damaged: StringName,
    healed: StringName,
    condition_changed: StringName,
    died: StringName,
    changed: StringName,
}

impl Signals {
    pub(crate) fn new(node: Gd<Object>) -> Self {
        Self {
            node,
            known: Mutex::default(),
            damaged: "damaged".into(),
            healed: "healed".into(),
            condition_changed: "condition_changed".into(),
            died: "died".into(),
            changed: "changed".into(),
        }
    }

    /// Announces `events`, then the move from the `former` condition if any, and then `changed`.
    ///
    /// A handler may act on the character, so `current` is asked for its condition at the last
    /// moment. Otherwise `died` could follow a handler that had saved it.
    pub(crate) fn announce<'a>(
        &self,
        events: impl IntoIterator<Item = Event<'a>>,
        former: Option<Condition>,
        current: impl Fn() -> Option<Condition>,
    ) {
        if let Some(former) = former {
            lock(&self.known).get_or_insert(former);
        }
        for event in events {
            match event {
                Event::Damaged { amount, absorbed, .. } => {
                    self.emit(&self.damaged, vslice![amount, absorbed]);
                }
                Event::Healed { hp_restored: hp, stamina_restored: stamina, .. }
                    if hp + stamina > 0 =>
                {
                    self.emit(&self.healed, vslice![hp, stamina]);
                }
                _ => {}
            }
        }
        if former.is_some() {
            self.announce_condition(current);
        }
        self.announce_change();
    }

    pub(crate) fn announce_change(&self) {
        self.emit(&self.changed, &[]);
    }

    fn announce_condition(&self, current: impl Fn() -> Option<Condition>) {
        let known = lock(&self.known).take();
        if let Some((before, after)) = known.zip(current())
            && before != after
        {
            self.emit(&self.condition_changed, vslice![before.name(), after.name()]);
            if after == Condition::Dead && current() == Some(after) {
                self.emit(&self.died, &[]);
            }
        }
    }

    fn emit(&self, signal: &StringName, arguments: &[Variant]) {
        // A handler may have freed it.
        if self.node.is_instance_valid() {
            self.node.clone().emit_signal(signal, arguments);
        }
    }
}
