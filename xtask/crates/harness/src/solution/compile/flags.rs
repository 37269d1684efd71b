//! The flags of each call of the compiler. All of them are part of the cache's keys.

use super::toolchain::Toolchain;
use crate::os::confinement::Role;

/// For every call. A small function is compiled again where it is inlined, so checks that were
/// on for the student's library alone would be lost.
const ALWAYS: &str = "-Copt-level=1 -Ccodegen-units=1 -Cembed-bitcode=no -Clto=off \
    -Coverflow-checks=on -Cdebug-assertions=on --error-format=json --json=artifacts \
    --diagnostic-width=78";
/// `unsafe` is forced to show as a warning, which no `#![allow]` or `--cap-lints` can hide.
const RULES: &str = "--emit=link,dep-info --force-warn=unsafe_code";
const LIBRARY: &str = "--crate-type=rlib --crate-name=kata";
const NO_LINTS: &str = "--cap-lints=allow";
const PROGRAM: &str = "--crate-type=bin --crate-name=worker -Cstrip=symbols";
const WITH_RUNTIME: &str = "--extern=kata_runtime=libruntime.rlib";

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
    /// Nothing: it only parses a file of tests, in the edition that the caller adds.
    Syntax,
}

impl Step {
    pub const ALL: [Self; 7] = [
        Self::Runtime,
        Self::Library,
        Self::LibraryWithoutLints,
        Self::Main,
        Self::Shortcut,
        Self::Lint,
        Self::Syntax,
    ];

    pub fn flags(self, toolchain: &Toolchain) -> Vec<&str> {
        let own: &[&str] = match self {
            Self::Runtime => &["--crate-type=rlib --crate-name=runtime", NO_LINTS],
            Self::Library => &[LIBRARY, RULES],
            Self::LibraryWithoutLints => &[LIBRARY, RULES, NO_LINTS],
            Self::Main => &[
                PROGRAM,
                WITH_RUNTIME,
                NO_LINTS,
                "--extern=kata=libkata.rlib",
            ],
            Self::Shortcut => &[PROGRAM, WITH_RUNTIME, RULES],
            Self::Lint => &[LIBRARY, "--emit=metadata --cap-lints=warn"],
            Self::Syntax => &[LIBRARY, NO_LINTS, "--emit=metadata"],
        };
        let mut flags: Vec<&str> = ALWAYS.split_whitespace().collect();
        if self != Self::Syntax {
            flags.push("--edition=2024");
        }
        for part in own {
            flags.extend(part.split_whitespace());
        }
        if self.role() == Role::Linker {
            flags.extend(toolchain.link_flags());
            if toolchain.has_shared_std {
                flags.push("-Cprefer-dynamic");
            }
        }
        flags
    }

    /// Whether it links, and compiles none of the student's text.
    pub fn only_links(self) -> bool {
        self == Self::Main
    }

    pub fn role(self) -> Role {
        match self {
            Self::Main | Self::Shortcut => Role::Linker,
            _ => Role::Compiler,
        }
    }
}
