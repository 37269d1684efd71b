//! What we add to the course's tests, so that no solution can have a say in their verdicts.

use std::collections::BTreeSet;

use crate::course::{Spec, stub};
use crate::model::items::{self, ItemKind};
use crate::model::sources::Sources;
use crate::model::tokens::{self, Token, TokenKind};
use crate::solution::libtest::SENTINEL_SOURCE;
use crate::support::text::splice;

/// The macros that a solution could replace with ones that let a test pass.
const DECIDING_MACROS: [&str; 10] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "format",
    "matches",
    "panic",
    "unreachable",
    "vec",
];

pub struct Guards {
    secret: String,
    /// The deciding macros, but for any that the kata has the student write.
    macros: Vec<&'static str>,
    /// The names of the solution's own `macro_rules!`.
    solutions_macros: BTreeSet<String>,
}

/// The name of the test that runs first. It sorts before any other.
pub fn first_test(secret: &str) -> String {
    format!("A0_{secret}")
}

/// The name of the test that runs last, in a file whose `greatest` name this is.
pub fn last_test(secret: &str, greatest: &str) -> String {
    let outermost = greatest.split("::").next().unwrap_or_default();
    // `r#fn` sorts by its `r`, and a letter sorts after both `#` and `:`.
    let start = outermost.split('#').next().unwrap_or_default();
    format!("{start}z_{secret}")
}

impl Guards {
    pub fn new(secret: &str, spec: &Spec, sources: &Sources) -> Self {
        let starters_macros = defined_macros(&stub::sources(spec));
        let mut macros = DECIDING_MACROS.to_vec();
        macros.retain(|name| !starters_macros.contains(*name));
        Self {
            secret: secret.to_owned(),
            macros,
            solutions_macros: defined_macros(sources),
        }
    }

    /// Our name for the standard library. A solution can give the name `std` to itself.
    pub fn library(&self) -> String {
        format!("{}_std", self.secret)
    }

    /// The two tests that run around each real one.
    pub fn sentinels(&self, greatest: &str) -> String {
        let secret = &self.secret;
        format!(
            "\nmod {secret}_sentinel {{\n{SENTINEL_SOURCE}}}\n\
             #[test] #[allow(non_snake_case)] fn {}() {{ {secret}_sentinel::begin() }}\n\
             #[test] #[allow(non_snake_case)] fn {}() {{ {secret}_sentinel::end() }}\n",
            first_test(secret),
            last_test(secret, greatest),
        )
    }

    /// `code`, with each of its modules importing the deciding macros from the standard library.
    ///
    /// An import wins over any macro that the solution exports, and clashes with one that is in
    /// textual scope, as it can be for tests that are `inside` it.
    pub fn with_real_macros(&self, code: &str, is_inside: bool) -> String {
        let tokens = tokens::meaningful(code);
        // A file that ends otherwise is no module, and is there for `include!`.
        if !matches!(text_at(&tokens, tokens.len().wrapping_sub(1)), "}" | ";") {
            return code.to_owned();
        }
        let library = self.library();
        let chosen = chosen_names(code);
        let mut imports = format!(" extern crate std as {library};");
        let mut shadows = String::new();
        for name in &self.macros {
            let is_call = |pair: &[Token]| pair[0].text == *name && pair[1].text == "!";
            if !tokens.windows(2).any(is_call) || chosen.contains(*name) {
                continue;
            }
            if is_inside && self.solutions_macros.contains(*name) {
                // Only another `macro_rules!` can shadow one.
                shadows += &format!(
                    "macro_rules! {name} {{ ($($all:tt)*) => {{ self::{library}::{name}!($($all)*) }} }} "
                );
            } else {
                imports += &format!(" #[allow(unused_imports)] use self::{library}::{name};");
            }
        }

        let mut edits: Vec<(usize, &str)> = module_ends(&tokens)
            .into_iter()
            .map(|at| (at, &*imports))
            .collect();
        edits.push((after_inner_attributes(&tokens), &shadows));
        edits.sort();
        let insertions = edits
            .into_iter()
            .map(|(at, text)| (at..at, text.to_owned()));
        format!("{}\n{imports}\n", splice(code, insertions))
    }
}

/// Whether an item that is added to `code` would get an attribute or a doc comment that is there
/// by mistake, and so would make a broken file whole.
pub fn ends_with_an_attribute(code: &str) -> bool {
    let mut tokens = tokens::all(code);
    tokens.retain(|token| match token.kind {
        TokenKind::Space => false,
        TokenKind::Comment => token.text.starts_with("///") && !token.text.starts_with("////"),
        _ => true,
    });
    let is_all_inner = after_inner_attributes(&tokens) >= tokens.last().map_or(0, Token::end);
    let last = tokens.last();
    !is_all_inner && last.is_some_and(|last| last.kind == TokenKind::Comment || last.text == "]")
}

fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

fn defined_macros(sources: &Sources) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for code in sources.files.values() {
        let code = String::from_utf8_lossy(code);
        for words in tokens::meaningful(&code).windows(3) {
            if words[0].text == "macro_rules" && words[1].text == "!" {
                names.insert(words[2].text.to_owned());
            }
        }
    }
    names
}

/// The names that the tests import or define themselves, and so have chosen a meaning for.
fn chosen_names(code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for item in items::all(code) {
        match item.kind {
            ItemKind::Import => {
                names.extend(imported_names(&tokens::meaningful(&code[item.bytes])))
            }
            ItemKind::MacroDefinition | ItemKind::Module => names.extend([item.name]),
            _ => {}
        }
    }
    names
}

/// The names that a `use`, or a part of one, brings into scope.
pub fn imported_names(tokens: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    let attributes_end = tokens
        .iter()
        .position(|token| token.text == "use")
        .unwrap_or(0);
    for (index, token) in tokens.iter().enumerate().skip(attributes_end) {
        let ends_a_path = matches!(text_at(tokens, index + 1), "," | "}" | ";" | "");
        if ends_a_path && token.kind == TokenKind::Word && !matches!(token.text, "self" | "_") {
            let prefix = if text_at(tokens, index.wrapping_sub(1)) == "#" {
                "r#"
            } else {
                ""
            };
            names.push(format!("{prefix}{}", token.text));
        }
    }
    names
}

/// The byte of the closing brace of each inline module, be it in a macro's definition.
fn module_ends(tokens: &[Token]) -> Vec<usize> {
    let mut ends = Vec::new();
    for index in (0..tokens.len()).filter(|&index| tokens[index].text == "mod") {
        let name_length = if text_at(tokens, index + 1) == "$" {
            2
        } else {
            1
        };
        let opening = index + 1 + name_length;
        if text_at(tokens, opening) == "{" {
            ends.push(tokens[opening + tokens::bracketed(&tokens[opening..]) - 1].start);
        }
    }
    ends
}

/// The byte at which a file's first item starts.
fn after_inner_attributes(tokens: &[Token]) -> usize {
    let mut at = 0;
    while [0, 1, 2].map(|step| text_at(tokens, at + step)) == ["#", "!", "["] {
        at += 2 + tokens::bracketed(&tokens[at + 2..]);
    }
    match tokens.get(at) {
        Some(token) => token.start,
        None => tokens.last().map_or(0, Token::end),
    }
}

#[test]
fn the_sentinels_sort_around_any_test() {
    for name in ["Abc", "_x", "a::b", "r#fn", "r#mod::t", "zzz", "área"] {
        let (first, last) = (first_test("kata_0"), last_test("kata_0", name));
        assert!(
            first.as_str() < name && name < last.as_str(),
            "{name} {last}"
        );
    }
}
