//! Runs the binding generators as libraries, so that `Cargo.lock` pins them.

mod header;
mod wasm;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["header", library, file] => header::generate(library.as_ref(), file.as_ref()),
        ["wasm", module, folder] => wasm::generate(module.as_ref(), folder.as_ref()),
        _ => bail!(
            "usage: cargo xtask header <crate folder> <output file> | wasm <compiled module> <output folder>"
        ),
    }
}
