//! Describes a package that has a kata's listed dependencies, and no code.
//!
//! It is a workspace of its own. So the kata's code need not compile, and no other package of the
//! course can turn on a feature.

use std::collections::BTreeMap;

use serde_json::json;

use super::cargo::{Dependency, Kind, Package};
use crate::course::{Spec, layout};
use crate::support::error::{Error, Problem, Result};

/// The profile that the crates are built with: as a solution is, but for what only macros and
/// build scripts use.
pub const PROFILE: &str = "kata";
/// Its level of optimisation, which tells the two apart.
pub const OPT_LEVEL: &str = "1";
/// The package's one file of code, which is empty.
pub const CODE: &str = "empty.rs";

/// One of the two lists in `kata.yaml`.
#[derive(Clone, Copy, PartialEq)]
enum List {
    Crates,
    TestCrates,
}

impl List {
    fn key(self) -> &'static str {
        match self {
            Self::Crates => "crates",
            Self::TestCrates => "test_crates",
        }
    }

    fn table(self) -> &'static str {
        match self {
            Self::Crates => "dependencies",
            Self::TestCrates => "dev-dependencies",
        }
    }

    fn takes(self, dependency: &Dependency) -> bool {
        match dependency.kind {
            None => true,
            Some(Kind::Dev) => self == Self::TestCrates,
            Some(Kind::Build) => false,
        }
    }
}

/// The package's `Cargo.toml`. It has the name of the `kata`, whose entry in the lock file then
/// applies to it. Its example is there so that cargo builds the dev-dependencies too.
pub fn manifest(spec: &Spec, kata: &Package) -> Result<String> {
    let Package { name, version, .. } = kata;
    let mut manifest = format!(
        "[package]\nname = '{name}'\nversion = '{version}'\nedition = '2024'\n\
         [workspace]\n\
         [lib]\nname = 'kata_crates'\npath = '{CODE}'\n\
         [[example]]\nname = 'kata_test_crates'\npath = '{CODE}'\ncrate-type = ['lib']\n\
         [profile.{PROFILE}]\ninherits = 'dev'\nopt-level = {OPT_LEVEL}\ndebug = false\n\
         debug-assertions = true\noverflow-checks = true\nincremental = false\n\
         lto = 'off'\npanic = 'unwind'\n\
         [profile.{PROFILE}.build-override]\nopt-level = 0\n"
    );
    for (header, dependency) in tables(spec, kata)? {
        manifest += &format!("[{header}]\n{}", entries(&dependency));
    }
    Ok(manifest)
}

/// Each listed dependency, by the header of its table.
fn tables(spec: &Spec, kata: &Package) -> Result<BTreeMap<String, Dependency>> {
    let mut tables = BTreeMap::new();
    let mut problems = Vec::new();
    for (list, names) in [
        (List::Crates, &spec.crates),
        (List::TestCrates, &spec.test_crates),
    ] {
        for name in names {
            let mut is_found = false;
            for dependency in &kata.dependencies {
                if list.takes(dependency) && is_called(dependency, name) {
                    add(&mut tables, list, dependency);
                    is_found = true;
                }
            }
            if !is_found {
                problems.push(missing(spec, list, name));
            }
        }
    }
    if !problems.is_empty() {
        return Err(Error::Problems(problems));
    }
    Ok(tables)
}

/// A crate can be a dependency and a dev-dependency, and then has the features of both.
fn add(tables: &mut BTreeMap<String, Dependency>, list: List, dependency: &Dependency) {
    let mut header = format!("{}.{}", list.table(), json!(key(dependency)));
    if let Some(target) = &dependency.target {
        header = format!("target.{}.{header}", json!(target));
    }
    if let Some(earlier) = tables.get_mut(&header) {
        earlier.features.extend(dependency.features.clone());
        earlier.uses_default_features |= dependency.uses_default_features;
    } else {
        tables.insert(header, dependency.clone());
    }
}

/// What the manifest calls it.
fn key(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}

fn is_called(dependency: &Dependency, name: &str) -> bool {
    key(dependency).replace('-', "_") == name.replace('-', "_")
}

fn missing(spec: &Spec, list: List, name: &str) -> Problem {
    let manifest = layout::manifest(&spec.name);
    let table = list.table();
    let own_path = format!("../../{}/{name}", layout::SUPPORT);
    let what = format!(
        "`{}` lists `{name}`, which is not under [{table}] in {manifest}",
        list.key()
    );
    let help = format!(
        "add `{name} = \"VERSION\"` there, or `{name} = {{ path = \"{own_path}\" }}` for a crate \
         of the course's own"
    );
    Problem::new(what, help).at(format!("{}/kata.yaml", layout::cases(&spec.name)))
}

/// The lines of a dependency's table. JSON spells these values as TOML does.
fn entries(dependency: &Dependency) -> String {
    let mut lines = vec![
        format!("features = {}", json!(dependency.features)),
        format!("default-features = {}", dependency.uses_default_features),
    ];
    if dependency.rename.is_some() {
        lines.push(format!("package = {}", json!(dependency.name)));
    }
    let source = dependency.source.as_deref().unwrap_or_default();
    if let Some(path) = &dependency.path {
        lines.push(format!("path = {}", json!(path.to_string_lossy())));
    } else if let Some(address) = source.strip_prefix("git+") {
        let (repository, choice) = address.split_once('?').unwrap_or((address, ""));
        lines.push(format!("git = {}", json!(repository)));
        if let Some((kind, name)) = choice.split_once('=') {
            lines.push(format!("{kind} = {}", json!(name)));
        }
    } else {
        lines.push(format!("version = {}", json!(dependency.req)));
        if let Some(registry) = &dependency.registry {
            lines.push(format!("registry-index = {}", json!(registry)));
        }
    }
    lines.join("\n") + "\n"
}
