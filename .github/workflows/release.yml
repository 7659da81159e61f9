# A tag such as v0.2.0 builds the command and the wheel for each system, tests them there, and
# drafts a release. Publishing it, the crates and the wheels is left to a maintainer. It also
# publishes the browser app to GitHub Pages.
# `.ci/release.py` runs the build's steps for Linux on every change.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: crossgrain-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
      PROFILE: release
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test the crates
        run: cargo test --locked --workspace
      - name: Build the command, with its completions, manual page and notices
        run: |
          cargo install --locked --profile "$PROFILE" --path cli --root "$NAME" --no-track
          for shell in bash elvish fish powershell zsh; do
            "$NAME/bin/crossgrain" completions "$shell" >"$NAME/completions.$shell"
          done
          "$NAME/bin/crossgrain" manual >"$NAME/crossgrain.1"
          "$NAME/bin/crossgrain" crossword solve puzzles/crossword/american.txt
          cp -r README.md LICENSE-* docs solvers/english/NOTICES.md solvers/src/render/FONT-LICENSE "$NAME"
          python python/notices.py cli/Cargo.toml "$TARGET" "$NAME/CRATES.txt"
          mkdir dist
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - name: Build the source distribution, and the wheel from that
        uses: PyO3/maturin-action@v1
        with:
          maturin-version: v1.16.0
          target: ${{ matrix.target }}
          manylinux: auto
          args: --sdist --profile ${{ env.PROFILE }} --locked --manifest-path python/Cargo.toml --out dist
      - name: Test the wheel
        run: |
          pip install pytest "$(echo dist/*.whl)[cluster]"
          pytest --quiet --doctest-modules --pyargs crossgrain
          pytest --quiet python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          # The systems' files, and not the site.
          pattern: "*-*-*"
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: web/run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  publish-site:
    if: github.ref_type == 'tag'
    needs: [build, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
