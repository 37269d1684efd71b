//! The crates that an exercise depends on by their paths. Those inside it stay there, and the others
//! are copied to `support/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::support::files::{self, Files};
use toml::{Table, Value};

use super::exercise::{Exercise, Version, files_under, read_file};
use super::manifest::{self, Manifest};

/// The files of each of the course's own crates, by its name.
pub type Support = BTreeMap<String, Files>;

pub struct Crates<'a> {
    /// The exercise's folder.
    home: PathBuf,
    /// The folders of all the exercises of this import.
    exercises: &'a [PathBuf],
    /// The exercise's own manifest, needing no workspace.
    pub manifest: Table,
    /// The same for each crate inside it, by its folder from there.
    pub nested: BTreeMap<String, Table>,
    pub support: Support,
    /// The name of every crate that any of those depends on, as Rust code spells it.
    pub modules: Vec<String>,
}

impl<'a> Crates<'a> {
    /// Those of the exercise, and any more that its solution uses.
    pub fn of(
        exercise: &Exercise,
        solution: Option<&Version>,
        exercises: &'a [PathBuf],
    ) -> Result<Self> {
        let mut crates = Self {
            home: exercise.path.clone(),
            exercises,
            manifest: Table::new(),
            nested: BTreeMap::new(),
            support: Support::new(),
            modules: Vec::new(),
        };
        let mut own = exercise.version.manifest.standalone()?;
        if let Some(solution) = solution {
            let mut theirs = solution.manifest.standalone()?;
            let dependencies = manifest::table_in(&mut own, "dependencies");
            for (name, keys) in manifest::table_in(&mut theirs, "dependencies").iter() {
                let keys = keys.as_table().cloned().unwrap_or_default();
                // A solution's copy of a crate by its path is not the one that students get.
                if !keys.contains_key("path") || !dependencies.contains_key(name) {
                    let earlier = manifest::table_in(dependencies, name);
                    *earlier = manifest::merge(earlier.clone(), keys);
                }
            }
        }
        crates.adopt_all(&mut own, 0)?;
        crates.manifest = own;
        Ok(crates)
    }

    /// Points each `path` of a manifest, which will be `depth` folders into its package, at a copy.
    fn adopt_all(&mut self, table: &mut Table, depth: usize) -> Result<()> {
        for dependencies in manifest::dependency_tables(table) {
            for (name, keys) in dependencies.iter_mut() {
                let package = keys.get("package").and_then(Value::as_str);
                self.modules.push(layout::module(package.unwrap_or(name)));
                if let Some(Value::String(path)) = keys.get_mut("path") {
                    *path = "../".repeat(depth) + &self.adopt(Path::new(path))?;
                }
            }
        }
        Ok(())
    }

    /// Takes the crate in `folder`, and returns its new path from the package's folder.
    fn adopt(&mut self, folder: &Path) -> Result<String> {
        let folder = folder.canonicalize().unwrap_or(folder.to_owned());
        let manifest = Manifest::of_package(&folder)?;
        let Some(name) = manifest
            .text("package", "name")
            .filter(|name| is_plain(name))
        else {
            bail!(
                "it depends on {}, where there is no package\nhelp: correct the `path` in its Cargo.toml",
                folder.display()
            );
        };
        ensure!(
            !self.exercises.contains(&folder),
            "it depends on the exercise in {}, and each kata is graded alone\n\
             help: give it a solved copy of that crate, or put both into one package",
            folder.display()
        );
        let mut table = manifest.standalone()?;
        table.remove("dev-dependencies");
        table.remove("test");

        // An entry made first keeps crates that depend on each other from looping.
        if let Ok(inner) = folder.strip_prefix(&self.home) {
            let inner = inner.to_string_lossy().replace('\\', "/");
            if !self.nested.contains_key(&inner) {
                self.nested.insert(inner.clone(), Table::new());
                self.adopt_all(&mut table, inner.split('/').count())?;
                self.nested.insert(inner.clone(), table);
            }
            return Ok(inner);
        }
        if !self.support.contains_key(name) {
            self.support.insert(name.to_owned(), Files::new());
            self.adopt_all(&mut table, 0)?;
            let mut copy = Files::new();
            for name in files_under(&folder)? {
                if !layout::is_within(&name, "tests") {
                    copy.insert(name.clone(), read_file(&folder.join(name))?);
                }
            }
            copy.insert(layout::MANIFEST.to_owned(), table.to_string().into_bytes());
            self.support.insert(name.to_owned(), copy);
        }
        // Katas and these crates are equally far from the top of the course.
        Ok(format!("../../{}", layout::support(name)))
    }

    /// The names of the packages that would join the course's workspace beside the kata.
    pub fn nested_names(&self) -> Vec<&str> {
        let packages = self
            .nested
            .values()
            .filter_map(|table| table.get("package"));
        packages
            .filter_map(|package| package.get("name")?.as_str())
            .collect()
    }

    /// Exercises share a crate of the course's, so it must be the same one for all of them.
    pub fn check_support(&self, course: &Course, accepted: &Support) -> Result<()> {
        for (name, copy) in &self.support {
            let folder = layout::support(name);
            let is_installed = |(file, content): (&String, &Vec<u8>)| {
                let found = files::read(&course.path(&folder).join(file));
                found.is_ok_and(|found| found == *content)
            };
            let is_the_same = match accepted.get(name) {
                Some(earlier) => earlier == copy,
                None => !course.path(&folder).exists() || copy.iter().all(is_installed),
            };
            ensure!(
                is_the_same,
                "it depends on a crate `{name}` that differs from the one in {folder}\n\
                 help: make the two the same, or rename one of them"
            );
        }
        Ok(())
    }
}

fn is_plain(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    !name.is_empty() && name.chars().all(is_allowed)
}
