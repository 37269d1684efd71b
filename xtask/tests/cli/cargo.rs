//! Runs cargo in a copy of the workspace. The answer key's tests share this file.
//!
//! Every test that uses it takes seconds, and so is left to `.ci/run`.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use kata_harness::support::files;

use crate::support::{Place, Ran, repository, run};

/// A build folder that all such tests share. One holds it at a time, and makes its copy
/// afterwards, so that cargo sees the copy's katas and key as newer than any build.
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
        backdate(&place.root.join("xtask"), &repository().join("xtask"));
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
        backdate(&place.root.join("xtask"), &repository().join("xtask"));
        let mut xtask = place.command(arguments);
        xtask.env("CARGO_TARGET_DIR", &self.target);
        run(&mut xtask, "")
    }
}

/// Gives each unchanged copy its original's time, so that one build of the grader serves all tests.
fn backdate(copy: &Path, original: &Path) {
    if copy.is_dir() {
        for inner in files::list(copy).unwrap() {
            backdate(&inner, &original.join(files::name(&inner)));
        }
    } else if original.is_file() && files::read(copy).ok() == files::read(original).ok() {
        let time = original.metadata().unwrap().modified().unwrap();
        let file = File::options().write(true).open(copy).unwrap();
        file.set_modified(time).unwrap();
    }
}
