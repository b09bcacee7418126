//! Sheets and house rules as resources.

use stamina_core::schema::{Entry, Record, Type};
use stamina_core::{HouseRules, Named, Preset, Setting, Topic};

use super::{choices, class, exported, help, properties, starting};
use crate::generate::NOTICE;
use crate::generate::text::each;

pub(super) fn script(record: &Record, usage: &str) -> String {
    let name = format!("Stamina{}", record.ident);
    let about = |topic| record.fields.iter().filter(move |entry| entry.topic == topic);
    let group = |&topic: &Topic| {
        let entries = each(about(Some(topic)), property);
        if entries.is_empty() {
            entries
        } else {
            format!("\n@export_group(\"{topic:?}\")\n{entries}")
        }
    };
    let variables = each(about(None), property) + &each(Topic::ALL, group);
    let optional = each(record.fields.iter().filter(|entry| entry.optional), offer);
    let offers = (!optional.is_empty()).then(|| {
        format!("\n\nfunc _validate_property(property: Dictionary) -> void:\n\tmatch property.name:\n{optional}")
    });
    format!(
        "{}{}{}{}{}",
        class(&name, "StaminaRecord", &format!("{} {usage}", record.doc)),
        variables.trim_start(),
        constructor(&name, record),
        properties("_properties", record.fields),
        offers.unwrap_or_default(),
    )
}

fn property(entry: &Entry) -> String {
    let name = entry.ident;
    let (declared, before, after) = match entry.holds {
        Type::Record(record) => (
            format!("{}@export var {name}: Stamina{}", help(&entry.explained()), record.ident),
            format!("\t\t_relay({name}, value)\n"),
            "",
        ),
        _ if entry.optional => {
            let help = help(&format!("{} It may be null.", entry.explained()));
            (
                format!("{help}var {name}: Variant = {}", starting(entry).unwrap_or("null")),
                format!("\t\tvar toggled: bool = ({name} == null) != (value == null)\n"),
                "\t\tif toggled:\n\t\t\tnotify_property_list_changed()\n",
            )
        }
        _ => (exported(entry), String::new(), ""),
    };
    format!("{declared}:\n\tset(value):\n{before}\t\t{name} = value\n{after}\t\temit_changed()\n")
}

/// The script's `_of`, which makes a resource from a dictionary that the core wrote. An optional
/// field that it lacks must be null, so those with a starting value are cleared first.
fn constructor(name: &str, record: &Record) -> String {
    let prepared = each(record.fields, |entry| match entry.holds {
        Type::Record(inner) => format!(
            "\tif fields.has(\"{0}\"):\n\t\tfields[\"{0}\"] = Stamina{1}._of(fields[\"{0}\"])\n",
            entry.field, inner.ident
        ),
        _ if entry.optional && starting(entry).is_some() => {
            format!("\trecord.{} = null\n", entry.ident)
        }
        _ => String::new(),
    });
    format!(
        "\n\nstatic func _of(fields: Dictionary) -> {name}:
\tvar record: {name} = {name}.new()
{prepared}\treturn record._fill(fields)\n"
    )
}

fn offer(entry: &Entry) -> String {
    assert!(matches!(entry.holds, Type::Number | Type::HitDie), "{} is no number", entry.ident);
    let (hint, text) = match choices(entry) {
        Some(choices) => ("ENUM", choices.join(",")),
        None => ("RANGE", format!("{},{}", entry.min, entry.max)),
    };
    format!("\t\t\"{}\":\n\t\t\t_offer(property, PROPERTY_HINT_{hint}, \"{text}\")\n", entry.ident)
}

pub(super) fn preset(preset: Preset) -> String {
    let rules = HouseRules::TABLE.fields.iter().zip(preset.house_rules().settings());
    let changed =
        rules.filter(|(entry, value)| entry.default.is_none_or(|usual| usual() != *value));
    let lines = each(changed, |(entry, value)| match value {
        Setting::Number(number) => format!("{} = {number}\n", entry.ident),
        Setting::Switch(on) => format!("{} = {on}\n", entry.ident),
        other => panic!("a resource has no form for {other:?}"),
    });
    format!(
        "[gd_resource type=\"Resource\" script_class=\"StaminaHouseRules\" load_steps=2 format=3]

; {NOTICE}

[ext_resource type=\"Script\" path=\"../../stamina_house_rules.gd\" id=\"1\"]

[resource]
script = ExtResource(\"1\")
{lines}"
    )
}
