//! The only module that knows `serde_yaml`. That crate is no longer maintained, so its traps are
//! guarded here, and replacing it means rewriting this folder alone.

mod depth;
pub mod lints;
mod node;
mod tokens;

use std::borrow::Cow;
use std::cell::Cell;

use serde::de::DeserializeSeed;

pub use node::Node;
use node::NodeReader;

use crate::support::error::Problem;

/// The largest file that is read.
pub const MAX_BYTES: usize = 2 << 20;
/// How deeply lists and mappings may nest.
const MAX_DEPTH: usize = 32;
/// How many values a file may hold once its aliases are expanded. Long texts count as several.
const MAX_VALUES: usize = 300_000;
/// The parser compares each `%TAG` line with all the others.
const MAX_TAG_LINES: usize = 100;

const TOO_BIG_HELP: &str = "split it into several smaller files, and write out any aliases";
const CLOSE_HELP: &str = "check that each bracket is closed";
/// The remedy for the commonest mistake in a case file.
pub const QUOTE_HELP: &str =
    "YAML reads an unquoted `#` as the start of a comment: quote the text, like \"#..\"";

/// Why a text is not YAML that we accept.
#[derive(Debug)]
pub struct Invalid {
    /// The line, counted from 1, if the parser knows it.
    pub line: Option<usize>,
    /// The cause and the remedy.
    pub problem: Problem,
}

/// Parses one document. Empty ones around it, as after a final `---`, are ignored.
pub fn parse(text: &str) -> Result<Node, Invalid> {
    // The parser places these at line 1, wherever they are.
    let controls = ('\0'..' ').filter(|control| !matches!(control, '\n' | '\t'));
    if let Some(at) = controls.filter_map(|control| text.find(control)).min() {
        return Err(Invalid {
            line: Some(text[..at].matches('\n').count() + 1),
            problem: Problem::new("there is a control character here", "delete it"),
        });
    }
    if text.contains('%') && text.matches("\n%TAG").count() > MAX_TAG_LINES {
        let what = format!("there are more than {MAX_TAG_LINES} `%TAG` lines");
        return Err(Invalid {
            line: None,
            problem: Problem::new(what, "delete them: case files use no tags"),
        });
    }
    let text = &*with_module_paths_ended(text);
    if depth::could_be_slow(text)
        && let Some(line) = depth::first_line_too_deep(text)
    {
        return Err(Invalid {
            line: Some(line),
            problem: Problem::new(too_deep(), CLOSE_HELP),
        });
    }
    let values_left = Cell::new(MAX_VALUES);
    let mut found = Node::Null;
    for document in serde_yaml::Deserializer::from_str(text) {
        let node = NodeReader::new(&values_left).deserialize(document);
        // Returning matters: after an error, the iterator yields that error for ever.
        let node = node.map_err(|error| explain(&error, text))?;
        if found == Node::Null {
            found = node;
        } else if node != Node::Null {
            let help = "remove the `---` between them, or give each its own file";
            return Err(Invalid {
                line: None,
                problem: Problem::new("the file holds more than one document", help),
            });
        }
    }
    Ok(found)
}

/// YAML cannot read `only: [parsing::, empty]`, though it is how anyone would write that key.
/// With a space after the `::` it can.
fn with_module_paths_ended(text: &str) -> Cow<'_, str> {
    let mut colons = text.match_indices(':');
    if !colons.any(|(at, _)| text[at..].starts_with("::")) {
        return Cow::Borrowed(text);
    }
    let mut spaced = String::new();
    let mut is_in_only = false;
    for line in text.split_inclusive('\n') {
        is_in_only = line.starts_with("only:") || (is_in_only && line.starts_with(' '));
        if is_in_only {
            spaced += &line.replace("::,", ":: ,").replace("::]", ":: ]");
        } else {
            spaced += line;
        }
    }
    Cow::Owned(spaced)
}

fn too_deep() -> String {
    format!("lists and mappings are nested more than {MAX_DEPTH} deep")
}

fn explain(error: &serde_yaml::Error, text: &str) -> Invalid {
    let mut what = error.to_string();
    let line = error.location().map(|at| at.line());
    // A comment that swallows a closing bracket is only noticed on a later line.
    let near = text.lines().take(line.unwrap_or(0)).collect::<Vec<_>>();
    let near = &near[near.len().saturating_sub(3)..];
    let swallows = |line: &&str| {
        ["[#", "[ #", ", #", ": #"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    let help = if what.contains(&too_deep()) {
        what = too_deep();
        CLOSE_HELP
    } else if what.contains("limit exceeded") || what.contains("once aliases") {
        TOO_BIG_HELP
    } else if text.lines().any(|line| line.starts_with("```")) {
        "delete the lines that start with ```, which are Markdown and not YAML"
    } else if near.last().is_some_and(|line| line.contains('\t')) {
        "indent with spaces: YAML does not allow tabs there"
    } else if near.iter().any(|line| line.contains('\u{a0}')) {
        "there is a no-break space here, as in text copied from a web page: type a plain space"
    } else if what.contains("mapping values are not allowed") {
        "quote any text that has `: ` in it, and check this line's indentation"
    } else if near.iter().any(swallows) {
        QUOTE_HELP
    } else {
        "check the indentation, quotes and brackets on this line and the one before"
    };
    Invalid {
        line,
        problem: Problem::new(crate::support::text::shorten(&what, 300), help),
    }
}
