//! Reads an exercise, its solution and its starter, as their author left them.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_harness::course::layout::{self, ROOT_NAME, is_within};
use kata_harness::support::error::Error;
use kata_harness::support::files::{self, Files};

use super::manifest::Manifest;

/// The folders of a package that `cargo test` has no verdict on.
const NOT_TESTED: [&str; 3] = ["target", "examples", "benches"];
/// A folder with more files and folders than this is not one exercise.
const MAX_ENTRIES: usize = 5_000;

pub struct Exercise {
    /// Its folder, or its single file.
    pub path: PathBuf,
    /// Its package's name, or its file's.
    pub name: String,
    pub version: Version,
}

/// The files of an exercise, of its solution or of its starter, laid out as a package.
pub struct Version {
    /// Empty for a single file.
    pub manifest: Manifest,
    /// Where each file is, by its path in the package.
    pub files: Vec<(String, PathBuf)>,
    /// The path in the package of the file that work starts in, unless it has only other files.
    pub root: Option<String>,
}

impl Exercise {
    pub fn read(given: &Path) -> Result<Self> {
        let mut path = given.canonicalize().map_err(Error::io("read", given))?;
        if path.ends_with(layout::MANIFEST) {
            path.pop();
        }
        let version = Version::read(&path)?;
        ensure!(
            version.root.is_some(),
            "{} is neither a .rs file nor a package with a library or a program\n\
             help: name each exercise, as in `exercises/*`",
            path.display()
        );
        // The names `main.rs` and `src` say nothing about an exercise.
        let mut names = path.ancestors().map(files::name);
        let own =
            names.find(|name| !["main.rs", "lib.rs", "mod.rs", "src"].contains(&name.as_str()));
        let own = own.unwrap_or_default();
        let name = version
            .manifest
            .text("package", "name")
            .unwrap_or(own.trim_end_matches(".rs"));
        Ok(Self {
            name: name.to_owned(),
            path,
            version,
        })
    }

    /// The folder that it is, or that it is in.
    pub fn folder(&self) -> &Path {
        &self.version.manifest.folder
    }

    pub fn root(&self) -> &str {
        self.version.root.as_deref().unwrap_or_default()
    }

