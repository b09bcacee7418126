//! The TypeScript declarations of the types that cross into JavaScript.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tsify::Tsify;

use crate::schema::{Entry, Names, Record, Type, Variant, named_enums};
use crate::simulate::{
    Ability, Blow, Cures, Encounter, EncounterReport, Fighter, FighterOption, FighterReport,
    Report, Saves, Simulation, SpentLoses, Targeting,
};
use crate::stored::Stored;
#[allow(clippy::wildcard_imports, reason = "nearly every public type is declared")]
use crate::*;

/// Whether a type is given to the engine, which takes `null` and `undefined` for what is left out.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    In,
    Out,
}

const PLAN_STEP: &str = r#"/** One step of a forecast. It is skipped in the branches where `when` does not hold. */
export type PlanStep = (Action | ({ type: "attack" } & Attack)) & { when?: When | null | undefined };"#;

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
        interface("Attack", Attack::TABLE, Way::In),
        interface("When", When::TABLE, Way::In),
        PLAN_STEP.into(),
        interface("Simulation", Simulation::TABLE, Way::In),
        interface("Encounter", Encounter::TABLE, Way::In),
        interface("Fighter", Fighter::TABLE, Way::In),
        interface("Blow", Blow::TABLE, Way::In),
        interface("Cures", Cures::TABLE, Way::In),
        interface("FighterOption", FighterOption::TABLE, Way::In),
        interface("Saves", Saves::TABLE, Way::In),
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
        PresetRules::DECL,
        Report::DECL,
        EncounterReport::DECL,
        FighterReport::DECL,
    ];
    let enums = named_enums().into_iter().chain([
        ProblemCode::TABLE,
        Topic::TABLE,
        FieldType::TABLE,
        Targeting::TABLE,
        SpentLoses::TABLE,
        Ability::TABLE,
        Preset::TABLE,
    ]);
    let all = declared.into_iter().chain(enums.map(names)).chain(derived.map(String::from));
    all.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// The type of a field, when it is given.
pub fn type_of(holds: Type) -> String {
    match holds {
        Type::Number | Type::Sides | Type::Seed => "number",
        Type::Switch => "boolean",
        Type::Text => "string",
        Type::Formula => "number | string",
        Type::Name(names) => names.ident,
        Type::Record(record) if record.ident == Stored::TABLE.ident => "Character",
        Type::Record(record) => record.ident,
        Type::Action => "Action",
        Type::HitDie => "HitDie",
        Type::Faces => "number[]",
        Type::Metamagic => "readonly Metamagic[]",
        Type::List(&entry) => return format!("readonly {}[]", type_of(entry)),
    }
    .into()
}

fn comment(text: &str, indent: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{indent}/** {} */\n", text.trim()) }
}

fn field(entry: &Entry, mark: &str, holds: &str) -> String {
    format!("{}    {}{mark}: {holds};\n", comment(&entry.explained(), "    "), entry.field)
}

fn fields(entries: &[Entry], way: Way) -> String {
    let line = |entry: &Entry| match type_of(entry.holds).as_str() {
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

fn tagged<Kind: Named>(name: &str, doc: &str, table: &'static [Variant<Kind>], way: Way) -> String {
    let member = |variant: &Variant<Kind>| {
        let (doc, tag) = (comment(&variant.explained(), "    "), variant.kind.name());
        format!("{{\n{doc}    type: \"{tag}\";\n{}}}", fields(variant.fields, way))
    };
    union(name, doc, table.iter().map(member))
}

/// A member for each ruleset, so that testing `ruleset` tells which fields have values.
fn status() -> String {
    let member = |ruleset: &Ruleset| {
        let line = |entry: &Entry| {
            let holds = match type_of(entry.holds).as_str() {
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
