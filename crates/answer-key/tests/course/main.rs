//! The real course, from outside. These tests hold real solutions, so they stay with the key.

mod authoring;
mod classroom50;
mod compatibility;
mod copies;
mod handouts;
mod install;
mod katas;
mod named;
mod one_build;
#[cfg(target_os = "linux")]
mod scale;
#[allow(dead_code)]
#[path = "../../../../xtask/tests/cli/support.rs"]
mod support;
mod term;
mod trace;
mod trials;
