//! Tells a crate's modules from the Rust files that only lie beside them, as a solution may.

use anyhow::Result;
use kata_harness::course::layout::{self, ROOT_NAME};
use kata_harness::course::{Course, Kata, reference, stub};
use kata_harness::support::error::Problem;

/// A problem for each Rust file of the kata's starter that nothing asks for.
pub fn undeclared_starter_files(course: &Course, kata: &Kata) -> Result<Vec<Problem>> {
    let name = &kata.spec.name;
    let starter = stub::sources(&kata.spec);
    let key = reference::solution_files(course, name)?;
    let mut texts = Vec::from_iter(starter.files.values().flat_map(|code| str::from_utf8(code)));
    texts.extend(
        key.iter()
            .flat_map(|key| &key.files)
            .map(|file| file.code.as_str()),
    );
    let manifest = kata
        .spec
        .package
        .iter()
        .map(|package| &package.files[&layout::manifest(name)]);
    texts.extend(manifest.flat_map(|text| str::from_utf8(text)));

    let mut problems = Vec::new();
    for file in course.rust_files_under(&layout::starter(name))? {
        let is_a_root = starter.root.ends_with(&format!("/{file}"))
            || (kata.spec.package.is_some() && is_a_program(&file));
        if !is_a_root && !is_declared(&file, &texts) {
            let what = "no `mod` line asks for this file, so it may be a solution";
            let help = "remove it, or write its `mod` line in the starter, even as a comment";
            problems.push(Problem::new(what, help).at(format!("{}/{file}", layout::starter(name))));
        }
    }
    Ok(problems)
}

/// Whether one of the `texts` asks for the file at `path`, which is from the crate root's folder.
///
/// A starter need not compile, and its task may be to add the `mod` line. So this reads words and
/// not syntax, and a comment counts.
pub fn is_declared(path: &str, texts: &[&str]) -> bool {
    let is_module = |name: &str| {
        texts.iter().any(|text| {
            let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            let words: Vec<&str> = words.filter(|word| !["", "r"].contains(word)).collect();
            words.windows(2).any(|pair| pair == ["mod", name])
        })
    };
    let module_path = path.trim_end_matches(".rs").trim_end_matches("/mod");
    // A program's modules are in its own folder.
    let module_path = match module_path.strip_prefix("bin/") {
        Some(inner) => inner.split_once('/').map_or(inner, |(_, module)| module),
        None => module_path,
    };
    // As in `#[path = "shapes/circle.rs"]`.
    let is_quoted = texts.iter().any(|text| text.contains(&format!("{path}\"")));
    path == ROOT_NAME || is_quoted || module_path.split('/').all(is_module)
}

/// Whether Cargo takes the file at `path`, which is from `src/`, for the root of a program.
pub fn is_a_program(path: &str) -> bool {
    let parts: Vec<&str> = path.split('/').collect();
    matches!(parts[..], ["main.rs"] | ["bin", _] | ["bin", _, "main.rs"])
}

#[test]
fn a_file_counts_if_each_module_on_its_path_is_declared() {
    let texts = [
        "pub mod shapes; mod r#move;\n// TODO: add `mod area;`",
        "mod circle; #[path = \"odd/one.rs\"] mod two; fn main() {}",
    ];
    for (path, expected) in [
        ("lib.rs", true),
        ("shapes/mod.rs", true),
        ("shapes/circle.rs", true),
        ("move.rs", true),
        ("area.rs", true),
        ("odd/one.rs", true),
        ("solution.rs", false),
        ("solutions/main.rs", false),
        ("solutions/circle.rs", false),
        ("lib 2.rs", false),
    ] {
        assert_eq!(is_declared(path, &texts), expected, "{path}");
    }
}
