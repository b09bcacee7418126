//! The result of an action.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::dice::Faces;
use crate::event::Log;
use crate::ledger::{Ledger, Vitals};
use crate::rules::buffer::paid_levels_left;
use crate::step::Step;
use crate::{Character, Event, Gauge, Roll};

/// Room for the longest working: a forced march's five lines, three gauges and the condition.
type Working = ArrayVec<Event<'static>, 10>;

/// The character after an action, and the events that explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The character as the action left it.
    pub character: Character,
    roll: Roll,
    faces: Faces,
    working: Working,
}

impl Outcome {
    /// Resolves `step` with the faces that `roll_dice` writes.
    pub(crate) fn new(
        step: &Step<'_>,
        roll_dice: impl FnOnce(&mut Faces) -> Result<(), crate::Error>,
    ) -> Result<Self, crate::Error> {
        let stats = step.before.stats;
        // An outcome is large, so it is filled in place. Made from finished parts, it copies each.
        let mut outcome = Self {
            character: Character { stats: *stats, ledger: Ledger::default() },
            roll: step.roll,
            faces: Faces::new(),
            working: Working::new(),
        };
        roll_dice(&mut outcome.faces)?;
        let ledger = step.resolve(step.roll.total(&outcome.faces), &mut outcome.working);
        note_changes(&step.before, &ledger.vitals(stats), &mut outcome.working);
        outcome.character.ledger = ledger;
        Ok(outcome)
    }

    /// The working, in order.
    ///
    /// ```
    /// use stamina_core::{Action, Character, Event, Ruleset, Sheet};
    ///
    /// let wizard = Character::new(Sheet::new(Ruleset::Buffer, 14, 6))?;
    /// let outcome = wizard.apply_rolls(&Action::damage(9), &[])?;
    /// assert_eq!(
    ///     outcome.events().next(),
    ///     Some(Event::Damaged { amount: 9, absorbed: 6, overflow: 3, overkill: 0 }),
    /// );
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        let rolled = self.roll.split(&self.faces).map(|(term, faces)| Event::Rolled {
            sides: term.sides,
            faces: faces.into(),
            total: term.total(faces),
        });
        let working: &[Event<'_>] = &self.working;
        rolled.chain(working.iter().cloned())
    }

    /// The working, to keep after this outcome is gone.
    ///
    /// ```
    /// use stamina_core::{Action, Character, Dice, Event, Ruleset, Sheet};
    ///
    /// let mut log: Vec<Event> = Vec::new();
    /// let wizard = Character::new(Sheet::new(Ruleset::Buffer, 14, 60))?;
    /// let spell = Action::cast(3, &[]);
    /// log.extend(wizard.apply(&spell, &mut Dice::new(1))?.owned_events());
    /// assert_eq!(log[0].to_string(), "Rolled 3d6: 10 (2, 2, 6).");
    /// # Ok::<(), stamina_core::Error>(())
    /// ```
    pub fn owned_events(&self) -> Vec<Event<'static>> {
        self.events().map(Event::into_owned).collect()
    }
}

impl Log for Working {
    fn note(&mut self, event: Event<'static>) {
        let fitted = self.try_push(event).is_ok();
        debug_assert!(fitted, "the working has outgrown its room");
    }
}

fn note_changes(before: &Vitals<'_>, after: &Vitals<'_>, log: &mut impl Log) {
    let levels_left = |vitals| paid_levels_left(vitals).unwrap_or(0);
    let gauges = [
        (Gauge::Stamina, before.stamina, after.stamina),
        (Gauge::HpCap, before.hp_cap(), after.hp_cap()),
        (Gauge::Hp, before.hp, after.hp),
        (Gauge::Surges, before.surges, after.surges),
        (Gauge::Marks, before.marks, after.marks),
        (Gauge::TempHp, before.temp_hp, after.temp_hp),
        (Gauge::PaidLevelsLeft, levels_left(before), levels_left(after)),
    ];
    for (gauge, before, after) in gauges {
        if before != after {
            log.note(Event::Changed { gauge, before, after });
        }
    }
    let (before, after) = (before.condition(), after.condition());
    if before != after {
        log.note(Event::ConditionChanged { before, after });
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Outcome {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        struct Events<'a>(&'a Outcome);
        impl serde::Serialize for Events<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.events())
            }
        }

        let mut object = serializer.serialize_struct("Outcome", 2)?;
        object.serialize_field("character", &self.character)?;
        object.serialize_field("events", &Events(self))?;
        object.end()
    }
}
