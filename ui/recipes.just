[private]
check-ui: build-npm
    echo "==> Checking the interface components"
    npx tsc --project ui

# Test the interface components, in Node and in Chromium
test-ui: build-npm chromium
    echo "==> Testing the interface components"
    {{ node_test }} --import tsx ui/test/*.test.js
