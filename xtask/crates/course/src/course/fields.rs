//! Reads the keys of a course file, noting every problem instead of stopping at the first.

use std::cell::RefCell;
use std::path::Path;

use super::yaml::lints::{self, Among};
use super::yaml::{self, Node};
use crate::model::language::LocalizedText;
use crate::support::error::{Error, Problem, Result};
use crate::support::{files, text};

/// Collects the problems of all the files that one command reads.
#[derive(Default)]
pub struct Problems(RefCell<Vec<Problem>>);

impl Problems {
    /// Notes one problem.
    pub fn add(&self, problem: Problem) {
        self.0.borrow_mut().push(problem);
    }

    /// Notes several.
    pub fn add_all(&self, problems: Vec<Problem>) {
        self.0.borrow_mut().extend(problems);
    }

    /// `value`, if nothing was noted. Whoever passes `None` has noted why.
    pub fn or<T>(self, value: Option<T>) -> Result<T> {
        let problems = self.0.into_inner();
        match value {
            Some(value) if problems.is_empty() => Ok(value),
            _ => Err(Error::Problems(problems)),
        }
    }
}

/// A parsed file, and the place to note what is wrong with it.
pub struct Document<'a> {
    name: String,
    text: String,
    root: Node,
    problems: &'a Problems,
}

impl<'a> Document<'a> {
    /// Reads the file at `path`, calling it `name`. `None` if it is not YAML that we accept.
    pub fn read(path: &Path, name: String, problems: &'a Problems) -> Result<Option<Self>> {
        match files::read_at_most(path, &name, yaml::MAX_BYTES) {
            Ok(bytes) => Ok(Self::parse(&bytes, name, problems)),
            Err(Error::Other(problem)) => {
                problems.add(problem);
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// The same for a file's content.
    pub fn parse(bytes: &[u8], name: String, problems: &'a Problems) -> Option<Self> {
        let text = match text::decode(bytes) {
            Ok(text) => text,
            Err(problem) => {
                problems.add(problem.at(name));
                return None;
            }
        };
        match yaml::parse(&text) {
            Ok(root) => Some(Self {
                name,
                text,
                root,
                problems,
            }),
            Err(invalid) => {
                problems.add(invalid.problem.at(place(&name, invalid.line)));
                None
            }
        }
    }

    /// The file's outermost mapping.
    pub fn fields(&self, known: &[&str]) -> Option<Fields<'_>> {
        if self.root == Node::Null {
            let help = format!(
                "fill it in, or remove it; the keys are {}",
                known.join(", ")
            );
            self.problems
                .add(Problem::new("the file is empty", help).at(&self.name));
            return None;
        }
        let outside = Fields {
            document: self,
            entries: &[],
            label: None,
        };
        outside.nested(&self.root, None, known)
    }

    /// The line that seems to have `key`, counted from 1. The parser keeps no positions.
    fn line_of(&self, key: &str) -> Option<usize> {
        let start = format!("{key}:");
        let outermost = self.text.lines().position(|line| line.starts_with(&start));
        let anywhere = || self.text.lines().position(|line| line.contains(&start));
        outermost.or_else(anywhere).map(|index| index + 1)
    }
}

fn place(file: &str, line: Option<usize>) -> String {
    match line {
        Some(line) => format!("{file}:{line}"),
        None => file.to_owned(),
    }
}

/// One mapping in a [`Document`].
pub struct Fields<'a> {
    document: &'a Document<'a>,
    entries: &'a [(String, Node)],
    /// Names the mapping, such as `case "same rank"`. Without one, problems are placed by line.
    label: Option<String>,
}

impl<'a> Fields<'a> {
    /// Reads `node` as a mapping that may have the `known` keys, each once.
    pub fn nested(&self, node: &'a Node, label: Option<String>, known: &[&str]) -> Option<Self> {
        let label = label.or(self.label.clone());
        let mut fields = Self {
            document: self.document,
            entries: &[],
            label,
        };
        let Node::Map(entries) = node else {
            let help = format!(
                "write `key: value` pairs; the keys are {}",
                known.join(", ")
            );
            fields.report(
                "",
                Problem::new(format!("expected a mapping, found {node}"), help),
            );
            return None;
        };
        fields.entries = entries;
        // With more entries than this, the mistake is plain from the first ones.
        for (index, (key, _)) in entries.iter().enumerate().take(known.len() + 20) {
            if !known.contains(&key.as_str()) {
                let shown = text::shorten(&text::one_line(key), 60);
                let help = text::suggest(&shown, known);
                fields.report(key, Problem::new(format!("unknown key `{shown}`"), help));
            } else if entries[..index].iter().any(|(earlier, _)| earlier == key) {
                let what = format!("duplicate key `{key}`");
                fields.report(key, Problem::new(what, "keep only one of them"));
            }
        }
        Some(fields)
    }

    /// The file, as messages call it.
    pub fn file(&self) -> &str {
        &self.document.name
    }

    /// The value of `key`, if it is there.
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        let (_, node) = self.entries.iter().find(|(name, _)| name == key)?;
        Some(node)
    }

