//! The tables behind sheets, house rules, actions, events and the status.
//!
//! Each of those is declared once, with a line for each field:
//!
//! ```text
//! /// What it is for.
//! name: Type = default, within 0..=100, under [Buffer, Pool], about Hardship;
//! ```
//!
//! All after the type is optional, and each clause is the method of [`Entry`] with that name. The
//! declaration gives the Rust type and its table. Reading, writing, range checks, the catalog and
//! the generated bindings all work from the table.

mod entry;
#[cfg(feature = "schema")]
mod explain;
mod named;
mod record;
mod tagged;
mod value;

pub use entry::Entry;
pub(crate) use entry::{camel_case, check, entry, for_generators};
#[cfg(feature = "schema")]
pub use explain::named_enums;
pub(crate) use named::named;
pub use named::{Named, Names};
pub use record::Record;
pub(crate) use record::record;
pub use tagged::Variant;
pub(crate) use tagged::{IntoOwned, tagged};
pub(crate) use value::Value;
pub use value::{Setting, Type};
