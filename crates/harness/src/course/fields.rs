//! Reads the keys of a course file, noting every problem instead of stopping at the first.

use std::cell::RefCell;
use std::path::Path;

use super::yaml::{self, Node};
use crate::error::{Complaint, Error, Problem, Result};
use crate::{files, text};

/// Collects the problems of all the files that one command reads.
#[derive(Default)]
pub struct Problems(RefCell<Vec<Problem>>);

impl Problems {
    /// Notes one problem.
    pub fn add(&self, problem: Problem) {
        self.0.borrow_mut().push(problem);
    }

    /// `value`, if nothing was noted. Whoever passes `None` has noted why.
    pub fn or<T>(self, value: Option<T>) -> Result<T> {
        let problems = self.0.into_inner();
        value
            .filter(|_| problems.is_empty())
            .ok_or(Error::Problems(problems))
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
        let size = path.metadata().map_err(Error::io("read", path))?.len();
        let text = match size > yaml::MOST_BYTES as u64 {
            true => Err(yaml::too_large()),
            false => text::decode(&files::read(path)?),
        };
        let text = text.map_err(|complaint| problems.add(complaint.at(&name)));
        Ok(text.ok().and_then(|text| Self::parse(text, name, problems)))
    }

    /// Parses `text` as the file `name`.
    pub fn parse(text: String, name: String, problems: &'a Problems) -> Option<Self> {
        match yaml::parse(&text) {
            Ok(root) => Some(Self {
                name,
                text,
                root,
                problems,
            }),
            Err(yaml::Invalid { line, complaint }) => {
                problems.add(complaint.at(line.map_or(name.clone(), |n| format!("{name}:{n}"))));
                None
            }
        }
    }

    /// The file's outermost mapping.
    pub fn fields(&self, known: &[&str]) -> Option<Fields<'_>> {
        Fields {
            document: self,
            entries: &[],
            label: None,
        }
        .nested(&self.root, None, known)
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
            fields.complain(
                "",
                Complaint::new(format!("expected a mapping, found {node}"), help),
            );
            return None;
        };
        fields.entries = entries;
        // With more entries than this, the mistake is plain from the first ones.
        for (index, (key, _)) in entries.iter().enumerate().take(known.len() + 20) {
            let shown = text::shorten(&text::one_line(key), 60);
            if !known.contains(&key.as_str()) {
                let help = text::suggest(&shown, known);
                fields.complain(key, Complaint::new(format!("unknown key `{shown}`"), help));
            } else if entries[..index].iter().any(|(earlier, _)| earlier == key) {
                let what = format!("duplicate key `{key}`");
                fields.complain(key, Complaint::new(what, "keep only one of them"));
            }
        }
        Some(fields)
    }

    /// The value of `key`, if it is there.
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.entries
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, node)| node)
    }

    /// The value of `key`, converted by `read`. `None` if it is absent or wrong.
    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Complaint>,
    ) -> Option<T> {
        let keyed = |Complaint { what, help }| Complaint::new(format!("`{key}`: {what}"), help);
        read(self.get(key)?)
            .map_err(|complaint| self.complain(key, keyed(complaint)))
            .ok()
    }

    /// Like [`Fields::optional`], but absence is a problem too.
    pub fn required<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Complaint>,
    ) -> Option<T> {
        if self.get(key).is_none() {
            let help = format!("add `{key}: ...`");
            self.complain(key, Complaint::new(format!("`{key}` is missing"), help));
        }
        self.optional(key, read)
    }

    /// Notes a problem with this mapping, at the line of `key` if it has no label.
    pub fn complain(&self, key: &str, complaint: Complaint) {
        let Document {
            name,
            text,
            problems,
            ..
        } = self.document;
        let start = format!("{key}:");
        let line = || {
            let outermost = text.lines().position(|line| line.starts_with(&start));
            outermost.or_else(|| text.lines().position(|line| line.contains(&start)))
        };
        let line = (self.label.is_none() && self.get(key).is_some())
            .then(line)
            .flatten();
        problems.add(match (&self.label, line) {
            (Some(label), _) => complaint.at(format!("{name}, {label}")),
            (None, Some(index)) => complaint.at(format!("{name}:{}", index + 1)),
            (None, None) => complaint.at(name),
        });
    }
}

/// Reads a name, a hint or other prose, as one line.
pub fn prose(node: &Node) -> Result<String, Complaint> {
    match node {
        Node::Text(text) if !text.trim().is_empty() => Ok(text::printable(
            &text.split_whitespace().collect::<Vec<_>>().join(" "),
        )),
        Node::Natural(number) => Ok(number.to_string()),
        _ => Err(Complaint::new(
            format!("expected text, found {node}"),
            "write it in quotes",
        )),
    }
}

/// Reads a whole number from `least` to `most`.
pub fn whole(least: u32, most: u32) -> impl Fn(&Node) -> Result<u32, Complaint> {
    move |node| match *node {
        Node::Natural(number) if (least.into()..=most.into()).contains(&number) => {
            Ok(number as u32)
        }
        _ => Err(Complaint::new(
            format!("cannot use {node}"),
            format!("write a whole number from {least} to {most}, without quotes"),
        )),
    }
}

/// Reads a truth value, in any of the ways that people write one.
pub fn truth(node: &Node) -> Result<bool, Complaint> {
    let is = |text: &str, words: [&str; 3]| words.iter().any(|it| it.eq_ignore_ascii_case(text));
    match node {
        Node::Bool(value) => Ok(*value),
        Node::Text(text) if is(text, ["true", "yes", "on"]) => Ok(true),
        Node::Text(text) if is(text, ["false", "no", "off"]) => Ok(false),
        _ => Err(Complaint::new(
            format!("expected a bool, found {node}"),
            "write true or false",
        )),
    }
}

/// Reads a list with something in it.
pub fn items(node: &Node) -> Result<&[Node], Complaint> {
    let help = "put each item on a line of its own, starting with `- `";
    match node {
        Node::List(items) if !items.is_empty() => Ok(items),
        Node::List(_) | Node::Null => Err(Complaint::new("there are none", "add at least one")),
        _ => Err(Complaint::new(
            format!("expected a list, found {node}"),
            help,
        )),
    }
}
