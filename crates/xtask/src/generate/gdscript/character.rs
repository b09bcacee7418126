//! The node: a property for each score and each part of the status, and a method for each action.

use stamina_core::schema::{Entry, Type, Variant};
use stamina_core::{Action, ActionKind, Sheet, Status};

use super::{class, default, exported, help, properties, starting, typed};
use crate::generate::text::{each, snake};

pub(super) fn script() -> String {
    let about = "A character under the Stamina rules, with a method for each action.";
    let parts = Status::TABLE.fields.iter().enumerate().filter(|(_, part)| !is_score(part));
    // Every Godot object has a `set` already, so the base class has `set_values`.
    let actions = Action::TABLE.iter().filter(|action| action.kind != ActionKind::Set);
    format!(
        "{}@export_group(\"Scores\")\n{}\n{}{}{}",
        class("StaminaCharacter", "StaminaCharacterBase", about),
        each(scores(), score),
        each(parts, |(place, part)| shown(place, part)),
        each(actions, method),
        properties("_scores", scores()),
    )
}

/// The fields of a sheet that always have a value. The others need a `StaminaSheet`.
fn scores() -> impl Iterator<Item = &'static Entry> {
    Sheet::TABLE.fields.iter().filter(|entry| !entry.optional || starting(entry).is_some())
}

fn is_score(entry: &Entry) -> bool {
    scores().any(|score| score.ident == entry.ident)
}

fn score(entry: &Entry) -> String {
    let name = entry.ident;
    let copied = if matches!(entry.holds, Type::Record(_)) { ".duplicate()" } else { "" };
    format!(
        "{}:
\tget:
\t\treturn _score(&\"{name}\", {name})
\tset(value):
\t\t{name} = value{copied}
\t\t_score_changed(&\"{name}\", value)
",
        exported(entry)
    )
}

fn shown(place: usize, part: &Entry) -> String {
    let (name, key, (holds, empty)) = (part.ident, part.field, typed(part));
    // What is left of a limit is missing where there is no limit, and 0 would say the opposite.
    let empty = if name.ends_with("_left") { "-1" } else { empty };
    let get = match part.holds {
        Type::Record(_) => format!("status()[\"{key}\"] if status().get(\"{key}\") else {empty}"),
        _ => format!("_tracker.shown({place}, {empty})"),
    };
    let overrides = Action::TABLE.iter().filter(|action| action.kind == ActionKind::Set);
    let (how, set) = if overrides.flat_map(|set| set.fields).any(|entry| entry.field == key) {
        let set =
            format!("set(value):\n\t\tset_values({{\"{key}\": value}})._report(self, \"{name}\")");
        ("Setting it calls [method StaminaCharacterBase.set_values].", set)
    } else {
        ("Read-only.", format!("set(_value):\n\t\t_refuse(\"{name}\")"))
    };
    let lacking = if part.optional { format!(" Otherwise it is {empty}.") } else { String::new() };
    let help = help(&format!("{}{lacking} {how}", part.explained()));
    format!("{help}var {name}: {holds}:\n\tget:\n\t\treturn {get}\n\t{set}\n")
}

fn method(action: &Variant<ActionKind>) -> String {
    let fields = action.fields;
    let told = each(fields, |entry| {
        let choices = match entry.holds {
            Type::Name(names) => format!(" One of \"{}\".", names.names.join("\", \"")),
            _ => String::new(),
        };
        help(&format!("[br][param {}]: {}{choices}", name(entry), entry.explained()))
    });
    format!(
        "\n\n{}{told}func {}({}) -> StaminaResult:\n\treturn _act.call({}{})\n",
        help(&action.explained()),
        snake(action.ident),
        fields.iter().map(parameter).collect::<Vec<_>>().join(", "),
        action.kind as usize,
        each(fields, |entry| format!(", {}", value(entry))),
    )
}

/// A parameter must not shadow a property of the node.
fn name(entry: &Entry) -> String {
    let in_status = Status::TABLE.fields.iter().any(|part| part.ident == entry.ident);
    let clashes = in_status || is_score(entry) || entry.ident == "dice";
    format!("{}{}", if clashes { "own_" } else { "" }, entry.ident)
}

fn value(entry: &Entry) -> String {
    let name = name(entry);
    match entry.holds {
        // An amount loses its fraction, as the numbers that Godot passes to `int` parameters do.
        Type::Formula => format!("int({name}) if {name} is float else {name}"),
        _ => name,
    }
}

fn parameter(entry: &Entry) -> String {
    if entry.optional {
        return format!("{}: Variant = null", name(entry));
    }
    let default = default(entry).map(|default| format!(" = {default}"));
    format!("{}: {}{}", name(entry), typed(entry).0, default.unwrap_or_default())
}
