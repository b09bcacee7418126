godot_extension := "--manifest-path bindings/godot/extension/Cargo.toml"

# Build the Godot 4 addon and its example project in dist/godot
dist-godot:
    echo "==> Building the Godot 4 addon"
    # The system's linker keeps a Rust toolchain's own search paths out of the library.
    cargo build {{ godot_extension }} --release --target-dir build/godot/cargo \
        --config "target.'cfg(unix)'.linker='cc'"
    rm -rf dist/godot && mkdir -p dist
    cp -R bindings/godot/project dist/godot
    mkdir dist/godot/addons/stamina/bin
    cp LICENSE dist/godot/addons/stamina/
    find build/godot/cargo/release -maxdepth 1 \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' \) \
        -exec cp {} dist/godot/addons/stamina/bin/ \;

# Run the scenarios in a Godot 4 of your own, on the PATH or named by GODOT
test-godot4: dist-godot
    timeout 120 "${GODOT:-godot}" --headless --path dist/godot --editor --quit-after 60
    STAMINA_SCENARIOS="$PWD/tests/scenarios" timeout 120 "${GODOT:-godot}" --headless \
        --path dist/godot --script res://tests/run.gd | grep '^Passed'

[private]
check-godot: python-tools link-godot (clang-format "bindings/godot/godot3/*.c")
    echo "==> Checking the Godot addon"
    cd bindings/godot && "{{ python_tools }}/bin/gdlint" project godot3
    "{{ python_tools }}/bin/gdformat" --check $(grep -rL --include='*.gd' '^# Generated' bindings/godot/{project,godot3})
    cargo fmt --check --manifest-path bindings/godot/extension/Cargo.toml
    cargo clippy {{ godot_extension }} --target-dir build/godot/cargo -- --deny warnings

# Clippy links nothing, and Godot loads a library only if it exports the symbol that the addon names.
[private]
link-godot:
    #!/usr/bin/env bash
    set -euo pipefail
    echo "==> Linking the Godot 4 extension"
    cargo build {{ godot_extension }} --target-dir build/godot/cargo
    manifest=bindings/godot/project/addons/stamina/stamina.gdextension
    setting() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" $manifest; }
    if [ "$(uname)" = Darwin ]; then platform=macos; else platform=linux; fi
    library=build/godot/cargo/debug/$(basename "$(setting $platform)")
    symbol=$(setting entry_symbol)
    nm -g "$library" | grep -E " T _?$symbol$" >/dev/null || { echo "$library lacks $symbol"; exit 1; }

# The addon, respelt for Godot 3 and with the C library as its engine.
[private]
build-godot3: dist-c
    #!/usr/bin/env bash
    set -euo pipefail
    from=bindings/godot to=build/godot/godot3
    rm -rf $to && mkdir -p build/godot
    cp -R $from/project $to
    find $to \( -name '*.gd' -o -name '*.tscn' \) -exec sed -E -i -f $from/godot3/port.sed {} +
    cp $from/godot3/{project.godot,engine.gdns,engine.gdnlib} $to/
    cp $from/godot3/scenario_files.gd $to/tests/
    crate=$(cargo metadata {{ godot_extension }} --format-version 1 | grep -o '[^"]*/gdnative-sys-[^"/]*/Cargo.toml')
    cc -std=c11 -Wall -Werror -shared -fPIC -isystem "$(dirname "$crate")/godot_headers" -Idist/c/include \
        $from/godot3/engine.c dist/c/lib/libstamina.a -lpthread -ldl -lm -o $to/engine.so

# Godot exits with 0 after most script errors, so the test reads what it prints.
[private]
test-godot: build-godot3 (system-package "godot3-server" "godot3-server")
    #!/usr/bin/env bash
    set -euo pipefail
    echo "==> Running the scenarios in Godot 3"
    log=build/godot/godot3.log
    trap 'cat $log' ERR
    export LANG=en_US XDG_DATA_HOME=$PWD/build/godot XDG_CONFIG_HOME=$PWD/build/godot
    STAMINA_SCENARIOS=$PWD/tests/scenarios timeout 60 godot3-server --path build/godot/godot3 \
        --script res://tests/run.gd </dev/null >$log 2>&1
    if grep -q ERROR $log; then cat $log; exit 1; fi
    grep '^Passed' $log
