# Serve the playground on this machine, rebuilding it on each reload
play port="8020": build-npm
    echo "==> Serving the playground"
    node --import tsx playground/scripts/build.ts --serve {{ port }}

# Write the playground to dist/playground, as static files
build-playground: build-npm
    echo "==> Building the playground"
    node --import tsx playground/scripts/build.ts

[private]
check-playground: build-npm
    echo "==> Checking the playground"
    npx tsc --project playground
    npx tsc --project playground/src/offline

# Test the playground, in Node, Chromium and Firefox
test-playground: build-playground chromium (provide "firefox-esr")
    echo "==> Testing the playground"
    {{ node_test }} --import tsx playground/test/*.test.js

# Time the Lab's redraw after a changed house rule
bench-playground: build-playground chromium
    node --import tsx playground/test/redraw.bench.js
