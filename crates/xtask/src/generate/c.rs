//! The `repr(C)` types with their conversions, from which cbindgen makes the header.

use stamina_core::schema::{Entry, Record, Variant};
use stamina_core::{Action, ActionKind, Event, EventKind, HouseRules, Sheet, Status};

use super::members::Side::{self, Input, Output};
use super::members::{Member, defaulted, member, members};
use super::text::{comment, each, snake};

/// A struct or a union.
fn item(doc: &str, head: &str, members: &str) -> String {
    format!(
        "{}#[repr(C)]\n#[derive(Clone, Copy)]\npub {head} {{\n{members}}}\n\n",
        comment("///", doc)
    )
}

/// The names of some fields, as a pattern that binds them.
fn pattern(fields: &[Entry]) -> String {
    each(fields, |entry| format!("{},", entry.ident))
}

/// Some fields with their values, as in a struct expression.
fn values(fields: &[Entry], value: impl Fn(&Entry) -> String) -> String {
    each(fields, |entry| format!("{}: {},", entry.ident, value(entry)))
}

pub(super) fn records() -> String {
    let input = |entry: &Entry| member(entry, Input);
    [
        record(HouseRules::TABLE, defaulted),
        record_to_core(HouseRules::TABLE, defaulted),
        record(Sheet::TABLE, input),
        record_to_core(Sheet::TABLE, input),
        record(Status::TABLE, |entry| member(entry, Output)),
    ]
    .concat()
}

fn record(record: &Record, member: impl Fn(&Entry) -> Member) -> String {
    let (core, name) = (record.ident, format!("stamina_{}", snake(record.ident)));
    let members = each(record.fields, |entry| member(entry).declared);
    let (pattern, values) = (pattern(record.fields), values(record.fields, |it| member(it).to_c));
    item(record.doc, &format!("struct {name}"), &members)
        + &format!(
            "impl From<{core}> for {name} {{
                fn from(core: {core}) -> Self {{
                    let {core} {{ {pattern} }} = core;
                    Self {{ {values} }}
                }}
            }}\n\n"
        )
}

fn record_to_core(record: &Record, member: impl Fn(&Entry) -> Member) -> String {
    let (core, name) = (record.ident, snake(record.ident));
    let values = values(record.fields, |entry| member(entry).to_core);
    format!(
        "impl ToCore<{core}> for &stamina_{name} {{
            fn to_core(self, _: Field) -> Result<{core}, Fault> {{
                let c = self;
                Ok({core} {{ {values} }})
            }}
        }}\n\n"
    )
}

/// The struct of each `type` that has fields, and their union.
fn union<Kind: Copy + PartialEq>(
    what: &str,
    side: Side,
    table: &'static [Variant<Kind>],
    name: fn(&Variant<Kind>) -> String,
) -> String {
    let variants = || table.iter().filter(|variant| !variant.fields.is_empty());
    let structs = each(variants(), |variant| {
        let sharing: Vec<_> = variants().filter(|it| name(it) == name(variant)).collect();
        if sharing[0].kind != variant.kind || variant.ident == "Rolled" {
            return String::new();
        }
        let members = each(members(variant.fields), |entry| member(&entry, side).declared);
        let doc = each(&sharing, |it| it.explained() + " ");
        item(&doc, &format!("struct {}", name(variant)), &members)
    });
    let members = each(variants(), |it| format!("pub {}: {},", snake(it.ident), name(it)));
    let doc = format!("The fields of an {what}, in the member that has the name of its type.");
    structs + &item(&doc, &format!("union stamina_{what}_data"), &members)
}

/// The arm that reads a `type` from the union `data`, and passes it to `then`.
fn read<Kind>(core: &str, side: Side, variant: &Variant<Kind>) -> String {
    let kind = variant.ident;
    if variant.fields.is_empty() {
        return format!("{core}Kind::{kind} => then({core}::{kind}),");
    }
    let values = values(variant.fields, |entry| member(entry, side).to_core);
    let made = format!("then({core}::{kind} {{ {values} }})");
    format!("{core}Kind::{kind} => {{ let c = &data.{}; {made} }}", snake(kind))
}

pub(super) fn actions() -> String {
    let name = |action: &Variant<ActionKind>| match action.kind {
        ActionKind::HealersKit | ActionKind::MedicalCare => "stamina_treatment".into(),
        _ => format!("stamina_{}", snake(action.ident)),
    };
    let arms = each(Action::TABLE, |action| read("Action", Input, action));
    union("action", Input, Action::TABLE, name)
        + &format!(
            "/// Each arm calls `then` itself, which is much quicker than returning the action.
            ///
            /// # Safety
            ///
            /// The member that `kind` names is initialized, and any pointer in it is null or valid.
            #[inline]
            pub(crate) unsafe fn action_to_core<T>(
                kind: ActionKind,
                data: &stamina_action_data,
                then: impl FnOnce(Action<'_>) -> Result<T, Fault>,
            ) -> Result<T, Fault> {{
                let room = &mut MetamagicRoom::new();
                // SAFETY: each arm reads only the member that the caller vouches for.
                unsafe {{ match kind {{ {arms} }} }}
            }}"
        )
}

/// `rolled` is written by hand, since C keeps its faces apart from it.
pub(super) fn events() -> String {
    let name = |event: &Variant<EventKind>| format!("stamina_event_{}", snake(event.ident));
    let events = || Event::TABLE.iter().filter(|event| event.kind != EventKind::Rolled);
    let reads = each(events(), |event| read("Event", Output, event));
    let writes = each(events(), |event| {
        let (ident, pattern) = (event.ident, pattern(event.fields));
        if event.fields.is_empty() {
            let nothing = "rolled: stamina_event_rolled::new(0, 0, 0, 0)";
            return format!("Event::{ident} => stamina_event_data {{ {nothing} }},");
        }
        let values = values(event.fields, |entry| member(entry, Output).to_c);
        let member = format!("{}: {} {{ {values} }}", snake(ident), name(event));
        format!("Event::{ident} {{ {pattern} }} => stamina_event_data {{ {member} }},")
    });
    union("event", Output, Event::TABLE, name)
        + &format!(
            "/// `first` is the count of faces that earlier events have used.
            #[inline]
            pub(crate) fn event_to_c(event: &Event<'_>, first: usize) -> stamina_event_data {{
                match *event {{
                    Event::Rolled {{ sides, ref faces, total }} => stamina_event_data {{
                        rolled: stamina_event_rolled::new(sides, total, first, faces.len()),
                    }},
                    {writes}
                }}
            }}

            /// # Safety
            ///
            /// The member that `kind` names is initialized, and so are any `faces` that it counts.
            pub(crate) unsafe fn event_to_core<'a>(
                kind: EventKind, data: &stamina_event_data, faces: &'a [MaybeUninit<u8>],
            ) -> Result<Event<'a>, Fault> {{
                let then = Ok;
                // SAFETY: each arm reads only the member that the caller vouches for.
                unsafe {{ match kind {{ EventKind::Rolled => data.rolled.to_core(faces), {reads} }} }}
            }}"
        )
}
