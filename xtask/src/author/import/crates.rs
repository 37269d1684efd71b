//! The crates that an exercise depends on: outside ones, and the course's own, which are copied.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::support::files;
use toml::{Table, Value};

use super::Files;
use super::exercise::{Exercise, Solution, files_under};
use super::manifest::{self, Dependency, Manifest};

/// The files of each of the course's own crates, by its name.
pub type Support = BTreeMap<String, Files>;
/// The keys of each dependency, by its name.
pub type Dependencies = BTreeMap<String, Table>;

#[derive(Default)]
pub struct Crates {
    pub for_solutions: Dependencies,
    pub for_tests: Dependencies,
    pub support: Support,
}

impl Crates {
    /// Those of the exercise, and any more that its solution uses.
    pub fn of(exercise: &Exercise, solution: Option<&Solution>) -> Result<Self> {
        let mut crates = Self::default();
        let mut normal = exercise.manifest.dependencies("dependencies")?;
        if let Some(solution) = solution {
            normal.extend(solution.manifest.dependencies("dependencies")?);
        }
        crates.for_solutions = crates.settle(normal)?;
        crates.for_tests = crates.settle(exercise.manifest.dependencies("dev-dependencies")?)?;
        Ok(crates)
    }

    pub fn is_empty(&self) -> bool {
        self.for_solutions.is_empty() && self.for_tests.is_empty()
    }

    /// Their names, as Rust code spells them.
    pub fn modules(&self) -> Vec<String> {
        let direct = self.for_solutions.keys().chain(self.for_tests.keys());
        let names = direct.chain(self.support.keys());
        names.map(|name| layout::module(name)).collect()
    }

    /// The dependencies as a kata's manifest has them.
    fn settle(&mut self, dependencies: Vec<Dependency>) -> Result<Dependencies> {
        let mut settled = Dependencies::new();
        for Dependency { name, mut keys } in dependencies {
            // Only a feature turns such a crate on, and grading has none.
            if keys.remove("optional") == Some(Value::Boolean(true)) {
                continue;
            }
            self.adopt(&mut keys)?;
            let earlier = settled.remove(&name).unwrap_or_default();
            settled.insert(name, manifest::merge(earlier, keys));
        }
        Ok(settled)
    }

    /// If a dependency has a `path`, copies its crate and points it at the copy.
    fn adopt(&mut self, keys: &mut Table) -> Result<()> {
        let Some(Value::String(path)) = keys.get_mut("path") else {
            return Ok(());
        };
        let manifest = Manifest::of_package(Path::new(path))?;
        let Some(name) = manifest
            .text("package", "name")
            .filter(|name| is_plain(name))
        else {
            bail!(
                "it depends on {path}, where there is no package\nhelp: correct the `path` in its Cargo.toml"
            );
        };
        // Katas and these crates are equally far from the top of the course.
        *path = format!("../../{}", layout::support(name));
        if !self.support.contains_key(name) {
            // An entry made first keeps crates that depend on each other from looping.
            self.support.insert(name.to_owned(), Files::new());
            let copy = self.copy(&manifest)?;
            self.support.insert(name.to_owned(), copy);
        }
        Ok(())
    }

    /// A crate's files, without its tests, and with a manifest that needs no workspace.
    fn copy(&mut self, manifest: &Manifest) -> Result<Files> {
        let mut table = manifest.table.clone();
        for section in [
            "workspace",
            "lints",
            "profile",
            "dev-dependencies",
            "test",
            "bench",
            "example",
        ] {
            table.remove(section);
        }
        table.insert("package".to_owned(), manifest.package()?.into());
        for section in ["dependencies", "build-dependencies"] {
            let mut dependencies = Table::new();
            for Dependency { name, mut keys } in manifest.dependencies(section)? {
                self.adopt(&mut keys)?;
                dependencies.insert(name, keys.into());
            }
            if !dependencies.is_empty() {
                table.insert(section.to_owned(), dependencies.into());
            }
        }

        let mut copy = Files::new();
        for name in files_under(&manifest.folder)? {
            if name != layout::LOCK_FILE {
                let content = files::read_at_most(
                    &manifest.folder.join(&name),
                    &name,
                    files::MAX_TEXT_BYTES,
                )?;
                copy.insert(name, content);
            }
        }
        copy.insert(layout::MANIFEST.to_owned(), table.to_string().into_bytes());
        Ok(copy)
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

/// The lines of a manifest for these dependencies.
pub fn lines(dependencies: &Dependencies) -> String {
    let mut text = String::new();
    for (name, keys) in dependencies {
        let value = match keys.get("version") {
            Some(version) if keys.len() == 1 => version.clone(),
            _ => Value::Table(keys.clone()),
        };
        text += &format!("{name} = {value}\n");
    }
    text
}
