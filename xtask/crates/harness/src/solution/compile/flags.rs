//! The flags of each call of the compiler. All of them are part of the cache's keys.

use super::toolchain::Toolchain;
use crate::os::confinement::Role;

/// For every call. A small function is compiled again where it is inlined, so checks that were
/// on for the student's library alone would be lost.
const ALWAYS: &str = "--edition=2024 -Ccodegen-units=1 -Cembed-bitcode=no -Clto=off \
    -Coverflow-checks=on -Cdebug-assertions=on --error-format=json --json=artifacts \
    --diagnostic-width=78";
/// `unsafe` is forced to show as a warning, which no `#![allow]` or `--cap-lints` can hide.
const RULES: &str = "--emit=link,dep-info --force-warn=unsafe_code";
const LIBRARY: &str = "--crate-type=rlib --crate-name=kata";
const NO_LINTS: &str = "--cap-lints=allow";
const PROGRAM: &str = "--crate-type=bin --crate-name=worker -Cstrip=symbols";
const WITH_RUNTIME: &str = "--extern=kata_runtime=libruntime.rlib";
const TESTS: &str = "--crate-type=rlib --crate-name=tests";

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
    /// The attribute that takes the place of `#[test]`.
    TestAttribute,
    /// Only the messages in which that attribute lists a file's tests.
    ListTests,
    /// A file of tests, as a library.
    Tests,
    /// A worker, from that library and a generated `main`.
    TestsMain,
    /// A worker, from a file of tests with `main` added to its end.
    TestsShortcut,
    /// The same for tests inside a solution that is not compiled alone, and so needs its lints.
    TestsInside,
}

/// Whose view of a kata's crates a call of the compiler gets.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Audience {
    /// It builds what all katas share.
    Nobody,
    /// It can name none of them, but links what has been compiled against them.
    Linker,
    /// It can name the `crates`.
    Solution,
    /// It can name the `test_crates` too.
    Tests,
}

impl Step {
    pub const ALL: [Self; 12] = [
        Self::Runtime,
        Self::Library,
        Self::LibraryWithoutLints,
        Self::Main,
        Self::Shortcut,
        Self::Lint,
        Self::TestAttribute,
        Self::ListTests,
        Self::Tests,
        Self::TestsMain,
        Self::TestsShortcut,
        Self::TestsInside,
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
            Self::TestAttribute => &[
                "--crate-type=proc-macro --crate-name=attribute --extern=proc_macro -Cstrip=symbols",
            ],
            Self::ListTests => &[TESTS, NO_LINTS, "--emit=metadata"],
            Self::Tests => &[TESTS, NO_LINTS, "--emit=link,dep-info"],
            Self::TestsMain => &[
                PROGRAM,
                NO_LINTS,
                "-Ldependency=. --extern=tests=libtests.rlib",
            ],
            Self::TestsShortcut => &[PROGRAM, NO_LINTS],
            // In a program, all that these tests do not call is dead.
            Self::TestsInside => &[PROGRAM, "--allow=dead_code"],
        };
        let mut flags: Vec<&str> = ALWAYS.split_whitespace().collect();
        flags.push(if self.is_optimised() {
            "-Copt-level=1"
        } else {
            "-Copt-level=0"
        });
        for part in own {
            flags.extend(part.split_whitespace());
        }
        if self.role() == Role::Linker {
            flags.extend(toolchain.linker.flags.iter().map(String::as_str));
            if toolchain.version.ends_with("-msvc") {
                // Without debug info, the link needs no helper that a newer save could kill.
                flags.push("-Clink-arg=/DEBUG:NONE");
            }
            if toolchain.has_shared_std && self != Self::TestAttribute {
                flags.push("-Cprefer-dynamic");
            }
        }
        flags
    }

    /// Tests are many and each runs once, so optimising them would take longer than it saves.
    fn is_optimised(self) -> bool {
        matches!(
            self,
            Self::Runtime
                | Self::Library
                | Self::LibraryWithoutLints
                | Self::Main
                | Self::Shortcut
                | Self::Lint
        )
    }

    /// Whether it links, and compiles none of the student's text.
    pub fn only_links(self) -> bool {
        matches!(self, Self::Main | Self::TestsMain | Self::TestAttribute)
    }

    pub fn audience(self) -> Audience {
        match self {
            Self::Runtime | Self::TestAttribute => Audience::Nobody,
            Self::Main | Self::TestsMain => Audience::Linker,
            Self::Library | Self::LibraryWithoutLints | Self::Shortcut | Self::Lint => {
                Audience::Solution
            }
            Self::ListTests | Self::Tests | Self::TestsShortcut | Self::TestsInside => {
                Audience::Tests
            }
        }
    }

    pub fn role(self) -> Role {
        let is_a_shortcut = matches!(
            self,
            Self::Shortcut | Self::TestsShortcut | Self::TestsInside
        );
        if self.only_links() || is_a_shortcut {
            Role::Linker
        } else {
            Role::Compiler
        }
    }
}
