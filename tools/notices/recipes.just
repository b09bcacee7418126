cargo_about := "cargo-about@0.9.3"

# Write the licence notices of the crates inside each package, after a change of dependencies
notices: && (notice "bindings/wasm" "--target" "wasm32-unknown-unknown") (notice "bindings/c") (notice "bindings/godot/extension")
    command -v cargo-about >/dev/null || { echo "==> Building {{ cargo_about }} in .toolchain" && \
        cargo install --quiet --locked --features cli --root .toolchain {{ cargo_about }}; }

[private]
notice crate *options:
    cargo about generate --fail --locked {{ options }} --config tools/notices/about.toml \
        --manifest-path {{ crate }}/Cargo.toml --output-file {{ crate }}/NOTICES.txt tools/notices/about.hbs

# cargo-about takes minutes to build, so this only compares the notices with Cargo's own lists.
[private]
check-notices:
    echo "==> Checking the licence notices"
    {{ node_test }} tools/notices/notices.test.js
