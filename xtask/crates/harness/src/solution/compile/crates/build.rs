//! Has cargo build a kata's crates, at the versions in the course's lock file.

use std::collections::BTreeSet;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::cargo::{Edge, Metadata, Package, Purpose, Resolve, real_path};
use super::{Contents, Named, View, package};
use crate::course::{Spec, layout};
use crate::os;
use crate::solution::compile::Builder;
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Scratch};

/// Cargo's message about something that it has built.
#[derive(Deserialize)]
struct Artifact {
    package_id: String,
    target: Target,
    profile: Profile,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Profile {
    opt_level: String,
}

/// A crate that the compiler will load.
struct CompiledCrate {
    package_id: String,
    path: PathBuf,
}

/// The package that has a kata's crates as its dependencies, written into a scratch folder.
struct Workspace {
    scratch: Scratch,
    manifest: String,
    lock: String,
    /// The version of the kata's package.
    version: String,
}

impl Workspace {
    fn write(builder: &Builder, spec: &Spec) -> Result<Self> {
        let kata = builder.read_package(&layout::manifest(&spec.name))?;
        let workspace = Self {
            scratch: builder.scratch()?,
            manifest: package::manifest(spec, &kata)?,
            lock: read_lock_file(&builder.course)?,
            version: kata.version,
        };
        let folder = workspace.scratch.path();
        files::write(&workspace.manifest_path(), &workspace.manifest)?;
        files::write(&folder.join(package::CODE), "")?;
        files::write(&folder.join(layout::LOCK_FILE), &workspace.lock)?;
        Ok(workspace)
    }

    fn manifest_path(&self) -> PathBuf {
        self.scratch.path().join(layout::MANIFEST)
    }
}

/// Fetches the sources of the crates that `spec` lists, and builds nothing.
pub fn fetch_sources(builder: &Builder, spec: &Spec) -> Result<()> {
    let workspace = Workspace::write(builder, spec)?;
    download(builder, spec, &workspace.manifest_path())?;
    Ok(())
}

/// Builds the crates that `spec` lists, with `target` as cargo's target folder.
pub fn build(builder: &Builder, spec: &Spec, target: &Path) -> Result<Contents> {
    let workspace = Workspace::write(builder, spec)?;
    let path = workspace.manifest_path();
    let Metadata { packages, resolve } = download(builder, spec, &path)?;
    let resolve = resolve.unwrap_or_default();
    let root = resolve.root.clone().unwrap_or_default();
    for package in packages.iter().filter(|package| package.id != root) {
        check_origin(&builder.course, spec, package, &workspace.lock)?;
    }
    let mut compiled = compile(builder, spec, &path, target)?;
    compiled.retain(|compiled| compiled.package_id != root);

    let graph = Graph {
        packages,
        resolve,
        compiled,
    };
    let for_tests = graph.edges_from(&root);
    let for_solution = for_tests.iter().filter(|edge| is_for_solutions(edge));
    let mut files = Vec::new();
    for compiled in &graph.compiled {
        files.push(BuiltFile::at(&compiled.path)?);
    }
    Ok(Contents {
        manifest: workspace.manifest,
        version: workspace.version,
        files,
        for_solution: graph.view(for_solution.collect()),
        for_tests: graph.view(for_tests.iter().collect()),
    })
}

const UPDATE_LOCK_FILE: &str = "run `cargo fetch` in the course, and commit Cargo.lock";

fn read_lock_file(course: &Path) -> Result<String> {
    let path = course.join(layout::LOCK_FILE);
    if !path.exists() {
        let what = "the course has no Cargo.lock to give the versions of its crates";
        return Err(Error::new(what, UPDATE_LOCK_FILE));
    }
    files::read_text(&path)
}

/// Uses the network only if some crate is not on this machine yet.
fn download(builder: &Builder, spec: &Spec, manifest: &Path) -> Result<Metadata> {
    let purpose = Purpose {
        task: &format!("fetch the crates of {}", spec.name),
        help: "run `cargo fetch` in the course, with a network",
    };
    let version = &builder.toolchain()?.version;
    let host = version.rsplit(' ').next().unwrap_or_default();
    let ask = |network: Option<&str>| {
        let mut cargo = builder.cargo("metadata", manifest)?;
        cargo.args(["--filter-platform", host]).args(network);
        builder.metadata(cargo, &purpose)
    };
    ask(Some("--offline")).or_else(|_| ask(None))
}

/// The cache's keys cover the lock file and the course's own crates, so nothing else may be used.
fn check_origin(course: &Path, spec: &Spec, package: &Package, lock: &str) -> Result<()> {
    let Package { name, version, .. } = package;
    let own_crates = real_path(&course.join(layout::SUPPORT));
    let kata = &spec.name;
    if package.source.is_some() {
        let entry = format!("name = \"{name}\"\nversion = \"{version}\"\nsource = ");
        if !lock.contains(&entry) {
            let what = format!("{kata} needs `{name}` {version}, which Cargo.lock does not have");
            let help = format!("{UPDATE_LOCK_FILE}; remove any `[patch]` of it");
            return Err(Error::new(what, help));
        }
    } else if !package.folder().starts_with(own_crates) {
        let support = layout::SUPPORT;
        return Err(Error::new(
            format!("{kata} needs the crate `{name}`, which is outside {support}/"),
            format!("move it to {support}/{name}/, and correct its `path`"),
        ));
    }
    Ok(())
}

fn compile(
    builder: &Builder,
    spec: &Spec,
    manifest: &Path,
    target: &Path,
) -> Result<Vec<CompiledCrate>> {
    let purpose = Purpose {
        task: &format!("build the crates of {}, so nothing was graded", spec.name),
        help: "correct the crate that cargo names, or choose another version of it",
    };
    let mut cargo = builder.cargo("build", manifest)?;
    cargo
        .args(["--offline", "--examples", "--profile", package::PROFILE])
        .arg("--message-format=json-render-diagnostics")
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_BUILD_BUILD_DIR", target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(builder)?.join("\x1f"));
    let output = builder.run_cargo(cargo, &purpose)?;

    let mut compiled = Vec::new();
    for line in String::from_utf8_lossy(&output).lines() {
        if let Ok(artifact) = serde_json::from_str::<Artifact>(line)
            && let Some(path) = artifact.file_to_load()
        {
            compiled.push(CompiledCrate {
                path: path.clone(),
                package_id: artifact.package_id,
            });
        }
    }
    // Cargo's order changes from run to run.
    compiled.sort_by_key(|compiled| compiled.path.clone());
    Ok(compiled)
}

/// These replace the user's own flags, which could change a verdict.
fn flags(builder: &Builder) -> Result<Vec<String>> {
    let mut flags = builder.toolchain()?.linker.flags.clone();
    flags.push("--cap-lints=allow".to_owned());
    // Messages about the crates' code must not show this machine's folders.
    for folder in [os::cargo_home(), Some(builder.course.clone())] {
        flags.extend(folder.map(|folder| format!("--remap-path-prefix={}=", folder.display())));
    }
    Ok(flags)
}

impl Artifact {
    /// `None` for a build script, and for a crate that only macros and build scripts use.
    fn file_to_load(&self) -> Option<&PathBuf> {
        let extension = if self.target.kind == ["proc-macro"] {
            DLL_EXTENSION
        } else if self.profile.opt_level == package::OPT_LEVEL {
            "rlib"
        } else {
            return None;
        };
        let mut paths = self.filenames.iter();
        paths.find(|path| path.extension() == Some(extension.as_ref()))
    }
}

fn is_for_solutions(edge: &Edge) -> bool {
    edge.dep_kinds.iter().any(|usage| usage.kind.is_none())
}

/// The packages, what each depends on, and what was built of them.
struct Graph {
    packages: Vec<Package>,
    resolve: Resolve,
    compiled: Vec<CompiledCrate>,
}

impl Graph {
    fn edges_from(&self, id: &str) -> &[Edge] {
        let node = self.resolve.nodes.iter().find(|node| node.id == id);
        node.map_or(&[], |node| &node.deps)
    }

