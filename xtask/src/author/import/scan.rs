//! Finds attributes and items among tokens. A starter need not parse, so no parser is used.

use std::ops::Range;

use kata_harness::model::tokens::{self, Token, TokenKind};

/// An item that has attributes, or is a module.
pub struct Item<'a> {
    /// The text between each attribute's brackets, without spaces.
    pub attributes: Vec<String>,
    /// Its tokens after the attributes.
    pub body: &'a [Token<'a>],
    /// Its place in the file, attributes included.
    pub bytes: Range<usize>,
    /// How many tokens it has, attributes included.
    pub length: usize,
}

impl<'a> Item<'a> {
    /// The item that `tokens` start with, if they start with an attribute or a module.
    pub fn at(tokens: &'a [Token<'a>]) -> Option<Self> {
        let mut attributes = Vec::new();
        let mut rest = tokens;
        while starts_with(rest, &["#", "["]) {
            let end = 1 + tokens::bracketed(&rest[1..]);
            attributes.push(joined(rest.get(2..end - 1)?));
            rest = &rest[end..];
        }
        if attributes.is_empty() && !starts_with(without_visibility(rest), &["mod"]) {
            return None;
        }
        let body = &rest[..item_length(rest)];
        Some(Self {
            attributes,
            body,
            bytes: tokens[0].start..body.last()?.end(),
            length: tokens.len() - rest.len() + body.len(),
        })
    }

    /// Its name, if it is a module.
    pub fn module(&self) -> Option<&'a str> {
        match without_visibility(self.body) {
            [keyword, name, ..] if keyword.text == "mod" => Some(name.text),
            _ => None,
        }
    }

    /// The name of the function, module or macro, or else its first word.
    pub fn name(&self) -> &'a str {
        let head = &self.body[..self.body.len().min(6)];
        let named = head
            .windows(2)
            .find(|pair| matches!(pair[0].text, "fn" | "mod"));
        named.map_or(self.body[0].text, |pair| pair[1].text)
    }

    /// Whether it is a `mod name;`, whose items are in another file.
    pub fn is_module_in_a_file(&self) -> bool {
        self.module().is_some() && self.body[self.body.len() - 1].text == ";"
    }

    /// The bytes between its braces.
    pub fn inner_bytes(&self) -> Option<Range<usize>> {
        let open = self.body.iter().find(|token| token.text == "{")?;
        let close = self.body.last().filter(|token| token.text == "}")?;
        Some(open.end()..close.start)
    }

    pub fn is_test(&self) -> bool {
        self.attributes.iter().any(|text| makes_a_test(text))
    }

    /// Whether it is compiled only with the tests.
    pub fn is_for_tests(&self) -> bool {
        self.is_test()
            || self.attributes.iter().any(|text| needs_tests(text))
            || matches!(self.module(), Some("test" | "tests"))
    }

    /// The feature that it is compiled only with.
    pub fn feature(&self) -> Option<&str> {
        self.attributes.iter().find_map(|text| needed_feature(text))
    }
}

/// Whether this is `test`, or another crate's attribute of that kind.
fn makes_a_test(attribute: &str) -> bool {
    let path = attribute.split(['(', '=']).next().unwrap_or_default();
    path.ends_with("test") || matches!(path, "test_case" | "quickcheck")
}

fn needs_tests(attribute: &str) -> bool {
    let Some(condition) = attribute.strip_prefix("cfg(") else {
        return false;
    };
    let mut words = condition.split(['(', ',', ')']);
    words.any(|word| word == "test") && !condition.contains("not(test)")
}

/// The feature that a `cfg` asks for.
pub fn needed_feature(attribute: &str) -> Option<&str> {
    let (before, after) = attribute.strip_prefix("cfg(")?.split_once("feature=\"")?;
    if before.ends_with("not(") || before.contains("any(") {
        return None;
    }
    after.split('"').next()
}

pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    let first = tokens.iter().take(texts.len()).map(|token| token.text);
    first.eq(texts.iter().copied())
}

/// Whether the code has these tokens in a row, outside comments and strings.
pub fn contains(code: &str, texts: &[&str]) -> bool {
    let tokens = tokens::meaningful(code);
    let mut rows = tokens.windows(texts.len());
    rows.any(|row| starts_with(row, texts))
}

pub fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text).collect()
}

fn without_visibility<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    if starts_with(tokens, &["pub", "("]) {
        &tokens[1 + tokens::bracketed(&tokens[1..])..]
    } else if starts_with(tokens, &["pub"]) {
        &tokens[1..]
    } else {
        tokens
    }
}

fn item_length(tokens: &[Token]) -> usize {
    let start = without_visibility(tokens);
    let can_go_on_after_braces = ["use", "const", "static"]
        .iter()
        .any(|keyword| starts_with(start, &[keyword]))
        && !starts_with(start, &["const", "fn"]);
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        match token.text {
            ";" => return at + 1,
            ")" | "]" | "}" => return at,
            "{" if !can_go_on_after_braces => return at + tokens::bracketed(&tokens[at..]),
            "(" | "[" | "{" => at += tokens::bracketed(&tokens[at..]),
            _ => at += 1,
        }
    }
    tokens.len()
}

/// Takes up to four spaces off the start of each line, but none out of a string.
pub fn unindented(code: &str) -> String {
    let mut result = String::new();
    let mut spaces_to_drop = 0;
    for token in tokens::all(code) {
        if token.text == " " && spaces_to_drop > 0 {
            spaces_to_drop -= 1;
            continue;
        }
        let ends_a_line = token.kind == TokenKind::Space && token.text == "\n";
        spaces_to_drop = if ends_a_line { 4 } else { 0 };
        result += token.text;
    }
    format!("{}\n", result.trim())
}