    /// The solution that was `given`, or else the one that it carries.
    pub fn solution(&self, given: Option<PathBuf>) -> Result<Option<Version>> {
        if let Some(path) = given {
            return self.other_version(&path).map(Some);
        }
        let meta = self.path.join(".meta");
        for path in ["example.rs", "exemplar.rs"].map(|name| meta.join(name)) {
            if path.is_file() {
                let mut solution = self.other_version(&path)?;
                solution.manifest = Manifest::read(&meta.join("Cargo-example.toml"), &self.path)?;
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Reads a solution or a starter. Its main file stands for ours, whatever it is called.
    pub fn other_version(&self, path: &Path) -> Result<Version> {
        let mut version = Version::read(path)?;
        ensure!(
            version.files.iter().any(|(name, _)| name.ends_with(".rs")),
            "{} has no Rust file\nhelp: name a .rs file, or a crate's folder",
            path.display()
        );
        let has_our_root = version.files.iter().any(|(name, _)| name == self.root());
        for (name, _) in &mut version.files {
            if !has_our_root && Some(&*name) == version.root.as_ref() {
                *name = self.root().to_owned();
            }
        }
        Ok(version)
    }
}

impl Version {
    fn read(path: &Path) -> Result<Self> {
        if is_rust(path) {
            let root = format!("src/{ROOT_NAME}");
            return Ok(Self {
                manifest: Manifest::empty(path.parent().unwrap_or(path)),
                files: vec![(root.clone(), path.to_owned())],
                root: Some(root),
            });
        } else if !path.is_dir() {
            bail!(
                "{} is no .rs file, and no folder\nhelp: check the path",
                path.display()
            );
        }
        let mut manifest = Manifest::of_package(path)?;
        let names = files_under(path)?;
        let is_a_workspace =
            manifest.table.contains_key("workspace") && !manifest.table.contains_key("package");
        let root = root_file(&manifest, &names).filter(|_| !is_a_workspace);

        // A crate whose root is outside src/ is moved there, as that is what students own.
        let is_elsewhere = root.as_ref().map_or(
            !path.join("src").is_dir() && manifest.table.is_empty(),
            |root| !is_within(root, "src"),
        );
        let old_folder = root
            .as_deref()
            .and_then(|root| root.rsplit_once('/'))
            .map_or("", |(folder, _)| folder)
            .to_owned();
        let moved = |name: &str| {
            let is_a_source =
                name.ends_with(".rs") && name != "build.rs" && !is_within(name, "tests");
            match name.strip_prefix(&old_folder) {
                Some(inner) if is_elsewhere && is_a_source && is_within(name, &old_folder) => {
                    format!("src/{}", inner.trim_start_matches('/'))
                }
                _ => name.to_owned(),
            }
        };
        manifest.move_targets(&moved);
        Ok(Self {
            files: names
                .iter()
                .map(|name| (moved(name), path.join(name)))
                .collect(),
            root: root.as_deref().map(moved),
            manifest,
        })
    }

    /// The content of each file that `is_wanted`, by its path in the package.
    pub fn contents(&self, is_wanted: &dyn Fn(&str) -> bool) -> Result<Files> {
        let mut found = Files::new();
        for (name, path) in self.files.iter().filter(|(name, _)| is_wanted(name)) {
            found.insert(name.clone(), read_file(path)?);
        }
        Ok(found)
    }
}

/// A Rust file with `\n` line ends and no byte-order mark, or any other as it is.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    if is_rust(path) {
        return Ok(files::read_code(path)?.into_bytes());
    }
    Ok(files::read_at_most(
        path,
        &path.display().to_string(),
        files::MAX_TEXT_BYTES,
    )?)
}

/// Of a package's files, the root of its library, or else of its first program.
fn root_file(manifest: &Manifest, names: &[String]) -> Option<String> {
    let programs = manifest.targets("bin").iter();
    let mut candidates = Vec::from_iter(manifest.text("lib", "path"));
    candidates.extend(["src/lib.rs", "src/main.rs"]);
    candidates.extend(programs.filter_map(|program| program.get("path")?.as_str()));
    candidates.extend(
        names
            .iter()
            .map(String::as_str)
            .filter(|name| is_within(name, "src/bin") && name.ends_with(".rs")),
    );
    candidates.extend(["lib.rs", "main.rs"]);
    let mut tidied = candidates
        .into_iter()
        .map(|name| name.trim_start_matches("./").to_owned());
    tidied.find(|name| names.contains(name))
}

pub fn is_rust(path: &Path) -> bool {
    path.is_file() && files::name(path).ends_with(".rs")
}

/// The files in a folder, by their paths from there, apart from builds, examples and benchmarks.
pub fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    let mut to_visit = vec![String::new()];
    let mut entries = 0;
    while let Some(inner) = to_visit.pop() {
        let is_a_package = folder.join(&inner).join(layout::MANIFEST).is_file();
        for path in files::list_visible(&folder.join(&inner))? {
            entries += 1;
            ensure!(
                entries <= MAX_ENTRIES,
                "{} holds more than {MAX_ENTRIES} files\nhelp: move out what is not part of the crate",
                folder.display()
            );
            let name = files::name(&path);
            if path.is_file() && name != layout::LOCK_FILE {
                found.push(format!("{inner}{name}"));
            } else if path.is_dir() && !(is_a_package && NOT_TESTED.contains(&name.as_str())) {
                to_visit.push(format!("{inner}{name}/"));
            }
        }
    }
    found.sort();
    Ok(found)
}

/// Lower-case words of letters and digits, with `-` between them.
pub fn tidy(name: &str) -> String {
    let lower = name.to_lowercase();
    let mut words: Vec<&str> = lower.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    words.join("-")
}
