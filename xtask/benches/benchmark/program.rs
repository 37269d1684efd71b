//! A program with 100 cases, beside a warm `cargo build` and a shell loop that runs it on them.

use anyhow::Result;
use kata_harness::support::files;

use crate::checkout::{Checkout, scratch};
use crate::commands::{self, command};
use crate::measure::{measure, median};
use crate::rows::ROUNDS;

const CASES: usize = 100;
const SOLUTION: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", text.split_whitespace().count());
}
";
/// It compares with the shell's own commands, so only the program is started.
const SCRIPT: &str = r#"cargo build --quiet || exit
for input in cases/*.in; do
    read -r expected <"$input.out"
    [ "$(target/debug/words <"$input")" = "$expected" ] || exit
done"#;

pub fn run(checkout: &Checkout) -> Result<()> {
    let course = checkout.root().join("program");
    let package = scratch()?;
    let package = package.path();
    let mut group = "points: 100\nprogram: words\ncases:\n".to_owned();
    for count in 1..=CASES {
        let input = "word ".repeat(count);
        group += &format!("- {{ name: n{count}, stdin: '{input}', stdout: '{count}' }}\n");
        files::write(&package.join(format!("cases/{count}.in")), input)?;
        files::write(
            &package.join(format!("cases/{count}.in.out")),
            format!("{count}\n"),
        )?;
    }
    files::write(&course.join("cases/words/all.yaml"), group)?;
    files::write(&course.join("cases/words/kata.yaml"), "title: Words")?;
    files::write(&course.join("cases/words/starter/main.rs"), "fn main() {}")?;
    files::write(
        &package.join("Cargo.toml"),
        "[package]\nname = 'words'\nedition = '2024'",
    )?;

    let mut grade = command(checkout.root(), "cargo", "xtask grade words --course");
    grade.arg(&course);
    let mut by_hand = command(package, "sh", "-c");
    by_hand.arg(SCRIPT);
    let (mut graded, mut looped) = (Vec::new(), Vec::new());
    for round in 0..=ROUNDS {
        let code = format!("{SOLUTION}pub const V: usize = {round};\n");
        files::write(&course.join("crates/words/src/main.rs"), &code)?;
        graded.push(measure(|| commands::output(&mut grade).map(drop))?.wall_seconds);
        files::write(&package.join("src/main.rs"), &code)?;
        looped.push(measure(|| commands::output(&mut by_hand).map(drop))?.wall_seconds);
    }
    // The first round only warms things up.
    let graded = median(graded.split_off(1)) * 1000.0;
    let looped = median(looped.split_off(1)) * 1000.0;
    println!("edit to verdict on {CASES} cases, medians of {ROUNDS} interleaved rounds:");
    println!(
        "`cargo build` and a loop {looped:6.1} ms, `grade` {graded:6.1} ms  {:.2}x",
        graded / looped
    );
    Ok(())
}
