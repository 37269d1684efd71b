//! Copies of the real course, so that no test depends on the state of its stubs.

use kata_harness::support::files;

use crate::support::{Place, run};

pub const KATAS: [&str; 3] = ["bishop-pawn", "unlock-patterns", "trigrid"];

pub const KEYS: &str = "crates/answer-key/src/katas";

pub fn lib(kata: &str) -> String {
    format!("crates/{kata}/src/lib.rs")
}

pub fn reference(course: &Place, kata: &str) -> String {
    course.read(&format!("{KEYS}/{}/solution.rs", kata.replace('-', "_")))
}

/// The reference solution with one likely mistake, and the points that it then earns.
pub fn mistaken(course: &Place, kata: &str) -> (String, u32) {
    let (old, new, points) = match kata {
        "bishop-pawn" => (
            "bishop_file.abs_diff(pawn_file) == bishop_rank.abs_diff(pawn_rank)",
            "bishop_file + pawn_rank == pawn_file + bishop_rank",
            35,
        ),
        "unlock-patterns" => (".is_none_or(|between| used[between])", ".is_none()", 15),
        _ => (
            "marks[0][axis] == marks[1][axis])",
            "marks[0][axis] == marks[1][axis]) || {
            let mut columns = grid.lines().filter_map(|line| line.find('#'));
            columns.next() == columns.next()
        }",
            25,
        ),
    };
    assert!(reference(course, kata).contains(old));
    (reference(course, kata).replace(old, new), points)
}

/// The whole repository with fresh stubs, and without any katas that an instructor has added.
pub fn course() -> Place {
    let course = Place::new();
    let parts = ".cargo .gitattributes .github .gitignore Cargo.lock Cargo.toml LICENSE README.md \
                 cases crates docs xtask/Cargo.toml xtask/crates xtask/src xtask/templates";
    for part in parts.split(' ') {
        course.copy_in(part, part);
    }
    for name in remove_added_katas(&course, "cases") {
        let module = name.replace('-', "_");
        for folder in [format!("crates/{name}"), format!("{KEYS}/{module}")] {
            // A kata need not have a key, nor its key a module.
            let _ = std::fs::remove_dir_all(course.root.join(folder));
        }
        let list = format!("{KEYS}/mod.rs");
        let without = course
            .read(&list)
            .replace(&format!("mod {module};\n"), "")
            .replace(&format!(" {module}::key(),"), "");
        course.write(&list, without);
        run(
            course
                .program(env!("CARGO"))
                .args(["update", "--workspace", "--offline"]),
            "",
        )
        .ok();
    }
    for kata in KATAS {
        course.xtask(&format!("reset {kata}")).ok();
    }
    course
}

/// Leaves only our three katas in a folder of cases, and returns the others' names.
pub fn remove_added_katas(course: &Place, folder: &str) -> Vec<String> {
    let mut added = files::list_visible(&course.root.join(folder)).unwrap();
    added.retain(|path| path.is_dir() && !KATAS.contains(&files::name(path).as_str()));
    added
        .iter()
        .for_each(|path| std::fs::remove_dir_all(path).unwrap());
    added.iter().map(|path| files::name(path)).collect()
}

/// The first block of code in `language` on a page of the manual.
pub fn from_the_manual(course: &Place, page: &str, language: &str) -> String {
    let text = course.read(&format!("docs/{page}.md"));
    let (_, from_there) = text.split_once(&format!("```{language}\n")).unwrap();
    from_there.split_once("```").unwrap().0.to_owned()
}
