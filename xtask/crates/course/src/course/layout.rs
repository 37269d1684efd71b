//! Where everything is in a course. No other module spells out these paths.
//!
//! Each path starts at the top of the course, or of a student's checkout, and uses `/`.

use std::path::Path;

use super::{Course, Kata};
use crate::support::error::Result;
use crate::support::files;

/// The folder with each kata's case files.
pub const CASES: &str = "cases";
/// The file with the assignments and their deadlines.
pub const TERM: &str = "cases/course.yaml";
/// The folder with each kata's crate, and the answer key.
pub const CRATES: &str = "crates";
/// The folder with the course's own crates, which katas can depend on.
pub const SUPPORT: &str = "support";
/// The workspace's manifest, and the name of every other.
pub const MANIFEST: &str = "Cargo.toml";
/// The file with the version of each outside crate.
pub const LOCK_FILE: &str = "Cargo.lock";
/// The name of the file that a student's work starts in.
pub const ROOT_NAME: &str = "lib.rs";
/// The name of the folder, among a kata's cases, with the rest of its Cargo package.
pub const PACKAGE: &str = "package";
/// The folder with all of the grader.
pub const GRADER: &str = "xtask";
/// The grader's packages, apart from `xtask` itself.
pub const GRADER_CRATES: &str = "xtask/crates";
/// The file with the alias `cargo xtask`.
pub const CARGO_CONFIG: &str = ".cargo/config.toml";
/// The file that tells git how to treat each kind of file.
pub const GIT_ATTRIBUTES: &str = ".gitattributes";
/// The file in which a handout lists what was written into it.
pub const HANDOUT_RECORD: &str = ".handout.json";
/// The answer key's manifest.
pub const KEY_MANIFEST: &str = "crates/answer-key/Cargo.toml";
/// The few lines that make a program of the keys.
pub const KEY_PROGRAM: &str = "crates/answer-key/src/main.rs";
/// The answer key's folder with a folder for each kata's key.
pub const KEYS: &str = "crates/answer-key/src/katas";
/// The file that lists the keys that have a module.
pub const KEY_LIST: &str = "crates/answer-key/src/katas/mod.rs";
/// Where hints seen and backups are kept: outside `target/`, which `cargo clean` empties.
const PRIVATE: &str = ".kata";
/// The digests of the files that `generate` wrote in this checkout.
pub const GENERATED_RECORD: &str = ".kata/generated.json";
/// The backups that `generate`, `handout` and `upgrade` make. Those of `reset` are in a folder for each kata.
pub const BACKUPS: &str = ".kata/backups";
/// The folders that `handout` has written to.
pub const HANDOUTS: &str = ".kata/handouts.json";
/// Where builds are kept, unless `KATA_CACHE_DIR` says otherwise.
pub const CACHE: &str = "target/kata-cache";

/// What a statement can show.
const PICTURES: [&str; 5] = ["gif", "jpeg", "jpg", "png", "svg"];

/// A file or folder that belongs to the whole course, rather than to one kata.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    /// Where it is.
    pub path: &'static str,
    /// Who gets a copy.
    pub audience: Audience,
    /// Whether editing it could change a grade in the student's own checkout.
    pub shapes_grades: bool,
}

/// Who gets a copy of a part of the course.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Audience {
    /// A handout, and a course that `init` or `upgrade` writes.
    Everyone,
    /// Only such a course.
    Instructors,
    /// Neither.
    Nobody,
}

/// The parts of a course that are copied, or that grading uses.
pub const PARTS: [Part; 26] = [
    Part::grader(GRADER),
    Part::grader(MANIFEST),
    Part::grader("rust-toolchain.toml"),
    // A handout gets only those that its katas use.
    Part::settings(SUPPORT),
    Part::settings(".cargo"),
    Part::settings(".github"),
    Part::settings("rust-toolchain"),
    Part::handed_out(CARGO_CONFIG),
    Part::handed_out(".github/workflows/grade.yml"),
    Part::handed_out(".github/workflows/grader.sh"),
    Part::handed_out(".github/workflows/report.py"),
    Part::handed_out(".github/workflows/report.yml"),
    Part::handed_out(GIT_ATTRIBUTES),
    Part::handed_out(".gitignore"),
    Part::handed_out(LOCK_FILE),
    Part::handed_out("LICENSE"),
    Part::handed_out("docs/architecture.md"),
    Part::handed_out("docs/students.es.md"),
    Part::handed_out("docs/students.md"),
    Part::for_instructors(".ci/run"),
    Part::for_instructors(".github/workflows/checks.yml"),
    Part::for_instructors("CHANGELOG.md"),
    Part::for_instructors("CONTRIBUTING.md"),
    Part::for_instructors("docs"),
    Part::for_instructors(KEY_MANIFEST),
    Part::for_instructors(KEY_PROGRAM),
];

