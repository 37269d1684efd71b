//! Builds a file of `#[test]` functions against a solution, as a worker that runs one at a time.
//!
//! `listing` learns from the file alone which tests there are, so a solution cannot change that.
//! `glue` adds a `main`. If something in the file does not compile against the solution,
//! `pruning` takes it out, with the tests that need it, and the rest is compiled again.

// The grader only embeds this module's text; tests also compile it, so that lints see it.
#[cfg(test)]
#[allow(dead_code)]
mod attribute;
mod glue;
mod inside;
mod items;
mod listing;
mod pruning;

use std::collections::BTreeMap;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::diagnostics::{Diagnostic, Inputs};
use super::flags::Step;
use super::rustc::{error_on_good_code, write_sources};
use super::steps::{Attempt, Compiled};
use super::{Builder, Library, cache, load, save, worker_file};
use crate::course::{Spec, TestFile};
use crate::model::refusal::{Reason, Refusal};
use crate::model::sources::Sources;
use crate::os::process::Finished;
use crate::solution::worker::Worker;
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files;
use glue::Glue;
pub use listing::Test;
use pruning::Pruning;

const ATTRIBUTE: &str = include_str!("attribute.rs");
/// What is cached must be decided again whenever the code that decides it changes.
static RULES: LazyLock<Digest> = LazyLock::new(|| {
    Digest::of([
        include_str!("mod.rs"),
        ATTRIBUTE,
        include_str!("glue.rs"),
        include_str!("inside.rs"),
        include_str!("items.rs"),
        include_str!("listing.rs"),
        include_str!("pruning.rs"),
    ])
});
/// Each round takes out all that the compiler has found, so few are ever needed.
const MAX_ROUNDS: usize = 12;

/// Why each test that does not compile against the solution does not, by its id.
pub type Broken = BTreeMap<String, Refusal>;

/// A file's tests, built against one solution.
pub struct TestProgram {
    /// Runs the test whose id it is asked. `None` if no test compiles.
    pub worker: Option<Worker>,
    /// The tests that it does not have.
    pub broken: Broken,
}

impl TestProgram {
    /// One in which none of the `tests` compiles, all for the same reason.
    pub fn refused(tests: &[Test], why: &Refusal) -> Self {
        let broken = tests.iter().map(|test| (test.id.clone(), why.clone()));
        Self {
            worker: None,
            broken: broken.collect(),
        }
    }
}

/// One file of tests and one solution, in a scratch folder.
struct Job<'a> {
    builder: &'a Builder,
    file: &'a TestFile,
    tests: &'a [Test],
    sources: &'a Sources,

    glue: Glue<'a>,
    folder: &'a Path,
}

impl Builder {
    /// Builds the `tests` of `file` against a solution, which has compiled as `library`.
    pub fn build_tests(
        &self,
        spec: &Spec,
        file: &TestFile,
        tests: &[Test],
        sources: &Sources,
        library: &Library,
    ) -> Result<TestProgram> {
        let builder = self.with_crates(spec)?;
        let home = self.scratch()?;
        let folder = home.path();
        let job = Job::new(&builder, spec, file, tests, sources, folder);
        let key = job.key(spec)?;
        let compile = || job.compile(spec, library);

        // A cache entry is one file, so the list of broken tests and the program each have one.
        let list = self
            .cache
            .fetch("broken", &key, folder, &self.cancel, compile)?;
        let broken: Broken = load(&list)?;
        if broken.len() == tests.len() {
            return Ok(TestProgram {
                worker: None,
                broken,
            });
        }
        let make = || {
            if !worker_file(folder).exists() {
                compile()?;
            }
            Ok(worker_file(folder))
        };
        let key = Digest::of([key.as_str(), "program"]);
        let path = self
            .cache
            .fetch("tests", &key, folder, &self.cancel, make)?;
        let own_paths = job.own_paths();
        Ok(TestProgram {
            worker: Some(self.worker(spec, path, home, own_paths)?),
            broken,
        })
    }

    /// Puts the compiled attribute into `folder`.
    fn fetch_attribute(&self, folder: &Path) -> Result<()> {
        let make = || {
            files::write(&folder.join("attribute.rs"), ATTRIBUTE)?;
            let finished = self.rustc(Step::TestAttribute, "attribute.rs", folder)?;
            if !finished.succeeded() {
                return Err(error_on_good_code(&finished));
            }
            Ok(folder.join(attribute_file()))
        };
        let key = Digest::of([self.recipe()?.as_str(), ATTRIBUTE]);
        self.cache
            .fetch("attribute", &key, folder, &self.cancel, make)?;
        Ok(())
    }
}

fn attribute_file() -> String {
    format!("{DLL_PREFIX}attribute{DLL_SUFFIX}")
}

impl<'a> Job<'a> {
    fn new(
        builder: &'a Builder,
        spec: &'a Spec,
        file: &'a TestFile,
        tests: &'a [Test],
        sources: &'a Sources,
        folder: &'a Path,
    ) -> Self {
        Self {
            builder,
            file,
            tests,
            sources,
            glue: Glue::new(&spec.name, file, &sources.digest()),
            folder,
        }
    }

    /// The digest of all that goes into it.
    fn key(&self, spec: &Spec) -> Result<Digest> {
        let parts = [
            RULES.to_string(),
            spec.name.clone(),
            self.file.path.clone(),
            self.file.code.clone(),
            self.file.inside.clone().unwrap_or_default(),
        ];
        self.builder.key(self.sources, &parts)
    }

