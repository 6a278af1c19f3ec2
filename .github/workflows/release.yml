name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    name: Build on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      matrix:
        # A Linux binary needs the glibc that it was built with, so the image is an old one.
        include:
          - { runner: ubuntu-24.04, container: "swift:6.3-jammy" }
          - { runner: ubuntu-24.04-arm, container: "swift:6.3-jammy" }
          - { runner: macos-latest, container: "" }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: scripts/install-dependencies make curl
      - run: make check-dist
      - name: Hold the version to the tag
        run: |
          if [[ ! -f dist/higlint-${GITHUB_REF_NAME#v}-$(scripts/platform).tar.gz ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the command says: $(.build/portable/higlint --version)"
            exit 1
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: scripts/repack dist/*.tar.gz
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
