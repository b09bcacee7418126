# Run these through ./dev, which provides the toolchain.

set shell := ["bash", "-euo", "pipefail", "-c"]
set quiet

target := env("CARGO_TARGET_DIR", "target")

import "bindings/wasm/recipes.just"
import? "foundry-module/recipes.just"
import? "ui/recipes.just"
import? "playground/recipes.just"
import? "bindings/c/recipes.just"
import? "bindings/godot/recipes.just"

[private]
default:
    just --list

# Build the product, play a fight and a march with it, and say how to install it
demo: dist-npm dist-foundry
    npx tsx demo/main.ts

# Write every package to dist/
dist: dist-npm dist-foundry
    ls dist

# Run every check and test
test: check test-core test-npm test-ui test-foundry
    echo "==> All checks and tests passed"

# Run the formatters' checks, the linters and the type checker
check: check-rust check-scripts check-ui check-foundry

# Format the Rust, TypeScript, JavaScript, JSON and CSS
format: node-modules
    cargo fmt --all
    npx biome check --write

# Test the rules core
test-core:
    echo "==> Testing the rules core"
    cargo test --quiet --package stamina-core

[private]
check-rust:
    echo "==> Checking the Rust"
    cargo fmt --all --check
    cargo clippy --quiet --locked --workspace --all-targets -- --deny warnings
    # Alone and on a target without an operating system, where no other crate turns features on.
    cargo clippy --quiet --package stamina-core --target wasm32-unknown-unknown -- --deny warnings
    RUSTDOCFLAGS="--deny warnings" cargo doc --quiet --no-deps --package stamina-core --features serde

[private]
check-scripts: build-npm
    echo "==> Linting the TypeScript and JavaScript"
    npx biome check --error-on-warnings
    npx tsc --project .

[private]
node-modules:
    #!/usr/bin/env bash
    set -euo pipefail
    if ! cmp -s package-lock.json node_modules/.installed-from; then
        echo "==> Installing the JavaScript tools"
        npm install --ignore-scripts --no-save
        cp package-lock.json node_modules/.installed-from
    fi

# Installs a Debian package unless its program is there already.
[private]
system-package program package:
    #!/usr/bin/env bash
    set -euo pipefail
    command -v "{{ program }}" >/dev/null && exit
    if ! command -v apt-get >/dev/null; then
        echo "The tests need {{ program }} on the PATH. Install it, then run this again." >&2
        exit 1
    fi
    echo "==> Installing {{ package }}"
    as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends {{ package }}

[private]
chromium: (system-package env("CHROMIUM", "chromium") "chromium fonts-dejavu-core")