    /// How the paths of the student's files, and of the tests, start in panic messages.
    fn own_paths(&self) -> Vec<String> {
        vec![self.sources.folder().to_owned(), self.glue.path.clone()]
    }

    fn fetch_tools(&self) -> Result<()> {
        self.builder.fetch_runtime(self.folder)?;
        self.builder.fetch_attribute(self.folder)
    }

    /// Builds the program `worker` from the tests that compile. Returns a file that lists the others.
    fn compile(&self, spec: &Spec, library: &Library) -> Result<PathBuf> {
        self.fetch_tools()?;
        let copy = self.folder.join("libkata.rlib");
        fs::copy(&library.path, &copy).map_err(Error::io("write", &copy))?;

        let one_call_has_failed = inside::can_go_together(spec, self.file, self.sources);
        let mut broken = Broken::new();
        if one_call_has_failed || self.in_one_call(Step::TestsShortcut)?.is_none() {
            broken = self.in_rounds()?;
        }
        let name = if broken.values().any(Refusal::depends_on_the_machine) {
            cache::NOT_KEPT
        } else {
            "broken.json"
        };
        save(&broken, self.folder.join(name))
    }

    /// Tries to build every test, and to link them, in one call. `None` unless that succeeds.
    fn in_one_call(&self, step: Step) -> Result<Option<Finished>> {
        if !self.builder.may_take_shortcuts()? {
            return Ok(None);
        }
        let ids: Vec<&str> = self.tests.iter().map(|test| test.id.as_str()).collect();
        let mut sources = self.glue.crate_with(&self.glue.marked_code(), self.sources);
        let root = sources
            .files
            .get_mut(&sources.root)
            .expect("a crate has its root");
        // Our `main` would clash with one of the crate's own, or be taken for it by a test.
        if String::from_utf8_lossy(root).contains("fn main") || self.file.code.contains("main(") {
            return Ok(None);
        }
        root.extend(self.glue.main(&ids).into_bytes());
        self.write(&sources, &ids)?;
        let finished = self.rustc(step, &sources.root)?;
        Ok(finished.succeeded().then_some(finished))
    }

    /// Compiles the file, takes out what does not compile, and tries again.
    fn in_rounds(&self) -> Result<Broken> {
        let code = self.glue.marked_code();
        let mut pruning = Pruning::new(&code, self.tests);
        for round in 1..=MAX_ROUNDS {
            let ids = pruning.remaining();
            if ids.is_empty() {
                break;
            }
            let sources = self.glue.crate_with(&pruning.code(), self.sources);
            self.write(&sources, &ids)?;
            let finished = self.rustc(Step::Tests, &sources.root)?;
            let errors = Diagnostic::errors_with_their_notes(&finished.output);

            if errors.is_empty() {
                let first = if finished.succeeded() {
                    self.link(&ids)?
                } else {
                    Attempt::Unexplained(finished)
                };
                if let Compiled::Refused(refusal) = self
                    .builder
                    .settle(first, || self.in_two_calls(&sources, &ids))?
                {
                    pruning.break_the_rest(&refusal);
                }
                break;
            }
            let mut has_pruned = false;
            for error in &errors {
                has_pruned |=
                    pruning.prune(&error.places_in(&self.glue.path), &self.refusal(error));
            }
            if !has_pruned || round == MAX_ROUNDS {
                pruning.break_the_rest(&self.refusal(&errors[0]));
            }
        }
        Ok(pruning.finish())
    }

    fn in_two_calls(&self, sources: &Sources, ids: &[&str]) -> Result<Attempt> {
        let finished = self.rustc(Step::Tests, &sources.root)?;
        if finished.succeeded() {
            self.link(ids)
        } else {
            Ok(Attempt::Unexplained(finished))
        }
    }

    /// Makes a program of the tests that have just been compiled as a library.
    fn link(&self, ids: &[&str]) -> Result<Attempt> {
        if let Some(inside) = &self.file.inside
            && !Inputs::read(&self.folder.join("tests.d"))
                .files
                .contains(&self.glue.path)
        {
            let reason = Reason::NoPlaceForTests(inside.clone());
            return Ok(Attempt::Decided(Compiled::Refused(Refusal {
                reason,
                location: None,
            })));
        }
        let main = format!("use tests as _;{}", self.glue.main(ids));
        files::write(&self.folder.join("main.rs"), main)?;
        let finished = self.rustc(Step::TestsMain, "main.rs")?;
        Ok(if finished.succeeded() {
            Attempt::Decided(Compiled::Done)
        } else {
            Attempt::Unexplained(finished)
        })
    }

    /// Compiles the crate that starts at `root`, with the crates that the tests can name.
    fn rustc(&self, step: Step, root: &str) -> Result<Finished> {
        self.builder
            .rustc_with(step, root, self.folder, &self.glue.flags())
    }

    /// Writes a crate's files, and tells the attribute which tests to keep.
    fn write(&self, sources: &Sources, ids: &[&str]) -> Result<()> {
        write_sources(sources, self.folder)?;
        files::write(
            &self.folder.join("task"),
            format!("{} {}", self.glue.runtime, ids.join(" ")),
        )
    }

    fn refusal(&self, error: &Diagnostic) -> Refusal {
        let reason = Reason::Errors {
            quoted: self.glue.without_traces(&error.rendered),
            more: 0,
            unknown_crate: None,
        };
        Refusal {
            reason,
            location: error.location(self.sources),
        }
    }
}
