//! Why an exercise cannot be a kata, where grading it does not say so by itself.

use anyhow::{Result, bail, ensure};
use kata_harness::grading::report::KataReport;
use kata_harness::model::items;
use kata_harness::model::tokens;
use kata_harness::model::verdict::Verdict;
use kata_harness::support::files::{self, Files};
use kata_harness::support::text::splice;

use super::draft::Draft;
use super::exercise::Version;
use super::groups::Check;
use super::package::Package;

const MOVE_THE_TASK: &str =
    "move the task out of the tests, since a student's changes to them count for nothing";

/// Whether the starter or the solution has `unsafe` outside its tests.
pub fn needs_unsafe(package: &Package) -> bool {
    let all = package
        .starter
        .iter()
        .chain(package.solution.iter().flatten());
    let mut sources = all.filter(|(name, _)| name.ends_with(".rs"));
    sources.any(|(_, code)| {
        let code = split(&String::from_utf8_lossy(code)).0;
        ["unsafe", "no_mangle", "global_asm"]
            .iter()
            .any(|word| contains(&code, &[word]))
    })
}

/// Refuses a draft whose groups could give no true mark, and notes what they leave out.
pub fn check_groups(draft: &mut Draft) -> Result<()> {
    let mut documented = Vec::new();
    for (name, code) in draft
        .package
        .starter
        .iter()
        .filter(|(name, _)| name.ends_with(".rs"))
    {
        let code = String::from_utf8_lossy(code);
        documented.extend(has_doctests(&code).then_some(name.as_str()));
        let is_copied = draft.groups.iter().any(|group| group.origin == *name);
        if contains(&split(&code).0, &["#", "[", "test", "]"]) && !is_copied {
            draft.notes.push(format!(
                "left out: the tests that a macro makes in {name}, outside any module of tests"
            ));
        }
    }
    // Cargo runs the doctests of a library alone.
    let manifest = String::from_utf8_lossy(&draft.package.own["Cargo.toml"]);
    if !documented.is_empty()
        && draft.package.starter.contains_key("src/lib.rs")
        && !manifest.contains("autolib = false")
    {
        let files = documented.join(", ");
        ensure!(
            !draft.only_builds(),
            "it has only doctests, in {files}, and those are not graded\nhelp: write them as #[test] functions"
        );
        draft
            .notes
            .push(format!("left out: the doctests in {files}"));
    }
    ensure!(
        !draft.groups.is_empty(),
        "`cargo test` has nothing to run in it\nhelp: add a test"
    );

    // Without a solution to try, this is the sign that none could pass.
    for group in draft
        .groups
        .iter()
        .filter(|_| draft.package.solution.is_none())
    {
        let mut sources = group.tests.iter().map(|test| test.source.join("\n"));
        ensure!(
            !(matches!(group.check, Check::Tests { .. })
                && sources.any(|code| contains(&code, &["todo", "!"]))),
            "the student edits the tests: those in {} have a `todo!()`\nhelp: {MOVE_THE_TASK}",
            group.origin
        );
    }
    Ok(())
}

/// The reason to refuse a draft that any edit would earn all the points of.
pub fn starter_fails_nothing(draft: &Draft) -> String {
    let what = if draft.only_builds() {
        "it has no tests, and builds as it is"
    } else {
        "it passes every test as it is"
    };
    format!(
        "its starter fails nothing: {what}\n\
         help: add a test that the starter fails; or, if this is the solution, name the starter with --starter"
    )
}

/// An `#[ignore]` can mean "never run this", but grading runs every test.
pub fn check_ignored_tests(draft: &Draft, report: &KataReport) -> Result<()> {
    let tests = draft
        .groups
        .iter()
        .zip(&report.groups)
        .flat_map(|(group, result)| group.tests.iter().zip(&result.cases));
    let failed: Vec<_> = tests
        .filter(|(_, case)| case.verdict != Verdict::Passed)
        .collect();
    if let Some((test, _)) = failed.first()
        && failed.iter().all(|(test, _)| test.is_ignored)
        && failed.len() < report.cases().count()
    {
        bail!(
            "its solution fails `{}`, and grading runs a test even if it has #[ignore]\n\
             help: remove that test if it is never to run, or correct the solution",
            test.name
        );
    }
    Ok(())
}

/// Refuses an exercise whose solution has other tests. One that has none has not edited them.
pub fn check_same_tests(exercise: &Version, solution: &Version) -> Result<()> {
    let is_rust = |name: &str| name.ends_with(".rs");
    let (ours, theirs): (Files, Files) =
        (exercise.contents(&is_rust)?, solution.contents(&is_rust)?);
    let test_code = |name: &str, code: &[u8]| {
        let code = String::from_utf8_lossy(code).into_owned();
        if name.starts_with("tests/") {
            code
        } else {
            split(&code).1
        }
    };
    let mut edited = Vec::new();
    for (name, start) in &ours {
        let start = test_code(name, start);
        let solved = theirs
            .get(name)
            .map(|code| test_code(name, code))
            .unwrap_or_default();
        if !start.is_empty() && !solved.is_empty() && !tokens::same_code(&start, &solved) {
            let mut files = exercise.files.iter().filter(|(own, _)| own == name);
            edited.extend(files.next().map(|(_, path)| files::name(path)));
        }
    }
    ensure!(
        edited.is_empty(),
        "the student edits the tests: its solution has other ones in {}\nhelp: {MOVE_THE_TASK}",
        edited.join(", ")
    );
    Ok(())
}

/// A source file without its inline tests, and those tests.
fn split(code: &str) -> (String, String) {
    let all = items::all(code);
    let tests = items::inline_tests(&all);
    let cuts = tests.iter().map(|item| (item.bytes.clone(), String::new()));
    let texts = tests.iter().map(|item| &code[item.bytes.clone()]);
    (splice(code, cuts), texts.collect())
}

/// Whether the code has these tokens in a row, outside comments and strings.
fn contains(code: &str, texts: &[&str]) -> bool {
    let tokens = tokens::meaningful(code);
    let mut rows = tokens.windows(texts.len());
    rows.any(|row| row.iter().map(|token| token.text).eq(texts.iter().copied()))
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
