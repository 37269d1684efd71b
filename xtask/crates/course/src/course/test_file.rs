//! A group whose cases are the `#[test]` functions of a Rust file.

use std::path::Path;

use super::fields::{Fields, items, parse_bool, words};
use super::group::Beside;
use super::yaml::Node;
use super::{Spec, layout, stub};
use crate::support::error::Problem;
use crate::support::files;

/// The largest file of tests that is read.
const MAX_BYTES: u64 = 2 << 20;

/// A file of tests, and how a group uses it.
#[derive(Debug, Clone, PartialEq)]
pub struct TestFile {
    /// The path that messages call it.
    pub path: String,
    /// Its text.
    pub code: String,
    /// The student's file that it is a child module of. Without one, it is a crate of its own.
    pub inside: Option<String>,
    /// Where it is in a checkout, if it is one of the package's own.
    pub in_package: Option<String>,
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
        let in_package = name
            .strip_prefix(&format!("{}/", layout::PACKAGE))
            .map(|inner| format!("{}/{inner}", layout::kata_crate(&spec.name)));
        if in_package.is_some() && (inside.is_some() || shown != layout::cases(&spec.name)) {
            let what = "tests that are hidden, or `inside` a source, cannot be in the package";
            fields.report("tests", Problem::new(what, "move them beside this file"));
            return None;
        }
        match read_tests(&folder.join(&name)) {
            Ok(code) => Some(Self {
                path: format!("{shown}/{name}"),
                code,
                inside,
                in_package,
                only: only.unwrap_or_default(),
                only_builds: false,
            }),
            Err(problem) => {
                fields.report("tests", problem.at(format!("{shown}/{name}")));
                None
            }
        }
    }

    /// The test that stands for `builds: true`, with the keys `inside`, `keeps` and `main`.
    pub(super) fn builds(fields: &Fields, spec: &Spec) -> Self {
        let inside = fields.optional("inside", |node| source_file(node, spec));
        let kept = fields.optional("keeps", item_names).unwrap_or_default();
        let imports: String = kept
            .iter()
            .map(|name| format!("    use super::{name} as _;\n"))
            .collect();
        // A name from inside the block wins over the one outside it.
        let call = match fields.optional("main", parse_bool) {
            Some(false) => "",
            Some(true) | None => "    use super::*;\n",
        };
        let code = format!(
            "#![allow(dead_code, unused_imports)]\nfn main() {{}}\n\n#[test]\nfn builds() -> impl ::std::process::Termination {{\n\
             {imports}{call}    main()\n}}\n"
        );
        Self {
            path: format!("{}/builds.rs", layout::cases(&spec.name)),
            code,
            inside: Some(inside.unwrap_or(spec.root_file())),
            in_package: None,
            only: Vec::new(),
            only_builds: true,
        }
    }

    /// Whether two groups have this file in the same place, so that it is compiled once for both.
    pub fn is_same_unit(&self, other: &Self) -> bool {
        (&self.path, &self.inside, &self.code) == (&other.path, &other.inside, &other.code)
    }

    /// Whether the group has the test called `name`.
    pub fn has(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|start| name.starts_with(start))
    }
}

fn file_name(node: &Node) -> Result<String, Problem> {
    let name = words(node)?;
    let is_plain = |part: &str| files::is_visible(part) && !part.contains(['\\', ':']);
    let is_in_reach = !name.contains('/') || layout::is_within(&name, layout::PACKAGE);
    if !name.split('/').all(is_plain) || !is_in_reach || !name.ends_with(".rs") {
        let help = "name a `.rs` file that is beside this one, like `basics.rs`, or under package/";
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

fn item_names(node: &Node) -> Result<Vec<String>, Problem> {
    let name = |node: &Node| {
        let name = words(node)?;
        if !name
            .chars()
            .all(|c| c.is_alphanumeric() || "_#:".contains(c))
        {
            let help = "name a function, type or constant of the starter";
            return Err(Problem::new(format!("cannot use {node}"), help));
        }
        Ok(name)
    };
    items(node)?.iter().map(name).collect()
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
