//! The only module that knows `serde_yaml`. That crate is no longer maintained, so its traps are
//! guarded here, and replacing it means rewriting this file alone.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::error::Complaint;

/// The largest file that is read.
pub const MOST_BYTES: usize = 2 << 20;
/// How deeply lists and mappings may nest.
const MOST_DEPTH: usize = 32;
/// How many values a file may hold once its aliases are expanded. Long texts count as several.
const MOST_VALUES: usize = 300_000;

const TOO_BIG_HELP: &str = "split it into several smaller files, and write out any aliases";
/// The remedy for the commonest slip in a case file.
pub const QUOTE_HELP: &str =
    "YAML reads an unquoted `#` as the start of a comment: quote the text, like \"#..\"";

/// A YAML value. Unlike `serde_yaml`'s own, it keeps repeated keys, so that we can report them.
#[derive(Debug, Clone, PartialEq)]
pub enum Node {
    /// Nothing, `null` or `~`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// An integer below zero.
    Negative(i128),
    /// An integer from zero up.
    Natural(u128),
    /// A number with a fraction.
    Float(f64),
    /// A string.
    Text(String),
    /// A sequence.
    List(Vec<Node>),
    /// A mapping, in the file's order.
    Map(Vec<(String, Node)>),
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("nothing"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Negative(value) => write!(f, "{value}"),
            Self::Natural(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Text(value) => write!(f, "{:?}", crate::text::shorten(value, 60)),
            Self::List(items) => write!(f, "a list of {}", items.len()),
            Self::Map(_) => f.write_str("a mapping"),
        }
    }
}

/// Why a text is not YAML that we accept.
#[derive(Debug)]
pub struct Invalid {
    /// The line, counted from 1, if the parser knows it.
    pub line: Option<usize>,
    /// The cause and the remedy.
    pub complaint: Complaint,
}

/// The complaint about a file that is past [`MOST_BYTES`].
pub fn too_large() -> Complaint {
    Complaint::new(
        format!("the file is larger than {} MiB", MOST_BYTES >> 20),
        TOO_BIG_HELP,
    )
}

/// Parses one document. Empty ones around it, as after a final `---`, are ignored.
pub fn parse(text: &str) -> Result<Node, Invalid> {
    let invalid = |line, what: &str, help| Invalid {
        line,
        complaint: Complaint::new(what, help),
    };
    // The parser places these at line 1, wherever they are.
    if let Some(at) = text
        .bytes()
        .position(|byte| byte < b' ' && !matches!(byte, b'\n' | b'\t'))
    {
        let line = text[..at].matches('\n').count() + 1;
        return Err(invalid(
            Some(line),
            "there is a control character here",
            "delete it",
        ));
    }
    if let Some(line) = first_line_too_deep(text) {
        return Err(invalid(
            Some(line),
            &too_deep(),
            "check that each bracket is closed",
        ));
    }
    let values_left = Cell::new(MOST_VALUES);
    let mut found = Node::Null;
    for document in serde_yaml::Deserializer::from_str(text) {
        // Returning matters: after an error, the iterator yields that error for ever.
        let builder = Builder {
            values_left: &values_left,
            depth: 0,
        };
        match builder
            .deserialize(document)
            .map_err(|error| explain(&error, text))?
        {
            Node::Null => {}
            node if found == Node::Null => found = node,
            _ => {
                let help = "remove the `---` between them, or give each its own file";
                return Err(invalid(None, "the file holds more than one document", help));
            }
        }
    }
    Ok(found)
}

fn too_deep() -> String {
    format!("lists and mappings are nested more than {MOST_DEPTH} deep")
}

fn explain(error: &serde_yaml::Error, text: &str) -> Invalid {
    let what = error.to_string();
    let line = error.location().map(|at| at.line());
    // A comment that swallows a closing bracket is only noticed on a later line.
    let near = text.lines().take(line.unwrap_or(0)).collect::<Vec<_>>();
    let near = &near[near.len().saturating_sub(3)..];
    let swallows = |line: &&str| {
        ["[#", "[ #", ", #", ": #"]
            .iter()
            .any(|it| line.contains(it))
    };
    let help = if what.contains("limit exceeded") || what.contains("once aliases") {
        TOO_BIG_HELP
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
        complaint: Complaint::new(crate::text::shorten(&what, 300), help),
    }
}