    /// The value of `key`, converted by `read`. `None` if it is absent or wrong.
    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Problem>,
    ) -> Option<T> {
        match read(self.get(key)?) {
            Ok(value) => Some(value),
            Err(problem) => {
                self.report(key, problem.at(format!("`{key}`")));
                None
            }
        }
    }

    /// Like [`Fields::optional`], but absence is a problem too.
    pub fn required<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Problem>,
    ) -> Option<T> {
        if self.get(key).is_none() {
            let help = format!("add `{key}: ...`");
            self.report(key, Problem::new(format!("`{key}` is missing"), help));
        }
        self.optional(key, read)
    }

    /// Notes each value in the file's rows that YAML reads otherwise than its author may have meant.
    pub fn refuse_ambiguous_rows(&self, is_optional_text: &dyn Fn(&str) -> bool) {
        let Document {
            name,
            text,
            problems,
            ..
        } = self.document;
        // A value that has been refused for its type needs no second message.
        let has_problems = problems
            .0
            .borrow()
            .iter()
            .any(|problem| problem.what.starts_with(name));
        if !has_problems {
            problems.add_all(lints::find(text, name, Among::Rows(is_optional_text)));
        }
    }

    /// Notes a problem with this mapping, at the line of `key` if it has no label.
    pub fn report(&self, key: &str, problem: Problem) {
        let document = self.document;
        let place = match &self.label {
            Some(label) => format!("{}, {label}", document.name),
            None if self.get(key).is_some() => place(&document.name, document.line_of(key)),
            None => document.name.clone(),
        };
        document.problems.add(problem.at(place));
    }
}

/// Reads text for students: a string, or `{ en: ..., es: ... }`.
pub fn localized(node: &Node) -> Result<LocalizedText, Problem> {
    in_each_language(node, words)
}

/// Like [`localized`], for Markdown, whose lines and indentation mean something.
pub fn localized_markdown(node: &Node) -> Result<LocalizedText, Problem> {
    in_each_language(node, |node| match node {
        Node::Text(text) if text.trim().contains('\n') => Ok(text::printable(text.trim())),
        _ => words(node),
    })
}

fn in_each_language(
    node: &Node,
    read: fn(&Node) -> Result<String, Problem>,
) -> Result<LocalizedText, Problem> {
    let Node::Map(entries) = node else {
        return Ok(LocalizedText::english(read(node)?));
    };
    let help =
        "write `{ en: \"...\", es: \"...\" }`, or one text; put text with a `:` or a `,` in quotes";
    let mut english = None;
    let mut spanish = None;
    for (key, value) in entries {
        let place = match key.as_str() {
            "en" => &mut english,
            "es" => &mut spanish,
            _ => {
                let key = text::shorten(&text::one_line(key), 60);
                let what = format!("expected text, found a mapping with the key `{key}`");
                return Err(Problem::new(what, help));
            }
        };
        if place.replace(read(value)?).is_some() {
            let what = format!("duplicate key `{key}`");
            return Err(Problem::new(what, "keep only one of them"));
        }
    }
    let english = english.ok_or_else(|| Problem::new("`en` is missing", help))?;
    Ok(LocalizedText { english, spanish })
}

/// Reads a name or other text, as one line.
pub fn words(node: &Node) -> Result<String, Problem> {
    match node {
        Node::Text(text) if is_tidy(text) => Ok(text.clone()),
        Node::Text(text) if !text.trim().is_empty() => {
            let words: Vec<&str> = text.split_whitespace().collect();
            Ok(text::printable(&words.join(" ")))
        }
        Node::Natural(number) => Ok(number.to_string()),
        Node::Null => Err(Problem::new(
            "expected text, found nothing",
            "fill it in, in quotes if it starts with `#`",
        )),
        _ => Err(Problem::new(
            format!("expected text, found {node}"),
            "write it in quotes",
        )),
    }
}

/// Whether a text is printable Latin-1, with single spaces between them. Hundreds of hints
/// are, and this plain loop spares each of them the slow path.
fn is_tidy(text: &str) -> bool {
    let bytes = text.as_bytes();
    let mut before = b' ';
    let mut at = 0;
    while at < bytes.len() {
        // In UTF-8, the characters from `¡` to `ÿ` start with 0xC2 or 0xC3.
        match (before, bytes[at]) {
            (b' ', b' ') | (0xC2, ..0xA1) | (_, ..b' ' | 0x7F | 0xC4..) => return false,
            (_, byte) => before = byte,
        }
        at += 1;
    }
    before != b' '
}

/// Reads an integer from `min` to `max`.
pub fn parse_u32(node: &Node, min: u32, max: u32) -> Result<u32, Problem> {
    if let Some(number) = node.spelled_number() {
        return parse_u32(&number, min, max);
    }
    if let Node::Natural(number) = *node
        && let Ok(number) = u32::try_from(number)
        && (min..=max).contains(&number)
    {
        return Ok(number);
    }
    let help = format!("write a whole number from {min} to {max}");
    Err(Problem::new(format!("cannot use {node}"), help))
}

/// Reads a `bool`, which may also be written as `yes`, `no`, `on` or `off`.
pub fn parse_bool(node: &Node) -> Result<bool, Problem> {
    node.as_bool().ok_or_else(|| {
        Problem::new(
            format!("expected a bool, found {node}"),
            "write true or false",
        )
    })
}

/// Reads a list with something in it.
pub fn items(node: &Node) -> Result<&[Node], Problem> {
    let help = "put each item on a line of its own, starting with `- `";
    match node {
        Node::List(items) if !items.is_empty() => Ok(items),
        Node::List(_) | Node::Null => Err(Problem::new("there are none", "add at least one")),
        _ => Err(Problem::new(format!("expected a list, found {node}"), help)),
    }
}

#[test]
fn the_fast_path_for_text_changes_nothing() {
    assert!(is_tidy("¿Qué año es?") && !is_tidy(""));
    for c in '\0'..'\u{3100}' {
        for text in [format!("{c}a"), format!("a {c}b"), format!("a{c}")] {
            let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert_eq!(words(&Node::Text(text)), Ok(text::printable(&spaced)));
        }
    }
}
