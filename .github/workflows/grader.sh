#!/usr/bin/env bash
# The grader that the workflows run. `key` names it in the cache, and `build` makes it.
set -euo pipefail

case $1 in
key)
    # All that goes into it, and none of a student's work.
    inputs=(.cargo .github/workflows/grader.sh Cargo.lock Cargo.toml cases
        'crates/*/Cargo.toml' 'rust-toolchain*' support xtask)
    digest=$({ rustc -vV && git ls-files --stage -- "${inputs[@]}"; } | sha256sum)
    echo "key=grader-${digest:0:32}" >>"$GITHUB_OUTPUT"
    ;;
build)
    cargo build --locked --package xtask
    install -D target/debug/xtask target/grader/xtask
    ;;
esac
