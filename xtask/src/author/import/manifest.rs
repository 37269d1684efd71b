//! Reads a `Cargo.toml`, with what it inherits from its workspace filled in.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use kata_harness::course::layout;
use kata_harness::support::files;
use toml::{Table, Value};

/// The names of the tables of dependencies, as Cargo spells them now.
const DEPENDENCY_TABLES: [&str; 3] = ["dependencies", "dev-dependencies", "build-dependencies"];

#[derive(Clone)]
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

    pub fn empty(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            table: Table::new(),
        }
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

    /// Changes the `path` of its library and of each program.
    pub fn move_targets(&mut self, moved: &dyn Fn(&str) -> String) {
        for (section, value) in self.table.iter_mut() {
            let targets = match (section.as_str(), value) {
                ("bin", Value::Array(programs)) => programs.as_mut_slice(),
                ("lib", library) => std::slice::from_mut(library),
                _ => continue,
            };
            for target in targets {
                if let Some(Value::String(path)) = target.get_mut("path") {
                    *path = moved(path.trim_start_matches("./"));
                }
            }
        }
    }

    /// The same manifest, needing no workspace. Each dependency is a table, and its `path` is whole.
    pub fn standalone(&self) -> Result<Table> {
        let mut table = self.table.clone();
        for section in [
            "workspace",
            "profile",
            "patch",
            "replace",
            "bench",
            "example",
        ] {
            table.remove(section);
        }
        let mut package = self.section("package");
        for key in ["workspace", "resolver", "readme", "license-file"] {
            package.remove(key);
        }
        for (key, value) in package.iter_mut() {
            if value.get("workspace").is_some() && key != "metadata" {
                *value = self.workspace()?.shared("package", key)?;
            }
        }
        table.insert("package".to_owned(), package.into());
        if self.get("lints", "workspace").is_some() {
            let shared = self.workspace()?.get("workspace", "lints").cloned();
            table.insert("lints".to_owned(), shared.unwrap_or(Table::new().into()));
        }
        for dependencies in dependency_tables(&mut table) {
            for (name, value) in dependencies.iter_mut() {
                let mut keys = self.spell_out(value.clone());
                if keys.remove("workspace").is_some() {
                    let workspace = self.workspace()?;
                    let shared = workspace.spell_out(workspace.shared("dependencies", name)?);
                    keys = merge(shared, keys);
                }
                *value = keys.into();
            }
        }
        Ok(table)
    }

    /// The manifest whose profiles and patches hold for this package: its workspace's, or its own.
    pub fn governing(&self) -> Self {
        let is_a_package = self.table.contains_key("package");
        let workspace = self.workspace().ok().filter(|_| is_a_package);
        workspace.unwrap_or(self.clone())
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

/// Every table of dependencies in a manifest, those for one platform too.
pub fn dependency_tables(manifest: &mut Table) -> Vec<&mut Table> {
    // Old editions let these be spelt with `_`.
    for name in DEPENDENCY_TABLES {
        if let Some(table) = manifest.remove(&name.replace('-', "_")) {
            manifest.insert(name.to_owned(), table);
        }
    }
    let mut found = Vec::new();
    for (name, value) in manifest.iter_mut() {
        let Value::Table(table) = value else {
            continue;
        };
        if DEPENDENCY_TABLES.contains(&name.as_str()) {
            found.push(table);
        } else if name == "target" {
            let platforms = table
                .iter_mut()
                .filter_map(|(_, platform)| platform.as_table_mut());
            found.extend(platforms.flat_map(dependency_tables));
        }
    }
    found
}

/// The table called `name`, which is added if it is not there.
pub fn table_in<'a>(parent: &'a mut Table, name: &str) -> &'a mut Table {
    let value = parent.entry(name).or_insert(Table::new().into());
    if !value.is_table() {
        *value = Table::new().into();
    }
    value.as_table_mut().expect("it has just been made one")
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
