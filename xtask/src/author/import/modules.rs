//! Makes one file of tests out of several, by writing each `mod name;` out in its place.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_harness::model::tokens;
use kata_harness::support::files;

use super::scan::Item;

/// More files than this can only be modules that include each other.
const MAX_FILES: usize = 200;

/// Where the modules that some code declares are.
pub struct Folders {
    /// For a plain `mod name;`.
    pub modules: PathBuf,
    /// For one with `#[path]`.
    pub paths: PathBuf,
}

impl Folders {
    /// For the file at `path`. The modules of a crate's root, as of a `mod.rs`, are beside it.
    pub fn of(path: &Path, is_root: bool) -> Self {
        let folder = path.parent().unwrap_or(path).to_owned();
        let modules = if is_root || path.ends_with("mod.rs") {
            folder.clone()
        } else {
            path.with_extension("")
        };
        Self {
            modules,
            paths: folder,
        }
    }

    /// For the code between the braces of the module `name`.
    pub fn within(&self, name: &str) -> Self {
        Self {
            modules: self.modules.join(name),
            paths: self.modules.join(name),
        }
    }
}

/// Code that needs no other file.
pub struct Whole {
    pub code: String,
    /// The files that went into it.
    pub parts: Vec<PathBuf>,
}

pub fn write_out(code: &str, folders: &Folders) -> Result<Whole> {
    let mut parts = Vec::new();
    let code = expand(code, folders, &mut parts)?;
    Ok(Whole { code, parts })
}

fn expand(code: &str, folders: &Folders, parts: &mut Vec<PathBuf>) -> Result<String> {
    let tokens = tokens::meaningful(code);
    let mut result = String::new();
    let mut copied = 0;
    let mut at = 0;
    while at < tokens.len() {
        let Some(item) = Item::at(&tokens[at..]) else {
            at += 1;
            continue;
        };
        at += item.length;
        let Some(name) = item.module() else {
            continue;
        };
        if item.is_module_in_a_file() {
            let inner = read_module(&item, folders, parts)?;
            result += &code[copied..item.bytes.end - ";".len()];
            result += &format!(" {{\n{inner}\n}}");
            copied = item.bytes.end;
        } else if let Some(inner) = item.inner_bytes() {
            result += &code[copied..inner.start];
            result += &expand(&code[inner.clone()], &folders.within(name), parts)?;
            copied = inner.end;
        }
    }
    Ok(result + &code[copied..])
}

fn read_module(item: &Item, folders: &Folders, parts: &mut Vec<PathBuf>) -> Result<String> {
    let name = item.name();
    let mut attributes = item.attributes.iter();
    let own_path = attributes.find_map(|text| text.strip_prefix("path="));
    let candidates = match own_path {
        Some(path) => vec![folders.paths.join(path.trim_matches('"'))],
        None => vec![
            folders.modules.join(format!("{name}.rs")),
            folders.modules.join(name).join("mod.rs"),
        ],
    };
    let Some(path) = candidates.iter().find(|path| path.is_file()) else {
        bail!(
            "its tests need the module `{name}`, which has no file\nhelp: add {}",
            candidates[0].display()
        );
    };
    ensure!(
        parts.len() < MAX_FILES,
        "its tests are spread over more than {MAX_FILES} files\n\
         help: check that the module `{name}` does not include itself"
    );
    parts.push(path.clone());
    let code = files::read_code(path)?;
    expand(&code, &Folders::of(path, own_path.is_some()), parts)
}
