//! The answer key's list of the keys that have a module.

use anyhow::{Result, bail};
use kata_harness::course::Course;
use kata_harness::course::layout::{self, KEY_LIST};
use kata_harness::model::tokens;
use kata_harness::output::print_stderr;
use kata_harness::support::files;

/// Ends the line that a new key goes under.
const MARKER: &str = "adds keys below this line.\n";

/// The katas whose key has a module that is not in the list.
pub fn unlisted(course: &Course) -> Result<Vec<&str>> {
    let list = files::read_text(&course.path(KEY_LIST))?;
    let words = tokens::meaningful(&list);
    let mut katas = Vec::new();
    for kata in course.names() {
        let module = layout::module(kata);
        let is_listed = words
            .windows(2)
            .any(|pair| pair[0].text == module && pair[1].text == ":");
        if !is_listed && course.has_key_module(kata) {
            katas.push(kata.as_str());
        }
    }
    Ok(katas)
}

/// Adds each of those to the list.
pub fn complete(course: &Course) -> Result<()> {
    let path = course.path(KEY_LIST);
    for kata in unlisted(course)? {
        let list = add(&files::read_text(&path)?, &layout::module(kata))?;
        files::write(&path, list)?;
        print_stderr(&format!("added {kata} to {KEY_LIST}"));
    }
    Ok(())
}

/// Adds a module's declaration and its key, keeping the order that rustfmt wants.
fn add(list: &str, module: &str) -> Result<String> {
    if !list.contains(MARKER) {
        bail!(
            "{KEY_LIST} has lost its marker\n\
             help: put this line back in the list: // `cargo xtask generate` {}",
            MARKER.trim_end()
        );
    }
    let list = list.replacen(MARKER, &format!("{MARKER}        {module}::key(),\n"), 1);
    let declaration = format!("mod {module};");
    if list.contains(&declaration) {
        return Ok(list);
    }
    let mut lines: Vec<&str> = list.lines().collect();
    let is_module = |line: &&str| line.starts_with("mod ");
    let later = lines
        .iter()
        .position(|line| is_module(line) && *line > declaration.as_str());
    let after_all = lines.iter().rposition(is_module).map_or(2, |last| last + 1);
    lines.insert(later.unwrap_or(after_all), &declaration);
    Ok(lines.join("\n") + "\n")
}
