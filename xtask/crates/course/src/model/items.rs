//! Finds the items of a Rust file: its modules, functions, imports and so on.
//!
//! A starter need not parse, so this goes by tokens and brackets, and never fails.

use std::ops::Range;

use super::tokens::{self, Token};

/// Modules that are nested deeper than this are not searched.
const MAX_DEPTH: usize = 32;

/// One item, at the top of a file or of an inline module.
#[derive(Debug, Clone)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Empty for an import, an `impl` or the call of a macro.
    pub name: String,
    /// The text between each attribute's brackets, without spaces.
    pub attributes: Vec<String>,
    /// Its place in the file, attributes included.
    pub bytes: Range<usize>,
    /// What is between its braces, if it ends with a pair.
    pub block: Option<Range<usize>>,
    /// The inline modules that it is in, from the outermost.
    pub scope: Vec<String>,
}

/// The kinds of item that the grader tells apart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ItemKind {
    /// A `mod`.
    Module,
    /// A `fn`.
    Function,
    /// A `struct`, `enum`, `union`, `trait` or `type`.
    Type,
    /// A `const` or `static`.
    Constant,
    /// A `use`.
    Import,
    /// An `impl`.
    Impl,
    /// A `macro_rules!`.
    MacroDefinition,
    /// The call of a macro.
    MacroCall,
    /// An `extern`, or what is not Rust.
    Other,
}

impl Item {
    /// Whether it has `#[test]`, or another crate's attribute of that kind.
    pub fn is_test(&self) -> bool {
        self.attributes.iter().any(|attribute| {
            let path = attribute.split(['(', '=']).next().unwrap_or_default();
            path.ends_with("test") || matches!(path, "test_case" | "quickcheck")
        })
    }

    /// Whether it has a `#[cfg]` that asks for `test`.
    pub fn has_cfg_test(&self) -> bool {
        self.attributes.iter().any(|attribute| {
            let condition = attribute.strip_prefix("cfg(").unwrap_or_default();
            condition.split(['(', ',', ')']).any(|word| word == "test")
                && !condition.contains("not(test)")
                && !condition.starts_with("any(")
        })
    }

    /// Whether `other` is this item, or is inside it.
    pub fn contains(&self, other: &Self) -> bool {
        self.bytes.contains(&other.bytes.start)
    }
}

/// Every item, in order. A module comes before its own items.
pub fn all(code: &str) -> Vec<Item> {
    let mut items = Vec::new();
    let scanner = Scanner::new(code);
    scanner.add_items(0..scanner.tokens.len(), &[], &mut items);
    items
}

/// Of a file's `items`, those that are its inline tests: each test, each module that is there for
/// tests, and each `#[cfg(test)] impl`. None is inside another.
pub fn inline_tests(items: &[Item]) -> Vec<&Item> {
    let mut found: Vec<&Item> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let mut inner = items[index..].iter().take_while(|next| item.contains(next));
        let is_wanted = match item.kind {
            ItemKind::Module if matches!(item.name.as_str(), "test" | "tests") => {
                item.has_cfg_test() || inner.any(Item::is_test)
            }
            ItemKind::Module => {
                let may_hold_tests =
                    |next: &Item| next.is_test() || next.kind == ItemKind::MacroCall;
                item.has_cfg_test() && inner.any(may_hold_tests)
            }
            ItemKind::Impl => item.has_cfg_test(),
            _ => item.is_test(),
        };
        if is_wanted && !found.last().is_some_and(|outer| outer.contains(item)) {
            found.push(item);
        }
    }
    found
}

/// What is between the braces of each function, be it in an `impl` or in a macro. A function
/// inside another counts as part of that one.
pub fn function_bodies(code: &str) -> Vec<Range<usize>> {
    let scanner = Scanner::new(code);
    let mut bodies = Vec::new();
    let mut at = 0;
    while at < scanner.tokens.len() {
        // `fn(u8)` is a type.
        let starts_one = scanner.text(at) == "fn" && scanner.text(at + 1) != "(";
        if !starts_one {
            at += 1;
            continue;
        }
        at = scanner.end_of_item(at..scanner.tokens.len(), false);
        bodies.extend(
            scanner
                .block_before(at)
                .map(|block| scanner.between(&block)),
        );
    }
    bodies
}

