//! The TypeScript declarations of the types that cross into JavaScript.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tsify::Tsify;

use crate::schema::{Entry, Names, Record, Shape, Type, Variant, named_enums};
use crate::stored::Stored;
#[allow(clippy::wildcard_imports, reason = "nearly every public type is declared")]
use crate::*;

/// Whether a type is given to the engine, which takes `null` and `undefined` for what is left out.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    In,
    Out,
}

/// The text of a TypeScript module.
pub fn declarations() -> String {
    let declared = [
        interface("Sheet", Sheet::TABLE, Way::In),
        interface("HouseRules", HouseRules::TABLE, Way::In),
        interface("Character", Stored::TABLE, Way::Out),
        interface("Bands", Bands::TABLE, Way::Out),
        tagged("Action", "Something that a character does or endures.", Action::TABLE, Way::In),
        tagged("Event", "One line of the working of an action.", Event::TABLE, Way::Out),
        status(),
    ];
    let derived = [
        HitDie::DECL,
        Metamagic::DECL,
        DieSet::DECL,
        Forecast::DECL,
        ForecastStep::DECL,
        Chance::DECL,
        Catalog::DECL,
        RulesetActions::DECL,
        Mechanics::DECL,
        HouseRule::DECL,
        Setting::DECL,
        NumberRange::DECL,
        MetamagicCost::DECL,
        ActionFields::DECL,
        ActionField::DECL,
    ];
    let enums =
        named_enums().into_iter().chain([ProblemCode::TABLE, Topic::TABLE, FieldType::TABLE]);
    let all = declared.into_iter().chain(enums.map(names)).chain(derived.map(String::from));
    all.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// The type of a field of an action or a sheet, when it is given.
pub fn type_of(entry: &Entry) -> &'static str {
    match entry.holds {
        Type::Number | Type::Sides => "number",
        Type::Switch => "boolean",
        Type::Text => "string",
        Type::Name(names) => names.ident,
        Type::Record(record) => record.ident,
        Type::HitDie => "HitDie",
        Type::Faces => "number[]",
        Type::Metamagic => "readonly Metamagic[]",
    }
}

fn comment(text: &str, indent: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{indent}/** {} */\n", text.trim()) }
}

fn field(entry: &Entry, mark: &str, holds: &str) -> String {
    format!("{}    {}{mark}: {holds};\n", comment(&entry.explained(), "    "), entry.field)
}

fn fields(entries: &[Entry], way: Way) -> String {
    let line = |entry: &Entry| match type_of(entry) {
        holds if entry.required() => field(entry, "", holds),
        holds if way == Way::In => field(entry, "?", &format!("{holds} | null | undefined")),
        holds if entry.default.is_some() => field(entry, "?", holds),
        holds => field(entry, "", &format!("{holds} | null")),
    };
    entries.iter().map(line).collect()
}

fn interface(name: &str, record: &Record, way: Way) -> String {
    format!(
        "{}export interface {name} {{\n{}}}",
        comment(record.doc, ""),
        fields(record.fields, way)
    )
}

fn union(name: &str, doc: &str, members: impl Iterator<Item = String>) -> String {
    format!("{}export type {name} = {};", comment(doc, ""), members.collect::<Vec<_>>().join(" | "))
}

fn names(table: &Names) -> String {
    union(table.ident, table.doc, table.names.iter().map(|name| format!("\"{name}\"")))
}

fn tagged<Kind: Named + PartialEq>(
    name: &str,
    doc: &str,
    table: &'static [Variant<Kind>],
    way: Way,
) -> String {
    let member = |shape: Shape<Kind>| {
        let (doc, tag) = (comment(&shape.explained(), "    "), shape.usual.kind.name());
        format!("{{\n{doc}    type: \"{tag}\";\n{}}}", fields(&shape.fields(), way))
    };
    union(name, doc, Shape::all(table).map(member))
}

/// A member for each ruleset, so that testing `ruleset` tells which fields have values.
fn status() -> String {
    let member = |ruleset: &Ruleset| {
        let line = |entry: &Entry| {
            let holds = match type_of(entry) {
                "Ruleset" => format!("\"{ruleset}\""),
                _ if !entry.rulesets.contains(ruleset) => "null".into(),
                holds if entry.at_times => format!("{holds} | null"),
                holds => holds.to_string(),
            };
            field(entry, "", &holds)
        };
        format!("{{\n{}}}", Status::TABLE.fields.iter().map(line).collect::<String>())
    };
    union("Status", Status::TABLE.doc, Ruleset::ALL.iter().map(member))
}
