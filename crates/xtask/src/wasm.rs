//! The generated half of the npm package: JavaScript glue and TypeScript types.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

pub(crate) fn generate(module: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let glue = folder.join("glue.js");
    fs::write(&glue, without_repeated_modules(&fs::read_to_string(&glue)?))?;
    Ok(fs::write(folder.join("types.ts"), stamina_core::typescript::declarations())?)
}

/// wasm-bindgen lists a module in the import object once for each function taken from it. That is
/// harmless, but would make our users' bundlers warn of duplicate keys.
fn without_repeated_modules(glue: &str) -> String {
    let mut listed = HashSet::new();
    let is_new = |line: &&str| {
        line.split_once(".js\": import").is_none_or(|(module, _)| listed.insert(module.to_owned()))
    };
    glue.split_inclusive('\n').filter(is_new).collect()
}
