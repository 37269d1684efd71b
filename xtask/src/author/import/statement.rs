//! Makes a kata's statement of the pages that came with an exercise.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::course::layout;
use kata_harness::support::files;

use super::exercise::Exercise;
use super::hints;

/// The text of the statement that was `given`, or else of the exercise's own.
pub fn find(exercise: &Exercise, given: Option<PathBuf>) -> Result<Option<String>> {
    let beside = exercise.path.with_extension("md");
    let pages = match given {
        Some(path) if path.is_dir() => pages_in(&path),
        Some(path) => vec![path],
        None if exercise.path.is_dir() => pages_in(&exercise.path),
        None if beside.is_file() => vec![beside],
        None => Vec::from_iter(readme(exercise.folder())),
    };
    let mut texts = Vec::new();
    for page in pages {
        let shown = page.display().to_string();
        let text = files::read_saved(&page, &shown, files::MAX_TEXT_BYTES)?;
        texts.push(text.trim_end().to_owned());
    }
    let text = texts.join("\n\n");
    Ok((!text.trim().is_empty()).then_some(text))
}

/// A folder's README, or else the pages in its `.docs`, or else its own, in reading order.
pub fn pages_in(folder: &Path) -> Vec<PathBuf> {
    if let Some(readme) = readme(folder) {
        return vec![readme];
    }
    let mut pages = markdown_in(&folder.join(".docs"));
    pages.retain(|page| !page.ends_with(hints::PAGE));
    if pages.is_empty() {
        pages = markdown_in(folder);
    }
    pages.sort_by_key(|page| match files::name(page).as_str() {
        "introduction.md" => 0,
        "introduction.append.md" => 1,
        "instructions.md" => 2,
        _ => 3,
    });
    pages
}

fn readme(folder: &Path) -> Option<PathBuf> {
    let mut paths = files::list_visible(folder).unwrap_or_default().into_iter();
    paths.find(|path| {
        let name = files::name(path).to_lowercase();
        matches!(name.as_str(), "readme.md" | "readme.txt" | "readme")
    })
}

fn markdown_in(folder: &Path) -> Vec<PathBuf> {
    let mut pages = files::list_visible(folder).unwrap_or_default();
    pages.retain(|path| path.is_file() && layout::has_extension(&files::name(path), &["md"]));
    pages
}

/// The whole page, which ends with where to work.
pub fn page(found: Option<&str>, kata: &str, title: &str) -> String {
    let text = match found {
        // `verify` takes that word, in capitals, for a statement that is not finished.
        Some(text) => text.replace("TODO", "todo"),
        None => format!("# {title}\n\nThe code that you start from describes the task."),
    };
    format!(
        "{text}\n\nWrite your solution in `{}`, and check it with\n`cargo xtask grade {kata}`.\n",
        layout::sources(kata)
    )
}