/// Finds brackets that nest too deeply. The parser would too, but in quadratic time.
fn first_line_too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut quote): (usize, Option<u8>) = (0, None);
    // The indentation of the line that opened a block of text, while we are in that block.
    let mut block: Option<usize> = None;
    for (index, line) in text.lines().enumerate() {
        let content = line.trim_ascii();
        let indent = line.len() - line.trim_ascii_start().len();
        if block.is_some_and(|opener| content.is_empty() || indent > opener) {
            continue;
        }
        block = None;
        let (mut at_value, mut escaped, mut spaced) = (true, false, true);
        let mut bytes = content.bytes().peekable();
        while let Some(byte) = bytes.next() {
            let ends_word = matches!(bytes.peek(), None | Some(b' '));
            match (quote, byte) {
                (Some(_), _) if escaped => escaped = false,
                (Some(b'"'), b'\\') => escaped = true,
                (Some(open), _) => quote = (byte != open).then_some(open),
                (None, b'#') if spaced => break,
                (None, b'"' | b'\'') if at_value => quote = Some(byte),
                (None, b'|' | b'>') if at_value && depth == 0 => block = Some(indent),
                (None, b'[' | b'{') if at_value || depth > 0 => {
                    (depth, at_value) = (depth + 1, true)
                }
                (None, b']' | b'}') => depth = depth.saturating_sub(1),
                (None, b':') if ends_word || depth > 0 => at_value = true,
                // A list's dash, an anchor or a tag stands before a value, and is not one itself.
                (None, b'-' | b'?') if ends_word || bytes.peek() == Some(&b'-') => {}
                (None, b'&' | b'!') => {
                    while bytes.next_if(|&next| !b" ,[]{}".contains(&next)).is_some() {}
                }
                (None, b',') => at_value = depth > 0,
                (None, _) => at_value &= byte == b' ',
            }
            spaced = byte == b' ';
            if depth > MOST_DEPTH {
                return Some(index + 1);
            }
        }
    }
    None
}

/// Builds a [`Node`], and gives up as soon as it is too big or too deep.
#[derive(Clone, Copy)]
struct Builder<'a> {
    values_left: &'a Cell<usize>,
    depth: usize,
}

impl Builder<'_> {
    fn spend<E: de::Error>(self, values: usize) -> Result<(), E> {
        let too_many = || format!("more than {MOST_VALUES} values once aliases are expanded");
        let left = self.values_left.get().checked_sub(values);
        self.values_left
            .set(left.ok_or_else(|| E::custom(too_many()))?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        self.spend(1)?;
        if self.depth > MOST_DEPTH {
            return Err(de::Error::custom(too_deep()));
        }
        yaml.deserialize_any(Builder {
            depth: self.depth + 1,
            ..self
        })
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plain value (quote text that starts with `!`)")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.visit_i128(value.into())
    }

    fn visit_i128<E>(self, value: i128) -> Result<Node, E> {
        Ok(u128::try_from(value).map_or(Node::Negative(value), Node::Natural))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Natural(value.into()))
    }

    fn visit_u128<E>(self, value: u128) -> Result<Node, E> {
        Ok(Node::Natural(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Float(value))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Node, E> {
        self.spend(value.len() / 32)?;
        Ok(Node::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry_seed(self, self)? {
            entries.push((
                if let Node::Text(key) = key {
                    key
                } else {
                    key.to_string()
                },
                value,
            ));
        }
        Ok(Node::Map(entries))
    }
}

#[test]
fn deep_brackets_are_found_before_parsing_whatever_comes_first() {
    for start in [
        "",
        "- name: a->b\n  rows: ",
        "a: b-'c\nd: ",
        "a: it's\nb: &x ",
        "a: |\n  '\nb: ",
        "--- ",
    ] {
        let text = format!("{start}{}", "[".repeat(MOST_DEPTH + 1));
        assert_eq!(
            first_line_too_deep(&text),
            Some(text.lines().count()),
            "{start}"
        );
    }
}
