//! Reads an exercise, and its solution, as their author left them.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_harness::course::layout::{self, ROOT_NAME};
use kata_harness::model::sources::{MAX_BYTES, MAX_FILES};
use kata_harness::support::error::Error;
use kata_harness::support::files;

use super::Code;
use super::manifest::Manifest;
use crate::author::modules::is_declared;

/// The folders of a package that hold none of its own code.
const NOT_SOURCES: [&str; 4] = ["target", "tests", "examples", "benches"];
/// A folder with more files and folders than this is not one crate.
const MAX_ENTRIES: usize = 2_000;

pub struct Exercise {
    /// Its folder, or its single file.
    pub path: PathBuf,
    /// Its package's name, or its file's.
    pub name: String,
    /// What its tests call its crate.
    pub crate_name: String,
    /// Empty for a single file.
    pub manifest: Manifest,
    pub sources: SourceFiles,
    /// The Rust files beside those that are none of its modules.
    pub strays: Vec<String>,
}

pub struct Solution {
    pub sources: SourceFiles,
    pub manifest: Manifest,
}

/// The Rust files of one crate.
pub struct SourceFiles {
    /// The crate's root file.
    pub root: PathBuf,
    /// Each file by its path from the root's folder, with the root as `lib.rs`.
    pub code: Code,
    /// The programs that were beside it.
    pub programs: Vec<String>,
}

impl Exercise {
    pub fn read(given: &Path) -> Result<Self> {
        let mut path = given.canonicalize().map_err(Error::io("read", given))?;
        if path.ends_with(layout::MANIFEST) {
            path.pop();
        }
        let manifest = manifest_of(&path)?;
        let sources = SourceFiles::read(&path, &manifest)?;
        let file_name = files::name(&path);
        let name = manifest.text("package", "name");
        let name = name.unwrap_or(file_name.trim_end_matches(".rs"));
        Ok(Self {
            name: name.to_owned(),
            crate_name: layout::module(manifest.text("lib", "name").unwrap_or(name)),
            path,
            manifest,
            sources,
            strays: Vec::new(),
        })
    }

    /// Keeps out of the starter what is no part of its crate, since that may be its solution.
    pub fn leave_out_strays(&mut self, solution: Option<&Solution>) {
        let code = &mut self.sources.code;
        let solved = solution
            .iter()
            .flat_map(|solution| solution.sources.code.values());
        let texts: Vec<&str> = code.values().chain(solved).map(String::as_str).collect();
        let strays = code.keys().filter(|path| !is_declared(path, &texts));
        self.strays = strays.cloned().collect();
        code.retain(|path, _| !self.strays.contains(path));
    }

    /// The folder that it is, or that it is in.
    pub fn folder(&self) -> &Path {
        &self.manifest.folder
    }

    /// One of its files, as messages call it.
    pub fn shown(&self, path: &Path) -> String {
        let short = path.strip_prefix(self.folder()).unwrap_or(path);
        short.display().to_string().replace('\\', "/")
    }

    /// The root file of each of its integration tests.
    pub fn test_files(&self) -> Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        if self.path.is_dir() {
            for path in files::list_visible(&self.path.join("tests"))? {
                if path.join("main.rs").is_file() {
                    found.push(path.join("main.rs"));
                } else if is_rust(&path) {
                    found.push(path);
                }
            }
        }
        for target in self.manifest.targets("test") {
            if let Some(path) = target.get("path").and_then(toml::Value::as_str)
                && !found.contains(&self.path.join(path))
            {
                found.push(self.path.join(path));
            }
        }
        Ok(found)
    }

    /// The solution that was `given`, or else the one that it carries.
    pub fn solution(&self, given: Option<PathBuf>) -> Result<Option<Solution>> {
        if let Some(path) = given {
            let manifest = manifest_of(&path)?;
            let sources = SourceFiles::read(&path, &manifest)?;
            return Ok(Some(Solution { sources, manifest }));
        }
        let meta = self.path.join(".meta");
        for name in ["example.rs", "exemplar.rs"] {
            if meta.join(name).is_file() {
                return Ok(Some(Solution {
                    sources: SourceFiles::single(&meta.join(name))?,
                    manifest: Manifest::read(&meta.join("Cargo-example.toml"), &self.path)?,
                }));
            }
        }
        Ok(None)
    }
}

