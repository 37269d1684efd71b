//! Learns which tests a file has, from the file alone.

use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::RULES;
use super::glue::{Glue, conditions};
use crate::course::{Spec, TestFile};
use crate::model::tokens;
use crate::solution::compile::diagnostics::{Diagnostic, Position};
use crate::solution::compile::flags::Step;
use crate::solution::compile::rustc::error_on_good_code;
use crate::solution::compile::{Builder, load, save};
use crate::support::digest::Digest;
use crate::support::error::{Error, Problem, Result};
use crate::support::files;

/// Starts each error in which our attribute describes a test.
const SIGN: &str = "kata-test";

/// One `#[test]` function.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Test {
    /// What a worker knows it by.
    pub id: String,
    /// Its path in its file, such as `parsing::empty`.
    pub name: String,
    /// With `#[should_panic]`, what the message must contain.
    pub should_panic: Option<String>,
    /// From its name to the end of its body. If a macro made it, the two can be far apart.
    pub(super) span: Range<Position>,
    /// Where its attribute is, or else the call of the macro that made it.
    pub(super) origin: Position,
    /// Every name that it uses.
    pub(super) words: Vec<String>,
}

impl Test {
    /// The lines of the file that it is written on.
    pub fn lines(&self) -> Range<u32> {
        self.span.start.line..self.span.end.line.max(self.span.start.line) + 1
    }
}

impl Builder {
    /// Every test in a file, in its order. A file that has none is the author's error.
    pub fn list_tests(&self, spec: &Spec, file: &TestFile) -> Result<Vec<Test>> {
        let builder = self.with_crates(spec)?;
        let scratch = self.scratch()?;
        let folder = scratch.path();
        let make = || {
            check_attributes(file)?;
            let glue = Glue::new(&spec.name, file, &Digest::of([""]));
            self.fetch_attribute(folder)?;
            files::write(&folder.join(&glue.path), glue.marked_code())?;
            files::write(&folder.join("task"), "list")?;
            let finished = builder.rustc_with(
                Step::ListTests,
                &glue.path,
                folder,
                &[glue.attribute_flag()],
            )?;
            let mut errors = Diagnostic::parse_all(&finished.output);
            errors.retain(Diagnostic::blames_code);
            let is_unexplained = errors.is_empty() && !finished.succeeded();
            if is_unexplained || finished.status.is_none() {
                return Err(error_on_good_code(&finished));
            }
            builder.check_crates_macros(file, &glue, folder, &errors)?;
            save(
                &read_errors(&errors, file, &glue)?,
                folder.join("tests.json"),
            )
        };
        let key = Digest::of([
            self.recipe()?.as_str(),
            RULES.as_str(),
            &builder.crates_key(),
            &file.code,
        ]);
        let tests: Vec<Test> =
            load(
                &self
                    .cache
                    .fetch("listing", &key, folder, &self.cancel, make)?,
            )?;

        for start in &file.only {
            if !tests.iter().any(|test| test.name.starts_with(start)) {
                let some: Vec<&str> = tests
                    .iter()
                    .take(5)
                    .map(|test| test.name.as_str())
                    .collect();
                let help = format!(
                    "in `only`, write how names start, such as: {}",
                    some.join(", ")
                );
                return Err(problem(
                    file,
                    format!("no test's name starts with `{start}`"),
                    help,
                ));
            }
        }
        Ok(tests)
    }

    /// A `#[test]` in a crate's macro is not in the file, where we would have replaced it. It shows
    /// when the file is listed again with our attribute in scope everywhere.
    fn check_crates_macros(
        &self,
        file: &TestFile,
        glue: &Glue,
        folder: &Path,
        listed: &[Diagnostic],
    ) -> Result<()> {
        if self.crates.is_none() {
            return Ok(());
        }
        let import = format!("\n#[macro_use] extern crate {}_attribute;", glue.runtime);
        files::write(&folder.join(&glue.path), glue.marked_code() + &import)?;
        let flags = [glue.attribute_flag()];
        let finished = self.rustc_with(Step::ListTests, &glue.path, folder, &flags)?;
        let count = |said: &[Diagnostic]| {
            let ours = said.iter().filter(|error| error.message.starts_with(SIGN));
            ours.count()
        };
        if count(&Diagnostic::parse_all(&finished.output)) > count(listed) {
            let what = "a crate's macro makes a test that cannot be graded";
            let help = "copy that macro into this file, or write plain `#[test]` functions";
            return Err(problem(file, what, help));
        }
        Ok(())
    }
}

