//! The core's named enums as families of C constants.

use stamina_core::schema::{Entry, Names, Type, Variant, named_enums};
use stamina_core::simulate::{Ability, FighterOption, Simulation, SpentLoses, Targeting};
use stamina_core::{Action, Event, Named, Preset, Setting, Sheet, Status};

use super::text::{comment, each, snake};

/// A constant's number, its names in Rust and in JSON, and what it means.
type Constant<'a> = (usize, &'a str, &'a str, &'a str);

/// The results that only C has.
const OWN_RESULTS: [Constant<'static>; 3] = [
    (0, "Ok", "ok", "It worked."),
    (100, "ShortBuffer", "short-buffer", "The buffer has too little room."),
    (101, "Internal", "internal", "A fault in the library, or the system had no entropy for dice."),
];

/// The name of an enum's type in C.
pub(super) fn family(names: &Names) -> String {
    match names.ident {
        "ActionKind" => "stamina_action_type".into(),
        "ErrorCode" => "stamina_result".into(),
        "EventKind" => "stamina_event_type".into(),
        "MetamagicFeat" => "stamina_feat".into(),
        ident => format!("stamina_{}", snake(ident)),
    }
}

/// A constant as C spells it.
pub(super) fn constant(names: &Names, name: &str) -> String {
    format!("{}_{}", family(names), snake(name).replace('-', "_")).to_uppercase()
}

pub(super) fn families() -> impl Iterator<Item = &'static Names> {
    named_enums().into_iter().chain([
        Preset::TABLE,
        Targeting::TABLE,
        SpentLoses::TABLE,
        Ability::TABLE,
    ])
}

pub(super) fn all() -> String {
    each(families(), enumeration)
}

/// Whether any field that holds this enum passes `test`.
fn any_field(names: &Names, test: impl Fn(&Entry) -> bool) -> bool {
    let actions = Action::TABLE.iter().flat_map(|action| action.fields);
    let events = Event::TABLE.iter().flat_map(|event| event.fields);
    let records = [Sheet::TABLE, Status::TABLE, Simulation::TABLE, FighterOption::TABLE];
    let all = records.into_iter().flat_map(|record| record.fields).chain(actions).chain(events);
    all.filter(|entry| matches!(entry.holds, Type::Name(held) if held.ident == names.ident))
        .any(test)
}

fn meanings(names: &Names) -> Vec<String> {
    match names.ident {
        "ActionKind" => Action::TABLE.iter().map(Variant::explained).collect(),
        "EventKind" => Event::TABLE.iter().map(Variant::explained).collect(),
        _ => names.variants.iter().map(|&(_, meaning)| meaning.into()).collect(),
    }
}

fn enumeration(names: &Names) -> String {
    let (core, family, meanings) = (names.ident, family(names), meanings(names));
    // A C program leaves a member at 0 by omitting it. So a family starts at 0 only if its first
    // constant is a default. Otherwise it starts at 1, and 0 is none or an error.
    let usual = Some(Setting::Name(names.names[0]));
    let first = usize::from(!any_field(names, |entry| entry.default.map(|get| get()) == usual));
    let has_none = core == "MetamagicFeat" || any_field(names, |entry| entry.optional);

    let numbered = |at: usize| (first + at, names.variants[at].0, names.names[at], &*meanings[at]);
    let mut constants: Vec<Constant<'_>> = (0..meanings.len()).map(numbered).collect();
    constants.extend(has_none.then_some((0, "None", "none", "There is none.")));
    constants.extend(OWN_RESULTS.iter().filter(|_| core == "ErrorCode"));
    constants.sort_unstable();

    let doc = comment("///", names.doc);
    let declared = each(&constants, |(number, ident, _, meaning)| {
        format!("{}{ident} = {number},\n", comment("///", meaning))
    });
    let converted = each(names.variants, |(ident, _)| format!("{core}::{ident} => Self::{ident},"));
    let texts =
        each(&constants, |(number, _, name, _)| format!("{number} => c\"{name}\".as_ptr(),"));
    let example = names.names[0];
    format!(
        "{doc}#[repr(u32)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum {family} {{\n{declared}}}

        impl From<{core}> for {family} {{
            fn from(variant: {core}) -> Self {{ match variant {{ {converted} }} }}
        }}

        impl Numbered for {core} {{
            const FAMILY: &str = \"{family}\";
            const FIRST: u32 = {first};
        }}

        /// The name of a {family}, such as \"{example}\".
        #[unsafe(no_mangle)]
        pub extern \"C\" fn {family}_name(value: u32) -> *const c_char {{
            match value {{ {texts} _ => ptr::null() }}
        }}\n\n"
    )
}
