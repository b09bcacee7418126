# What workflows/release.yml runs. Each recipe also runs on a developer's machine.

# Lint the release workflow, and check the oldest Rust and the other systems. Needs micromamba
check-release:
    #!/usr/bin/env bash
    set -euo pipefail
    # Puts a conda-forge environment of these packages first on the PATH.
    use() {
        local prefix=$PWD/build/conda/${1/=/-}
        [ -d "$prefix" ] || micromamba create --yes --channel conda-forge --prefix "$prefix" "$@" >/dev/null
        PATH=$prefix/bin:$PATH
    }
    oldest_rust() { sed -n 's/^rust-version = "\(.*\)"/rust=\1.0/p' "$1"; }
    check() {
        echo "==> Checking $* with $(rustc --version)"
        cargo check --quiet --locked --target-dir build/oldest-rust "$@"
    }

    echo "==> Linting the release workflow"
    use actionlint shellcheck
    actionlint

    use "$(oldest_rust Cargo.toml)"
    check --workspace

    godot=bindings/godot/extension/Cargo.toml
    targets=(x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin)
    use "$(oldest_rust $godot)" "${targets[@]/#/rust-std-}"
    check --manifest-path $godot
    for target in "${targets[@]}"; do
        check --package stamina-c --target "$target"
        check --manifest-path $godot --target "$target"
    done

# Build and test this system's C library and Godot addon, as they are released
release-native: dist-c dist-godot test-godot-release
    echo "==> Testing the installed C library"
    cmake -S bindings/c/tests/installed -B build/c/installed -DCMAKE_PREFIX_PATH="$PWD/dist/c" >/dev/null
    cmake --build build/c/installed --config Release
    ctest --test-dir build/c/installed --build-config Release --output-on-failure --no-tests=error
    tar -czf dist/stamina-c-{{ os() }}-{{ arch() }}.tar.gz -C dist/c .

# Zip the addon in dist/godot, once it has the library of every system
zip-godot:
    #!/usr/bin/env bash
    set -euo pipefail
    cd dist/godot
    for library in $(grep -o 'addons/stamina/bin/[^"]*' addons/stamina/stamina.gdextension); do
        [ -f "$library" ] || { echo "dist/godot lacks $library, which is built on its own system" >&2; exit 1; }
    done
    python3 -m zipfile --create ../stamina-godot.zip addons

[private]
check-tag tag:
    #!/usr/bin/env bash
    set -euo pipefail
    version=v$(node --print "require('./package.json').version")
    [ {{ quote(tag) }} = "$version" ] || { echo "The tag must be $version, as in package.json" >&2; exit 1; }

# Godot exports one game for both kinds of Mac.
[macos]
[private]
add-intel-mac:
    rustup target add x86_64-apple-darwin
    cargo build --quiet {{ godot_cargo }} --release --target x86_64-apple-darwin
    lipo -create build/godot/cargo/{.,x86_64-apple-darwin}/release/libstamina_godot.dylib \
        -output dist/godot/addons/stamina/bin/libstamina_godot.dylib