fn problem(file: &TestFile, what: impl Into<String>, help: impl Into<String>) -> Error {
    Error::Problems(vec![Problem::new(what, help).at(&file.path)])
}

/// Another crate's attribute makes a test that ours never sees, and that must not go unnoticed.
fn check_attributes(file: &TestFile) -> Result<()> {
    let tokens = tokens::meaningful(&file.code);
    let in_a_condition = conditions(&tokens);
    for (index, pair) in tokens.windows(2).enumerate() {
        if pair[0].text != "#" || pair[1].text != "[" {
            continue;
        }
        let path = tokens[index + 2..]
            .iter()
            .take_while(|token| !matches!(token.text, "]" | "(" | "="));
        let path: String = path.map(|token| token.text).collect();
        let mut attribute = (index..tokens.len()).take_while(|&at| tokens[at].text != "]");
        let is_conditional = path == "cfg_attr"
            && attribute.any(|at| {
                tokens[at].text == "test" && tokens[at - 1].text == "," && !in_a_condition[at]
            });
        let is_foreign = path != "test" && (path.contains("test") || path == "quickcheck");
        if is_conditional || is_foreign {
            let what = format!("`#[{path}]` makes a test that cannot be graded");
            return Err(problem(
                file,
                what,
                "write it as a plain `#[test]` function",
            ));
        }
    }
    Ok(())
}

/// Without the solution there are many errors. Only ours, and those about the file itself, count.
fn read_errors(errors: &[Diagnostic], file: &TestFile, glue: &Glue) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    for error in errors {
        let said = || glue.without_traces(error.rendered.trim_end());
        let origin = error.places_in(&glue.path).last().map(|place| place.start);
        if let Some(test) = read_test(&error.message, origin) {
            tests.push(test);
        } else if error.message.starts_with(SIGN) {
            let line = error
                .places_in(&glue.path)
                .first()
                .map_or(1, |place| place.start.line);
            let what = format!("the test at line {line} is not a plain function");
            return Err(problem(
                file,
                what,
                "write it without `async`, parameters or generics",
            ));
        } else if error.is("E0583")
            || error
                .failed_macro()
                .is_some_and(|name| name.starts_with("include"))
        {
            let what = format!("it needs another file\n{}", said());
            return Err(problem(
                file,
                what,
                "put all that the tests need into this one file",
            ));
        } else if tests.is_empty() && !error.has_code() {
            // The file is parsed before any attribute runs, and names are looked up after.
            return Err(problem(
                file,
                format!("it is not valid Rust\n{}", said()),
                "correct it",
            ));
        }
    }
    if tests.is_empty() {
        return Err(problem(
            file,
            "there are no tests in it",
            "add a function with `#[test]` above it",
        ));
    }
    tests.sort_by_key(|test| (test.origin, test.span.start));
    Ok(tests)
}

/// Reads `kata-test|ID|PATH|SPAN|WORDS`, with `|TEXT` after it if the test should panic.
fn read_test(message: &str, origin: Option<Position>) -> Option<Test> {
    let mut parts = message
        .strip_prefix(SIGN)?
        .strip_prefix('|')?
        .splitn(5, '|');
    let id = parts.next()?.to_owned();
    let (_crate, name) = parts.next()?.split_once("::")?;
    let mut numbers = parts.next()?.split(' ');
    let mut position = || {
        Some(Position {
            line: numbers.next()?.parse().ok()?,
            column: numbers.next()?.parse().ok()?,
        })
    };
    let span = position()?..position()?;
    let mut words: Vec<String> = parts
        .next()?
        .split_whitespace()
        .map(str::to_owned)
        .collect();
    words.sort();
    words.dedup();
    Some(Test {
        id,
        name: name.to_owned(),
        should_panic: parts.next().map(str::to_owned),
        origin: origin.unwrap_or(span.start),
        span,
        words,
    })
}