/// `code` with spaces in place of `bytes`, so that no line moves.
pub fn blank(code: &str, bytes: Range<usize>) -> String {
    let keep_lines = |c: char| if c == '\n' { c } else { ' ' };
    code[bytes].chars().map(keep_lines).collect()
}

struct Scanner<'a> {
    tokens: Vec<Token<'a>>,
    /// For each bracket, the index of the one that pairs with it.
    partners: Vec<Option<usize>>,
}

impl<'a> Scanner<'a> {
    fn new(code: &'a str) -> Self {
        let tokens = tokens::meaningful(code);
        let mut partners = vec![None; tokens.len()];
        let mut open = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if matches!(token.text, "(" | "[" | "{") {
                open.push(index);
            } else if matches!(token.text, ")" | "]" | "}")
                && let Some(opener) = open.pop()
            {
                partners[opener] = Some(index);
                partners[index] = Some(opener);
            }
        }
        Self { tokens, partners }
    }

    fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The index after the token at `index`, or after all that it opens.
    fn after(&self, index: usize) -> usize {
        self.partners[index].unwrap_or(index).max(index) + 1
    }

    fn add_items(&self, tokens: Range<usize>, scope: &[String], items: &mut Vec<Item>) {
        let mut at = tokens.start;
        while at < tokens.end {
            if [0, 1, 2].map(|step| self.text(at + step)) == ["#", "!", "["] {
                at = self.after(at + 2);
                continue;
            }
            let start = at;
            let mut attributes = Vec::new();
            while self.text(at) == "#" && self.text(at + 1) == "[" {
                let end = self.after(at + 1);
                attributes.push((at + 2..end - 1).map(|index| self.text(index)).collect());
                at = end;
            }
            if at >= tokens.end {
                return;
            }
            let (kind, name) = self.kind_and_name(at);
            let goes_on_after_braces = matches!(kind, ItemKind::Import | ItemKind::Constant);
            at = self.end_of_item(at..tokens.end, goes_on_after_braces);
            let block = self.block_before(at);
            items.push(Item {
                kind,
                name: name.clone(),
                attributes,
                bytes: self.tokens[start].start..self.tokens[at - 1].end(),
                block: block.as_ref().map(|block| self.between(block)),
                scope: scope.to_vec(),
            });
            if let Some(block) = block
                && kind == ItemKind::Module
                && scope.len() < MAX_DEPTH
            {
                self.add_items(block, &[scope, &[name]].concat(), items);
            }
        }
    }

    fn kind_and_name(&self, mut at: usize) -> (ItemKind, String) {
        loop {
            let kind = match (self.text(at), self.text(at + 1)) {
                ("pub", "(") => {
                    at = self.after(at + 1);
                    continue;
                }
                ("pub" | "unsafe" | "async", _) | ("const", "fn" | "unsafe" | "async") => {
                    at += 1;
                    continue;
                }
                ("extern", _) if self.text(at + 2) == "fn" => {
                    at += 2;
                    continue;
                }
                ("use", _) => return (ItemKind::Import, String::new()),
                ("impl", _) => return (ItemKind::Impl, String::new()),
                ("macro_rules", "!") => return (ItemKind::MacroDefinition, self.name_at(at + 2)),
                ("static", "mut") => return (ItemKind::Constant, self.name_at(at + 2)),
                ("mod", _) => ItemKind::Module,
                ("fn", _) => ItemKind::Function,
                ("struct" | "enum" | "union" | "trait" | "type", _) => ItemKind::Type,
                ("const" | "static", _) => ItemKind::Constant,
                (_, "!" | ":") | (":", _) => return (ItemKind::MacroCall, String::new()),
                _ => return (ItemKind::Other, String::new()),
            };
            return (kind, self.name_at(at + 1));
        }
    }

    /// The lexer reads a raw identifier as three tokens.
    fn name_at(&self, at: usize) -> String {
        match (self.text(at), self.text(at + 1)) {
            ("r", "#") => format!("r#{}", self.text(at + 2)),
            (name, _) => name.to_owned(),
        }
    }

    /// The index after the item that `tokens` start with. In broken code, an attribute or a
    /// bracket without its partner ends one too.
    fn end_of_item(&self, tokens: Range<usize>, goes_on_after_braces: bool) -> usize {
        let mut at = tokens.start;
        while at < tokens.end {
            match self.text(at) {
                "#" if at > tokens.start && self.text(at + 1) == "[" => return at,
                ";" | ")" | "]" | "}" => return at + 1,
                "{" if !goes_on_after_braces => return self.after(at),
                _ => at = self.after(at),
            }
        }
        tokens.end
    }

    /// The tokens between the braces that close just before `end`.
    fn block_before(&self, end: usize) -> Option<Range<usize>> {
        let opener = self.partners[end - 1].filter(|_| self.text(end - 1) == "}")?;
        Some(opener + 1..end - 1)
    }

    fn between(&self, block: &Range<usize>) -> Range<usize> {
        self.tokens[block.start - 1].end()..self.tokens[block.end].start
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_found_and_named() {
        let code = "#![allow(unused)] use a::{b, c}; const P: Point = Point { x: 1 };
            #[cfg(all())] mod inner { pub(crate) const fn help() -> [u8; 2] { [1; 2] } fn r#fn() {} }
            impl<T: Iterator<Item = u8>> Shape for Square<T> { fn area() {} }
            macro_rules! make { () => {} } a::make!(one); struct Unit;";
        let found = all(code);
        let names: Vec<&str> = found.iter().map(|item| item.name.as_str()).collect();
        let expected = ["", "P", "inner", "help", "r#fn", "", "make", "", "Unit"];
        assert_eq!(names, expected);
        assert_eq!(found[3].scope, ["inner"]);
        assert_eq!(&code[found[7].bytes.clone()], "a::make!(one);");
        assert_eq!(found[7].kind, ItemKind::MacroCall);
    }

    #[test]
    fn inline_tests_are_found_in_code_that_does_not_parse() {
        let code = "fn broken(n: ???) {\n#[cfg(test)] mod fixtures { fn one() {} }
            #[cfg(test)] mod checks { #[tokio::test] async fn a() {} }
            mod real { fn f() {} #[test] fn bare() {} } #[cfg(test)] mod tests;";
        let items = all(code);
        let names: Vec<&str> = inline_tests(&items)
            .iter()
            .map(|item| &*item.name)
            .collect();
        assert_eq!(names, ["checks", "bare", "tests"]);
    }

    #[test]
    fn bodies_are_found_in_impls_and_macros() {
        let code = "impl A { fn a(f: fn(u8)) {1 fn b() {}} fn c(); } m! { fn $name() {2} }";
        let bodies: Vec<&str> = function_bodies(code)
            .into_iter()
            .map(|at| &code[at])
            .collect();
        assert_eq!(bodies, ["1 fn b() {}", "2"]);
    }

    #[test]
    fn no_text_makes_it_panic() {
        let pieces = [
            "#", "!", "[", "]", "{", "}", "(", ")", "mod ", "fn ", "pub ", "use ", ";", "a ",
        ];
        for seed in 0..5000 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let code: String = (0..rng.usize(..14))
                .map(|_| pieces[rng.usize(..14)])
                .collect();
            let mut places = function_bodies(&code);
            places.extend(all(&code).into_iter().map(|item| item.bytes));
            assert!(
                places.into_iter().all(|at| code.get(at).is_some()),
                "{code}"
            );
        }
    }
}
