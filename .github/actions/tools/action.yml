name: Tools
description: Installs Rust and Node, and on Linux micromamba, with which the tasks fetch the rest

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
        rustup default 1.95
    - uses: actions/setup-node@v6
      with:
        node-version: 22
    - if: runner.os == 'Linux'
      uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
