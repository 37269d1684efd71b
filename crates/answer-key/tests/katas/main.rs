//! Our three katas, from outside. These tests hold their solutions, so they stay with the key.

#[path = "../../../../xtask/tests/cli/cargo.rs"]
mod cargo;
mod classroom50;
mod copies;
mod grading;
mod handouts;
mod keys;
mod named;
mod one_build;
mod releases;
#[cfg(target_os = "linux")]
mod scale;
#[allow(dead_code)]
#[path = "../../../../xtask/tests/cli/support.rs"]
mod support;
mod term;
mod trace;
mod trials;

/// The binary under test.
const XTASK: &str = env!("CARGO_BIN_EXE_xtask-under-test");
