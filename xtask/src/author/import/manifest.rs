//! Reads a `Cargo.toml`, with what it inherits from its workspace filled in.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use kata_harness::course::layout;
use kata_harness::support::files;
use toml::{Table, Value};

#[derive(Default)]
pub struct Manifest {
    /// The package's folder, which its paths start from.
    pub folder: PathBuf,
    pub table: Table,
}

impl Manifest {
    /// The manifest at `path`, for the package in `folder`. One that is not there is empty.
    pub fn read(path: &Path, folder: &Path) -> Result<Self> {
        let mut table = Table::new();
        if path.exists() {
            let text = files::read_text(path)?;
            table = text.parse().map_err(|cause| {
                anyhow!("{} is not valid\n{cause}help: correct it", path.display())
            })?;
        }
        let folder = folder.to_owned();
        Ok(Self { folder, table })
    }

    pub fn of_package(folder: &Path) -> Result<Self> {
        Self::read(&folder.join(layout::MANIFEST), folder)
    }

    pub fn get(&self, section: &str, key: &str) -> Option<&Value> {
        self.table.get(section)?.get(key)
    }

    pub fn text(&self, section: &str, key: &str) -> Option<&str> {
        self.get(section, key)?.as_str()
    }

    /// The tables of a section that can be repeated, such as `[[test]]`.
    pub fn targets(&self, section: &str) -> &[Value] {
        let targets = self.table.get(section).and_then(Value::as_array);
        targets.map_or(&[], Vec::as_slice)
    }

    /// The `[package]` section.
    pub fn package(&self) -> Result<Table> {
        let mut package = self.section("package");
        for (key, value) in package.iter_mut() {
            if value.get("workspace").is_some() {
                *value = self.workspace()?.shared("package", key)?;
            }
        }
        Ok(package)
    }

    /// A section of dependencies, each as a table, and each `path` a whole one.
    pub fn dependencies(&self, section: &str) -> Result<Vec<Dependency>> {
        let mut found = Vec::new();
        for (name, value) in self.section(section) {
            let mut keys = self.spell_out(value);
            if keys.remove("workspace").is_some() {
                let workspace = self.workspace()?;
                let shared = workspace.spell_out(workspace.shared("dependencies", &name)?);
                keys = merge(shared, keys);
            }
            found.push(Dependency { name, keys });
        }
        Ok(found)
    }

    fn section(&self, name: &str) -> Table {
        let section = self.table.get(name).and_then(Value::as_table);
        section.cloned().unwrap_or_default()
    }

    fn spell_out(&self, dependency: Value) -> Table {
        let Value::Table(mut keys) = dependency else {
            return Table::from_iter([("version".to_owned(), dependency)]);
        };
        if let Some(Value::String(path)) = keys.get_mut("path") {
            *path = self.folder.join(&path).display().to_string();
        }
        keys
    }

    fn workspace(&self) -> Result<Self> {
        for folder in self.folder.ancestors() {
            let manifest = Self::of_package(folder)?;
            if manifest.table.contains_key("workspace") {
                return Ok(manifest);
            }
        }
        bail!(
            "{} inherits from a workspace, and is in none\nhelp: import it from where its workspace is",
            self.folder.display()
        )
    }

    /// What this workspace's members can inherit.
    fn shared(&self, section: &str, key: &str) -> Result<Value> {
        let section_table = self.get("workspace", section);
        match section_table.and_then(|table| table.get(key)) {
            Some(value) => Ok(value.clone()),
            None => bail!(
                "its workspace has no `{key}` to inherit\nhelp: add it under [workspace.{section}] in {}",
                self.folder.join(layout::MANIFEST).display()
            ),
        }
    }
}

/// One line of a section of dependencies.
pub struct Dependency {
    pub name: String,
    pub keys: Table,
}

/// The keys of both, with the features of both. Of any other key, the `later` wins.
pub fn merge(mut keys: Table, later: Table) -> Table {
    for (key, value) in later {
        match (keys.get_mut(&key), value) {
            (Some(Value::Array(features)), Value::Array(mut more)) => {
                more.retain(|feature| !features.contains(feature));
                features.extend(more);
            }
            (_, value) => {
                keys.insert(key, value);
            }
        }
    }
    keys
}
