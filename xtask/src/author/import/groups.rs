//! Gathers an exercise's tests into groups, and names those that are left out.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_harness::course::layout;
use kata_harness::model::tokens::{self, Token, TokenKind};
use kata_harness::support::files;

use super::exercise::{Exercise, tidy};
use super::inline;
use super::modules::{self, Folders};
use super::scan::{self, Item};

/// What a kata is worth.
pub const POINTS: usize = 100;

/// One file of tests.
pub struct Group {
    /// What its files in the kata are called.
    pub name: String,
    /// The exercise's file that the tests were in.
    pub origin: String,
    pub code: String,
    /// The starter's file that it is a child module of.
    pub inside: Option<String>,
    /// How many tests it has, once they have been listed.
    pub tests: usize,
}

/// Every file of test code, even one without a test that runs.
pub fn gather(exercise: &Exercise, kata: &str) -> Result<Vec<Group>> {
    let mut found = Vec::new();
    // These files are part of another's tests, as `tests/common.rs` can be.
    let mut parts: HashSet<PathBuf> = HashSet::new();
    for (name, code) in &exercise.sources.code {
        let path = exercise.sources.path_of(name);
        for (scope, items) in inline::split(code).for_tests {
            let mut folders = Folders::of(&path, name == layout::ROOT_NAME);
            for module in &scope {
                folders = folders.within(module);
            }
            let whole = modules::write_out(&items.join("\n\n"), &folders)?;
            parts.extend(whole.parts);
            let group = Group {
                name: inline_name(name),
                origin: exercise.shown(&path),
                code: inline::as_child_module(&whole.code, &scope),
                inside: Some(name.clone()),
                tests: 0,
            };
            found.push((path.clone(), group));
        }
    }
    for path in exercise.test_files()? {
        let whole = modules::write_out(&files::read_code(&path)?, &Folders::of(&path, true))?;
        parts.extend(whole.parts);
        let origin = exercise.shown(&path);
        let stem = origin.trim_end_matches("/main.rs").trim_end_matches(".rs");
        let group = Group {
            name: tidy(stem.trim_start_matches("tests/")),
            code: rename_crate(&whole.code, &exercise.crate_name, &layout::module(kata)),
            origin,
            inside: None,
            tests: 0,
        };
        found.push((path, group));
    }
    found.retain(|(path, _)| !parts.contains(path));
    Ok(found.into_iter().map(|(_, group)| group).collect())
}

fn inline_name(file: &str) -> String {
    if file == layout::ROOT_NAME {
        return "unit".to_owned();
    }
    tidy(&format!("unit-{}", file.trim_end_matches(".rs")))
}

/// Keeps the groups that have a test to run, each under a name of its own.
pub fn keep_runnable(all: Vec<Group>, notes: &mut Vec<String>) -> Result<Vec<Group>> {
    let mut kept: Vec<Group> = Vec::new();
    for mut group in all {
        let survey = Survey::of(&group.code);
        let origin = &group.origin;
        for (feature, names) in &survey.behind_features {
            let names = Vec::from_iter(names.iter().cloned()).join(", ");
            notes.push(format!(
                "left out: behind the feature `{feature}` in {origin}: {names}"
            ));
        }
        if !survey.has_tests {
            if survey.behind_features.is_empty() {
                notes.push(format!(
                    "left out: the test code in {origin}, which has no #[test]"
                ));
            }
            continue;
        }
        ensure!(
            kept.len() < POINTS,
            "it has more than {POINTS} files of tests\nhelp: join some, so that each can earn a point"
        );
        if group.name.is_empty() {
            group.name = "tests".to_owned();
        }
        while kept.iter().any(|other| other.name == group.name) {
            group.name += &format!("-{}", kept.len() + 1);
        }
        kept.push(group);
    }
    Ok(kept)
}

/// Which of a file's tests are compiled when no feature is on.
#[derive(Default)]
struct Survey {
    has_tests: bool,
    /// The names of the tests, modules and macro calls that need each feature.
    behind_features: BTreeMap<String, BTreeSet<String>>,
}

impl Survey {
    fn of(code: &str) -> Self {
        let tokens = tokens::meaningful(code);
        let mut survey = Self::default();
        let mut at = 0;
        while at < tokens.len() {
            let rest = &tokens[at..];
            at += 1;
            if scan::starts_with(rest, &["#", "!", "[", "cfg"]) {
                let end = 2 + tokens::bracketed(&rest[2..]);
                if let Some(feature) = scan::needed_feature(&scan::joined(&rest[3..end])) {
                    let length = rest_of_the_module(rest);
                    for name in test_names(&rest[..length]) {
                        survey.leave_out(feature, name);
                    }
                    at += length - 1;
                }
            } else if let Some(item) = Item::at(rest) {
                let Some(feature) = item.feature() else {
                    survey.has_tests |= item.is_test();
                    at += item.length - item.body.len();
                    continue;
                };
                let is_a_macro_call = item.body.get(1).is_some_and(|token| token.text == "!");
                if item.is_test() || item.module().is_some() || is_a_macro_call {
                    survey.leave_out(feature, item.name());
                }
                at += item.length - 1;
            }
        }
        survey
    }

    fn leave_out(&mut self, feature: &str, name: &str) {
        let names = self.behind_features.entry(feature.to_owned());
        names.or_default().insert(name.to_owned());
    }
}

/// How many tokens there are before the brace that ends their module.
fn rest_of_the_module(tokens: &[Token]) -> usize {
    let mut at = 0;
    while tokens.get(at).is_some_and(|token| token.text != "}") {
        at += tokens::bracketed(&tokens[at..]);
    }
    at
}

fn test_names<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a str> {
    let items = (0..tokens.len()).filter_map(|at| Item::at(&tokens[at..]));
    let tests = items.filter(Item::is_test);
    tests.map(|test| test.name()).collect()
}

/// Tests know the student's crate by the kata's name, so each path that starts with `old` changes.
fn rename_crate(code: &str, old: &str, new: &str) -> String {
    let tokens = tokens::meaningful(code);
    let mut result = String::new();
    let mut copied = 0;
    for (at, token) in tokens.iter().enumerate() {
        if token.text == old && names_a_crate(&tokens[..at], &tokens[at + 1..]) {
            result += &code[copied..token.start];
            result += new;
            copied = token.end();
        }
    }
    result + &code[copied..]
}

fn names_a_crate(before: &[Token], after: &[Token]) -> bool {
    let is_in_a_path = match before {
        [.., last] if matches!(last.text, "use" | "crate") => return true,
        [.., last] if last.text == "." => true,
        [.., word, first, second] if first.text == ":" && second.text == ":" => {
            word.kind == TokenKind::Word && word.end() == first.start
        }
        _ => false,
    };
    let starts_a_path = scan::starts_with(after, &[":", ":"]);
    starts_a_path && !is_in_a_path && !scan::starts_with(after, &[":", ":", "<"])
}

/// Each group's points: one, and a share of the rest by its number of tests.
pub fn share_points(groups: &[Group]) -> Vec<usize> {
    let all_tests: usize = groups.iter().map(|group| group.tests).sum();
    let to_share = POINTS - groups.len();
    let mut points = Vec::new();
    let mut tests_so_far = 0;
    let mut shared_so_far = 0;
    // Rounding the running total, rather than each share, loses no point.
    for group in groups {
        tests_so_far += group.tests;
        let shared = (to_share * tests_so_far + all_tests / 2) / all_tests.max(1);
        points.push(1 + shared - shared_so_far);
        shared_so_far = shared;
    }
    points
}
