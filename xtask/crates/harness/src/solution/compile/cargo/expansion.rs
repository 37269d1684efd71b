//! Finds the tests in a file by having the compiler expand it.
//!
//! libtest can list only tests that compile, and a starter need not let them. The compiler expands
//! macros before it looks at types, though, and each test then has a description, whoever made it.
//! Printing the expansion takes an unstable flag, which is allowed for one crate of our own name.

use serde::{Deserialize, Serialize};

use super::assembly::{Assembly, Unit};
use super::base::Base;
use super::command::LISTING_CRATE;
use super::messages::Messages;
use super::metadata::{Target, TargetKind};
use super::workspace::Workspace;
use crate::course::{TestFile, layout};
use crate::model::items::{self, Item};
use crate::model::location::Location;
use crate::model::tokens;
use crate::solution::compile::diagnostics::Diagnostic;
use crate::solution::compile::flags::Step;
use crate::solution::compile::rustc::{error_on_good_code, machine_error};
use crate::support::error::{Error, Problem, Result};
use crate::support::files;

/// One test, as libtest will know it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Test {
    /// Its path in its file, such as `parsing::empty`.
    pub name: String,
    /// With `#[should_panic]`, what the message must contain.
    pub should_panic: Option<String>,
    /// Whether it has `#[ignore]`, which grading disregards.
    pub is_ignored: bool,
    /// Where its name is.
    pub start: Location,
    /// Its lines, from there on.
    pub source: Vec<String>,
}

fn problem(file: &TestFile, what: impl Into<String>, help: impl Into<String>) -> Error {
    Error::Problems(vec![Problem::new(what, help).at(&file.path)])
}

/// Lists one file of tests after another, in one workspace.
pub struct Lister<'a> {
    workspace: &'a Workspace<'a>,
    base: &'a Base,
    assembly: &'a Assembly,
    /// What each root has expanded to, with the starter.
    expansions: Vec<(String, Messages)>,
}

impl<'a> Lister<'a> {
    pub fn new(workspace: &'a Workspace<'a>, base: &'a Base, assembly: &'a Assembly) -> Self {
        Self {
            workspace,
            base,
            assembly,
            expansions: Vec::new(),
        }
    }

    pub fn list(&mut self, file: &TestFile, unit: &Unit) -> Result<Vec<Test>> {
        if !file.only_builds {
            self.check_syntax(file)?;
        }
        let mut roots = vec![unit.path.clone()];
        if unit.module.is_some() {
            let mut targets = self.base.targets.clone();
            targets.retain(|target| target.is_library() || target.kind() == TargetKind::Binary);
            targets.sort_by_key(|target| Some(target.root()) != file.inside);
            roots = targets.iter().map(Target::root).collect();
        }
        for root in roots.into_iter().filter(|_| !file.only_builds) {
            if !self.expansions.iter().any(|(done, _)| *done == root) {
                let messages = self.expand(&root, true)?;
                self.expansions.push((root.clone(), messages));
            }
            for (_, messages) in self.expansions.iter().filter(|(done, _)| *done == root) {
                let tests = self.read(file, unit, unit.module.as_deref(), messages)?;
                if !tests.is_empty() {
                    return Ok(tests);
                }
            }
        }
        // The starter does not compile, so the file is expanded by itself.
        self.read(file, unit, None, &self.expand(&unit.path, false)?)
    }

    /// A test that does not parse would fail for every student, and must be an error instead.
    fn check_syntax(&self, file: &TestFile) -> Result<()> {
        let builder = self.workspace.builder;
        let scratch = builder.scratch()?;
        files::write(
            &scratch.path().join("tests.rs"),
            format!("#![cfg(any())] {}", file.code),
        )?;
        let edition = self
            .base
            .targets
            .first()
            .map_or("2024", |target| &target.edition);
        let flags = [format!("--edition={edition}")];
        let finished = builder.rustc_with(Step::Syntax, "tests.rs", scratch.path(), &flags)?;
        if finished.succeeded() {
            return Ok(());
        }
        let errors = Diagnostic::parse_all(&finished.output);
        let Some(error) = errors.iter().find(|error| error.blames_code()) else {
            return Err(error_on_good_code(&finished));
        };
        let said = error.rendered.trim_end().replace("tests.rs", &file.path);
        Err(problem(
            file,
            format!("it is not valid Rust\n{said}"),
            "correct it",
        ))
    }

    /// Expands the crate that starts at `root`, beside the starter or beside a placeholder for it.
    fn expand(&self, root: &str, with_starter: bool) -> Result<Messages> {
        let Workspace { builder, spec, .. } = self.workspace;
        let folder = format!("{}/", layout::kata_crate(&spec.name));
        let target =
            super::manifest::test_target(LISTING_CRATE, root.trim_start_matches(&folder), true);
        let mut package = self
            .assembly
            .with_manifest(&format!("{}{target}", self.base.manifest));
        if !with_starter {
            let mut placeholders = self.base.skeleton(spec);
            placeholders.retain(|path, _| self.assembly.students.contains(path));
            package.extend(placeholders);
        }
        self.workspace.set_package(&package)?;
        let mut cargo = builder.compiling("rustc", spec, &self.workspace.root)?;
        cargo.args([
            "--message-format=json",
            "--test",
            LISTING_CRATE,
            "--",
            "-Zunpretty=expanded",
        ]);
        let finished = builder.run_confined(cargo, self.base, &self.workspace.root)?;
        let messages = Messages::read(&finished.output, &self.workspace.root);
        let has_run = messages.text.contains("#[prelude_import]")
            || messages
                .diagnostics
                .iter()
                .any(|(target, _)| target.name == LISTING_CRATE);
        if with_starter || has_run {
            return Ok(messages);
        }
        let said = self.assembly.shown(&messages.last_words());
        Err(machine_error(&finished).unwrap_or(Error::new(
            format!(
                "cargo cannot build the package of {}, so nothing was graded\n{said}",
                spec.name
            ),
            "correct what cargo names, or check that a linker is installed",
        )))
    }