impl Part {
    const fn grader(path: &'static str) -> Self {
        Self {
            path,
            audience: Audience::Everyone,
            shapes_grades: true,
        }
    }

    /// Such a folder can also hold what is private, as credentials are.
    const fn settings(path: &'static str) -> Self {
        Self {
            path,
            audience: Audience::Nobody,
            shapes_grades: true,
        }
    }

    const fn for_instructors(path: &'static str) -> Self {
        Self {
            path,
            audience: Audience::Instructors,
            shapes_grades: false,
        }
    }

    const fn handed_out(path: &'static str) -> Self {
        Self {
            path,
            audience: Audience::Everyone,
            shapes_grades: false,
        }
    }
}

/// The folder of a kata's case files.
pub fn cases(kata: &str) -> String {
    format!("{CASES}/{kata}")
}

/// The folder of the files that a kata's `src/` starts as, if it has one.
pub fn starter(kata: &str) -> String {
    format!("{CASES}/{kata}/starter")
}

/// The folder with the rest of a kata's Cargo package, if it has one of its own.
pub fn package(kata: &str) -> String {
    format!("{CASES}/{kata}/{PACKAGE}")
}

/// The folder of a kata's crate.
pub fn kata_crate(kata: &str) -> String {
    format!("{CRATES}/{kata}")
}

/// The folder that a student's work is taken from.
pub fn sources(kata: &str) -> String {
    format!("{CRATES}/{kata}/src")
}

/// The file that a student's work starts in, unless the starter has none of this name.
pub fn root_file(kata: &str) -> String {
    format!("{CRATES}/{kata}/src/{ROOT_NAME}")
}

/// A kata's statement in English.
pub fn statement(kata: &str) -> String {
    format!("{CRATES}/{kata}/README.md")
}

/// A kata's `Cargo.toml`.
pub fn manifest(kata: &str) -> String {
    format!("{CRATES}/{kata}/Cargo.toml")
}

/// The file that makes `cargo test` run a kata's cases.
pub fn trials(kata: &str) -> String {
    format!("{CRATES}/{kata}/tests/cases.rs")
}

/// The files of a kata's crate that cargo would obey, and that grading never uses.
pub fn cargo_files(kata: &str) -> [String; 3] {
    [
        manifest(kata),
        format!("{CRATES}/{kata}/build.rs"),
        trials(kata),
    ]
}

/// A kata's name as Rust code spells it.
pub fn module(kata: &str) -> String {
    kata.replace('-', "_")
}

/// The folder of a kata's part of the answer key.
pub fn key(kata: &str) -> String {
    format!("{KEYS}/{}", module(kata))
}

/// The short solution that sets a golf kata's par.
pub fn golf(kata: &str) -> String {
    format!("{}/golf.rs", key(kata))
}

/// A kata's reference solution.
pub fn solution(kata: &str) -> String {
    format!("{}/solution.rs", key(kata))
}

/// The folder of a reference solution that has several files.
pub fn solution_folder(kata: &str) -> String {
    format!("{}/solution", key(kata))
}

/// The folder with a reference solution's files under the kata's `student_paths`.
pub fn solution_package(kata: &str) -> String {
    format!("{}/{PACKAGE}", key(kata))
}

/// The folder of a kata's known mistakes, a file each.
pub fn mistakes(kata: &str) -> String {
    format!("{}/mistakes", key(kata))
}

/// The module of a key that generates inputs.
pub fn key_module(kata: &str) -> String {
    format!("{}/mod.rs", key(kata))
}

/// What a checkout remembers of a kata, between commands.
#[derive(Debug, Clone, Copy)]
pub enum Record {
    /// The folder of the work that `reset` has replaced.
    Backups,
    /// The size of the shortest solution that has passed.
    Golf,
    /// How many hints have been shown.
    Hints,
    /// Which solution last passed.
    Passed,
    /// The digest of the stub last written to its `src/`.
    Stub,
}

/// Where that is kept.
pub fn record(record: Record, kata: &str) -> String {
    let folder = match record {
        Record::Backups => "backups",
        Record::Golf => "golf",
        Record::Hints => "hints",
        Record::Passed => "passed",
        Record::Stub => "stubs",
    };
    format!("{PRIVATE}/{folder}/{kata}")
}

