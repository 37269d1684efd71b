# The grader's own checks. Handouts do not have this file, and work on a kata does not start it.
name: Checks

on:
  pull_request:
    paths:
      - .cargo/**
      - .github/workflows/**
      - Cargo.*
      - cases/**
      - crates/answer-key/**
      - xtask/**
  push:
    branches: [main]
    paths:
      - .cargo/**
      - .github/workflows/**
      - Cargo.*
      - cases/**
      - crates/answer-key/**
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
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- --deny warnings
      - run: cargo test --locked --workspace
