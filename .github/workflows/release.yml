# Pushing a tag such as v0.1.0 publishes a release, and the playground on GitHub Pages. Starting it
# by hand builds and tests everything, and publishes nothing. The recipes are in ../recipes.just.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: PATH=$RUNNER_TEMP/bin:$PATH ./dev check-release

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: github.event_name == 'push'
        run: ./dev check-tag "$GITHUB_REF_NAME"
      # The build takes the manifest's addresses from GITHUB_SERVER_URL and GITHUB_REPOSITORY.
      - run: ./dev dist-npm dist-foundry build-playground
        env:
          FOUNDRY_VERIFIED: ${{ vars.FOUNDRY_VERIFIED }}
      - uses: actions/upload-artifact@v4
        with:
          name: dist-web
          path: |
            dist/module.json
            dist/stamina-engine.zip
            dist/stamina-engine-*.tgz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/playground

  native:
    strategy:
      fail-fast: false
      matrix:
        # A Linux library needs a glibc as new as its builder's, so that one is old.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      # It sets GODOT.
      - uses: chickensoft-games/setup-godot@v2
        with:
          version: 4.6.3
          use-dotnet: false
      - run: ./dev release-native
      - if: runner.os == 'macOS'
        run: ./dev add-intel-mac
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: |
            dist/stamina-c-*.tar.gz
            dist/godot/addons
          if-no-files-found: error

  publish:
    needs: [check, web, native]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      # One at a time, since each has its own copy of the addon's scripts.
      - { uses: actions/download-artifact@v4, with: { name: dist-windows-latest, path: dist } }
      - { uses: actions/download-artifact@v4, with: { name: dist-macos-latest, path: dist } }
      - { uses: actions/download-artifact@v4, with: { name: dist-ubuntu-22.04, path: dist } }
      - { uses: actions/download-artifact@v4, with: { name: dist-web, path: dist } }
      - run: ./dev zip-godot
      - if: github.event_name == 'push'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*.{json,zip,tgz,tar.gz}

  playground:
    if: github.event_name == 'push'
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
