godot_cargo := "--manifest-path bindings/godot/extension/Cargo.toml --target-dir build/godot/cargo --locked"
# A developer's own Godot, or else the one that the recipe `godot-engine` unpacks.
godot := env("GODOT", "build/godot/engine/godot")
run_godot := "bindings/godot/run-godot"

# Build the Godot 4 addon and its example project in dist/godot
dist-godot: godot-release (godot-project "release" "dist/godot")
    rm -r dist/godot/tests

# Run the addon's tests in Godot 4, which GODOT may name
test-godot: godot-debug (godot-script "debug" "run")

[private]
test-godot-release: godot-release (godot-script "release" "run")

# Time the Godot addon beside a plain GDScript class
bench-godot: godot-release (godot-script "release" "bench")

# Take the manual's picture of the Godot example, on Debian
picture-godot: godot-game (provide "xvfb-run")
    STAMINA_PICTURE=$PWD/docs/images/godot-example.png {{ run_godot }} xvfb-run --auto-servernum \
        build/godot/engine-full/godot --path build/godot/release --audio-driver Dummy

# Export the Godot example as a game and play it, on Debian
test-godot-export: godot-game
    #!/usr/bin/env bash
    set -euo pipefail
    cd build/godot
    rm -rf game && mkdir game
    template=$PWD/engine-full/root/usr/bin/godot-template-release
    sed "s|TEMPLATE|$template|" release/tests/export_presets.cfg >release/export_presets.cfg
    XDG_DATA_HOME=$PWD/home XDG_CONFIG_HOME=$PWD/home XDG_CACHE_HOME=$PWD/home \
        engine-full/godot --headless --quiet --path release --export-release Linux "$PWD/game/pass.bin"
    # The game needs Debian's newer loader, and looks for its data under the running program's name.
    libraries=$(dirname "$PWD"/engine-full/root/usr/lib/*/libc.so.6)
    cp -L "$libraries"/ld-linux* game/pass
    ../../{{ run_godot }} game/pass --library-path "$libraries:$libraries/pulseaudio" game/pass.bin --headless

[private]
check-godot: python-tools godot-debug (provide "shellcheck")
    echo "==> Checking the Godot addon"
    cd bindings/godot && "{{ python_tools }}/bin/gdlint" project
    "{{ python_tools }}/bin/gdformat" --check $(grep -rL --include='*.gd' '^# Generated' bindings/godot/project)
    cargo fmt --check --manifest-path bindings/godot/extension/Cargo.toml
    shellcheck bindings/godot/{run,unpack}-godot

# Clippy lints the extension as it is built, so that the `godot` crate is compiled only once.
[private]
godot-debug:
    echo "==> Building and linting the Godot extension"
    RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings cargo build --quiet {{ godot_cargo }}

[private]
godot-release:
    echo "==> Building the Godot extension"
    # The system's linker keeps a Rust toolchain's own search paths out of the library, and a static
    # C runtime spares a game's players an installer.
    cargo build --quiet {{ godot_cargo }} --release --config "target.'cfg(unix)'.linker='cc'" \
        --config "target.'cfg(windows)'.rustflags=['-Ctarget-feature=+crt-static']"

[private]
godot-engine:
    [ -n "${GODOT:-}" ] || bindings/godot/unpack-godot build/godot/engine

# A copy of the project with the library of one profile, since Godot writes files into a project.
[private]
godot-project profile folder:
    rm -rf "{{ folder }}" && mkdir -p "$(dirname "{{ folder }}")"
    cp -R bindings/godot/project "{{ folder }}"
    cp LICENSE bindings/godot/extension/NOTICES.txt "{{ folder }}/addons/stamina/"
    mkdir "{{ folder }}/addons/stamina/bin"
    find build/godot/cargo/{{ profile }} -maxdepth 1 \( -name '*stamina_godot.so' -o -name '*.dylib' -o -name '*.dll' \) \
        -exec cp {} "{{ folder }}/addons/stamina/bin/" \;

[private]
godot-import profile: godot-engine (godot-project profile "build/godot/" + profile)
    echo "==> Running the addon in Godot"
    {{ run_godot }} "{{ godot }}" --headless --path build/godot/{{ profile }} --editor --script res://tests/editor.gd

[private]
godot-script profile script: (godot-import profile)
    {{ run_godot }} "{{ godot }}" --headless --path build/godot/{{ profile }} --script res://tests/{{ script }}.gd

# The example with a player, and a Godot that can draw it and export it.
[private]
godot-game: godot-release (godot-import "release")
    bindings/godot/unpack-godot build/godot/engine-full godot-template-release \
        libgl1-mesa-dri libglx-mesa0 libgl1 libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0
    printf '\n[autoload]\nPlayer="*res://tests/player.gd"\n' >>build/godot/release/project.godot