fn manifest_of(path: &Path) -> Result<Manifest> {
    if path.is_dir() {
        return Manifest::of_package(path);
    }
    Ok(Manifest {
        folder: path.parent().unwrap_or(path).to_owned(),
        ..Manifest::default()
    })
}

impl SourceFiles {
    fn single(path: &Path) -> Result<Self> {
        Ok(Self {
            root: path.to_owned(),
            code: Code::from([(ROOT_NAME.to_owned(), files::read_code(path)?)]),
            programs: Vec::new(),
        })
    }

    fn read(path: &Path, manifest: &Manifest) -> Result<Self> {
        if is_rust(path) {
            return Self::single(path);
        }
        let Some(root) = root_file(manifest).filter(|_| path.is_dir()) else {
            bail!(
                "{} is neither a .rs file nor a package with src/lib.rs or src/main.rs\n\
                 help: name each exercise, as in `exercises/*`",
                path.display()
            );
        };
        let mut sources = Self::single(&root)?;
        let folder = root.parent().unwrap_or(path);
        let mut bytes = 0;
        for name in files_under(folder)? {
            let file = folder.join(&name);
            if !is_rust(&file) || file == root {
                continue;
            }
            if name == "main.rs" || name == ROOT_NAME || name.starts_with("bin/") {
                sources.programs.push(name);
                continue;
            }
            let code = files::read_code(&file)?;
            bytes += code.len() as u64;
            ensure!(
                bytes <= MAX_BYTES && sources.code.len() < MAX_FILES,
                "{} is too large\nhelp: keep it within {MAX_FILES} files and {} MiB",
                folder.display(),
                MAX_BYTES >> 20
            );
            sources.code.insert(name, code);
        }
        Ok(sources)
    }

    /// Where one of the files came from.
    pub fn path_of(&self, name: &str) -> PathBuf {
        if name == ROOT_NAME {
            self.root.clone()
        } else {
            self.root.with_file_name(name)
        }
    }
}

/// The root of a package's library, or else of its program.
pub fn root_file(manifest: &Manifest) -> Option<PathBuf> {
    let program = match manifest.targets("bin") {
        [only] => only.get("path").and_then(toml::Value::as_str),
        _ => None,
    };
    let candidates = [
        manifest.text("lib", "path"),
        Some("src/lib.rs"),
        program,
        Some("src/main.rs"),
        Some("lib.rs"),
        Some("main.rs"),
    ];
    let names = candidates.into_iter().flatten();
    let mut paths = names.map(|name| manifest.folder.join(name));
    paths.find(|path| path.is_file())
}

pub fn is_rust(path: &Path) -> bool {
    path.is_file() && files::name(path).ends_with(".rs")
}

/// The files in a folder, by their paths from there, apart from a package's tests and builds.
pub fn files_under(folder: &Path) -> Result<Vec<String>> {
    let is_a_package = folder.join(layout::MANIFEST).is_file();
    let mut found = Vec::new();
    let mut to_visit = vec![String::new()];
    let mut entries = 0;
    while let Some(inner) = to_visit.pop() {
        for path in files::list_visible(&folder.join(&inner))? {
            entries += 1;
            ensure!(
                entries <= MAX_ENTRIES,
                "{} holds more than {MAX_ENTRIES} files\nhelp: move out what is not part of the crate",
                folder.display()
            );
            let name = format!("{inner}{}", files::name(&path));
            if path.is_file() {
                found.push(name);
            } else if path.is_dir() && !(is_a_package && NOT_SOURCES.contains(&name.as_str())) {
                to_visit.push(format!("{name}/"));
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
