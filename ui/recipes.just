# Lint and type-check the shared interface components
check-ui: build-npm
    echo "==> Checking the interface components"
    npx biome check --error-on-warnings ui
    npx tsc --project ui

# Test the interface components, in Node and in Chromium
test-ui: build-npm chromium
    echo "==> Testing the interface components"
    node --import tsx --test --test-reporter=dot ui/test/*.test.js
