//! Why a solution could not be built. The solution is at fault, never the machine.

use serde::{Deserialize, Serialize};

use super::location::Location;

/// A solution that does not compile, or that breaks one of the course's rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// What is wrong.
    pub reason: Reason,
    /// The line at fault.
    pub location: Option<Location>,
}

/// What is wrong with a solution that was refused.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The compiler found errors.
    Errors {
        /// The first few, as it prints them.
        quoted: String,
        /// Those of them that other lines have too.
        repeats: Vec<Repeat>,
        /// How many more there are.
        more: usize,
        /// A name in one of them that may be meant as an outside crate.
        unknown_crate: Option<UnknownCrate>,
    },
    /// It uses `unsafe`, in the code that the compiler quotes here.
    Unsafe(String),
    /// It includes a file from outside this folder.
    ReadsOutside(String),
    /// It uses `env!`, of which the compiler says this.
    ReadsEnvironment(String),
    /// A file is not saved as UTF-8.
    NotUtf8 {
        /// The file.
        path: String,
        /// Whether it is UTF-16.
        is_utf16: bool,
    },
    /// A module's file has nearly the name that it needs.
    MisnamedFile {
        /// The file.
        path: String,
        /// The name that it needs.
        wanted: String,
    },
    /// Tests belong inside this file, which the crate does not have or does not use.
    NoPlaceForTests(String),
    /// It sets a global allocator.
    OwnAllocator,
    /// The compiler reached one of its limits, with these last words.
    CompilerGaveUp(String),
    /// Cargo could not build it and blamed no line, with these last words.
    CargoGaveUp(String),
    /// The function is not the one that the kata asks for.
    WrongFunction {
        /// How it differs.
        mismatch: Mismatch,
        /// The function's name.
        name: String,
        /// The signature that it needs.
        signature: String,
        /// The file that must have it.
        root: String,
    },
    /// The sources hold something other than plain files.
    OddFile {
        /// The link, or the odd name.
        path: String,
        /// The folder of the sources.
        folder: String,
    },
    /// There are too many sources, or they are too large.
    TooLarge {
        /// How many files there are.
        files: usize,
        /// Their size together.
        bytes: u64,
        /// The folder of the sources.
        folder: String,
    },
    /// The same, in a kata with a package of its own.
    PackageTooLarge {
        /// How many files there are.
        files: usize,
        /// Their size together.
        bytes: u64,
    },
}

/// An error that is quoted once, and is on other lines too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Repeat {
    /// Its first line, as the compiler prints it.
    pub heading: String,
    /// The other lines.
    pub places: Vec<Location>,
}

/// A name that the compiler does not know, and that could be a crate's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct UnknownCrate {
    /// The name.
    pub name: String,
    /// The crates that the kata does allow to a solution, as code spells them.
    pub allowed: Vec<String>,
}

/// How a solution's function differs from the kata's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mismatch {
    /// There is none of that name.
    Absent,
    /// It lacks `pub`.
    Private,
    /// Its parameters or its return type differ.
    Types,
}

impl Refusal {
    /// Whether a faster or quieter machine might have built it. Such a refusal is never cached.
    pub fn depends_on_the_machine(&self) -> bool {
        matches!(
            self.reason,
            Reason::CompilerGaveUp(_) | Reason::CargoGaveUp(_)
        )
    }
}
