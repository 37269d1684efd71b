//! Carries an exercise's profile to the course's root manifest, as a workspace ignores a member's.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::support::files;
use toml::Table;
use toml_edit::{DocumentMut, InlineTable, Item};

use super::exercise::Exercise;

/// The settings that can change a test's verdict. `cargo test` disregards `panic`.
const SETTINGS: [&str; 3] = ["debug-assertions", "opt-level", "overflow-checks"];

/// Those of the settings that the exercise is tested with.
pub fn of(course: &Course, exercise: &Exercise) -> Result<Table> {
    let mut governing = exercise.version.manifest.governing();
    // An exercise that merely lies in the course's folder is no member of it.
    if course
        .root()
        .canonicalize()
        .is_ok_and(|top| top == governing.folder)
    {
        governing = exercise.version.manifest.clone();
    }
    for section in ["patch", "replace"] {
        ensure!(
            !governing.table.contains_key(section),
            "{} has a `[{section}]`, which would hold for every kata\n\
             help: name that source in the dependency itself, and remove the `[{section}]`",
            governing.folder.join(layout::MANIFEST).display()
        );
    }
    let mut profile = Table::new();
    let profiles = ["dev", "test"].map(|name| governing.get("profile", name));
    let overrides = profiles.map(|profile| profile?.get("package")?.get(&exercise.name));
    for settings in profiles.into_iter().chain(overrides).flatten() {
        for key in SETTINGS {
            profile.extend(
                settings
                    .get(key)
                    .map(|value| (key.to_owned(), value.clone())),
            );
        }
    }
    Ok(profile)
}

/// Gives `kata` that profile in the manifest at `path`.
pub fn write(path: &Path, kata: &str, profile: &Table) -> Result<()> {
    if profile.is_empty() {
        return Ok(());
    }
    let mut document: DocumentMut = files::read_text(path)?.parse()?;
    let mut settings = InlineTable::new();
    for (key, value) in profile {
        settings.insert(key, value.to_string().parse()?);
    }
    let mut table = document.as_item_mut();
    for key in ["profile", "dev", "package"] {
        table = table[key].or_insert(Item::Table(toml_edit::Table::new()));
    }
    table[kata] = toml_edit::value(settings);
    Ok(files::write(path, document.to_string())?)
}
