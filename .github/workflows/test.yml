name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ubuntu:
    name: Ubuntu, Swift ${{ matrix.swift }}
    runs-on: ubuntu-24.04
    container: swift:${{ matrix.swift }}-noble
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        swift: ["6.0", "6.2", "6.3"]
    steps:
      - uses: actions/checkout@v5
      - run: scripts/install-dependencies make curl python3 zsh fish libxml2-utils
      # The formatter's output differs between its versions.
      - if: matrix.swift == '6.3'
        run: make lint
      # With CI set, the map's test fails without Chromium, which Ubuntu has only as a snap.
      - run: env -u CI make test

  macos:
    name: macOS, ${{ matrix.name }} Xcode
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: oldest, runner: macos-15, xcode: "Xcode_16.0.app" }
          - { name: newest, runner: xcode-27, xcode: "Xcode_27*.app" }
    steps:
      - uses: actions/checkout@v5
      - name: Choose Xcode
        env:
          XCODE: ${{ matrix.xcode }}
        run: |
          xcode=$(find /Applications -maxdepth 1 -name "$XCODE" | sort -V | tail -n 1)
          sudo xcode-select --switch "$xcode"
          swift --version
      - run: env -u CI make test
