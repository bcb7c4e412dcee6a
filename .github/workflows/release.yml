# A tag such as v0.1.0 builds an archive for each system, and drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, macos-15-intel, windows-2022]
        include:
          # So that the program runs on Debian 12's older C library.
          - os: ubuntu-24.04
            container: rust:1.95-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: scripts/release
      - name: Check that it serves its page
        run: |
          target/release/bunco serve --database "$RUNNER_TEMP/bunco.db" &
          curl --fail --retry 10 --retry-connrefused http://127.0.0.1:8216/ | grep '<title>Bunco'
          kill $!
      - name: Check that it writes the static site
        run: target/release/bunco site "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" bunco-*
        env:
          GH_TOKEN: ${{ github.token }}
