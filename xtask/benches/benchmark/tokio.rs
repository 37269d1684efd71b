//! A class on a kata whose ten tests need tokio, beside plain `cargo test` on the same package.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::support::files;

use crate::checkout::{Checkout, copy, scratch};
use crate::commands::{self, command};
use crate::measure::measure;

const STUDENTS: usize = 50;
/// How many edits plain `cargo test` gets, both before the class and after it.
const EDITS: usize = 10;
const MANIFEST: &str = "[package]
name = 'doubler'
version = '0.1.0'
edition = '2024'

[dependencies]
tokio = { version = '1', features = ['full'] }
";

pub fn run(checkout: &Checkout) -> Result<()> {
    let folder = scratch()?;
    let [package, course, forks] =
        ["package", "course", "forks"].map(|name| folder.path().join(name));
    write_package(&package)?;
    commands::run(&package, "cargo", "fetch")?;
    files::write(&package.join("src/lib.rs"), solution(0))?;
    write_course(&course, &package)?;
    for student in 0..STUDENTS {
        let path = format!("{student}/crates/doubler/src/lib.rs");
        files::write(&forks.join(path), solution(student))?;
    }
    let cold = measure(|| commands::run(&package, "cargo", "test"))?.cpu_seconds()?;

    let program = checkout.instructor_program()?;
    let grader = |arguments: &str| {
        let mut grader = command(&course, &program, arguments);
        grader.env("KATA_CACHE_DIR", folder.path().join("cache"));
        measure(|| commands::output(&mut grader).map(drop))?.cpu_seconds()
    };
    let once = grader("ci prepare")?;
    let before = warm_cargo_test(&package, STUDENTS)?;
    let each = grader("class ../forks --out ../out")? / STUDENTS as f64;
    let warm = f64::midpoint(before, warm_cargo_test(&package, STUDENTS + EDITS)?);

    let gradebook = files::read_text(&folder.path().join("out/gradebook.csv"))?;
    ensure!(
        gradebook.matches(",100,100,").count() == STUDENTS,
        "not everyone got full marks"
    );
    println!("cold `cargo test`              {cold:6.2} CPU s");
    println!(
        "the crates, once for a class   {once:6.2} CPU s  {:.2}x",
        once / cold
    );
    println!("edit and warm `cargo test`     {warm:6.2} CPU s");
    println!(
        "each of {STUDENTS} students            {each:6.2} CPU s  {:.2}x",
        each / warm
    );
    Ok(())
}

fn solution(version: usize) -> String {
    format!(
        "pub async fn double(number: u32) -> u32 {{
            tokio::spawn(async move {{ number * 2 }}).await.unwrap()
        }}
        pub const V: usize = {version};\n"
    )
}

fn write_package(root: &Path) -> Result<()> {
    let mut tests = String::new();
    for number in 1..=10 {
        tests += &format!(
            "#[tokio::test] async fn t{number}() {{
                assert_eq!(doubler::double({number}).await, {number} * 2);
            }}\n"
        );
    }
    files::write(&root.join("Cargo.toml"), MANIFEST)?;
    files::write(&root.join("tests/all.rs"), tests)?;
    files::write(&root.join("src/lib.rs"), "")?;
    Ok(())
}

fn write_course(root: &Path, package: &Path) -> Result<()> {
    let cases = root.join("cases/doubler");
    write_package(&cases.join("package"))?;
    std::fs::rename(cases.join("package/src"), cases.join("starter"))?;
    files::write(&cases.join("kata.yaml"), "title: Doubler")?;
    files::write(
        &cases.join("all.yaml"),
        "points: 100\ntests: package/tests/all.rs",
    )?;
    copy(&package.join("Cargo.lock"), &root.join("Cargo.lock"))
}

/// The mean CPU seconds of an edit and `cargo test`.
fn warm_cargo_test(package: &Path, first_version: usize) -> Result<f64> {
    let cost = measure(|| {
        for version in first_version..first_version + EDITS {
            files::write(&package.join("src/lib.rs"), solution(version))?;
            commands::run(package, "cargo", "test")?;
        }
        Ok(())
    })?;
    Ok(cost.cpu_seconds()? / EDITS as f64)
}
