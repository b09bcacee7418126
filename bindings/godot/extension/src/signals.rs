//! The signals that `stamina_character_base.gd` declares.

use godot::prelude::*;
use stamina_core::{Condition, Event, Named};

pub(crate) struct Signals {
    damaged: StringName,
    healed: StringName,
    condition_changed: StringName,
    died: StringName,
    changed: StringName,
}

impl Signals {
    pub(crate) fn new() -> Self {
        Self {
            damaged: "damaged".into(),
            healed: "healed".into(),
            condition_changed: "condition_changed".into(),
            died: "died".into(),
            changed: "changed".into(),
        }
    }

    /// Emits those that `events` call for, and then `changed`.
    pub(crate) fn announce<'a>(
        &self,
        mut node: Gd<Object>,
        events: impl IntoIterator<Item = Event<'a>>,
    ) {
        let mut emit = |signal: &StringName, arguments: &[Variant]| {
            // A handler may have freed it.
            if node.is_instance_valid() {
                node.emit_signal(signal, arguments);
            }
        };
        for event in events {
            match event {
                Event::Damaged { amount, absorbed, .. } => {
                    emit(&self.damaged, vslice![amount, absorbed]);
                }
                Event::Healed { hp_restored: hp, stamina_restored: stamina, .. }
                    if hp + stamina > 0 =>
                {
                    emit(&self.healed, vslice![hp, stamina]);
                }
                Event::ConditionChanged { before, after } => {
                    emit(&self.condition_changed, vslice![before.name(), after.name()]);
                    if after == Condition::Dead {
                        emit(&self.died, &[]);
                    }
                }
                _ => {}
            }
        }
        emit(&self.changed, &[]);
    }
}
