//! Writes the manifests of our workspace: its root, and that of a kata with no package of its own.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::metadata::{Dependency, DependencyKind, Package, real_path};
use crate::course::{Spec, layout};
use crate::support::error::{Error, Problem, Result};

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
            Some(DependencyKind::Dev) => self == Self::TestCrates,
            Some(DependencyKind::Build) => false,
        }
    }
}

/// The course's own root manifest, with `kata` as its only member. So its profiles and patches
/// hold, and no other package of the course can turn on a feature.
///
/// Students would have to build a TOML parser for us to remove a key. Cargo passes over one that
/// it does not know, so the lists of members are renamed instead.
pub fn root(course_manifest: &str, kata: &str) -> String {
    let members = format!("members = [{}]", json!(layout::kata_crate(kata)));
    let mut lines = Vec::new();
    for line in course_manifest.lines() {
        let key = line.split(['=', '#']).next().unwrap_or_default().trim();
        lines.push(match key {
            "[workspace]" => format!("[workspace]\n{members}"),
            "members" | "default-members" => format!("unused-{}", line.trim_start()),
            _ => line.to_owned(),
        });
    }
    if !lines.iter().any(|line| line.starts_with("[workspace]")) {
        return format!("[workspace]\nresolver = '3'\n{members}\n");
    }
    lines.join("\n") + "\n"
}

/// The manifest of a kata with no package of its own. It has those dependencies of the course's
/// copy, `listed`, that `kata.yaml` names.
pub fn plain(spec: &Spec, course: &Path, listed: Option<&Package>) -> Result<String> {
    let version = listed.map_or("0.1.0", |package| &package.version);
    let sources = layout::sources(&spec.name);
    let is_a_binary = |path: &String| {
        *path == format!("{sources}/main.rs") || layout::is_within(path, &format!("{sources}/bin"))
    };
    let is_a_program = spec
        .starter
        .iter()
        .any(|starter| starter.files.keys().any(is_a_binary));
    let mut manifest = format!(
        "[package]\nname = {}\nversion = '{version}'\nedition = '2024'\nautobins = {is_a_program}\n",
        json!(spec.name)
    );
    if let Some(package) = listed {
        for (header, mut dependency) in tables(spec, package)? {
            // The workspace has a copy of support/, as far from the kata as the course's is.
            if let Some(path) = &mut dependency.path
                && let Ok(inner) =
                    real_path(path).strip_prefix(real_path(&course.join(layout::SUPPORT)))
            {
                *path = Path::new("../..").join(layout::SUPPORT).join(inner);
            }
            manifest += &format!("[{header}]\n{}", entries(&dependency));
        }
    }
    Ok(manifest)
}

/// What a manifest gains for one more integration test, whose `path` is from the package's folder.
pub fn test_target(name: &str, path: &str, uses_libtest: bool) -> String {
    let (name, path) = (json!(name), json!(path));
    format!("\n[[test]]\nname = {name}\npath = {path}\nharness = {uses_libtest}\n")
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

#[test]
fn the_root_keeps_all_but_its_members() {
    let course =
        "[workspace] # ours\nmembers = [\n  'xtask',\n]\n  default-members = []\n[profile.dev]\n";
    let expected = "[workspace]\nmembers = [\"crates/k\"]\nunused-members = [\n  'xtask',\n]\n\
                    unused-default-members = []\n[profile.dev]\n";
    assert_eq!(root(course, "k"), expected);
    assert!(root("", "k").contains("members = [\"crates/k\"]"));
}
