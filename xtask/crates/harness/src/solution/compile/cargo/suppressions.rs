//! Takes the force out of what a student adds to silence rustfmt or clippy. Lines keep their numbers.

use std::ops::Range;

use crate::course::StyleTool;
use crate::model::items;
use crate::model::tokens::{self, Token};
use crate::support::text::splice;

/// A lint that is allowed anyway.
const HARMLESS: &str = "allow(variant_size_differences)";
/// What rustfmt obeys, and a word of the same width that it does not.
const RUSTFMT: (&str, &str) = ("rustfmt", "rustfmq");
/// These stand between an attribute and the name of what it is on.
const QUALIFIERS: [&str; 9] = [
    "pub", "(", ")", "crate", "super", "mut", "const", "async", "unsafe",
];

/// An attribute, and what tells its place from another's.
struct Attribute {
    tokens: Range<usize>,
    identity: Vec<String>,
}

/// `code`, in which only the suppressions hold that the `starter` has on the same things.
pub fn disarm(code: &str, starter: &str, tool: StyleTool) -> String {
    let mut given = attributes(&tokens::meaningful(starter));
    let all = tokens::meaningful(code);
    // For each token: `None` outside attributes, or else whether its attribute is the starter's.
    let mut is_given = vec![None; all.len()];
    for attribute in attributes(&all) {
        let same = given
            .iter()
            .position(|other| other.identity == attribute.identity);
        is_given[attribute.tokens].fill(Some(same.map(|index| given.swap_remove(index)).is_some()));
    }

    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for (index, token) in all
        .iter()
        .enumerate()
        .filter(|(index, _)| is_given[*index] != Some(true))
    {
        let is_in_an_attribute = is_given[index].is_some();
        let near = |offset: isize| {
            all.get(index.wrapping_add_signed(offset))
                .map_or("", |token| token.text)
        };
        let own = token.start..token.end();
        match (tool, token.text) {
            (StyleTool::Rustfmt, "rustfmt_skip" | "rustfmt") => {
                edits.push((own, token.text.replace(RUSTFMT.0, RUSTFMT.1)));
            }
            // A macro can make an attribute of its argument.
            (StyleTool::Clippy, "allow" | "expect")
                if near(1) == "(" && (is_in_an_attribute || near(2) == "clippy") =>
            {
                let bytes = token.start..all[index + tokens::bracketed(&all[index + 1..])].end();
                edits.push((
                    bytes.clone(),
                    format!("{HARMLESS}{}", items::blank(code, bytes)),
                ));
            }
            (StyleTool::Clippy, "clippy")
                if near(1) != ":" && (is_in_an_attribute || near(-3) == "cfg") =>
            {
                edits.push((own, "any()".to_owned()));
            }
            // Such as `#[clippy::msrv = "1.0"]`.
            (StyleTool::Clippy, "clippy" | "automatically_derived")
                if is_in_an_attribute && near(-1) == "[" =>
            {
                let bytes = token.start
                    ..all[index + tokens::bracketed(&all[index - 1..]) - 2]
                        .start
                        .max(token.end());
                edits.push((
                    bytes.clone(),
                    format!("{HARMLESS}{}", items::blank(code, bytes)),
                ));
            }
            _ => {}
        }
    }
    splice(code, edits)
}

/// What rustfmt has quoted, as the student wrote it.
pub fn as_written(text: &str) -> String {
    text.replace(RUSTFMT.1, RUSTFMT.0)
}

fn attributes(all: &[Token]) -> Vec<Attribute> {
    let length_at = |index: usize| {
        let text = |offset: usize| all.get(index + offset).map_or("", |token| token.text);
        let opening = if text(1) == "!" { 2 } else { 1 };
        (text(0) == "#" && text(opening) == "[")
            .then(|| opening + tokens::bracketed(&all[index + opening..]))
    };
    let (mut found, mut index) = (Vec::new(), 0);
    while index < all.len() {
        // Those in a row are all on the same thing.
        let mut in_a_row = Vec::new();
        while let Some(length) = length_at(index) {
            in_a_row.push(index..index + length);
            index += length;
        }
        for tokens in in_a_row {
            let is_inner = all[tokens.start + 1].text == "!";
            let target = all[index..]
                .iter()
                .filter(|token| !QUALIFIERS.contains(&token.text));
            let words = all[tokens.clone()]
                .iter()
                .chain(target.take(if is_inner { 0 } else { 2 }));
            let identity = words
                .map(|token| token.text.to_owned())
                .filter(|word| word != ",")
                .collect();
            found.push(Attribute { tokens, identity });
        }
        index += 1;
    }
    found
}

#[test]
fn only_the_starters_suppressions_hold() {
    let starter = "#[allow(dead_code)] fn kept() {} #[rustfmt::skip] const A: u8 = 1;";
    let disarmed = |code: &str, tool| {
        let result = disarm(code, starter, tool).replace(HARMLESS, "OK");
        Vec::from_iter(result.split_whitespace())
            .join(" ")
            .replace("OK ", "OK")
    };
    for (code, result) in [
        ("#[inline] #[allow(dead_code)] pub fn kept() {}", None),
        ("fn f() { a.expect(b); allow(c); }", None),
        (
            "#[allow(dead_code)] fn other() {}",
            Some("#[OK] fn other() {}"),
        ),
        (
            "#![cfg_attr(all(), expect(clippy::all))]",
            Some("#![cfg_attr(all(), OK)]"),
        ),
        ("m!(allow(clippy::all));", Some("m!(OK);")),
        (
            "#[cfg(not(clippy))] cfg!(clippy)",
            Some("#[cfg(not(any()))] cfg!(any())"),
        ),
        ("#![clippy::msrv = \"1.0\"] a", Some("#![OK] a")),
    ] {
        assert_eq!(disarmed(code, StyleTool::Clippy), result.unwrap_or(code));
    }
    let skipped = "#[rustfmt::skip] const A: u8 = 1; #[rustfmt::skip] fn f() { a.skip(1); }";
    assert_eq!(
        disarmed(skipped, StyleTool::Rustfmt),
        skipped.replace("rustfmt::skip] fn", "rustfmq::skip] fn")
    );
}
