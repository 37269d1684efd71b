//! The kinds of exercise that cannot be graded, and the parts of one that are not.

use anyhow::{Result, bail, ensure};
use kata_harness::model::tokens::{self, TokenKind};
use kata_harness::support::files;

use super::exercise::{Exercise, Solution};
use super::groups::Group;
use super::scan::{self, Item};
use super::{Code, inline};

const MOVE_THE_TASK: &str =
    "move the task out of the tests, since a student's changes to them count for nothing";

/// Refuses what shows in the text alone.
pub fn check(exercise: &Exercise, solution: Option<&Solution>, groups: &[Group]) -> Result<()> {
    check_package(exercise)?;
    for group in groups {
        check_tests(&group.code, &group.origin)?;
    }
    for (name, code) in &exercise.sources.code {
        check_source(code, &exercise.shown(&exercise.sources.path_of(name)))?;
    }
    match solution {
        Some(solution) => check_solution(exercise, solution),
        None => check_unsolved(exercise, groups),
    }
}

fn check_package(exercise: &Exercise) -> Result<()> {
    let has_build_script = match exercise.manifest.get("package", "build") {
        Some(build) => build.as_bool() != Some(false),
        None => exercise.path.join("build.rs").is_file(),
    };
    ensure!(
        !has_build_script,
        "it has a build script, and grading runs none\nhelp: put what it makes into src/, and remove it"
    );
    ensure!(
        exercise.manifest.get("lib", "proc-macro") != Some(&true.into()),
        "it is a procedural macro, and grading builds plain libraries\nhelp: leave this exercise out"
    );
    Ok(())
}

fn check_tests(code: &str, file: &str) -> Result<()> {
    let tokens = tokens::meaningful(code);
    for at in 0..tokens.len() {
        if let Some(item) = Item::at(&tokens[at..])
            && item.is_test()
            && item.body.iter().take(2).any(|token| token.text == "async")
        {
            bail!(
                "{file} has the async test `{}`\nhelp: write it as a plain #[test] that runs the future to its end",
                item.name()
            );
        }
    }
    ensure!(
        !scan::contains(code, &["[", "global_allocator", "]"]),
        "{file} has its own allocator, and the grader's counts the memory\nhelp: remove the tests that need it"
    );
    ensure!(
        !scan::contains(code, &["env", "!"]),
        "{file} asks cargo for a path or a program, with `env!`\nhelp: let the tests call the crate's functions"
    );
    check_includes(code, file)
}

fn check_source(code: &str, file: &str) -> Result<()> {
    ensure!(
        !scan::contains(code, &["unsafe"]),
        "{file} uses `unsafe`, which a kata's solution must not\nhelp: write it in safe Rust, or leave this exercise out"
    );
    check_includes(code, file)
}

fn check_includes(code: &str, file: &str) -> Result<()> {
    for name in ["include", "include_str", "include_bytes"] {
        ensure!(
            !scan::contains(code, &[name, "!"]),
            "{file} needs a data file, with `{name}!`\nhelp: write the data into the code"
        );
    }
    Ok(())
}

fn check_solution(exercise: &Exercise, solution: &Solution) -> Result<()> {
    for code in solution.sources.code.values() {
        check_source(&inline::split(code).rest, "its solution")?;
    }
    ensure!(
        solution.sources.programs.len() <= exercise.sources.programs.len(),
        "its solution has more crates than it starts with, and a kata is one\nhelp: leave this exercise out"
    );
    if changes_code(&exercise.sources.code, &solution.sources.code) {
        return Ok(());
    }
    check_same_tests(exercise, solution)?;
    bail!(
        "its solution is the same code as its starter, which never earns points\n\
         help: leave it out, or give it a task in its library's code"
    )
}