    /// What code with these `direct` dependencies can see.
    fn view(&self, direct: Vec<&Edge>) -> View {
        let mut view = View::default();
        for edge in &direct {
            let mut all = self.compiled.iter();
            if let Some(compiled) = all.find(|compiled| compiled.package_id == edge.pkg) {
                view.named.push(Named {
                    name: edge.name.clone(),
                    file: files::name(&compiled.path),
                });
            }
        }
        let mut reached = BTreeSet::new();
        let mut to_visit = direct;
        while let Some(edge) = to_visit.pop() {
            if reached.insert(&edge.pkg) {
                to_visit.extend(self.edges_from(&edge.pkg));
            }
        }
        for package in &self.packages {
            if reached.contains(&package.id) {
                view.folders.push(package.folder());
            }
        }
        view
    }
}

/// A compiled crate, as cargo left it. Crates are too large to take a digest of on every use.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct BuiltFile {
    pub path: PathBuf,
    bytes: u64,
    modified: SystemTime,
}

impl BuiltFile {
    pub fn at(path: &Path) -> Result<Self> {
        let metadata = path.metadata().map_err(Error::io("read", path))?;
        Ok(Self {
            path: path.to_owned(),
            bytes: metadata.len(),
            modified: metadata.modified().map_err(Error::io("read", path))?,
        })
    }

    /// The same file under `folder`, where cargo will not replace it while building for another kata.
    pub fn keep_in(&self, folder: &Path) -> Result<Self> {
        let version = Digest::of([format!("{self:?}")]);
        let folder = folder.join(&version.as_str()[..16]);
        let path = folder.join(files::name(&self.path));
        let is_kept = Self::at(&path).is_ok_and(|kept| kept.bytes == self.bytes);
        if !is_kept {
            files::create_folder(&folder)?;
            os::share_file(&self.path, &path).map_err(Error::io("copy", &self.path))?;
        }
        Self::at(&path)
    }

    pub fn is_changed(&self) -> bool {
        Self::at(&self.path).ok().as_ref() != Some(self)
    }
}
