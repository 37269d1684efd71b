//! The flags of each call of the compiler. All of them are part of the cache's keys.

use super::toolchain::Toolchain;
use crate::os::confinement::Role;

/// For every call. A small function is compiled again where it is inlined, so checks that were
/// on for the student's library alone would be lost.
const ALWAYS: &str = "--edition=2024 -Copt-level=1 -Ccodegen-units=1 -Cembed-bitcode=no -Clto=off \
    -Coverflow-checks=on -Cdebug-assertions=on --error-format=json --diagnostic-width=78";
/// Warnings never cost points, even under `#![deny(warnings)]`. Capping lints would also switch
/// off `--forbid=unsafe_code`, so that one is forced to speak instead.
const RULES: &str = "--emit=link,dep-info --cap-lints=allow --force-warn=unsafe_code";
const LIBRARY: &str = "--crate-type=rlib --crate-name=kata";
const PROGRAM: &str =
    "--crate-type=bin --crate-name=worker -Cstrip=symbols --extern=kata_runtime=libruntime.rlib";

/// What one call of the compiler makes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// The part of a worker that is the same for every kata.
    Runtime,
    /// The solution alone, as a library.
    Library,
    /// A worker, from that library and a generated `main`.
    Main,
    /// A worker, from the solution with `main` added to its end.
    Shortcut,
    /// Clippy's advice.
    Lint,
}

impl Step {
    pub const ALL: [Self; 5] = [
        Self::Runtime,
        Self::Library,
        Self::Main,
        Self::Shortcut,
        Self::Lint,
    ];

    pub fn flags(self, toolchain: &Toolchain) -> Vec<&'static str> {
        let own = match self {
            Self::Runtime => [
                "--crate-type=rlib --crate-name=runtime",
                "--cap-lints=allow",
            ],
            Self::Library => [LIBRARY, RULES],
            Self::Main => [PROGRAM, "--cap-lints=allow --extern=kata=libkata.rlib"],
            Self::Shortcut => [PROGRAM, RULES],
            Self::Lint => [LIBRARY, "--emit=metadata --cap-lints=warn"],
        };
        let mut flags: Vec<&str> = ALWAYS.split_whitespace().collect();
        for part in own {
            flags.extend(part.split_whitespace());
        }
        if self.role() == Role::Linker && toolchain.has_shared_std {
            flags.push("-Cprefer-dynamic");
        }
        flags
    }

    pub fn role(self) -> Role {
        match self {
            Self::Main | Self::Shortcut => Role::Linker,
            Self::Runtime | Self::Library | Self::Lint => Role::Compiler,
        }
    }
}
