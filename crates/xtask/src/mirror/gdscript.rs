//! The Godot node, which adds a method for each action to a base class that is written by hand.

use stamina_core::schema::{Entry, Shape, Type};
use stamina_core::{Action, ActionKind, Setting};

use super::NOTICE;
use super::members::literal;
use super::text::{comment, each, snake};

pub(super) fn character() -> String {
    // Every Godot object has a `set` already, so the base class has `set_values`.
    let actions = Shape::all(Action::TABLE).filter(|shape| shape.usual.kind != ActionKind::Set);
    format!(
        "# {NOTICE}
# gdlint: disable=max-line-length
class_name StaminaCharacter
extends StaminaCharacterBase
## A character under the Stamina rules, with a method for each action.
{}",
        each(actions, |shape| method(&shape))
    )
}

fn method(shape: &Shape<ActionKind>) -> String {
    let (action, mut fields) = (shape.usual, shape.fields());
    // What only the longer form can do without must still be able to go unsaid.
    for (field, longer) in fields.iter_mut().zip(shape.longer.map_or(&[][..], |it| it.fields)) {
        if longer.optional {
            *field = *longer;
        }
    }
    let told = each(&fields, |entry| {
        let choices = match entry.holds {
            Type::Name(names) => format!(" One of \"{}\".", names.names.join("\", \"")),
            Type::Formula => " A plain number will do too.".into(),
            _ => String::new(),
        };
        comment("##", &format!("[br][param {}]: {}{choices}", name(entry), entry.explained()))
    });
    let doc = (comment("##", &shape.explained()) + &told).replace('`', "\"");
    let parameters = fields.iter().map(parameter).collect::<Vec<_>>().join(", ");
    let values = each(&fields, |entry| format!(", \"{}\": {}", entry.field, value(entry)));
    format!(
        "\n\n{doc}func {}({parameters}) -> StaminaResult:\n\treturn apply({{\"type\": \"{}\"{values}}})\n",
        snake(action.ident),
        action.kind,
    )
}

/// A parameter must not shadow a property of the node.
fn name(entry: &Entry) -> String {
    let clashes = ["dice", "caster_level"].contains(&entry.ident);
    format!("{}{}", if clashes { "own_" } else { "" }, entry.ident)
}

fn value(entry: &Entry) -> String {
    let name = name(entry);
    match entry.holds {
        // Godot cuts a fraction off for an `int` parameter, and games rely on that.
        Type::Formula => format!("int({name}) if {name} is float else {name}"),
        _ => name,
    }
}

fn parameter(entry: &Entry) -> String {
    let (holds, empty) = match entry.holds {
        _ if entry.optional => return format!("{}: Variant = null", name(entry)),
        Type::Number => ("int", "0"),
        Type::Switch => ("bool", "false"),
        Type::Name(_) | Type::Text => ("String", "\"\""),
        Type::Metamagic => ("Array", "[]"),
        _ => ("Variant", "null"),
    };
    let default = entry.default.map(|default| match default() {
        Setting::Name(name) => format!(" = \"{name}\""),
        _ => format!(" = {}", literal(entry).unwrap_or(empty.into())),
    });
    format!("{}: {holds}{}", name(entry), default.unwrap_or_default())
}
