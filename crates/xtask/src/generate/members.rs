//! How each type of field is declared in C, and converted each way.

use stamina_core::Setting;
use stamina_core::schema::{Entry, Type};

use super::constants::family;
use super::text::{comment, snake};

/// Who fills a struct in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    /// The program, which starts from zeros and passes constants as plain integers.
    Input,
    /// The library. A program may pass it back, so any bits must still be safe to read.
    Output,
}

/// A field as a member of a C struct.
pub(super) struct Member {
    /// Its declaration, with its comment.
    pub declared: String,
    /// Its value in the core, from the C struct `c`.
    pub to_core: String,
    /// Its value in C, from a variable of its name.
    pub to_c: String,
}

/// The members that C and C++ declare for some fields. C has no type for a number or a formula, so
/// the number keeps the field's place and the text of the formula comes last.
pub(super) fn members(fields: &[Entry]) -> Vec<Entry> {
    let is_formula = |entry: &Entry| matches!(entry.holds, Type::Formula);
    let in_place = |entry: &Entry| Entry {
        holds: if is_formula(entry) { Type::Number } else { entry.holds },
        // A field that is usually 0 needs no `STAMINA_SOME`: there 0 leaves it out.
        optional: entry.optional && literal(entry).is_none_or(|usual| usual != "0"),
        ..*entry
    };
    let texts = fields.iter().filter(|entry| is_formula(entry));
    fields
        .iter()
        .map(in_place)
        .chain(texts.map(|&entry| Entry { ident: "formula", ..entry }))
        .collect()
}

pub(super) fn explained(entry: &Entry) -> String {
    match entry.holds {
        Type::Formula => format!("A formula such as `2d6+3`, in place of `{}`.", entry.field),
        _ => entry.explained(),
    }
}

/// Declares a field as optional, so that a struct of zeros gives its default. This is for every
/// house rule, and for any other field whose default is not 0 or false.
pub(super) fn defaulted(entry: &Entry) -> Member {
    let Member { declared, to_core, .. } = member(&Entry { optional: true, ..*entry }, Side::Input);
    let default = literal(entry).expect("it has a default");
    Member {
        declared,
        to_core: format!("Option::unwrap_or({to_core}, {default})"),
        to_c: format!("Some({}).into()", entry.ident),
    }
}

/// The default of a number or a switch, which every language here spells alike.
pub(super) fn literal(entry: &Entry) -> Option<String> {
    match entry.default?() {
        Setting::Number(number) => Some(number.to_string()),
        Setting::Switch(on) => Some(on.to_string()),
        _ => None,
    }
}

pub(super) fn member(entry: &Entry, side: Side) -> Member {
    let (ident, optional) = (entry.ident, entry.optional);
    if side == Side::Input
        && !optional
        && literal(entry).is_some_and(|it| it != "0" && it != "false")
    {
        // The ABI of 0.1.0 has `days` as a plain number, so it cannot become optional.
        return if ident == "days" {
            member(&Entry { default: None, ..*entry }, side)
        } else {
            defaulted(entry)
        };
    }
    let field = format!("Field(\"{}\")", entry.field);
    let mut doc = explained(entry);
    let mut to_core = format!("c.{ident}.to_core({field})?");
    let mut to_c = format!("{ident}.into()");
    let c_type = match entry.holds {
        Type::Number | Type::HitDie if optional => "stamina_optional".into(),
        Type::Number => "i32".into(),
        Type::Switch if optional => "stamina_optional_bool".into(),
        Type::Switch => "CBool".into(),
        Type::Name(names) if side == Side::Input => {
            doc = format!("A {} constant. {doc}", family(names));
            to_c = format!("{}::from({ident}) as u32", family(names));
            "u32".into()
        }
        Type::Name(names) => {
            let none = format!("{ident}.map_or({}::None, Into::into)", family(names));
            to_c = format!("MaybeUninit::new({})", if optional { none } else { to_c });
            to_core = format!("number(c.{ident}).to_core({field})?");
            format!("MaybeUninit<{}>", family(names))
        }
        Type::Record(record) => format!("stamina_{}", snake(record.ident)),
        Type::Text => {
            doc += " It ends in a NUL, and null leaves it out.";
            to_core = format!("text(c.{ident}, {field})?.to_core({field})?");
            "*const c_char".into()
        }
        Type::Formula => {
            doc += " It ends in a NUL, and null leaves it out.";
            to_core = format!("formula(c.formula, c.{ident}, {field})?");
            "*const c_char".into()
        }
        Type::Metamagic => {
            to_core = format!("metamagic(c.{ident}, c.{ident}_count, room)?.into()");
            format!("*const stamina_metamagic,\n/// How many there are.\npub {ident}_count: usize")
        }
        other => panic!("C has no type for {ident}, which holds {other:?}"),
    };
    Member { declared: format!("{}pub {ident}: {c_type},\n", comment("///", &doc)), to_core, to_c }
}
