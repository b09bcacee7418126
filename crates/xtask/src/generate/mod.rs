//! The core's tables for C, C++ and Godot.

mod c;
mod constants;
mod cpp;
mod gdscript;
mod header;
mod members;
mod text;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const NOTICE: &str = "Generated from the core's tables by `./dev generate`; do not edit.";

/// Run from the root. Writes every generated file, or with `check` fails on the first that is stale.
pub(crate) fn all(check: bool) -> Result<()> {
    let keep = |path: &str, text: String| {
        if fs::read_to_string(path).is_ok_and(|kept| kept == text) {
            return Ok(());
        }
        ensure!(!check, "{path} is stale: run ./dev generate");
        Ok(fs::write(path, text)?)
    };
    keep("bindings/c/src/generated/actions.rs", rust(&c::actions())?)?;
    keep("bindings/c/src/generated/constants.rs", rust(&constants::all())?)?;
    keep("bindings/c/src/generated/events.rs", rust(&c::events())?)?;
    keep("bindings/c/src/generated/records.rs", rust(&c::records())?)?;
    keep("bindings/c/include/stamina/generated.hpp", cpp::header())?;
    for (file, text) in gdscript::files() {
        keep(&format!("bindings/godot/project/addons/stamina/{file}"), text)?;
    }
    // The header comes last, since cbindgen makes it from the Rust files above.
    keep("bindings/c/include/stamina.h", header::generate("bindings/c".as_ref())?)
}

/// A whole Rust file, laid out by rustfmt.
fn rust(items: &str) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--edition", "2024"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut rustfmt = rustfmt.spawn().context("rustfmt did not start")?;
    let file = format!("//! {NOTICE}\n\nuse super::*;\n\n{items}");
    rustfmt.stdin.take().context("rustfmt takes no input")?.write_all(file.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "the generated Rust does not parse");
    Ok(String::from_utf8(output.stdout)?)
}
