# Write the C, C++ and Godot files that follow the core's tables
generate:
    cargo xtask generate

# Build the C and C++ package in dist/c
dist-c: (provide "cmake" "make" "c++")
    echo "==> Building the C library"
    cmake -S . -B build/c/cmake -DSTAMINA_CARGO="$(command -v cargo)" >/dev/null
    cmake --build build/c/cmake >/dev/null
    rm -rf dist/c
    cmake --install build/c/cmake --prefix dist/c >/dev/null

[private]
clang-format +files: (provide "clang-format")
    clang-format --style=file:bindings/c/clang-format.yml --dry-run --Werror {{ files }}

[private]
check-c: (clang-format "$(grep -rL 'Generated from' bindings/c/include) bindings/c/tests/*.{c,cpp,h} tests/cross-binding/*.{c,cpp,h}")
    echo "==> Checking the generated files"
    cargo xtask generate --check

[private]
test-c: dist-c build-npm (provide "pkg-config" "valgrind" "python3")
    echo "==> Testing the C library, and all bindings against each other"
    cargo test --quiet --package stamina-c --package stamina-json
    {{ node_test }} bindings/c/tests/*.test.js tests/cross-binding/*.test.js

# Time each feature in Rust and through the C ABI
bench-c:
    cargo bench --quiet --package stamina-c --bench beside_rust
