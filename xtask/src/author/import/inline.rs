//! Copies the tests out of a source file, so that the course has its own.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use kata_harness::model::items::{self, Item, ItemKind};
use kata_harness::model::tokens::{self, TokenKind};
use kata_harness::support::files::Files;

use crate::author::modules::is_a_program;

/// Deeper modules than this can only include each other.
const MAX_DEPTH: usize = 16;

/// Tests as a file that is a child module of their source file.
pub struct Copied {
    pub code: String,
    /// The other files that went into it, as `#[cfg(test)] mod tests;` asks for one.
    pub parts: Vec<String>,
}

/// The tests in the source at `path`: one copy for each inline module that has any.
pub fn copy(path: &str, sources: &Files) -> Result<Vec<Copied>> {
    let code = &String::from_utf8_lossy(&sources[path]);
    let all = items::all(code);
    let tests = items::inline_tests(&all);
    let mut by_scope: BTreeMap<&[String], Vec<&Item>> = BTreeMap::new();
    for item in &all {
        let holds_tests = |file: String| String::from_utf8_lossy(&sources[&file]).contains("test]");
        // The course's copy of a helper hides the student's.
        let is_a_helper = item.has_cfg_test()
            && match item.kind {
                ItemKind::Function | ItemKind::Constant | ItemKind::MacroDefinition => true,
                ItemKind::Module if item.block.is_none() => {
                    module_file(path, item, sources).is_some_and(holds_tests)
                }
                _ => false,
            };
        let is_wanted = match tests.iter().find(|test| test.contains(item)) {
            Some(test) => test.bytes == item.bytes,
            None => is_a_helper,
        };
        if is_wanted {
            by_scope.entry(&item.scope).or_default().push(item);
        }
    }

    let mut copies = Vec::new();
    for (scope, found) in by_scope {
        let mut parts = Vec::new();
        let mut texts = Vec::new();
        for item in &found {
            texts.push(write_out(path, code, item, sources, &mut parts, 0)?);
        }
        copies.push(Copied {
            code: as_child_module(&texts.join("\n\n"), scope),
            parts,
        });
    }
    Ok(copies)
}

/// The text of an `item` of the file at `path`, with each `mod name;` in it written out.
fn write_out(
    path: &str,
    code: &str,
    item: &Item,
    sources: &Files,
    parts: &mut Vec<String>,
    depth: usize,
) -> Result<String> {
    let mut text = String::new();
    let mut copied = item.bytes.start;
    for module in items::all(code) {
        if module.kind != ItemKind::Module || module.block.is_some() || !item.contains(&module) {
            continue;
        }
        let Some(file) = module_file(path, &module, sources) else {
            bail!(
                "its tests need the module `{}`, which has no file\nhelp: add that file",
                module.name
            );
        };
        ensure!(
            depth < MAX_DEPTH,
            "the module `{}` includes itself\nhelp: correct its `#[path]`",
            module.name
        );
        let inner = &String::from_utf8_lossy(&sources[&file]);
        let whole = Item {
            bytes: 0..inner.len(),
            ..module.clone()
        };
        text += &code[copied..module.bytes.end - ";".len()];
        text += &format!(
            " {{\n{}\n}}",
            write_out(&file, inner, &whole, sources, parts, depth + 1)?
        );
        copied = module.bytes.end;
        parts.push(file);
    }
    Ok(text + &code[copied..item.bytes.end])
}

/// The file that a `mod name;` in the file at `path` asks for.
fn module_file(path: &str, module: &Item, sources: &Files) -> Option<String> {
    let (folder, name) = path.rsplit_once('/')?;
    let owns_its_folder =
        ["lib.rs", "mod.rs"].contains(&name) || is_a_program(path.strip_prefix("src/")?);
    let mut place = if owns_its_folder {
        folder
    } else {
        path.trim_end_matches(".rs")
    }
    .to_owned();
    module
        .scope
        .iter()
        .for_each(|outer| place += &format!("/{outer}"));
    let candidates = match module
        .attributes
        .iter()
        .find_map(|text| text.strip_prefix("path="))
    {
        Some(own) => vec![format!("{folder}/{}", own.trim_matches('"'))],
        None => vec![
            format!("{place}/{}.rs", module.name),
            format!("{place}/{}/mod.rs", module.name),
        ],
    };
    candidates
        .into_iter()
        .find(|file| sources.contains_key(file))
}

/// The `text` of the items of one `scope`, as a file that is a child module of their source file.
fn as_child_module(text: &str, scope: &[String]) -> String {
    let all = items::all(text);
    // A lone module is such a child already.
    if let Some(first) = all.first()
        && first.kind == ItemKind::Module
        && all.iter().all(|item| first.contains(item))
        && first.attributes.iter().all(|text| text == "cfg(test)")
        && scope.is_empty()
        && let Some(block) = first.block.clone()
    {
        return unindented(&text[block]);
    }
    let path: String = scope.iter().map(|name| format!("{name}::")).collect();
    format!("#[allow(unused_imports)]\nuse super::{path}*;\n\n{text}\n")
}

/// Takes up to four spaces off the start of each line, but none out of a string.
fn unindented(code: &str) -> String {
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
