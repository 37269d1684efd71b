//! Keeps the imports between the harness's rooms running one way.

use std::path::{Path, PathBuf};

use kata_harness::support::files;

/// Each room's folder, in their order.
const ROOMS: [&str; 7] = [
    "../course/src/support",
    "src/os",
    "../course/src/model",
    "../course/src/course",
    "src/solution",
    "src/grading",
    "src/render",
];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in files::list(folder).unwrap() {
        if path.is_dir() {
            found.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        }
    }
    found
}

/// Whether `code` has a path through `room`, however the import is grouped or renamed.
fn reaches(code: &str, room: &str) -> bool {
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.collect();
    for statement in code.split(';') {
        for start in ["crate::", "super::", "kata_course::"] {
            for rest in statement.split(start).skip(1) {
                let mut words = rest.split(|c: char| !c.is_alphanumeric() && c != '_');
                let found = if rest.starts_with('{') {
                    words.any(|word| word == room)
                } else {
                    words.next() == Some(room)
                };
                if found {
                    return true;
                }
            }
        }
    }
    false
}

#[test]
fn each_room_imports_only_from_those_before_it() {
    let harness = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (level, room) in ROOMS.iter().enumerate() {
        let paths = rust_files(&harness.join(room));
        assert!(!paths.is_empty(), "{room} has moved");
        for path in paths {
            let code = files::read_text(&path).unwrap();
            for higher in &ROOMS[level + 1..] {
                let higher = files::name(Path::new(higher));
                assert!(!reaches(&code, &higher), "{} uses {higher}", path.display());
            }
        }
    }
}

#[test]
fn an_upward_import_is_seen_in_any_form() {
    for code in [
        "use crate::render::explain;",
        "use crate::{\n    os,\n    render as words,\n};",
        "fn f() { super::super::render::json(report) }",
    ] {
        assert!(reaches(code, "render"), "{code}");
    }
    assert!(!reaches(
        "/// See [`crate::render`].\nuse crate::os; fn render() {}",
        "render"
    ));
}
