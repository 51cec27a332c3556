name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The linters, the grammars, Neovim, Helix, the web page, and every test of the extension in code-server.
  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: cargo xtask test
        env:
          CHROMIUM: /usr/bin/google-chrome

  # The Rust tests, then a game in desktop VS Code with the extension as it is released.
  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: cargo xtask test rust
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb libasound2t64 libgbm1 libgtk-3-0t64 libnss3
          xvfb-run --auto-servernum cargo xtask test desktop
      - if: runner.os != 'Linux'
        run: cargo xtask test desktop
