#!/usr/bin/env bash
# The grader that the workflows run. `key` names it in the cache, `build` makes it, and `permit`
# readies the runner for it.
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
permit)
    # A kata that allows these is confined in a user namespace, which Ubuntu refuses by default.
    if grep -qswE 'processes|loopback' cases/*/kata.yaml &&
        grep -qs 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns; then
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    fi
    ;;
esac
