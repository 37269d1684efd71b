# The grader's own checks. The kata crates are left out, so an unfinished kata turns nothing red.
name: Checks

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: Check the grader on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: cargo fmt --check --package kata-base --package kata-harness --package xtask-launcher --package xtask-student --package xtask-trace --package xtask-keys --package xtask
      - run: cargo clippy --locked --all-targets --package kata-base --package kata-harness --package xtask-launcher --package xtask-student --package xtask-trace --package xtask-keys --package xtask -- --deny warnings
      - run: cargo test --locked --package kata-base --package kata-harness --package xtask-launcher --package xtask-student --package xtask-trace --package xtask-keys --package xtask
      # A handout has no answer key.
      - if: hashFiles('crates/answer-key/Cargo.toml') != ''
        run: cargo fmt --check --package answer-key
      - if: hashFiles('crates/answer-key/Cargo.toml') != ''
        run: cargo clippy --locked --all-targets --package answer-key -- --deny warnings
      - if: hashFiles('crates/answer-key/Cargo.toml') != ''
        run: cargo test --locked --package answer-key
