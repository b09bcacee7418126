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
