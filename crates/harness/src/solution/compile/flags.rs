//! The flags of each call of the compiler. All of them are part of the cache's keys.

use super::toolchain::Toolchain;
use crate::os::confinement::Role;

/// For every call. A small function is compiled again where it is inlined, so checks that were
/// on for the student's library alone would be lost.
const ALWAYS: &str = "--edition=2024 -Copt-level=1 -Ccodegen-units=1 -Cembed-bitcode=no -Clto=off \
    -Coverflow-checks=on -Cdebug-assertions=on --error-format=json --diagnostic-width=78";
/// `unsafe` is forced to show as a warning, which no `#![allow]` or cap on lints can hide.
const RULES: &str = "--emit=link,dep-info --allow=warnings --force-warn=unsafe_code";
const LIBRARY: &str = "--crate-type=rlib --crate-name=kata";
const NO_LINTS: &str = "--cap-lints=allow";
const PROGRAM: &str =
    "--crate-type=bin --crate-name=worker -Cstrip=symbols --extern=kata_runtime=libruntime.rlib";

/// What one call of the compiler makes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// The part of a worker that is the same for every kata.
    Runtime,
    /// The solution alone, as a library.
    Library,
    /// The same with no lints, for a solution whose only errors are warnings that it has denied.
    LibraryWithoutLints,
    /// A worker, from that library and a generated `main`.
    Main,
    /// A worker, from the solution with `main` added to its end.
    Shortcut,
    /// Clippy's advice.
    Lint,
}

impl Step {
    pub const ALL: [Self; 6] = [
        Self::Runtime,
        Self::Library,
        Self::LibraryWithoutLints,
        Self::Main,
        Self::Shortcut,
        Self::Lint,
    ];

    pub fn flags(self, toolchain: &Toolchain) -> Vec<&str> {
        let own: &[&str] = match self {
            Self::Runtime => &["--crate-type=rlib --crate-name=runtime", NO_LINTS],
            Self::Library => &[LIBRARY, RULES],
            Self::LibraryWithoutLints => &[LIBRARY, RULES, NO_LINTS],
            Self::Main => &[PROGRAM, NO_LINTS, "--extern=kata=libkata.rlib"],
            Self::Shortcut => &[PROGRAM, RULES],
            Self::Lint => &[LIBRARY, "--emit=metadata --cap-lints=warn"],
        };
        let mut flags: Vec<&str> = ALWAYS.split_whitespace().collect();
        for part in own {
            flags.extend(part.split_whitespace());
        }
        if self.role() == Role::Linker {
            flags.extend(toolchain.linker.flags.iter().map(String::as_str));
            if toolchain.has_shared_std {
                flags.push("-Cprefer-dynamic");
            }
        }
        flags
    }

    pub fn role(self) -> Role {
        match self {
            Self::Main | Self::Shortcut => Role::Linker,
            Self::Runtime | Self::Library | Self::LibraryWithoutLints | Self::Lint => {
                Role::Compiler
            }
        }
    }
}
