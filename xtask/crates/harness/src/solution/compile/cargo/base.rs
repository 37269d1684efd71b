//! A kata's workspace with its dependencies built, and with no code of the kata's in it.
//!
//! Cargo makes it unconfined, from the course's files alone, and once for a whole class.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::command::Purpose;
use super::folders::sync;
use super::messages::Messages;
use super::metadata::{Metadata, Package, Target, TargetKind, real_path};
use super::{builds_the_function, manifest, runtime, support};
use crate::course::{Spec, layout, stub};
use crate::os;
use crate::solution::compile::{Builder, load, save};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Files};

/// The folder in the cache with a workspace for each kata.
const FOLDER: &str = "packages";
/// The file in each that says which course it is for.
const OWNER: &str = "course.txt";
/// The file in each that describes it, once it is complete.
const RECORD: &str = "base.json";
/// Stands for each Rust file of the kata. It is a valid crate of any kind.
const PLACEHOLDER: &str = "#![allow(warnings, missing_docs, unused)] fn main() {}\n";
const UPDATE_LOCK_FILE: &str = "run `cargo fetch` in the course, and commit Cargo.lock";

/// What is known of a kata's package once Cargo has read it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Base {
    key: Digest,
    /// Where the workspace is.
    pub root: PathBuf,
    /// The package's `Cargo.toml`.
    pub manifest: String,
    pub version: String,
    /// Those that the default features let Cargo build.
    pub targets: Vec<Target>,
    /// The crates that a solution may name.
    pub dependencies: Vec<String>,
    /// The folder of each outside crate.
    pub downloads: Vec<PathBuf>,
    /// Whether a macro or a build script may be the student's.
    pub runs_student_code: bool,
    /// Each compiled dependency, with its size. Cargo would not notice that one is damaged.
    compiled: Vec<(PathBuf, u64)>,
}

/// The course's files that a base is made from.
pub struct Ingredients {
    /// All that is outside the kata's folder, by its path in the workspace.
    files: Files,
    /// Changes with anything that can change a build.
    pub key: Digest,
}

impl Base {
    pub fn library(&self) -> Option<&Target> {
        self.targets.iter().find(|target| target.is_library())
    }

    /// The package with a placeholder for each Rust file.
    pub fn skeleton(&self, spec: &Spec) -> Files {
        skeleton(spec, &self.manifest)
    }

    /// Cargo prunes its downloads, and a CI runner starts without them.
    fn is_whole(&self) -> bool {
        let has_size =
            |(path, bytes): &(PathBuf, u64)| path.metadata().is_ok_and(|file| file.len() == *bytes);
        self.compiled.iter().all(has_size)
    }

    fn has_downloads(&self) -> bool {
        let mut folders = self.downloads.iter();
        folders.all(|folder| folder.join(layout::MANIFEST).exists())
    }
}

fn skeleton(spec: &Spec, manifest: &str) -> Files {
    let mut all = stub::sources(spec).files;
    if let Some(package) = &spec.package {
        all.extend(package.files.clone());
    }
    for (_, content) in all.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        *content = PLACEHOLDER.into();
    }
    all.insert(layout::manifest(&spec.name), manifest.into());
    all
}

impl Builder {
    pub(super) fn ingredients(&self, spec: &Spec) -> Result<Ingredients> {
        // If a file is missing and needed, the build will say so.
        let read = |path: &str| fs::read(self.course.path(path)).unwrap_or_default();
        let mut found = Files::new();
        let mut parts = vec![self.recipe()?.to_string(), spec.name.clone()];
        if spec.may_have_dependencies() {
            found = support::read(&self.course)?;
            found.insert(layout::LOCK_FILE.to_owned(), read(layout::LOCK_FILE));
            parts.push(match &spec.package {
                Some(package) => package.digest.to_string(),
                None => Digest::of([read(&layout::manifest(&spec.name))]).to_string(),
            });
        }
        let root = manifest::root(
            &String::from_utf8_lossy(&read(layout::MANIFEST)),
            &spec.name,
        );
        found.insert(layout::MANIFEST.to_owned(), root.into());
        if builds_the_function(spec) {
            found.extend(runtime::package());
        }

        let contents = found
            .iter()
            .flat_map(|(path, content)| [path.as_bytes(), content]);
        parts.push(Digest::of(contents).to_string());
        parts.extend(stub::sources(spec).files.into_keys());
        parts.push(format!(
            "{:?} {:?} {:?} {:?} {} {}",
            // A macro can know its own files by where they were fetched to.
            os::cargo_home(),
            spec.crates,
            spec.test_crates,
            spec.student_paths,
            spec.signature.is_some(),
            self.is_for_own_work
        ));
        Ok(Ingredients {
            files: found,
            key: Digest::of(parts),
        })
    }

