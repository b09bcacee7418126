# Run these through ./dev, which provides the toolchain.

set shell := ["bash", "-euo", "pipefail", "-c"]
# On Windows, `bash` would be WSL's. Git's `sh` is Bash too.
set windows-shell := ["sh", "-euo", "pipefail", "-c"]
set quiet

target := env("CARGO_TARGET_DIR", "target")
node_test := "node --test --test-reporter=spec --test-concurrency=" + num_cpus()
python_tools := justfile_directory() / ".toolchain/python"

import "bindings/wasm/recipes.just"
import "foundry-module/recipes.just"
import "ui/recipes.just"
import "playground/recipes.just"
import "bindings/c/recipes.just"
import "bindings/godot/recipes.just"
import ".github/recipes.just"
import "tools/notices/recipes.just"

[private]
default:
    just --list

# Build the product, play a fight and a march with it, and say how to install it
demo: dist-npm dist-foundry
    node --import tsx demo/main.ts

# Write the npm package, the Foundry module, the C library and the playground to dist/
dist: dist-npm dist-foundry dist-c build-playground
    ls dist

# Run every check and test, with the Foundry module's tests beside the rest
[parallel]
test: test-foundry all-but-foundry
    echo "==> All checks and tests passed"

# Run the formatters' checks, the linters and the type checker
check: check-native check-web

[private]
all-but-foundry: check test-native test-web test-install

[private]
test-native: test-core test-c test-godot

[private]
test-web: test-tools test-npm test-ui test-playground

[private]
check-native: check-rust check-c check-godot check-notices

# Run only those of TypeScript, JavaScript, CSS, Python and shell, in seconds
check-web: check-scripts check-ui check-foundry check-playground

# Time every feature through each interface, beside its peers
bench: build-foundry build-playground python-tools && bench-c bench-godot bench-playground
    node tests/bench/npm.js
    node tests/bench/forecast.js "{{ python_tools }}/bin/python"
    node tests/bench/simulate.js
    node tests/bench/foundry.js
    node foundry-module/test/browser/weigh.bench.js
    node tests/bench/sizes.js

# Format the Rust, TypeScript, JavaScript, JSON and CSS
format: node-modules
    cargo fmt --all
    npx biome check --write

# Build what one JavaScript test file needs, and run it. Options such as --test-name-pattern go to Node
[positional-arguments]
test-file path *options:
    #!/usr/bin/env bash
    set -euo pipefail
    [ -f "$1" ] || { echo "There is no file $1. Give its path from the top of the repository." >&2; exit 1; }
    run="{{ node_test }}"
    case $1 in
        *foundry-module/test/browser/*) just dist-foundry chromium; run="{{ foundry_test }}" ;;
        *foundry-module/test/*) just dist-foundry; run="{{ foundry_test }}" ;;
        *playground/test/firefox.test.js) just build-playground provide firefox-esr ;;
        *playground/test/*) just build-playground chromium; run+=" --import tsx" ;;
        *ui/test/*) just build-npm chromium; run+=" --import tsx" ;;
        *tests/npm/*) just dist-npm chromium ;;
        *) echo "$1 is not a test of the module, the playground, ui or the npm package." >&2; exit 1 ;;
    esac
    $run "${@:2}" "$1"

# Test the rules core
test-core:
    echo "==> Testing the rules core"
    # The property tests then run eight times as fast. Overflow checks and debug assertions stay on.
    cargo test --quiet --package stamina-core --config profile.test.opt-level=1

# Install the latest commit with npm and Cargo, outside the checkout
test-install: build-npm
    #!/usr/bin/env bash
    set -euo pipefail
    echo "==> Installing from source"
    if [ ! -d build/install ]; then
        # A copy of what is compiled here, so that no dependency is compiled twice.
        mkdir -p build/install
        tar -c --exclude incremental -C "{{ target }}" debug wasm wasm32-unknown-unknown | tar -x -C build/install
    fi
    {{ node_test }} tests/install/*.test.js

[private]
test-tools:
    echo "==> Testing the build's own tools"
    {{ node_test }} tools/*.test.js

[private]
check-rust:
    echo "==> Checking the Rust"
    cargo fmt --all --check
    cargo clippy --quiet --locked --workspace --all-targets -- --deny warnings
    # Alone and on a target without an operating system, where no other crate turns features on.
    cargo clippy --quiet --package stamina-core --target wasm32-unknown-unknown -- --deny warnings
    RUSTDOCFLAGS="--deny warnings" cargo doc --quiet --no-deps --package stamina-core --features serde

[private]
check-scripts: build-npm python-tools (provide "shellcheck")
    echo "==> Linting the TypeScript, JavaScript, Python and shell"
    npx biome check --error-on-warnings
    npx tsc --project .
    "{{ python_tools }}/bin/ruff" check --no-cache --line-length 100 tests
    "{{ python_tools }}/bin/ruff" format --no-cache --line-length 100 --check tests/bench
    shellcheck dev .ci/run tools/{if-changed,provide}

[private]
node-modules:
    #!/usr/bin/env bash
    set -euo pipefail
    if ! cmp -s package-lock.json node_modules/.installed-from; then
        echo "==> Installing the JavaScript tools"
        npm ci --ignore-scripts
        cp package-lock.json node_modules/.installed-from
    fi

[private]
python-tools: (provide "python3")
    #!/usr/bin/env bash
    set -euo pipefail
    cmp -s tests/requirements.txt "{{ python_tools }}/requirements.txt" && exit
    echo "==> Installing the Python tools in .toolchain"
    python3 -m venv --clear "{{ python_tools }}"
    "{{ python_tools }}/bin/pip" install --quiet --disable-pip-version-check -r tests/requirements.txt
    cp tests/requirements.txt "{{ python_tools }}/"

# Installs the programs that are missing.
[private]
provide +programs:
    tools/provide {{ programs }}

[private]
chromium: (provide "chromium")