    /// Without a solution there are many errors. Only those that would lose a test in silence count.
    fn check_expansion(&self, file: &TestFile, unit: &Unit, error: &Diagnostic) -> Result<()> {
        let places = error.primary_places();
        let Some(place) = places
            .iter()
            .flatten()
            .find(|place| place.file == unit.path)
        else {
            return Ok(());
        };
        let said = self.assembly.shown(error.rendered.trim_end());
        if error.is("E0583")
            || error
                .failed_macro()
                .is_some_and(|name| name.starts_with("include"))
        {
            let help = "put that file into the kata's package/, or its text into this one";
            return Err(problem(
                file,
                format!("it needs another file\n{said}"),
                help,
            ));
        }
        let is_in_a_heading = |item: &Item| {
            let body = item
                .block
                .as_ref()
                .map_or(item.bytes.end, |block| block.start);
            item.is_test() && (item.bytes.start..body).contains(&place.byte)
        };
        // A type that the student has yet to write is an error too, but with a code.
        let is_of_an_attribute = !error.has_code() || error.highlight().before.ends_with("#[");
        if is_of_an_attribute && items::all(&file.code).iter().any(is_in_a_heading) {
            let help = "correct it, or give the kata the crate that its attribute is from";
            return Err(problem(
                file,
                format!("the compiler cannot make a test of this\n{said}"),
                help,
            ));
        }
        Ok(())
    }

    /// The tests of `unit` in an expansion, where it is the module `inside`, or else the root.
    fn read(
        &self,
        file: &TestFile,
        unit: &Unit,
        inside: Option<&str>,
        messages: &Messages,
    ) -> Result<Vec<Test>> {
        for (_, error) in messages.errors() {
            self.check_expansion(file, unit, error)?;
        }
        let mut tests = Vec::new();
        for mut test in descriptions(&messages.text) {
            if let Some(module) = inside {
                let Some((_, name)) = test.name.split_once(&format!("{module}::")) else {
                    continue;
                };
                test.name = name.to_owned();
            }
            let code = self
                .assembly
                .compiled
                .get(&test.start.file)
                .filter(|_| !file.only_builds);
            test.source = source_at(
                &String::from_utf8_lossy(code.map_or(&[], Vec::as_slice)),
                test.start.line,
            );
            test.start.file = self.assembly.shown(&test.start.file);
            tests.push(test);
        }
        Ok(tests)
    }
}

/// Reads each `test::TestDesc` in expanded code.
fn descriptions(expanded: &str) -> Vec<Test> {
    let tokens = tokens::meaningful(expanded);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut tests = Vec::new();
    for at in (0..words.len()).filter(|&at| words[at..].starts_with(&["TestDesc", "{"])) {
        let fields = &words[at + 1..at + 1 + tokens::bracketed(&tokens[at + 1..])];
        // The value of a field, or the argument of a variant, is two tokens after its name.
        let after = |name: &str| {
            fields
                .get(fields.iter().position(|word| *word == name)? + 2)
                .copied()
        };
        let text = |name: &str| after(name).map(unquoted);
        let line =
            after("start_line").and_then(|number| number.trim_end_matches("usize").parse().ok());
        let panics = fields.contains(&"Yes").then(String::new);
        tests.extend(text("StaticTestName").map(|name| Test {
            name,
            should_panic: text("YesWithMessage").or(panics),
            is_ignored: after("ignore") == Some("true"),
            start: Location::new(&text("source_file").unwrap_or_default(), line.unwrap_or(1)),
            source: Vec::new(),
        }));
    }
    tests
}

/// The text of a string literal. JSON has the escapes that are common in one.
fn unquoted(literal: &str) -> String {
    serde_json::from_slice(literal.as_bytes())
        .unwrap_or_else(|_| literal.trim_matches('"').to_owned())
}

/// The lines of the function whose name is on `line`; or that line alone, as in a macro's call.
fn source_at(code: &str, line: u32) -> Vec<String> {
    let skipped = line.saturating_sub(1) as usize;
    let start: usize = code.split_inclusive('\n').take(skipped).map(str::len).sum();
    let rest = &code[start..];
    let has_fn = rest
        .lines()
        .next()
        .is_some_and(|first| first.contains("fn "));
    let body = items::function_bodies(rest)
        .into_iter()
        .next()
        .filter(|_| has_fn);
    let count = body.map_or(1, |body| rest[..=body.end].lines().count());
    rest.lines().take(count).map(str::to_owned).collect()
}
