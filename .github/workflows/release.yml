# Builds the downloads on each system. A tag such as v1.2.0 also drafts a release with them, and
# publishes the page. For that, the repository's Pages must have GitHub Actions as their source.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the line ends of the repository
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup default 1.95
      - run: cargo xtask dist
      - run: python packaging/check.py target/dist
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.system }}
          path: |
            target/dist/*
            !target/dist/SHA256SUMS
            ${{ matrix.system != 'ubuntu-24.04' && '!target/dist/*-site.zip' || '' }}
      - if: matrix.system == 'ubuntu-24.04'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: sha256sum -- ninefold-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Ninefold ${GITHUB_REF_NAME#v}" -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  page:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
