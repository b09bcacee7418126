//! A character and the node that it belongs to.
//!
//! No lock is held while the node's scripts run, since a handler may act on the character again.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use godot::classes::GDScript;
use godot::prelude::*;
use stamina_core::{Action, Character, Error, Event, Outcome};
use stamina_json::Failure;

use crate::input::read;
use crate::kept::Kept;
use crate::output::write;
use crate::results::Results;
use crate::signals::Signals;

/// Lets a `Callable` hold Godot's values, and be called from whichever thread has the node.
pub(crate) struct Threadsafe<T>(pub(crate) T);

// SAFETY: it holds only handles whose references Godot counts atomically, and whatever changes is
// behind a mutex. As with any node, a game must not use one character from two threads at once.
unsafe impl<T> Send for Threadsafe<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Threadsafe<T> {}

impl<T> Deref for Threadsafe<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Ignores poisoning: every change is one assignment, so a panic leaves nothing half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct CharacterNode {
    node: Gd<Object>,
    signals: Signals,
    kept: Mutex<Kept>,
    results: Mutex<Results>,
}

impl CharacterNode {
    pub(crate) fn new(node: Gd<Object>, result: Gd<GDScript>) -> Self {
        let results = Mutex::new(Results::new(result));
        Self { signals: Signals::new(node.clone()), node, kept: Mutex::default(), results }
    }

    pub(crate) fn kept(&self) -> MutexGuard<'_, Kept> {
        lock(&self.kept)
    }

    /// The character, or what is wrong with its sheet.
    pub(crate) fn character(&self) -> Result<Character, Failure> {
        copied(&*self.ready()?)
    }

    /// Takes an action, and gives its `StaminaResult`.
    pub(crate) fn take(&self, asked: Result<(Action<'_>, Option<Vec<i32>>), Error>) -> Variant {
        let taken = || -> Result<Outcome, Failure> {
            let mut kept = self.ready()?;
            let (action, rolls) = asked?;
            kept.take(&action, rolls.as_deref())
        };
        match taken() {
            Ok(ref outcome) => {
                let former = outcome.events().find_map(|event| match event {
                    Event::ConditionChanged { before, .. } => Some(before),
                    _ => None,
                });
                self.signals.announce(outcome.events(), former, || self.kept().condition());
                lock(&self.results).worked(outcome)
            }
            Err(failure) => lock(&self.results).failed(failure),
        }
    }

    /// Becomes `next`, and has the node take its sheet. Only `changed` is emitted.
    pub(crate) fn replace(&self, next: &Character) {
        self.adopt(next);
        self.signals.announce_change();
    }

    /// As [`Self::replace`], but `next` is the same character, so a new condition is announced too.
    pub(crate) fn advance(&self, next: &Character) {
        let before = self.adopt(next);
        self.announce(before.as_ref());
    }

    /// Makes `change`, and then follows the node's sheet if the character is in use.
    pub(crate) fn refresh(&self, change: impl FnOnce(&mut Kept)) {
        let mut kept = self.kept();
        let (before, played) = (kept.current().map(|it| it.ok().copied()), kept.played());
        change(&mut kept);
        drop(kept);
        let Some(before) = before else {
            return self.signals.announce_change();
        };
        self.follow();
        if self.checked().is_ok_and(|after| before != Some(after)) {
            self.announce(before.or(played).as_ref());
        }
    }

    /// The lock on a character that has a valid sheet.
    fn ready(&self) -> Result<MutexGuard<'_, Kept>, Error> {
        let kept = self.started();
        let Some(Err(fault)) = kept.current() else { return Ok(kept) };
        let fault = fault.clone();
        drop(kept);
        self.call("_report_bad_sheet", vslice![fault.to_string()]);
        Err(fault)
    }

    /// The lock, once the node's sheet has been read.
    fn started(&self) -> MutexGuard<'_, Kept> {
        let kept = self.kept();
        if kept.current().is_some() {
            return kept;
        }
        drop(kept);
        self.follow();
        self.kept()
    }

    /// As [`Self::character`], but an invalid sheet is not reported.
    pub(crate) fn checked(&self) -> Result<Character, Failure> {
        copied(&self.started())
    }

    /// The character or, while its sheet is invalid, the one whose losses are being kept.
    pub(crate) fn latest(&self) -> Option<Character> {
        self.checked().ok().or_else(|| self.kept().played())
    }

    fn call(&self, method: &str, arguments: &[Variant]) -> Variant {
        let alive = self.node.is_instance_valid().then(|| self.node.clone());
        alive.map(|mut node| node.call(method, arguments)).unwrap_or_default()
    }

    fn follow(&self) {
        let sheet = read(&self.call("_sheet_fields", &[]), "sheet");
        self.kept().follow(sheet);
    }

    /// Gives the character that was replaced. A shared sheet is kept while it still fits.
    fn adopt(&self, next: &Character) -> Option<Character> {
        let before = self.latest();
        let fits = self.checked().is_ok_and(|it| it.sheet() == next.sheet());
        self.kept().replace(*next);
        if !fits {
            self.call("_adopt_sheet", &[write(next.sheet())]);
        }
        before
    }

    fn announce(&self, before: Option<&Character>) {
        let former = before.map(|it| it.status().condition);
        self.signals.announce([], former, || self.kept().condition());
    }
}

fn copied(kept: &Kept) -> Result<Character, Failure> {
    Ok(*kept.current().ok_or(Failure::Bug)?.map_err(Error::clone)?)
}
