//! Finds the hints that came with an exercise: Exercism's `hints.md`, or rustlings' `info.toml`.

use anyhow::Result;
use kata_harness::support::files;

use super::exercise::Exercise;
use super::info::Info;

/// The name of Exercism's file, which is no part of the statement.
pub const PAGE: &str = "hints.md";

pub fn find(exercise: &Exercise, info: &Info) -> Result<Vec<String>> {
    let page = exercise.path.join(".docs").join(PAGE);
    if page.is_file() {
        let text = files::read_saved(&page, &page.display().to_string(), files::MAX_TEXT_BYTES)?;
        return Ok(sections(&text));
    }
    Ok(info.hint.as_deref().map(sections).unwrap_or_default())
}

/// A hint for each `##` heading that has any text under it, or else one for all of the text.
fn sections(page: &str) -> Vec<String> {
    let without_title = page.trim_start().strip_prefix("# Hints").unwrap_or(page);
    let mut hints = Vec::new();
    for (index, section) in format!("\n{without_title}").split("\n## ").enumerate() {
        let section = section.trim();
        if !section.is_empty() && (index == 0 || section.contains('\n')) {
            // `verify` takes that word, in capitals, for a kata that is not finished.
            hints.push(section.replace("TODO", "todo"));
        }
    }
    hints
}

#[test]
fn each_section_with_text_is_a_hint() {
    assert_eq!(
        sections("# Hints\n\n## General\n\n## 1. Add\n\n- Use `+`.\n"),
        ["1. Add\n\n- Use `+`."]
    );
    assert_eq!(sections("Fill in the TODO."), ["Fill in the todo."]);
    assert!(sections("# Hints\n").is_empty());
}
