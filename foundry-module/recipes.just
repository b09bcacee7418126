# Every page of a test is a new realm, which is gone before code optimised for it would pay, and
# which is cheap to collect only while it is still in the young generation.
foundry_test := node_test + " --no-opt --min-semi-space-size=64 --max-semi-space-size=64"

# Build the Foundry module in build/foundry
build-foundry: build-npm
    echo "==> Building the Foundry module"
    node --import tsx foundry-module/scripts/build.ts

[private]
dist-foundry: build-npm
    echo "==> Packing the Foundry module"
    node --import tsx foundry-module/scripts/build.ts --zip

[private]
check-foundry: build-npm
    echo "==> Checking the Foundry module against Foundry's types"
    npx tsc --project foundry-module
    npx tsc --project foundry-module/scripts

# Test the built Foundry module on a stand-in host, and its interface in Chromium
test-foundry: dist-foundry chromium
    echo "==> Testing the Foundry module"
    {{ foundry_test }} $(find foundry-module/test -name '*.test.js') \
        ${STAMINA_ACTORS:+foundry-module/test/systems/dnd5e/exported-actors.js}
    echo "==> Testing rests, forms and spells on Foundry 14, where the imitation follows dnd5e 6"
    STAMINA_GENERATION=14 {{ foundry_test }} foundry-module/test/systems/dnd5e/{forms,maximum,rests,spending}.test.js
