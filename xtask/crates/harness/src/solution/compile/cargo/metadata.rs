//! What `cargo metadata` says. Students build this package, so it is read without cargo_metadata.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
    pub resolve: Option<Resolve>,
}

#[derive(Clone, Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    /// `None` for a package that is known by its path.
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<Target>,
}

/// One entry of a manifest, with what it takes from the workspace filled in.
#[derive(Clone, Deserialize)]
pub struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    pub req: String,
    /// `None` under `[dependencies]`.
    pub kind: Option<DependencyKind>,
    pub features: Vec<String>,
    pub uses_default_features: bool,
    pub target: Option<String>,
    pub source: Option<String>,
    pub registry: Option<String>,
    pub path: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DependencyKind {
    Dev,
    Build,
}

/// One crate of a package.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// Its name.
    pub name: String,
    /// Its root file. The grader keeps this from the top of the workspace.
    pub src_path: PathBuf,
    /// Its edition.
    pub edition: String,
    /// Whether `cargo test` runs it.
    pub test: bool,
    /// The features without which it is not built.
    #[serde(default, rename = "required-features")]
    pub required_features: Vec<String>,
    kind: Vec<String>,
}

/// What a target is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TargetKind {
    /// A library of any kind but a procedural macro.
    Library,
    /// A procedural macro.
    Macro,
    /// A program.
    Binary,
    /// An integration test.
    Test,
    /// A build script.
    BuildScript,
    /// An example or a benchmark.
    Other,
}

impl Target {
    /// What it is for.
    pub fn kind(&self) -> TargetKind {
        match self.kind.first().map_or("", String::as_str) {
            "proc-macro" => TargetKind::Macro,
            "bin" => TargetKind::Binary,
            "test" => TargetKind::Test,
            "custom-build" => TargetKind::BuildScript,
            "example" | "bench" => TargetKind::Other,
            _ => TargetKind::Library,
        }
    }

    /// Whether it is the package's library, macro or not.
    pub fn is_library(&self) -> bool {
        matches!(self.kind(), TargetKind::Library | TargetKind::Macro)
    }

    /// Its root file, with `/`.
    pub fn root(&self) -> String {
        crate::model::location::Location::new(&self.src_path.to_string_lossy(), 0).file
    }

    /// The same target, with its root file from the top of the `workspace`, if it is in there.
    pub(super) fn relative_to(mut self, workspace: &Path) -> Self {
        if let Ok(inner) = self.src_path.strip_prefix(workspace) {
            self.src_path = inner.to_owned();
        }
        self
    }
}

/// Which package each dependency has turned out to be.
#[derive(Default, Deserialize)]
pub struct Resolve {
    pub nodes: Vec<Node>,
}

#[derive(Deserialize)]
pub struct Node {
    pub id: String,
    pub deps: Vec<Edge>,
    /// The features that are on.
    pub features: Vec<String>,
}

#[derive(Deserialize)]
pub struct Edge {
    /// As code spells it.
    pub name: String,
    pub dep_kinds: Vec<EdgeKind>,
}

#[derive(Deserialize)]
pub struct EdgeKind {
    pub kind: Option<DependencyKind>,
}

impl Metadata {
    /// The package of the file `manifest`.
    pub fn package(&self, manifest: &Path) -> Option<&Package> {
        let wanted = real_path(manifest);
        let mut packages = self.packages.iter();
        packages.find(|package| real_path(&package.manifest_path) == wanted)
    }
}

impl Package {
    pub fn folder(&self) -> PathBuf {
        real_path(self.manifest_path.parent().unwrap_or(Path::new("")))
    }
}

/// A path without links, so that it can be compared.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.to_owned())
}