    /// The folder of a kata's base. The user's own work is built right there, so that is another.
    pub(super) fn base_folder(&self, spec: &Spec) -> PathBuf {
        let variant = format!("{} {}", self.is_for_own_work, self.sandbox.is_some());
        let owner = Digest::of([self.course.root().display().to_string(), variant]);
        let name = format!("{}-{}", spec.name, &owner.as_str()[..12]);
        self.cache.root().join(FOLDER).join(name)
    }

    /// Brings the kata's base up to date. The caller holds its lock.
    pub(super) fn base(&self, spec: &Spec, ingredients: &Ingredients) -> Result<Base> {
        let root = self.base_folder(spec);
        match load::<Base>(&root.join(RECORD)) {
            Ok(base) if !base.is_whole() || base.root != root => files::remove_all(&root)?,
            Ok(base) if base.key == ingredients.key && base.has_downloads() => return Ok(base),
            _ => files::remove_all(&root.join(RECORD))?,
        }
        if !root.exists() {
            remove_orphans(&self.cache.root().join(FOLDER));
            files::write(&root.join(OWNER), self.course.root().display().to_string())?;
        }
        let base = self.make_base(spec, ingredients, &root)?;
        save(&base, root.join(RECORD))?;
        Ok(base)
    }

    fn make_base(&self, spec: &Spec, ingredients: &Ingredients, root: &Path) -> Result<Base> {
        let manifest = self.manifest(spec)?;
        for folder in [layout::SUPPORT, runtime::FOLDER] {
            sync(root, folder, &ingredients.files)?;
        }
        files::remove_all(&root.join(layout::LOCK_FILE))?;
        for (path, content) in &ingredients.files {
            if !path.contains('/') {
                files::write(&root.join(path), content)?;
            }
        }
        sync(
            root,
            &layout::kata_crate(&spec.name),
            &skeleton(spec, &manifest),
        )?;

        let metadata = self.resolve(spec, root)?;
        let Some(package) = metadata.package(&root.join(layout::manifest(&spec.name))) else {
            let what = format!("{}/Cargo.toml is no package", layout::package(&spec.name));
            return Err(Error::new(what, "add a `[package]`"));
        };
        let lock = ingredients
            .files
            .get(layout::LOCK_FILE)
            .cloned()
            .unwrap_or_default();
        for dependency in &metadata.packages {
            check_origin(root, spec, dependency, &String::from_utf8_lossy(&lock))?;
        }
        let nodes = metadata
            .resolve
            .as_ref()
            .map_or(&[][..], |resolve| &resolve.nodes);
        let node = nodes.iter().find(|node| node.id == package.id);
        let features = node.map_or(&[][..], |node| &node.features);
        let edges = node.into_iter().flat_map(|node| &node.deps);
        let for_solutions =
            edges.filter(|edge| edge.dep_kinds.iter().any(|usage| usage.kind.is_none()));

        let mut targets = package.targets.clone();
        targets.retain(|target| {
            target
                .required_features
                .iter()
                .all(|name| features.contains(name))
        });
        let is_a_macro = targets
            .iter()
            .any(|target| target.kind() == TargetKind::Macro);
        let downloaded = metadata
            .packages
            .iter()
            .filter(|package| package.source.is_some());
        Ok(Base {
            key: ingredients.key.clone(),
            root: root.to_owned(),
            manifest,
            version: package.version.clone(),
            targets: targets
                .into_iter()
                .map(|target| target.relative_to(root))
                .collect(),
            dependencies: for_solutions.map(|edge| edge.name.clone()).collect(),
            downloads: downloaded.map(Package::folder).collect(),
            runs_student_code: is_a_macro || !spec.student_paths.is_empty(),
            compiled: match metadata.packages.len() {
                1 => Vec::new(),
                _ => self.build_dependencies(spec, root)?,
            },
        })
    }

