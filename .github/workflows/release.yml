# Pushing a tag such as v0.1.0 publishes a release that Foundry can install from its manifest address.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag is the package's version
        run: |
          version=v$(node --print "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version"
            exit 1
          fi
      # The build takes the manifest's addresses from GITHUB_SERVER_URL and GITHUB_REPOSITORY.
      - run: ./dev dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          dist/stamina-engine.zip dist/module.json dist/stamina-engine-*.tgz
