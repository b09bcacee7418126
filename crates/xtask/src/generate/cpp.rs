//! The actions and events of the C++ wrapper.

use stamina_core::schema::{Entry, Type, Variant};
use stamina_core::{Action, ActionKind, Event, EventKind, Named, Setting};

use super::NOTICE;
use super::constants::{constant, family};
use super::members::{explained, literal, members};
use super::text::{comment, each, snake};

pub(super) fn header() -> String {
    let events = || Event::TABLE.iter().filter(|event| event.kind != EventKind::Rolled);
    let structs = each(Action::TABLE, |action| {
        let (doc, fields) =
            (comment("///", &action.explained()), each(&members(action.fields), field));
        format!("{doc}struct {} {{\n{fields}}};\n\n", action.ident)
    });
    let any_action = variant(Action::TABLE.iter().map(|action| action.ident.into()));
    let fills = each(Action::TABLE, fill);
    let any_event = variant(Event::TABLE.iter().map(|event| format!("event::{}", event.ident)));
    let (aliases, cases, event_fills): (String, String, String) = events().map(event).collect();
    format!(
        r#"// Stamina: house rules for d20 games. MIT licence.
// {NOTICE}
//
// The actions and the events. Include stamina.hpp.
#ifndef STAMINA_GENERATED_HPP
#define STAMINA_GENERATED_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "loan.hpp"
#include "rolled.hpp"

namespace stamina {{

{structs}using Action = {any_action};

/// stamina.h documents their fields.
namespace event {{
{aliases}}} // namespace event

/// An event that holds all its own data.
using TypedEvent = {any_event};

namespace detail {{

// Each of these points `c` into an action.

{fills}inline stamina_action to_c(const Action &action, Loan &loan) {{
    stamina_action c{{}};
    std::visit([&](const auto &given) {{ fill(c, given, loan); }}, action);
    return c;
}}

// Each of these makes an event the first of `c`.

{event_fills}inline TypedEvent typed(const stamina_event &c, const std::uint8_t *faces) {{
    switch (c.type) {{
{cases}    case STAMINA_EVENT_TYPE_ROLLED:
        break;
    }}
    return rolled(c.data.rolled, faces);
}}

}} // namespace detail
}} // namespace stamina

#endif // STAMINA_GENERATED_HPP
"#
    )
}

/// An event's C++ type, the case that makes it from C, and the function that converts it back.
fn event(event: &Variant<EventKind>) -> (String, String, String) {
    let (ident, member) = (event.ident, snake(event.ident));
    let tag = constant(EventKind::TABLE, event.kind.name());
    let [declared, value, copy] = match event.fields {
        [] => [format!("struct {ident} {{}}"), format!("event::{ident}{{}}"), "(void)given".into()],
        _ => [
            format!("using {ident} = stamina_event_{member}"),
            format!("c.data.{member}"),
            format!("c.items[0].data.{member} = given"),
        ],
    };
    let fill = format!(
        "inline void fill(stamina_events &c, const event::{ident} &given) {{
    c.items[0].type = {tag};
    {copy};
}}\n\n"
    );
    (declared + ";\n", format!("    case {tag}:\n        return {value};\n"), fill)
}

fn variant(types: impl Iterator<Item = String>) -> String {
    format!("std::variant<\n    {}>", types.collect::<Vec<_>>().join(",\n    "))
}

fn field(entry: &Entry) -> String {
    let holds = match entry.holds {
        Type::Number => "std::int32_t".into(),
        Type::Switch => "bool".into(),
        Type::Name(names) => family(names),
        Type::Text | Type::Formula => "std::string".into(),
        Type::Metamagic => "std::vector<stamina_metamagic>".into(),
        other => panic!("C++ has no type for {}, which holds {other:?}", entry.ident),
    };
    let holds = if entry.optional { format!("std::optional<{holds}>") } else { holds };
    let default = match (entry.default.map(|default| default()), entry.holds) {
        (Some(Setting::Name(name)), Type::Name(names)) => format!(" = {}", constant(names, name)),
        _ => literal(entry).map_or("{}".into(), |default| format!(" = {default}")),
    };
    format!("{}    {holds} {}{default};\n", comment("    ///", &explained(entry)), entry.ident)
}

fn fill(action: &Variant<ActionKind>) -> String {
    let statements = each(members(action.fields), |entry| {
        let to = format!("    c.data.{}.{}", snake(action.ident), entry.ident);
        let (from, name) = (format!("given.{}", entry.ident), entry.field);
        match entry.holds {
            Type::Text | Type::Formula => format!("{to} = loan.text({from}, \"{name}\");\n"),
            Type::Metamagic => format!("{to} = {from}.data();\n{to}_count = {from}.size();\n"),
            _ => format!("{to} = {from};\n"),
        }
    });
    let (ident, tag) = (action.ident, constant(ActionKind::TABLE, action.kind.name()));
    let unused = "[[maybe_unused]]";
    format!(
        "inline void fill(stamina_action &c, {unused} const {ident} &given, {unused} Loan &loan) {{
    c.type = {tag};
{statements}}}\n\n"
    )
}