    fn manifest(&self, spec: &Spec) -> Result<String> {
        let path = layout::manifest(&spec.name);
        let mut text = match &spec.package {
            Some(package) => String::from_utf8_lossy(&package.files[&path]).into_owned(),
            None if spec.may_have_dependencies() => {
                manifest::plain(spec, self.course.root(), Some(&self.read_package(&path)?))?
            }
            None => manifest::plain(spec, self.course.root(), None)?,
        };
        if builds_the_function(spec) {
            text += &runtime::dependency();
        }
        Ok(text)
    }

    /// Uses the network only if some crate is not on this machine yet.
    fn resolve(&self, spec: &Spec, root: &Path) -> Result<Metadata> {
        let purpose = Purpose {
            task: &format!("read the package of {}, or fetch its crates", spec.name),
            help: "correct what cargo names, or run `cargo fetch` in the course, with a network",
        };
        let version = &self.toolchain()?.version;
        let host = version.rsplit(' ').next().unwrap_or_default();
        let ask = |network: Option<&str>| {
            let mut cargo = self.cargo("metadata", &root.join(layout::manifest(&spec.name)))?;
            cargo.args(["--filter-platform", host]).args(network);
            self.metadata(cargo, &purpose)
        };
        ask(Some("--offline")).or_else(|_| ask(None))
    }

    fn build_dependencies(&self, spec: &Spec, root: &Path) -> Result<Vec<(PathBuf, u64)>> {
        let purpose = Purpose {
            task: &format!("build the crates of {}, so nothing was graded", spec.name),
            help: "correct the crate that cargo names, or choose another version of it",
        };
        let mut cargo = self.compiling("build", spec, root)?;
        cargo.args(["--tests", "--message-format=json"]);
        let messages = Messages::read(&self.run_unconfined(cargo, &purpose)?, root);

        let own_folder = layout::kata_crate(&spec.name);
        let mut compiled = Vec::new();
        for artifact in messages.artifacts {
            for path in artifact.filenames {
                if !artifact.target.src_path.starts_with(&own_folder) {
                    let bytes = path.metadata().map_err(Error::io("read", &path))?.len();
                    compiled.push((path, bytes));
                } else if artifact.executable.is_some() {
                    // Each copy of the workspace would carry it for nothing.
                    files::remove_all(&path)?;
                }
            }
        }
        Ok(compiled)
    }
}

/// The cache's keys cover the lock file and the course's own crates, so nothing else may be used.
fn check_origin(root: &Path, spec: &Spec, package: &Package, lock: &str) -> Result<()> {
    let Package { name, version, .. } = package;
    let kata = &spec.name;
    if package.source.is_some() {
        let entry = format!("name = \"{name}\"\nversion = \"{version}\"\nsource = ");
        if !lock.replace("\r\n", "\n").contains(&entry) {
            let what = format!("{kata} needs `{name}` {version}, which Cargo.lock does not have");
            return Err(Error::new(what, UPDATE_LOCK_FILE));
        }
    } else if !package.folder().starts_with(real_path(root)) {
        let support = layout::SUPPORT;
        return Err(Error::new(
            format!("{kata} needs the crate `{name}`, which is outside {support}/"),
            format!("move it to {support}/{name}/, and correct its `path`"),
        ));
    }
    Ok(())
}

/// Removes the bases of courses that are gone, which a shared cache would keep for ever.
fn remove_orphans(bases: &Path) {
    for base in files::list(bases).unwrap_or_default() {
        if fs::read_to_string(base.join(OWNER)).is_ok_and(|course| !Path::new(&course).exists()) {
            let _ = files::remove_all(&base);
        }
    }
}
