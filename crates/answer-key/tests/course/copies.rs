//! Copies of the real course, so that no test depends on the state of its stubs.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use kata_harness::support::files;

use crate::support::{Place, Ran, run};

pub const KATAS: [&str; 3] = ["bishop-pawn", "unlock-patterns", "trigrid"];

pub const KEYS: &str = "crates/answer-key/src/katas";

/// Copies a file or folder of this repository to `new_path` in `place`.
pub fn copy_as(path: &str, place: &Place, new_path: &str) {
    let from = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path);
    if from.is_file() {
        return place.write(new_path, files::read(&from).unwrap());
    }
    for inside in files::list(&from).unwrap() {
        let name = files::name(&inside);
        copy_as(
            &format!("{path}/{name}"),
            place,
            &format!("{new_path}/{name}"),
        );
    }
}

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
                 cases crates docs xtask";
    for part in parts.split(' ') {
        copy_as(part, &course, part);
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

/// A build folder that keeps its dependencies between runs. One test holds it at a time, and
/// makes its copy afterwards, so that cargo sees the copy's files as newer than any build.
pub struct Cargo {
    target: PathBuf,
    _lock: File,
}

impl Cargo {
    pub fn lock() -> Self {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("copies");
        let lock = File::create(target.with_extension("lock")).unwrap();
        lock.lock().unwrap();
        Self {
            target,
            _lock: lock,
        }
    }

    pub fn command(&self, place: &Place, arguments: &str) -> Command {
        let mut cargo = place.program(env!("CARGO"));
        cargo
            .args(arguments.split_whitespace())
            .env("CARGO_TARGET_DIR", &self.target);
        cargo.env("CARGO_TERM_COLOR", "never");
        cargo
    }

    pub fn run(&self, place: &Place, arguments: &str) -> Ran {
        run(&mut self.command(place, arguments), "")
    }

    /// Runs the binary under test, for a command that builds the answer key.
    pub fn xtask(&self, place: &Place, arguments: &str) -> Ran {
        let mut xtask = place.command(arguments);
        xtask.env("CARGO_TARGET_DIR", &self.target);
        run(&mut xtask, "")
    }
}

/// The first block of code in `language` on a page of the manual.
pub fn from_the_manual(course: &Place, page: &str, language: &str) -> String {
    let text = course.read(&format!("docs/{page}.md"));
    let (_, from_there) = text.split_once(&format!("```{language}\n")).unwrap();
    from_there.split_once("```").unwrap().0.to_owned()
}
