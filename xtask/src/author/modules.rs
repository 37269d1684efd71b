//! Tells a crate's modules from the Rust files that only lie beside them, as a solution may.

use kata_harness::course::layout::ROOT_NAME;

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
