//! A temporary copy of the repository, in which nothing has been built yet.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::support::files::{self, Scratch};
use serde_json::Value;

use crate::commands::{self, command};

/// One of the course's katas.
pub struct Kata {
    pub name: &'static str,
    /// A call that keeps its function from being left out of a bare program.
    pub call: &'static str,
}

pub const BISHOP: Kata = Kata {
    name: "bishop-pawn",
    call: r#"can_capture("A1", "C3")"#,
};

pub const KATAS: [Kata; 3] = [
    BISHOP,
    Kata {
        name: "unlock-patterns",
        call: "count_patterns_from('C', 2)",
    },
    Kata {
        name: "trigrid",
        call: r###"is_aligned("##")"###,
    },
];

/// What it takes to build and grade.
const PARTS: [&str; 6] = [
    ".cargo",
    "Cargo.lock",
    "Cargo.toml",
    "cases",
    "crates",
    "xtask",
];

pub struct Checkout {
    folder: Scratch,
}

impl Checkout {
    /// The files as they are now, committed or not.
    pub fn of_working_tree() -> Result<Self> {
        let folder = scratch()?;
        for part in PARTS {
            copy(&repository().join(part), &folder.path().join(part))?;
        }
        Ok(Self { folder })
    }

    /// The files of a commit, branch or tag.
    pub fn of_revision(revision: &str) -> Result<Self> {
        let folder = scratch()?;
        let mut git = command(&repository(), "git", "archive --output");
        git.arg(folder.path().join("revision.tar"));
        git.args(["--end-of-options", revision]).args(PARTS);
        commands::output(&mut git)?;
        commands::run(folder.path(), "tar", "-xf revision.tar")?;
        Ok(Self { folder })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn cargo(&self, arguments: &str) -> Result<()> {
        commands::run(self.root(), "cargo", arguments)
    }

    /// The program that `cargo xtask` starts. The first release had only one.
    pub fn student_program(&self) -> Result<PathBuf> {
        if !files::read_text(&self.root().join("Cargo.lock"))?.contains("xtask-student") {
            return self.instructor_program();
        }
        self.build("--package xtask-student")
    }

    /// The program that has every command.
    pub fn instructor_program(&self) -> Result<PathBuf> {
        self.build("--package xtask")
    }

    /// Builds one program, and returns its path.
    fn build(&self, options: &str) -> Result<PathBuf> {
        let arguments = format!("build --message-format=json {options}");
        let messages = commands::output(&mut command(self.root(), "cargo", &arguments))?;
        for line in messages.lines() {
            let message: Value = serde_json::from_str(line)?;
            if let Some(path) = message["executable"].as_str() {
                return Ok(PathBuf::from(path));
            }
        }
        anyhow::bail!("`cargo {arguments}` built no program")
    }

    /// A right solution that no cache has seen, as long as `version` is new.
    pub fn solution(&self, kata: &Kata, version: usize) -> Result<String> {
        let module = kata.name.replace('-', "_");
        let path = format!("crates/answer-key/src/katas/{module}/solution.rs");
        let reference = files::read_text(&self.root().join(path))?;
        Ok(format!("{reference}pub const V: u32 = {version};\n"))
    }

    /// Saves such a solution in the course at `course`.
    pub fn solve(&self, course: &Path, kata: &Kata, version: usize) -> Result<()> {
        let path = course.join(format!("crates/{}/src/lib.rs", kata.name));
        files::write(&path, self.solution(kata, version)?)?;
        Ok(())
    }
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A new temporary folder.
pub fn scratch() -> Result<Scratch> {
    Ok(Scratch::inside(&std::env::temp_dir())?)
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        files::write(to, files::read(from)?)?;
        return Ok(());
    }
    for path in files::list(from)? {
        copy(&path, &to.join(files::name(&path)))?;
    }
    Ok(())
}