/// Whether the solution differs from the starter outside their tests.
fn changes_code(starter: &Code, solution: &Code) -> bool {
    solution.iter().any(|(name, code)| match starter.get(name) {
        Some(start) => !tokens::same_code(&inline::split(start).rest, &inline::split(code).rest),
        None => true,
    })
}

/// Without a solution to try, these are the signs that none could pass.
fn check_unsolved(exercise: &Exercise, groups: &[Group]) -> Result<()> {
    for group in groups {
        ensure!(
            !scan::contains(&group.code, &["todo", "!"]),
            "the student edits the tests: those in {} have a `todo!()`\nhelp: {MOVE_THE_TASK}",
            group.origin
        );
    }
    check_data_files(exercise, groups)
}

/// Refuses an exercise whose solution has other tests. One that has none has not edited them.
pub fn check_same_tests(exercise: &Exercise, solution: &Solution) -> Result<()> {
    let mut edited = Vec::new();
    for (name, code) in &solution.sources.code {
        let theirs = test_code(code);
        if let Some(start) = exercise.sources.code.get(name)
            && !theirs.is_empty()
            && !test_code(start).is_empty()
            && !tokens::same_code(&test_code(start), &theirs)
        {
            edited.push(exercise.shown(&exercise.sources.path_of(name)));
        }
    }
    for path in exercise.test_files()? {
        let name = exercise.shown(&path);
        let read = files::read_code;
        if let Ok(theirs) = read(&solution.manifest.folder.join(&name))
            && !tokens::same_code(&read(&path)?, &theirs)
        {
            edited.push(name);
        }
    }
    ensure!(
        edited.is_empty(),
        "the student edits the tests: its solution has other ones in {}\nhelp: {MOVE_THE_TASK}",
        edited.join(", ")
    );
    Ok(())
}

fn test_code(code: &str) -> String {
    let items = inline::split(code).for_tests.into_values().flatten();
    items.collect()
}

/// Refuses an exercise whose code spells out the path of one of its files.
pub fn check_data_files(exercise: &Exercise, groups: &[Group]) -> Result<()> {
    let tests = groups.iter().map(|group| &group.code);
    for code in tests.chain(exercise.sources.code.values()) {
        for token in tokens::meaningful(code) {
            let text = token.text.trim_matches('"');
            let is_data = token.kind == TokenKind::Literal
                && !text.starts_with('/')
                && !text.ends_with(".rs")
                && exercise.folder().join(text).is_file();
            ensure!(
                !is_data,
                "it reads the data file {text}, and tests run in an empty folder\nhelp: write the data into the code"
            );
        }
    }
    Ok(())
}

/// What the exercise's sources have that the kata will not.
pub fn left_out(exercise: &Exercise) -> Vec<String> {
    let mut notes = Vec::new();
    for (name, code) in &exercise.sources.code {
        let file = exercise.shown(&exercise.sources.path_of(name));
        if has_doctests(code) {
            notes.push(format!("left out: the doctests in {file}"));
        }
        if scan::contains(&inline::split(code).rest, &["#", "[", "test", "]"]) {
            notes.push(format!(
                "left out: the tests that are within a macro or a function in {file}"
            ));
        }
    }
    for name in &exercise.sources.programs {
        let file = exercise.shown(&exercise.sources.root.with_file_name(name));
        notes.push(format!(
            "left out: the program {file}, with any tests in it"
        ));
    }
    notes
}

fn has_doctests(code: &str) -> bool {
    let mut is_in_a_block = false;
    for line in code.lines().map(str::trim) {
        let text = line.strip_prefix("///").or(line.strip_prefix("//!"));
        let Some(language) = text.and_then(|text| text.trim().strip_prefix("```")) else {
            continue;
        };
        let kinds = ["rust", "should_panic", "compile_fail", "no_run"];
        let is_rust = language.is_empty() || kinds.iter().any(|kind| language.starts_with(kind));
        if is_rust && !is_in_a_block {
            return true;
        }
        is_in_a_block = !is_in_a_block;
    }
    false
}
