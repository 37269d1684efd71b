//! Keeps what the parser made of a file, as reading that back is several times faster.
//!
//! A kept file is a checksum, then the text that was parsed, then its nodes. So one that is out
//! of date or damaged is never used: the text is just parsed again.

use std::fs;
use std::path::Path;

use super::{Invalid, Node, parse};
use crate::support::files;

/// The code that decides what a text means. Whatever another version of it has kept is out of date.
const RULES: [&str; 3] = [
    include_str!("mod.rs"),
    include_str!("node.rs"),
    include_str!("kept.rs"),
];

/// The same as [`parse`], with the help of the file `kept`, which it brings up to date.
pub fn parse_once(text: &str, kept: &Path) -> Result<Node, Invalid> {
    if let Some(node) = fs::read(kept).ok().and_then(|file| recall(text, &file)) {
        return Ok(node);
    }
    let node = parse(text)?;
    // The result is good even if it cannot be kept.
    let _ = files::write(kept, record(text, &node));
    Ok(node)
}

fn record(text: &str, node: &Node) -> Vec<u8> {
    let mut body = Vec::new();
    write_text(text, &mut body);
    write_node(node, &mut body);
    [&checksum(&body), &body[..]].concat()
}

fn recall(text: &str, file: &[u8]) -> Option<Node> {
    let (expected, body) = file.split_first_chunk()?;
    let mut body = Reader(body);
    if *expected != checksum(body.0) || body.text()? != text {
        return None;
    }
    body.node()
}

fn checksum(body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    for code in RULES {
        hasher.update(code.as_bytes());
    }
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

/// A letter for the node's kind, and then what it holds.
fn write_node(node: &Node, out: &mut Vec<u8>) {
    match node {
        Node::Null => out.push(b'~'),
        Node::Bool(true) => out.push(b't'),
        Node::Bool(false) => out.push(b'f'),
        Node::Negative(number) => {
            out.push(b'-');
            out.extend_from_slice(&number.to_le_bytes());
        }
        Node::Natural(number) => {
            out.push(b'+');
            out.extend_from_slice(&number.to_le_bytes());
        }
        Node::Float(number) => {
            out.push(b'.');
            out.extend_from_slice(&number.to_le_bytes());
        }
        Node::Text(text) => {
            out.push(b'"');
            write_text(text, out);
        }
        Node::List(items) => {
            out.push(b'[');
            write_length(items.len(), out);
            for item in items {
                write_node(item, out);
            }
        }
        Node::Map(entries) => {
            out.push(b'{');
            write_length(entries.len(), out);
            for (name, value) in entries {
                write_text(name, out);
                write_node(value, out);
            }
        }
        Node::Keyed { key, value } => {
            out.push(b'?');
            write_node(key, out);
            write_node(value, out);
        }
    }
}

fn write_text(text: &str, out: &mut Vec<u8>) {
    write_length(text.len(), out);
    out.extend_from_slice(text.as_bytes());
}

/// No file that is read is large enough to overflow this.
fn write_length(length: usize, out: &mut Vec<u8>) {
    out.extend_from_slice(&(length as u32).to_le_bytes());
}

/// The bytes that have not been read yet.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn node(&mut self) -> Option<Node> {
        let [kind, rest @ ..] = self.0 else {
            return None;
        };
        self.0 = rest;
        Some(match kind {
            b'~' => Node::Null,
            b't' => Node::Bool(true),
            b'f' => Node::Bool(false),
            b'-' => Node::Negative(i128::from_le_bytes(self.bytes()?)),
            b'+' => Node::Natural(u128::from_le_bytes(self.bytes()?)),
            b'.' => Node::Float(f64::from_le_bytes(self.bytes()?)),
            b'"' => Node::Text(self.text()?.to_owned()),
            b'[' => Node::List(self.items()?),
            b'{' => Node::Map(self.entries()?),
            b'?' => Node::Keyed {
                key: Box::new(self.node()?),
                value: Box::new(self.node()?),
            },
            _ => return None,
        })
    }

    fn items(&mut self) -> Option<Vec<Node>> {
        let mut items = Vec::new();
        for _ in 0..self.length()? {
            items.push(self.node()?);
        }
        Some(items)
    }

    fn entries(&mut self) -> Option<Vec<(String, Node)>> {
        let mut entries = Vec::new();
        for _ in 0..self.length()? {
            entries.push((self.text()?.to_owned(), self.node()?));
        }
        Some(entries)
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.length()?;
        let (text, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        str::from_utf8(text).ok()
    }

    /// Nearly every node has a length, and in an unoptimised build [`Self::bytes`] reads it slowly.
    fn length(&mut self) -> Option<usize> {
        let [a, b, c, d, rest @ ..] = self.0 else {
            return None;
        };
        self.0 = rest;
        Some(u32::from_le_bytes([*a, *b, *c, *d]) as usize)
    }

    fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::files::Scratch;

    const EVERY_KIND: &str = "{ a: [~, true, false, -7, 7, 1.5, -.inf, ñ, '', []], [1, 2]: {} }";

    #[test]
    fn every_kind_of_node_comes_back_as_it_was() {
        let node = parse(EVERY_KIND).unwrap();
        assert_eq!(recall(EVERY_KIND, &record(EVERY_KIND, &node)), Some(node));
    }

    #[test]
    fn a_file_that_is_cut_or_changed_anywhere_is_not_used() {
        let file = record(EVERY_KIND, &parse(EVERY_KIND).unwrap());
        for at in 0..file.len() {
            assert_eq!(recall(EVERY_KIND, &file[..at]), None, "cut at {at}");
            let mut changed = file.clone();
            changed[at] ^= 1;
            assert_eq!(recall(EVERY_KIND, &changed), None, "changed at {at}");
        }
    }

    #[test]
    fn what_is_kept_is_used_only_for_the_very_same_text() {
        let folder = Scratch::inside(&std::env::temp_dir()).unwrap();
        let kept = folder.path().join("kata/sweep.yaml");
        let planted = Node::Text("planted".to_owned());
        files::write(&kept, record("1", &planted)).unwrap();
        assert_eq!(parse_once("1", &kept).unwrap(), planted);

        assert_eq!(parse_once("2", &kept).unwrap(), Node::Natural(2));
        let file = fs::read(&kept).unwrap();
        assert_eq!(recall("2", &file), Some(Node::Natural(2)));
        assert!(parse_once("[2", &kept).is_err());
    }

    #[test]
    fn a_text_is_parsed_even_where_nothing_can_be_kept() {
        let folder = Scratch::inside(&std::env::temp_dir()).unwrap();
        let node = parse_once("1", folder.path()).unwrap();
        assert_eq!(node, Node::Natural(1));
    }
}
