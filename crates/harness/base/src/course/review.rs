//! What loads without an error, but is probably not what the course's author meant.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::yaml::{self, slips};
use super::{Course, Kata, layout};
use crate::model::value::Value;
use crate::support::error::{Problem, Result};
use crate::support::{files, text};

/// How many slips of one file are listed.
const MOST_SLIPS: usize = 20;

/// Something in a folder of cases.
struct Found {
    path: PathBuf,
    /// The path, as messages call it.
    shown: String,
}

impl Course {
    /// The files and folders among a kata's cases that grading passes over, as `02.yaml.txt`.
    pub fn ungraded_files(&self, kata: &str, hidden: Option<&Path>) -> Result<Vec<String>> {
        let mut ungraded = Vec::new();
        for found in self.among_cases(kata, hidden)? {
            let name = files::name(&found.path);
            let is_starter = found.path == self.path(&layout::starter(kata));
            let is_used = layout::is_yaml(&name) || is_starter || is_a_groups_tests(&found.path)?;
            if !is_used && !is_harmless(&name) {
                ungraded.push(found.shown);
            }
        }
        Ok(ungraded)
    }

    /// The unquoted values in a kata's files that YAML reads in a surprising way.
    pub fn slips(&self, kata: &Kata, hidden: Option<&Path>) -> Result<Vec<Problem>> {
        let optional_texts = optional_texts(kata);
        let mut problems = Vec::new();
        for file in self.among_cases(&kata.spec.name, hidden)? {
            if !layout::is_yaml(&files::name(&file.path)) {
                continue;
            }
            let text = files::read_saved(&file.path, &file.shown, yaml::MOST_BYTES)?;
            let slips = slips::find(&text, &optional_texts);
            let more = slips.len().saturating_sub(MOST_SLIPS);
            for slip in slips.into_iter().take(MOST_SLIPS) {
                problems.push(slip.problem.at(format!("{}:{}", file.shown, slip.line)));
            }
            if more > 0 {
                let what = format!(
                    "quotes are missing from {}",
                    text::count(more, "more value")
                );
                problems.push(Problem::new(what, "fix the ones above first").at(&file.shown));
            }
        }
        Ok(problems)
    }

    fn among_cases(&self, kata: &str, hidden: Option<&Path>) -> Result<Vec<Found>> {
        let mut found = list(&self.cases_folder(kata), &layout::cases(kata))?;
        if let Some(hidden) = hidden
            && hidden.join(kata).is_dir()
        {
            let folder = hidden.join(kata);
            found.extend(list(&folder, &folder.display().to_string())?);
        }
        Ok(found)
    }
}

/// The groups at the top of a folder of hidden cases, where they belong to no kata.
pub fn misplaced_hidden_files(hidden: &Path) -> Result<Vec<String>> {
    let mut misplaced = Vec::new();
    if hidden.is_dir() {
        for path in files::list_visible(hidden)? {
            if layout::is_yaml(&files::name(&path)) {
                misplaced.push(text::one_line(&path.display().to_string()));
            }
        }
    }
    Ok(misplaced)
}

fn list(folder: &Path, shown: &str) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for path in files::list_visible(folder)? {
        let shown = text::one_line(&format!("{shown}/{}", files::name(&path)));
        found.push(Found { path, shown });
    }
    Ok(found)
}

/// An author's notes, an editor's backup, or what Windows leaves in a folder.
fn is_harmless(name: &str) -> bool {
    layout::has_extension(name, &["md"])
        || name.ends_with(['~', '#'])
        || matches!(name, "Thumbs.db" | "desktop.ini")
}

/// Every text that the kata's rows have directly inside a `Some`.
fn optional_texts(kata: &Kata) -> HashSet<&str> {
    let mut texts = HashSet::new();
    for row in kata.groups.iter().flat_map(|group| group.rows()) {
        for argument in &row.input {
            collect_optional_texts(argument, &mut texts);
        }
        collect_optional_texts(row.expected.value(), &mut texts);
    }
    texts
}

fn collect_optional_texts<'a>(value: &'a Value, texts: &mut HashSet<&'a str>) {
    match value {
        Value::Optional(Some(item)) => {
            if let Value::Text(text) = item.as_ref() {
                texts.insert(text);
            }
            collect_optional_texts(item, texts);
        }
        Value::Ok(item) | Value::Err(item) => collect_optional_texts(item, texts),
        Value::Map(entries) => {
            for entry in entries {
                collect_optional_texts(&entry.key, texts);
                collect_optional_texts(&entry.value, texts);
            }
        }
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            for item in items {
                collect_optional_texts(item, texts);
            }
        }
        _ => {}
    }
}

/// Whether this is a Rust file that one of the groups beside it names.
fn is_a_groups_tests(path: &Path) -> Result<bool> {
    let name = files::name(path);
    let Some(folder) = path.parent().filter(|_| name.ends_with(".rs")) else {
        return Ok(false);
    };
    for other in files::list_visible(folder)? {
        // A file that cannot be read is reported by the loader.
        if layout::is_yaml(&files::name(&other))
            && let Ok(text) = files::read_saved(&other, "", yaml::MOST_BYTES)
            && text.contains(&name)
            && let Ok(group) = yaml::parse(&text)
            && group.get("tests") == Some(&yaml::Node::Text(name.clone()))
        {
            return Ok(true);
        }
    }
    Ok(false)
}
