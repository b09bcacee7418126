//! The C header.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Error, Result};
use cbindgen::{Builder, Config};

use super::constants::{families, family};

pub(super) fn generate(library: &Path) -> Result<String> {
    let mut config = Config::from_file(library.join("cbindgen.toml")).map_err(Error::msg)?;
    // cbindgen drops an enum that no function names, and inputs take theirs as plain integers.
    config.export.include = families().map(family).collect();
    let macros = config.after_includes.get_or_insert_default();
    writeln!(macros, "\n// The version of this header.")?;
    write!(macros, "#define STAMINA_VERSION \"{}\"", env!("CARGO_PKG_VERSION"))?;
    for (part, number) in [
        ("MAJOR", env!("CARGO_PKG_VERSION_MAJOR")),
        ("MINOR", env!("CARGO_PKG_VERSION_MINOR")),
        ("PATCH", env!("CARGO_PKG_VERSION_PATCH")),
    ] {
        write!(macros, "\n#define STAMINA_VERSION_{part} {number}")?;
    }
    let bindings = Builder::new().with_config(config).with_src(library.join("src/lib.rs"));
    let mut text = Vec::new();
    bindings.generate()?.write(&mut text);
    Ok(String::from_utf8(text)?)
}