/// The three folders that are a kata's alone.
pub fn kata_folders(kata: &str) -> [String; 3] {
    [cases(kata), kata_crate(kata), key(kata)]
}

/// The folder of one of the course's own crates.
pub fn support(name: &str) -> String {
    format!("{SUPPORT}/{name}")
}

/// Whether `folder` is the top of a course with its grader, though it may have no kata yet.
pub fn is_workspace(folder: &Path) -> bool {
    folder.join(CASES).is_dir() && folder.join(GRADER_CRATES).is_dir()
}

/// Whether `folder` is laid out like a copy of a course.
pub fn is_checkout(folder: &Path) -> bool {
    folder.join(CRATES).is_dir()
}

/// A kata's statement in one language.
#[derive(Debug, Clone, PartialEq)]
pub struct Statement {
    /// Such as `en` or `es`.
    pub language: String,
    /// Where it is.
    pub path: String,
}

impl Course {
    /// A kata's statements: `README.md` is in English, and `README.es.md` in Spanish.
    pub fn statements(&self, kata: &str) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        for name in self.file_names(&kata_crate(kata))? {
            let parts: Vec<&str> = name.split('.').collect();
            let language = match parts[..] {
                ["README", "md"] => "en",
                ["README", language, "md"] if is_a_language(language) => language,
                _ => continue,
            };
            statements.push(Statement {
                language: language.to_owned(),
                path: format!("{}/{name}", kata_crate(kata)),
            });
        }
        Ok(statements)
    }

    /// Whether a kata's key has a module, and so has to be compiled into the key's program.
    pub fn has_key_module(&self, kata: &str) -> bool {
        // Rust takes a module from either place.
        let beside_folder = format!("{}.rs", key(kata));
        self.path(&key_module(kata)).is_file() || self.path(&beside_folder).is_file()
    }

    /// The text of a statement.
    pub fn read_statement(&self, statement: &Statement) -> Result<String> {
        let path = &statement.path;
        files::read_saved(&self.path(path), path, files::MAX_TEXT_BYTES)
    }

    /// The files that make up a kata for its students, apart from their own sources and the
    /// working copy of its package.
    ///
    /// This lists what goes in, never what stays out, so that a stray solution cannot slip in.
    pub fn kata_files(&self, loaded: &Kata) -> Result<Vec<String>> {
        let kata = &loaded.spec.name;
        let mut paths = loaded.test_files();
        if loaded.groups.iter().any(|group| group.is_style()) {
            paths.extend(
                loaded
                    .spec
                    .style_configs
                    .iter()
                    .map(|config| config.path.clone()),
            );
        }
        for name in self.starter_files(kata)? {
            paths.push(format!("{}/{name}", starter(kata)));
        }
        for name in self.files_under(&package(kata))? {
            paths.push(format!("{}/{name}", package(kata)));
        }
        for name in self.file_names(&cases(kata))? {
            if is_yaml(&name) {
                paths.push(format!("{}/{name}", cases(kata)));
            }
        }
        let mut text = String::new();
        for statement in self.statements(kata)? {
            text += &String::from_utf8_lossy(&files::read(&self.path(&statement.path))?);
            paths.push(statement.path);
        }
        for name in self.file_names(&kata_crate(kata))? {
            if has_extension(&name, &PICTURES) && text.contains(&name) {
                paths.push(format!("{}/{name}", kata_crate(kata)));
            }
        }
        if loaded.spec.package.is_none() {
            paths.push(manifest(kata));
            paths.push(trials(kata));
        }
        Ok(paths)
    }

    fn file_names(&self, folder: &str) -> Result<Vec<String>> {
        let paths = files::list_visible(&self.path(folder))?;
        Ok(paths.iter().map(|path| files::name(path)).collect())
    }
}

/// Such as `es` or `pt-BR`, and unlike the `solution` of `README.solution.md`.
fn is_a_language(tag: &str) -> bool {
    tag.split(['-', '_'])
        .next()
        .is_some_and(|code| code.len() == 2)
}

/// Whether `path` is `folder`, or lies under it. The top is `""`.
pub fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty() || format!("{path}/").starts_with(&format!("{folder}/"))
}

/// Whether a file among a kata's cases is one that is loaded.
pub fn is_yaml(name: &str) -> bool {
    has_extension(name, &["yaml", "yml"])
}

/// Whether a file's name ends in one of the `extensions`, in any letter case.
pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    match name.rsplit_once('.') {
        Some((_, extension)) => extensions.contains(&extension.to_lowercase().as_str()),
        None => false,
    }
}
