//! Imports run one way: in no folder of the grader do modules import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

use kata_harness::model::tokens;

use crate::support::{contents, repository};

/// A module's path from its crate's root.
type Module = Vec<String>;

/// Each crate's top modules, from the lowest up. None may import one after it.
const LAYERS: [(&str, &[&str]); 3] = [
    ("xtask/crates/course/src", &["support", "model", "course"]),
    (
        "xtask/crates/harness/src",
        &["os", "solution", "grading", "render", "output", "trials"],
    ),
    (
        "xtask/src",
        &[
            "deadline", "handouts", "schedule", "note", "git", "sandbox", "checkout", "key",
            "author", "class", "ci",
        ],
    ),
];

/// The paths that start with `crate` or `super` in a module's code, up to its unit tests.
fn imports(module: &Module, code: &str) -> Vec<Module> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let words: Vec<&str> = tokens::meaningful(code)
        .iter()
        .map(|token| token.text)
        .collect();
    let mut found = Vec::new();
    for (at, word) in words.iter().enumerate() {
        if ["crate", "super"].contains(word)
            && words.get(at + 1) == Some(&":")
            && (at == 0 || words[at - 1] != ":")
        {
            read_path(&words[at..], module.clone(), &mut found);
        }
    }
    found
}

/// Reads a path, or a tree of them in braces. Returns how many words it took.
fn read_path(words: &[&str], mut path: Module, found: &mut Vec<Module>) -> usize {
    let mut at = 0;
    loop {
        match words[at] {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "{" => {
                while words[at] != "}" {
                    at += 1;
                    if words[at] != "}" {
                        at += read_path(&words[at..], path.clone(), found);
                        at += words[at..]
                            .iter()
                            .position(|word| [",", "}"].contains(word))
                            .unwrap();
                    }
                }
                return at + 1;
            }
            name => path.push(name.to_owned()),
        }
        if !words[at + 1..].starts_with(&[":", ":"]) {
            found.push(path);
            return at + 1;
        }
        at += 3;
    }
}

/// For each module, the siblings that it or its children import.
fn sibling_imports(files: &[(String, String)]) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    for (path, code) in files {
        let mut module: Module = path
            .trim_end_matches(".rs")
            .split('/')
            .map(Into::into)
            .collect();
        module.pop_if(|name| ["mod", "lib", "main"].contains(&name.as_str()));
        modules.insert(module, code);
    }
    let mut edges: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, code) in &modules {
        for target in imports(module, code) {
            let depth = module
                .iter()
                .zip(&target)
                .take_while(|(a, b)| a == b)
                .count();
            if let (Some(from), Some(to)) = (module.get(..=depth), target.get(..=depth))
                && modules.contains_key(to)
            {
                edges.entry(from.to_vec()).or_default().insert(to.to_vec());
            }
        }
    }
    edges
}

/// The modules that are in a circle, or import one: what is left when leaves are taken away.
fn in_circles(mut edges: BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    loop {
        let left: BTreeSet<Module> = edges.keys().cloned().collect();
        edges.retain(|_, targets| !targets.is_disjoint(&left));
        if edges.len() == left.len() {
            return left.iter().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let crates =
        ["course", "harness", "student", "trace"].map(|name| format!("xtask/crates/{name}/src"));
    for folder in crates.iter().map(String::as_str).chain(["xtask/src"]) {
        let edges = sibling_imports(&contents(&repository().join(folder)));
        assert!(!edges.is_empty(), "{folder} has moved");
        assert_eq!(in_circles(edges), [""; 0], "{folder}");
    }
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    for (folder, layers) in LAYERS {
        let level = |module: &Module| layers.iter().position(|layer| *layer == module[0]).unwrap();
        for (module, targets) in sibling_imports(&contents(&repository().join(folder))) {
            for target in targets {
                assert!(
                    level(&target) <= level(&module),
                    "{module:?} uses {target:?}"
                );
            }
        }
    }
}

#[test]
fn a_circle_is_seen_in_any_form() {
    let circle = |code: &str| {
        let files = [
            ("a/inner.rs", code),
            ("a/mod.rs", ""),
            ("b.rs", "use crate::a::X;"),
            ("c.rs", ""),
        ];
        in_circles(sibling_imports(
            &files.map(|(path, code)| (path.to_owned(), code.to_owned())),
        ))
    };
    for code in [
        "use crate::b::explain;",
        "use crate::{\n    c::{self, D},\n    b as words,\n};",
        "fn f() { super::super::b::json(report) }",
    ] {
        assert_eq!(circle(code), ["a", "b"], "{code}");
    }
    assert_eq!(
        circle("/// See [`crate::b`].\nuse crate::c; pub(crate) fn b() {}"),
        [""; 0]
    );
}
