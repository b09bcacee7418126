//! The method that the npm package's `Tracker` has for each action.

use std::collections::BTreeSet;

use stamina_core::schema::{Entry, Variant};
use stamina_core::typescript::type_of;
use stamina_core::{Action, ActionKind, Named};

/// The text of a TypeScript module, whose class `Tracker` extends.
pub(crate) fn module() -> String {
    let methods: Vec<String> = Action::TABLE.iter().map(method).collect();
    let methods = methods.join("\n");
    let imports = Vec::from_iter(named_types()).join(", ");
    format!(
        "import type {{ {imports} }} from \"./types.js\";

/** A method for each action. */
export abstract class ActionMethods {{
  /** @internal */
  protected abstract takeValues(kind: number, values: unknown[]): void;
  /** @internal */
  protected abstract takeFields(kind: number, fields: unknown): void;

{methods}}}
"
    )
}

/// The types in the methods that are not TypeScript's own.
fn named_types() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for entry in Action::TABLE.iter().flat_map(|action| action.fields) {
        let holds = type_of(entry.holds);
        let words = holds.split(|letter: char| !letter.is_alphanumeric());
        names.extend(words.filter(|word| word.starts_with(char::is_uppercase)).map(String::from));
    }
    names
}

fn method(action: &Variant<ActionKind>) -> String {
    let (kind, doc, fields) = (action.kind, action.explained(), action.fields);
    let (name, place) = (kind.name(), kind as usize);
    // A caller of `set` names one or two of its six fields, which have no order to remember.
    if kind == ActionKind::Set {
        let line = |entry| {
            format!("    /** {} */\n    {};\n", Entry::explained(entry), typed(entry, true))
        };
        let members: String = fields.iter().map(line).collect();
        return format!(
            "  /** {doc} */
  {name}(fields: {{\n{members}  }}): void {{
    this.takeFields({place}, fields);
  }}
"
        );
    }
    let explain = |entry: &Entry| format!("   * @param {} {}\n", entry.field, entry.explained());
    let explained: String = fields.iter().map(explain).collect();
    let last_required = fields.iter().rposition(Entry::required);
    let parameter = |(at, entry)| typed(entry, last_required.is_none_or(|last| at > last));
    let parameters = fields.iter().enumerate().map(parameter).collect::<Vec<_>>().join(", ");
    format!(
        "  /**
   * {doc}
{explained}   */
  {name}({parameters}): void;
  {name}(...values: unknown[]): void {{
    this.takeValues({place}, values);
  }}
"
    )
}

fn typed(entry: &Entry, can_be_left_out: bool) -> String {
    let mark = if can_be_left_out { "?" } else { "" };
    let nothing = if entry.required() { "" } else { " | null | undefined" };
    format!("{}{mark}: {}{nothing}", entry.field, type_of(entry.holds))
}
