//! Writes the bindings. Other generators run as libraries, so that `Cargo.lock` pins them.

mod generate;
mod wasm;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["generate"] => generate::all(false),
        ["generate", "--check"] => generate::all(true),
        ["wasm", module, folder] => wasm::generate(module.as_ref(), folder.as_ref()),
        _ => {
            bail!("usage: cargo xtask generate [--check] | wasm <compiled module> <output folder>")
        }
    }
}
