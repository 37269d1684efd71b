//! What a solution costs without any grader.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::support::files::{self, Scratch};

use crate::checkout::{Kata, scratch};
use crate::commands::{self, command};

const MANIFEST: &str = "[package]\nname = 'plain'\nedition = '2024'";

pub struct Baseline {
    folder: Scratch,
    /// The compiler itself. Going through rustup's stand-in would flatter our ratios.
    rustc: PathBuf,
}

impl Baseline {
    pub fn new() -> Result<Self> {
        let folder = scratch()?;
        let sysroot = commands::output(&mut command(folder.path(), "rustc", "--print sysroot"))?;
        let rustc = Path::new(sysroot.trim()).join("bin/rustc");

        files::write(&folder.path().join("inline/Cargo.toml"), MANIFEST)?;
        files::write(&folder.path().join("apart/Cargo.toml"), MANIFEST)?;
        let tests = format!("use plain::*;\n{}", bishop_tests());
        files::write(&folder.path().join("apart/tests/cases.rs"), tests)?;
        Ok(Self { folder, rustc })
    }

    /// Compiles a solution with a one-line `main`, and runs nothing.
    pub fn bare_rustc(&self, kata: &Kata, solution: &str) -> Result<()> {
        let call = kata.call;
        let code = format!("{solution}fn main() {{ println!(\"{{}}\", {call}); }}");
        files::write(&self.folder.path().join("bare.rs"), code)?;
        commands::run(self.folder.path(), &self.rustc, "--edition=2024 bare.rs")
    }

    /// `cargo test` on a solution to bishop-pawn, with the tests in `tests/`.
    pub fn tests_apart(&self, solution: &str) -> Result<()> {
        self.cargo_test("apart", solution)
    }

    /// The same, with the tests inside `lib.rs`.
    pub fn tests_inline(&self, solution: &str) -> Result<()> {
        self.cargo_test("inline", &format!("{solution}{}", bishop_tests()))
    }

    fn cargo_test(&self, package: &str, code: &str) -> Result<()> {
        let package = self.folder.path().join(package);
        files::write(&package.join("src/lib.rs"), code)?;
        commands::run(&package, "cargo", "test")
    }
}

/// Eight ordinary tests.
fn bishop_tests() -> String {
    let mut tests = String::new();
    for rank in 1..=8 {
        let call = format!("can_capture(\"A1\", \"B{rank}\")");
        let expected = rank == 2;
        tests += &format!("#[test] fn t{rank}() {{ assert_eq!({call}, {expected}); }}\n");
    }
    tests
}
