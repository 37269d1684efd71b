# The grader's own checks. Handouts do not have this file, and work on a kata does not start it.
name: Checks

on:
  pull_request:
    paths:
      - .cargo/**
      - .github/workflows/**
      - Cargo.*
      - xtask/**
  push:
    branches: [main]
    paths:
      - .cargo/**
      - .github/workflows/**
      - Cargo.*
      - xtask/**

permissions: {}

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: Check the grader on ${{ matrix.os }}
    # Syncing a student's fork changes the grader too.
    if: ${{ !github.event.repository.fork }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    permissions:
      contents: read
    env:
      # A fixed version, so that a new release's lints turn nothing red.
      RUSTUP_TOOLCHAIN: "1.95.0"
      # A kata's starter need not compile, nor be formatted.
      GRADER: -p xtask -p kata-course -p kata-harness -p xtask-launcher -p xtask-student -p xtask-trace
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
      - run: cargo fmt $GRADER --check
      - run: cargo clippy --locked $GRADER --all-targets --all-features -- --deny warnings
      - name: Let the tests make user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo test --locked $GRADER
