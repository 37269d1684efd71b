//! The crates that a kata allows to its solution and its tests.
//!
//! `package` describes a package that has those dependencies and no code, `build` has cargo build
//! it, and `store` keeps the result. Only the course's files go into that, never a submission's.

mod build;
mod cargo;
mod package;
mod store;
mod support;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Builder;
use super::flags::{Audience, Step};
use crate::course::{Spec, layout};
use crate::support::digest::Digest;
use crate::support::error::Result;
use crate::support::files::{self, Scratch};

/// What cargo built for one kata.
#[derive(Debug, Serialize, Deserialize)]
struct Contents {
    /// The `Cargo.toml` that it was built from. Some macros read it.
    manifest: String,
    /// The version of the kata's package.
    version: String,
    /// Every compiled crate, with those that are only needed by others.
    files: Vec<build::BuiltFile>,
    for_solution: View,
    for_tests: View,
}

impl Contents {
    /// Cargo keeps the sources in its own folder, which it prunes, and which a CI runner starts without.
    fn has_sources(&self) -> bool {
        let mut folders = self.for_tests.folders.iter();
        folders.all(|folder| folder.join(layout::MANIFEST).exists())
    }
}

/// What a solution, or its tests, can see of the crates.
#[derive(Debug, Default, Serialize, Deserialize)]
struct View {
    named: Vec<Named>,
    /// The sources of those crates and of their dependencies. A macro may use its own files.
    folders: Vec<PathBuf>,
}

/// A crate that code can name.
#[derive(Debug, Serialize, Deserialize)]
struct Named {
    /// As code spells it.
    name: String,
    /// The name of its compiled file.
    file: String,
}

/// One kata's crates, ready for the compiler.
#[derive(Debug)]
pub struct Crates {
    kata: String,
    contents: Contents,
    /// Holds their files and nothing else, so that a confined compiler may read it.
    home: Scratch,
}

impl Builder {
    /// This builder, with the crates that `spec` allows. They are built if they have not been.
    pub(super) fn with_crates(&self, spec: &Spec) -> Result<Cow<'_, Self>> {
        if spec.crates.is_empty() && spec.test_crates.is_empty() {
            return Ok(Cow::Borrowed(self));
        }
        let home = self.scratch()?;
        let contents = store::fetch(self, spec, home.path())?;
        files::write(&home.path().join(layout::MANIFEST), &contents.manifest)?;
        let crates = Crates {
            kata: spec.name.clone(),
            contents,
            home,
        };
        Ok(Cow::Owned(Self {
            crates: Some(Arc::new(crates)),
            ..self.clone()
        }))
    }
}

impl Crates {
    /// Changes whenever any of them is built again.
    pub fn identity(&self) -> Digest {
        let json = serde_json::to_vec(&self.contents).unwrap_or_default();
        Digest::of([json.as_slice(), include_bytes!("mod.rs")])
    }

    /// The crates that a solution may name.
    pub fn allowed(&self) -> Vec<String> {
        let named = &self.contents.for_solution.named;
        named.iter().map(|named| named.name.clone()).collect()
    }

    /// Whether `file` belongs to one of those, or to a dependency of theirs.
    pub fn own(&self, file: &str) -> bool {
        let Ok(real) = Path::new(file).canonicalize() else {
            return false;
        };
        let folders = &self.contents.for_solution.folders;
        Path::new(file).is_absolute() && folders.iter().any(|folder| real.starts_with(folder))
    }

    /// Adds the crates to a call of the compiler. Returns what it must be able to read for them.
    pub fn offer(&self, step: Step, rustc: &mut Command) -> Vec<PathBuf> {
        let view = match step.audience() {
            Audience::Nobody => return Vec::new(),
            Audience::Linker => &View::default(),
            Audience::Solution => &self.contents.for_solution,
            Audience::Tests => &self.contents.for_tests,
        };
        let home = self.home.path();
        // Code cannot name what is found this way, not even by `extern crate`.
        rustc.arg(format!("-Ldependency={}", home.display()));
        for Named { name, file } in &view.named {
            rustc.arg(format!("--extern={name}={}", home.join(file).display()));
        }
        self.set_cargos_variables(rustc);

        let mut readable = view.folders.clone();
        readable.push(home.to_owned());
        readable
    }

    /// Macros count on these.
    fn set_cargos_variables(&self, rustc: &mut Command) {
        let home = self.home.path();
        let version = &self.contents.version;
        rustc
            .env("CARGO_MANIFEST_DIR", home)
            .env("CARGO_MANIFEST_PATH", home.join(layout::MANIFEST))
            .env("CARGO_CRATE_NAME", layout::module(&self.kata))
            .env("CARGO_PKG_NAME", &self.kata)
            .env("CARGO_PKG_VERSION", version);
        let numbers = version.split(['.', '-', '+']);
        for (part, number) in ["MAJOR", "MINOR", "PATCH"].into_iter().zip(numbers) {
            rustc.env(format!("CARGO_PKG_VERSION_{part}"), number);
        }
        for blank in BLANK_VARIABLES {
            rustc.env(format!("CARGO_PKG_{blank}"), "");
        }
    }
}

const BLANK_VARIABLES: [&str; 9] = [
    "AUTHORS",
    "DESCRIPTION",
    "HOMEPAGE",
    "LICENSE",
    "LICENSE_FILE",
    "README",
    "REPOSITORY",
    "RUST_VERSION",
    "VERSION_PRE",
];
