//! The quick way for tests that are inside a solution: one call of the compiler does for both.
//!
//! A solution is normally compiled alone first, to hold it to the rules. That call can be saved
//! when the text alone shows that it could not object to anything.

use super::{Broken, Job, Test, TestProgram};
use crate::course::{Spec, TestFile};
use crate::model::sources::Sources;
use crate::solution::compile::flags::Step;
use crate::solution::compile::{Builder, glue, save, worker_file};
use crate::support::digest::Digest;
use crate::support::error::Result;

/// No solution can break a rule, or lean on our `main`, without one of these words.
const DOUBTFUL_IN_A_SOLUTION: [&str; 10] = [
    "env",
    "global_asm",
    "include",
    "include_bytes",
    "include_str",
    "main",
    "naked_asm",
    "option_env",
    "path",
    "unsafe",
];
/// With these, tests could supply something without which the solution does not compile.
const DOUBTFUL_IN_TESTS: [&str; 2] = ["impl", "macro_export"];

impl Builder {
    /// Builds a solution with the `tests` of `file` inside it. `None` unless all of them compile,
    /// and the solution surely compiles alone too.
    pub fn build_in_one_go(
        &self,
        spec: &Spec,
        file: &TestFile,
        tests: &[Test],
        sources: &Sources,
    ) -> Result<Option<TestProgram>> {
        if !can_go_together(spec, file, sources) {
            return Ok(None);
        }
        let home = self.scratch()?;
        let folder = home.path();
        let job = Job::new(self, spec, file, tests, sources, folder);
        let make = || {
            job.fetch_tools()?;
            match job.in_one_call(Step::TestsInside)? {
                Some(finished) => {
                    self.keep_warnings(sources, &finished.output)?;
                    Ok(worker_file(folder))
                }
                None => save(&(), folder.join("unsure")),
            }
        };
        let key = Digest::of([job.key(spec)?.as_str(), "in one go"]);
        let path = self
            .cache
            .fetch("inside", &key, folder, &self.cancel, make)?;
        if path != worker_file(folder) {
            return Ok(None);
        }
        let own_paths = job.own_paths();
        Ok(Some(TestProgram {
            worker: Some(self.worker(spec, path, home, own_paths)?),
            broken: Broken::new(),
        }))
    }
}

/// Whether [`Builder::build_in_one_go`] tries at all.
pub fn can_go_together(spec: &Spec, file: &TestFile, sources: &Sources) -> bool {
    let is_plain = |code: &Vec<u8>| {
        glue::ends_with_a_whole_item(code)
            && !has_any_word(&String::from_utf8_lossy(code), &DOUBTFUL_IN_A_SOLUTION)
    };
    file.inside.is_some()
        && spec.crates.is_empty()
        && spec.test_crates.is_empty()
        && sources.files.values().all(is_plain)
        && !has_any_word(&file.code, &DOUBTFUL_IN_TESTS)
}

/// Comments and strings count too, so that no way of writing them can hide a word.
fn has_any_word(code: &str, wanted: &[&str]) -> bool {
    let mut words = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.any(|word| wanted.contains(&word))
}
