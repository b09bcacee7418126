npm := "bindings/wasm"
text_codec := "@kayahr/text-encoding"
compiled_wasm := target / "wasm32-unknown-unknown/wasm/stamina_wasm.wasm"

# Build the npm package in bindings/wasm/pkg, if anything that it is made from has changed
build-npm: node-modules
    echo "==> Building the WebAssembly and the npm package"
    cargo build --quiet --package stamina-wasm --profile wasm --target wasm32-unknown-unknown
    cargo build --quiet --package xtask
    # Cargo knows what the Rust is made from, so its two products stand for all of that.
    tools/if-changed build/npm.checksums \
        --from "{{ compiled_wasm }}" "{{ target }}"/debug/xtask{{ if os() == "windows" { ".exe" } else { "" } }} \
            {{ npm }} justfile package.json package-lock.json tsconfig.base.json \
        --to {{ npm }}/js/generated {{ npm }}/pkg \
        --run just bundle-npm

# A file that this reads must be among those that `build-npm` watches.
[private]
bundle-npm:
    rm -rf {{ npm }}/js/generated {{ npm }}/pkg && mkdir {{ npm }}/pkg
    cargo xtask wasm "{{ compiled_wasm }}" {{ npm }}/js/generated
    cp {{ npm }}/js/generated/words.json {{ npm }}/pkg/
    npx wasm-opt -O3 --strip-debug {{ npm }}/js/generated/glue_bg.wasm -o {{ npm }}/pkg/stamina.wasm
    # The two entries share one chunk, and so one engine and one StaminaError.
    npx esbuild {{ npm }}/js/index.ts {{ npm }}/js/slim.ts --outdir={{ npm }}/pkg --bundle --splitting \
        --chunk-names=engine --format=esm --target=es2022 --loader:.wasm=base64 --log-level=warning \
        --inject:./{{ npm }}/js/text-codec.ts \
        --footer:js="/*! Includes {{ text_codec }}$(echo && cat node_modules/{{ text_codec }}/LICENSE.md) */"
    (echo "- {{ text_codec }}" && cat node_modules/{{ text_codec }}/LICENSE.md && echo && cat {{ npm }}/NOTICES.txt) \
        > {{ npm }}/pkg/NOTICES.txt
    npx tsc --project {{ npm }}

[private]
dist-npm: build-npm
    # From a copy, so that it has its own manual and none of the repository's scripts and tools.
    rm -rf build/npm && mkdir -p build/npm/{{ npm }} dist
    cp -R {{ npm }}/pkg build/npm/{{ npm }}/
    cp package.json LICENSE docs/{rules,reference}.md build/npm/
    # The changelog links to pages that stay behind, so it keeps only the words of its links.
    sed -E 's/\[([^]]*)\]\([^)]*\)/\1/g' CHANGELOG.md > build/npm/CHANGELOG.md
    cp docs/javascript.md build/npm/README.md
    cd build/npm && npm pkg delete scripts devDependencies overrides files
    npm pack --silent --pack-destination dist ./build/npm

# Test the packed npm package in projects of its own
test-npm: dist-npm chromium
    echo "==> Testing the npm package"
    {{ node_test }} tests/npm/*.test.js
