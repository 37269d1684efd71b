//! Calls cargo, and reads its answers.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::Deserialize;

use crate::os;
use crate::os::process::{self, Child, Launch};
use crate::solution::compile::Builder;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::{printable, shorten};

const MAX_TIME: Duration = Duration::from_secs(1200);
const MAX_OUTPUT: usize = 64 << 20;

/// What `cargo metadata` says.
#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
    pub resolve: Option<Resolve>,
}

#[derive(Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    /// `None` for a package that is known by its path.
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub dependencies: Vec<Dependency>,
}

/// One entry of a manifest, with what it takes from the workspace filled in.
#[derive(Clone, Deserialize)]
pub struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    pub req: String,
    /// `None` under `[dependencies]`.
    pub kind: Option<Kind>,
    pub features: Vec<String>,
    pub uses_default_features: bool,
    pub target: Option<String>,
    pub source: Option<String>,
    pub registry: Option<String>,
    pub path: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Dev,
    Build,
}

/// Which package each dependency has turned out to be.
#[derive(Default, Deserialize)]
pub struct Resolve {
    pub root: Option<String>,
    pub nodes: Vec<Node>,
}

#[derive(Deserialize)]
pub struct Node {
    pub id: String,
    pub deps: Vec<Edge>,
}

#[derive(Deserialize)]
pub struct Edge {
    /// As code spells it.
    pub name: String,
    pub pkg: String,
    pub dep_kinds: Vec<EdgeKind>,
}

#[derive(Deserialize)]
pub struct EdgeKind {
    pub kind: Option<Kind>,
}

impl Metadata {
    /// The package of the file `manifest`.
    pub fn take_package(self, manifest: &Path) -> Option<Package> {
        let wanted = real_path(manifest);
        let mut packages = self.packages.into_iter();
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

/// What a call of cargo is for, in the words of its error.
pub struct Purpose<'a> {
    /// Goes after "cargo cannot".
    pub task: &'a str,
    pub help: &'a str,
}

impl Builder {
    /// A call of cargo with the course's settings, and with the compiler that builds solutions.
    pub(super) fn cargo(&self, subcommand: &str, manifest: &Path) -> Result<Command> {
        let mut cargo = os::cargo();
        cargo
            .args([subcommand, "--quiet", "--color=never", "--manifest-path"])
            .arg(manifest)
            .current_dir(&self.course)
            .env("RUSTC", &self.toolchain()?.rustc);
        Ok(cargo)
    }

    /// Runs `cargo`, unconfined, and returns its standard output.
    pub(super) fn run_cargo(&self, cargo: Command, purpose: &Purpose) -> Result<Vec<u8>> {
        let scratch = self.scratch()?;
        let log = scratch.path().join("log");
        let launch = Launch {
            stderr: Some(File::create(&log).map_err(Error::io("write", &log))?),
            kind: process::Kind::Build,
            ..Launch::default()
        };
        let finished = Child::spawn(cargo, launch)?.finish(MAX_TIME, MAX_OUTPUT, &self.cancel)?;
        if finished.succeeded() {
            return Ok(finished.output);
        }
        let said = printable(String::from_utf8_lossy(&files::read(&log)?).trim());
        let what = format!("cargo cannot {}\n{}", purpose.task, shorten(&said, 4000));
        Err(Error::new(what, purpose.help))
    }

    /// Runs a `cargo metadata`.
    pub(super) fn metadata(&self, mut cargo: Command, purpose: &Purpose) -> Result<Metadata> {
        cargo.arg("--format-version=1");
        serde_json::from_slice(&self.run_cargo(cargo, purpose)?).map_err(|cause| {
            let what = format!("cannot understand `cargo metadata`: {cause}");
            Error::new(what, "use the cargo that came with this compiler")
        })
    }

    /// Reads one of the course's manifests. None of its code has to compile.
    pub(super) fn read_package(&self, manifest: &str) -> Result<Package> {
        let purpose = Purpose {
            task: &format!("read {manifest}"),
            help: "correct the file that cargo names",
        };
        let path = self.course.join(manifest);
        if !path.exists() {
            let help = "add one that has the crates under [dependencies]";
            return Err(Error::new(format!("there is no {manifest}"), help));
        }
        let mut cargo = self.cargo("metadata", &path)?;
        cargo.args(["--no-deps", "--offline"]);
        let package = self.metadata(cargo, &purpose)?.take_package(&path);
        package.ok_or_else(|| Error::new(format!("{manifest} is no package"), "add a `[package]`"))
    }
}
