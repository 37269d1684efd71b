//! A group whose cases are the `#[test]` functions of a Rust file.

use std::path::Path;

use super::fields::{Fields, items, words};
use super::group::Beside;
use super::yaml::Node;
use super::{Spec, layout, stub};
use crate::support::error::Problem;
use crate::support::files;

/// The largest file of tests that is read.
const MAX_BYTES: u64 = 2 << 20;

/// The test behind `builds: true`. A name from inside the block wins over the one outside it.
const BUILDS: &str = "fn main() {}

#[test]
fn builds() -> impl ::std::process::Termination {
    use super::*;
    main()
}
";

/// A file of tests, and how a group uses it.
#[derive(Debug, Clone, PartialEq)]
pub struct TestFile {
    /// The path that messages call it.
    pub path: String,
    /// Its text.
    pub code: String,
    /// The student's file that it is a child module of. Without one, it is a crate of its own.
    pub inside: Option<String>,
    /// The group has the tests whose names start with one of these, or all if there are none.
    pub only: Vec<String>,
    /// Whether it is ours, and only checks that the sources compile and that `main` returns.
    pub only_builds: bool,
}

impl TestFile {
    /// Reads the keys `tests`, `inside` and `only` of a group.
    pub(super) fn read(fields: &Fields, spec: &Spec, beside: Beside) -> Option<Self> {
        let Beside {
            path: folder,
            shown,
        } = beside;
        let name = fields.required("tests", file_name);
        let inside = fields.optional("inside", |node| source_file(node, spec));
        let only = fields.optional("only", prefixes);
        let name = name?;
        match read_tests(&folder.join(&name)) {
            Ok(code) => Some(Self {
                path: format!("{shown}/{name}"),
                code,
                inside,
                only: only.unwrap_or_default(),
                only_builds: false,
            }),
            Err(problem) => {
                fields.report("tests", problem.at(format!("{shown}/{name}")));
                None
            }
        }
    }

    /// What stands for `builds: true`.
    pub(super) fn builds(spec: &Spec) -> Self {
        Self {
            path: format!("{}/builds.rs", layout::cases(&spec.name)),
            code: BUILDS.to_owned(),
            inside: Some(layout::root_file(&spec.name)),
            only: Vec::new(),
            only_builds: true,
        }
    }

    /// Whether the group has the test called `name`.
    pub fn has(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|start| name.starts_with(start))
    }
}

fn file_name(node: &Node) -> Result<String, Problem> {
    let name = words(node)?;
    if name.contains(['/', '\\', ':']) || !name.ends_with(".rs") {
        let help = "name a `.rs` file that is beside this one, like `basics.rs`";
        return Err(Problem::new(format!("cannot use {node}"), help));
    }
    Ok(name)
}

fn read_tests(path: &Path) -> Result<String, Problem> {
    match path.metadata() {
        Ok(found) if found.is_file() && found.len() <= MAX_BYTES => {}
        Ok(_) => {
            let what = format!("this is not a plain file of up to {} MiB", MAX_BYTES >> 20);
            return Err(Problem::new(
                what,
                "split the tests over several files and groups",
            ));
        }
        Err(_) => {
            return Err(Problem::new(
                "there is no such file",
                "write the tests there, or correct the name",
            ));
        }
    }
    files::read_code(path)
        .map_err(|_| Problem::new("it cannot be read as text", "save it as UTF-8"))
}

/// One of the files that a student starts with, by its path from `src/`.
fn source_file(node: &Node, spec: &Spec) -> Result<String, Problem> {
    let folder = format!("{}/", layout::sources(&spec.name));
    let name = words(node)?.replace('\\', "/");
    let path = format!("{folder}{}", name.trim_start_matches("src/"));
    let start = stub::sources(spec);
    if start.files.contains_key(&path) {
        return Ok(path);
    }
    let known: Vec<&str> = start
        .files
        .keys()
        .filter_map(|path| path.strip_prefix(&folder))
        .collect();
    Err(Problem::new(
        format!("the starter has no file {node}"),
        format!("use one of: {}", known.join(", ")),
    ))
}

fn prefixes(node: &Node) -> Result<Vec<String>, Problem> {
    let prefix = |node: &Node| match node {
        // YAML reads an unquoted `parsing::` as the key `parsing:`, with no value.
        Node::Map(entries) if matches!(&entries[..], [(key, Node::Null)] if key.ends_with(':')) => {
            Ok(format!("{}:", entries[0].0))
        }
        _ => words(node),
    };
    match node {
        Node::Text(_) => Ok(vec![prefix(node)?]),
        _ => items(node)?.iter().map(prefix).collect(),
    }
}
