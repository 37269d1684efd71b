//! Tells the tests in a source file from the rest of it.

use std::collections::BTreeMap;

use kata_harness::model::tokens;

use super::scan::{self, Item};

/// Modules that are nested deeper than this are not searched.
const MAX_DEPTH: usize = 32;

/// A source file, taken apart.
#[derive(Default)]
pub struct Split {
    /// The items that are compiled only with the tests, by the inline modules that they are in.
    pub for_tests: BTreeMap<Vec<String>, Vec<String>>,
    /// All the other code.
    pub rest: String,
}

pub fn split(code: &str) -> Split {
    let mut split = Split::default();
    split.add(code, &[]);
    split
}

impl Split {
    fn add(&mut self, code: &str, scope: &[String]) {
        let tokens = tokens::meaningful(code);
        let mut copied = 0;
        let mut depth = 0;
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            // The brace that a starter lacks may be the exercise, so the margin counts too.
            let is_at_the_top = depth <= 0 || code[..token.start].ends_with('\n');
            let item = is_at_the_top.then(|| Item::at(&tokens[at..])).flatten();
            let Some(item) = item else {
                match token.text {
                    "{" => depth += 1,
                    "}" if depth > 0 => depth -= 1,
                    _ => {}
                }
                at += 1;
                continue;
            };
            if item.is_for_tests() {
                self.rest += &code[copied..item.bytes.start];
                let items = self.for_tests.entry(scope.to_vec()).or_default();
                items.push(code[item.bytes.clone()].to_owned());
                copied = item.bytes.end;
                at += item.length;
            } else if let (Some(name), Some(inner)) = (item.module(), item.inner_bytes())
                && scope.len() < MAX_DEPTH
            {
                self.rest += &code[copied..inner.start];
                self.add(&code[inner.clone()], &[scope, &[name.to_owned()]].concat());
                copied = inner.end;
                at += item.length;
            } else {
                at += item.length - item.body.len() + 1;
            }
        }
        self.rest += &code[copied..];
    }
}

/// The `items` of one `scope`, as a file that is a child module of their source file.
pub fn as_child_module(items: &str, scope: &[String]) -> String {
    let tokens = tokens::meaningful(items);
    // A lone module is such a child already.
    if let Some(item) = Item::at(&tokens)
        && item.length == tokens.len()
        && item.module().is_some()
        && item.attributes.iter().all(|text| text == "cfg(test)")
        && scope.is_empty()
        && let Some(inner) = item.inner_bytes()
    {
        return scan::unindented(&items[inner]);
    }
    let path: String = scope.iter().map(|name| format!("{name}::")).collect();
    format!("use super::{path}*;\n\n{items}\n")
}
