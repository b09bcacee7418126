//! The Godot addon's typed classes and its presets. Each class adds to one that is written by hand.

mod character;
mod records;

use stamina_core::schema::{Entry, Type};
use stamina_core::{HitDie, HouseRules, Named, Preset, Setting, Sheet};

use super::NOTICE;
use super::members::literal;
use super::text::{comment, snake};

/// Where today's presets go. A saved scene refers to a preset by its path, so a released file never
/// changes: presets with new values need a new folder, and the old one stays in the addon.
const PRESETS: &str = "presets/v2";

/// Each file's path in the addon, and its text.
pub(super) fn files() -> Vec<(String, String)> {
    let sheet = "Any number of [StaminaCharacter] nodes can share one.";
    let rules = &format!("Give it to a [StaminaSheet]. The addon has some in {PRESETS}.");
    let mut files = vec![
        ("stamina_character.gd".into(), character::script()),
        ("stamina_sheet.gd".into(), records::script(Sheet::TABLE, sheet)),
        ("stamina_house_rules.gd".into(), records::script(HouseRules::TABLE, rules)),
    ];
    let path = |preset: &Preset| format!("{PRESETS}/{}.tres", snake(preset.name()));
    files.extend(Preset::ALL.iter().map(|preset| (path(preset), records::preset(*preset))));
    files
}

fn class(name: &str, base: &str, about: &str) -> String {
    format!(
        "# {NOTICE}\n# gdlint: disable=max-line-length,class-definitions-order\n@tool\nclass_name {name}\nextends {base}\n{}\n",
        help(about)
    )
}

fn help(text: &str) -> String {
    comment("##", &text.replace('`', "\""))
}

/// What a new sheet has where the rules have no default. It is valid under every ruleset. A saved
/// scene omits a property that has this value, so changing it here would change games' characters.
fn starting(entry: &Entry) -> Option<&'static str> {
    match entry.ident {
        "ruleset" => Some("\"buffer\""),
        "constitution" | "hit_points" | "strength" | "wisdom" => Some("10"),
        "hit_die" => Some("8"),
        _ => None,
    }
}

/// A field's type in a script, and the empty value of that type.
fn typed(entry: &Entry) -> (&'static str, &'static str) {
    match entry.holds {
        Type::Number | Type::HitDie => ("int", "0"),
        Type::Switch => ("bool", "false"),
        Type::Name(_) | Type::Text => ("String", "\"\""),
        Type::Metamagic => ("Array", "[]"),
        Type::Record(_) => ("Dictionary", "{}"),
        _ => ("Variant", "null"),
    }
}

fn default(entry: &Entry) -> Option<String> {
    Some(match entry.default?() {
        Setting::Name(name) => format!("\"{name}\""),
        _ => literal(entry).unwrap_or(typed(entry).1.into()),
    })
}

/// The declaration of a field of a sheet that is never null, up to its accessors.
fn exported(entry: &Entry) -> String {
    let export = match (entry.holds, choices(entry)) {
        (Type::Number, _) => format!("@export_range({}, {})", entry.min, entry.max),
        (_, Some(choices)) => format!("@export_enum(\"{}\")", choices.join("\", \"")),
        _ => "@export".into(),
    };
    let value = starting(entry).map(String::from).or_else(|| default(entry));
    let value = value.unwrap_or_else(|| panic!("{} needs a starting value", entry.ident));
    format!(
        "{}{export} var {}: {} = {value}",
        help(&entry.explained()),
        entry.ident,
        typed(entry).0
    )
}

/// What the inspector lists for a field that is one of a few.
fn choices(entry: &Entry) -> Option<Vec<String>> {
    match entry.holds {
        Type::Name(names) => Some(names.names.iter().map(|&name| name.into()).collect()),
        Type::HitDie => Some(HitDie::ALL.map(|die| format!("d{0}:{0}", die.sides())).into()),
        _ => None,
    }
}

/// A function that gives the property for each key.
fn properties<'a>(function: &str, entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let pair = |entry: &Entry| format!("\t\t\"{}\": &\"{}\",\n", entry.field, entry.ident);
    let pairs = super::text::each(entries, pair);
    format!("\n\nfunc {function}() -> Dictionary:\n\treturn {{\n{pairs}\t}}\n")
}
