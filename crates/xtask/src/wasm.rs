//! The generated half of the npm package: JavaScript glue, TypeScript types and words.

mod action_methods;

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

pub(crate) fn generate(module: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    fs::write(folder.join("action-methods.ts"), action_methods::module())?;
    fs::write(folder.join("words.json"), words()?)?;
    Ok(fs::write(folder.join("types.ts"), stamina_core::typescript::declarations())?)
}

/// The core's English, nested by the dots in its keys as translation tools expect.
fn words() -> Result<String> {
    let mut words = Value::Null;
    for (key, text) in stamina_core::words::ENGLISH {
        *key.split('.').fold(&mut words, |group, name| &mut group[name]) = (*text).into();
    }
    Ok(serde_json::to_string_pretty(&words)? + "\n")
}
