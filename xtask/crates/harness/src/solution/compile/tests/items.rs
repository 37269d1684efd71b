//! Finds the items of a file of tests: its functions, types, imports and so on.

use std::ops::Range;

use crate::model::tokens::{self, Token, TokenKind};

/// The keywords that an item's name follows.
const NAMING: [&str; 8] = [
    "fn", "struct", "enum", "union", "trait", "type", "const", "static",
];

/// One item, at the top of the file or of a module in it.
pub struct Item<'a> {
    pub kind: ItemKind,
    /// What other items call it. For an `impl`, the type that it is for.
    pub name: &'a str,
    /// Its tokens, attributes included.
    pub tokens: Vec<Token<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    /// A function with `#[test]`.
    Test,
    /// A `use`.
    Import,
    /// A `macro_rules!`.
    MacroDefinition,
    /// A call of a macro, which may make tests.
    MacroCall,
    Other,
}

impl Item<'_> {
    /// Its place in the file, in bytes.
    pub fn bytes(&self) -> Range<usize> {
        let start = self.tokens.first().map_or(0, |token| token.start);
        start..self.tokens.last().map_or(start, Token::end)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.tokens.iter().any(|token| token.text == name)
    }
}

/// Every item but the modules, whose items are listed in their place.
pub fn items(code: &str) -> Vec<Item<'_>> {
    let tokens = tokens::meaningful(code);
    let mut items = Vec::new();
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let after_attributes = skip_attributes(rest);
        let (attributes, body) = rest.split_at(after_attributes);
        let length = length_of(body);
        let (body, after) = body.split_at(length);
        let opens_or_closes_a_module =
            matches!(body.last(), Some(last) if last.text == "{") || length <= 1;
        if !opens_or_closes_a_module {
            items.push(describe(attributes, body));
        }
        rest = after;
    }
    items
}

/// How many tokens the attributes at the start take.
fn skip_attributes(tokens: &[Token]) -> usize {
    let mut at = 0;
    while tokens.get(at).is_some_and(|token| token.text == "#") {
        let Some(open) = tokens[at..].iter().position(|token| token.text == "[") else {
            break;
        };
        at += open + tokens::bracketed(&tokens[at + open..]);
    }
    at
}

/// How many tokens the item at the start takes. A module's takes them only up to its `{`.
fn length_of(tokens: &[Token]) -> usize {
    let mut at = 0;
    let mut keywords = Vec::new();
    while let Some(token) = tokens.get(at) {
        match token.text {
            ";" | "}" => return at + 1,
            "{" if keywords.contains(&"mod") => return at + 1,
            // These can have braces in the middle.
            "{" if keywords.contains(&"use")
                || keywords.contains(&"=")
                    && !keywords.contains(&"fn")
                    && !keywords.contains(&"impl") =>
            {
                at += tokens::bracketed(&tokens[at..]);
            }
            "{" => return at + tokens::bracketed(&tokens[at..]),
            "(" | "[" => at += tokens::bracketed(&tokens[at..]),
            word => {
                keywords.push(word);
                at += 1;
            }
        }
    }
    tokens.len()
}

fn describe<'a>(attributes: &[Token<'a>], body: &[Token<'a>]) -> Item<'a> {
    let head: Vec<&str> = body
        .iter()
        .map(|token| token.text)
        .take_while(|text| *text != "{")
        .collect();
    let word_after = |index: usize| head.get(index + 1).copied().unwrap_or_default();
    let naming = (0..head.len())
        .find(|&index| NAMING.contains(&head[index]) && !matches!(word_after(index), "fn" | "mut"));
    let start = head
        .iter()
        .position(|word| matches!(*word, "impl" | "use" | "!" | "fn") || NAMING.contains(word));

    let mut name = naming.map_or("", word_after);
    let kind = match start.map(|index| head[index]) {
        Some("use") => ItemKind::Import,
        Some("!") if head[0] == "macro_rules" => {
            name = word_after(1);
            ItemKind::MacroDefinition
        }
        Some("!") => ItemKind::MacroCall,
        Some("impl") => {
            name = implementing_type(body);
            ItemKind::Other
        }
        _ if attributes
            .windows(2)
            .any(|pair| pair[0].text == "test" && pair[1].text == "]") =>
        {
            ItemKind::Test
        }
        _ => ItemKind::Other,
    };
    Item {
        kind,
        name,
        tokens: [attributes, body].concat(),
    }
}

/// The last name before the body that is not between `<` and `>`.
fn implementing_type<'a>(tokens: &[Token<'a>]) -> &'a str {
    let mut name = "";
    let mut depth = 0;
    for token in tokens
        .iter()
        .take_while(|token| !matches!(token.text, "{" | "where"))
    {
        match token.text {
            "<" => depth += 1,
            ">" if depth > 0 => depth -= 1,
            word if depth == 0 && token.kind == TokenKind::Word => name = word,
            _ => {}
        }
    }
    name
}

#[test]
fn items_are_found_and_named() {
    let code = "#![allow(unused)] use a::{b, c}; const P: Point = Point { x: 1 };
        #[cfg(all())] mod inner { pub(crate) const fn help() -> [u8; 2] { [1; 2] } #[test] fn t() {} }
        impl<T: Iterator<Item = u8>> Shape for Square<T> { fn area() {} }
        macro_rules! make { () => {} } make!(one); struct Unit;";
    let found = items(code);
    let names: Vec<&str> = found.iter().map(|item| item.name).collect();
    assert_eq!(names, ["", "P", "help", "t", "Square", "make", "", "Unit"]);
    assert!(found[0].kind == ItemKind::Import && found[3].kind == ItemKind::Test);
    assert_eq!(&code[found[6].bytes()], "make!(one);");
}
