//! What generators need beyond the tables themselves.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Entry, Names, Setting, Type, Variant};
use crate::field::ANY_COUNT;
use crate::{
    Action, ActionKind, ErrorCode, Event, EventKind, MetamagicFeat, Named, Ruleset, Sheet, Status,
};

/// Every named enum that play involves: those in any table, the kinds and the error codes.
pub fn named_enums() -> Vec<&'static Names> {
    let actions = Action::TABLE.iter().flat_map(|action| action.fields);
    let events = Event::TABLE.iter().flat_map(|event| event.fields);
    let entries =
        Sheet::TABLE.fields.iter().chain(Status::TABLE.fields).chain(actions).chain(events);
    let mut all =
        [ErrorCode::TABLE, ActionKind::TABLE, EventKind::TABLE, MetamagicFeat::TABLE].to_vec();
    for entry in entries {
        if let Type::Name(names) = entry.holds
            && all.iter().all(|known| known.ident != names.ident)
        {
            all.push(names);
        }
    }
    all
}

impl Entry {
    /// Its documentation, with its range, its default and its rulesets in words.
    pub fn explained(&self) -> String {
        let ranged = matches!(self.holds, Type::Number) && (self.min..=self.max) != ANY_COUNT;
        let range = ranged.then(|| format!(" From {} to {}.", self.min, self.max));
        let either = matches!(self.holds, Type::Formula)
            .then(|| " A number, or a formula such as `2d6+3`.".into());
        let default = self.default.and_then(|default| match default() {
            Setting::Number(number) => Some(format!(" Default {number}.")),
            Setting::Switch(on) => Some(format!(" Default {on}.")),
            Setting::Name(name) => Some(format!(" Default `{name}`.")),
            Setting::Other => None,
        });
        let parts = [Some(self.doc.into()), either, range, default, under(self.rulesets)];
        parts.into_iter().flatten().collect::<String>().trim().into()
    }
}

impl<Kind> Variant<Kind> {
    /// Its documentation, with its rulesets in words.
    pub fn explained(&self) -> String {
        format!("{}{}", self.doc.trim(), under(self.rulesets).unwrap_or_default())
    }
}

fn under(rulesets: &[Ruleset]) -> Option<String> {
    let names: Vec<String> = rulesets.iter().map(|ruleset| format!("`{ruleset}`")).collect();
    (rulesets != Ruleset::ALL).then(|| format!(" Under {}.", names.join(" and ")))
}
