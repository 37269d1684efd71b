//! The calls of the compiler that make a worker for a kata's function.
//!
//! What compiles is decided by two calls. The first builds the solution alone, as a library, so
//! its messages and `crate::` paths are the student's own; the second links it to a generated
//! `main`. A shortcut does both in one call, and gives way to them whenever it is not sure.

use std::path::Path;

use super::diagnostics::{Diagnostic, Inputs};
use super::flags::Step;
use super::rustc::{
    broken_toolchain, error_on_good_code, is_held_back, machine_error, write_sources,
};
use super::{Builder, blame, glue};
use crate::model::refusal::Refusal;
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::os::process::{Child, Finished};
use crate::support::error::Result;
use crate::support::files;

/// What the compiler made of a solution.
pub enum Compiled {
    /// What was asked for is in the folder.
    Done,
    /// The solution is at fault.
    Refused(Refusal),
}

/// How one attempt to build something ended.
pub enum Attempt {
    Decided(Compiled),
    /// The compiler failed and blamed no line, so it is not yet known who is at fault.
    Unexplained(Finished),
}

impl Builder {
    /// Builds the program `worker` in `folder`, where a compiler may be `waiting` already.
    pub(super) fn compile_worker(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
        waiting: Option<Child>,
    ) -> Result<Compiled> {
        let in_two_calls = || self.in_two_calls(signature, sources, folder);
        let first = match self.in_one_call(signature, sources, folder, waiting)? {
            Some(attempt) => attempt,
            None => in_two_calls()?,
        };
        self.settle(first, in_two_calls)
    }

    /// Builds `libkata.rlib` in `folder`.
    pub(super) fn compile_library(&self, sources: &Sources, folder: &Path) -> Result<Compiled> {
        let attempt = || self.as_library(sources, folder);
        self.settle(attempt()?, attempt)
    }

    /// Decides whose fault a failure without a line is.
    ///
    /// It is the machine's, which is an error and must not cost points, unless the machine builds
    /// a known good solution and then fails on this one `again`.
    pub(super) fn settle(
        &self,
        first: Attempt,
        again: impl Fn() -> Result<Attempt>,
    ) -> Result<Compiled> {
        let mut failure = match first {
            Attempt::Decided(compiled) => return Ok(compiled),
            Attempt::Unexplained(failure) => failure,
        };
        self.check_machine(&failure)?;
        // A call that we stopped would only be stopped again.
        if failure.status.is_some() {
            match again()? {
                Attempt::Decided(compiled) => return Ok(compiled),
                Attempt::Unexplained(again) => failure = again,
            }
        }
        match machine_error(&failure) {
            Some(error) => Err(error),
            None => Ok(Compiled::Refused(blame::without_a_line(&failure))),
        }
    }

    fn check_machine(&self, failure: &Finished) -> Result<()> {
        if let Some(error) = machine_error(failure) {
            return Err(error);
        }
        let signature: Signature = "fn control() -> u8".parse()?;
        let control = Sources::single("control.rs", &format!("pub {signature} {{ 0 }}"));
        match self.in_two_calls(&signature, &control, self.scratch()?.path())? {
            Attempt::Decided(Compiled::Done) => Ok(()),
            Attempt::Decided(Compiled::Refused(_)) => Err(broken_toolchain(failure)),
            Attempt::Unexplained(control) => Err(error_on_good_code(&control)),
        }
    }

    /// Whether a call that compiles the student's text may also link.
    pub(super) fn may_take_shortcuts(&self) -> Result<bool> {
        Ok(self.sandbox.is_none() || self.toolchain()?.linker.is_plain)
    }

    /// Tries to build the worker with `main` added to the end of the student's file.
    ///
    /// This saves a third of the time. Its messages are never shown: they could quote our code,
    /// and this call may read what the linker needs, which is more than a solution may.
    fn in_one_call(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
        waiting: Option<Child>,
    ) -> Result<Option<Attempt>> {
        if !self.may_take_shortcuts()? || !glue::can_append_to(sources) {
            return Ok(None);
        }
        let main = glue::appended_main(signature);
        write_sources(sources, folder)?;
        files::write(
            &folder.join(&sources.root),
            [sources.root_code(), main.as_bytes()].concat(),
        )?;
        self.fetch_runtime(folder)?;
        let mut finished = self.shortcut(waiting, &sources.root, folder)?;

        let said = Diagnostic::parse_all(&finished.output);
        let inputs = Inputs::read(&folder.join("worker.d"));
        if inputs.reads_environment || self.blame(said, inputs, sources).is_some() {
            return Ok(None);
        }
        if finished.status.is_none() {
            // It was stopped at a limit, which the two calls would only reach again.
            finished.output.clear();
            return Ok(Some(Attempt::Unexplained(finished)));
        }
        if !finished.succeeded() {
            return Ok(None);
        }
        self.keep_warnings(sources, &finished.output)?;
        Ok(Some(Attempt::Decided(Compiled::Done)))
    }

    fn in_two_calls(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
    ) -> Result<Attempt> {
        match self.as_library(sources, folder)? {
            Attempt::Decided(Compiled::Done) => {}
            failed => return Ok(failed),
        }
        files::write(&folder.join("main.rs"), glue::main_file(signature))?;
        self.fetch_runtime(folder)?;
        let program = self.rustc(Step::Main, "main.rs", folder)?;
        if program.succeeded() {
            return Ok(Attempt::Decided(Compiled::Done));
        }
        let said = Diagnostic::parse_all(&program.output);
        Ok(match blame::in_glue(&said, signature, sources) {
            Some(refusal) => Attempt::Decided(Compiled::Refused(refusal)),
            None => Attempt::Unexplained(program),
        })
    }

    /// Why the solution is refused, if it is. What the kata's crates do is not held against it.
    fn blame(
        &self,
        mut said: Vec<Diagnostic>,
        mut inputs: Inputs,
        sources: &Sources,
    ) -> Option<Refusal> {
        let mut allowed = Vec::new();
        if let Some(crates) = &self.crates {
            allowed = crates.allowed();
            inputs.files.retain(|file| !crates.own(file));
            said.retain(|message| !blame::is_a_crates_unsafe(message, sources));
        }
        blame::in_solution(&said, &inputs, sources, &allowed)
    }

    /// Compiles the solution alone, and holds it to the course's rules.
    fn as_library(&self, sources: &Sources, folder: &Path) -> Result<Attempt> {
        if let Some(refusal) = blame::bad_encoding(sources, &sources.root) {
            return Ok(Attempt::Decided(Compiled::Refused(refusal)));
        }
        write_sources(sources, folder)?;
        let mut library = self.rustc(Step::Library, &sources.root, folder)?;
        let mut said = Diagnostic::parse_all(&library.output);
        let with_lints = library.output.clone();
        // Denying a warning costs nothing.
        let denied_lints = &self.toolchain()?.denied_lints;
        let before = said.len();
        said.retain(|message| !message.is_a_denied_warning(denied_lints));
        if said.len() < before && !said.iter().any(Diagnostic::blames_code) {
            library = self.rustc(Step::LibraryWithoutLints, &sources.root, folder)?;
            said = Diagnostic::parse_all(&library.output);
        }
        // Running out of memory for a constant is reported as an error in that constant.
        if is_held_back() && said.iter().any(|message| message.is("E0080")) {
            return Ok(Attempt::Unexplained(library));
        }
        let inputs = Inputs::read(&folder.join("kata.d"));
        Ok(match self.blame(said, inputs, sources) {
            Some(refusal) => Attempt::Decided(Compiled::Refused(refusal)),
            None if library.succeeded() => {
                self.keep_warnings(sources, &with_lints)?;
                Attempt::Decided(Compiled::Done)
            }
            None => Attempt::Unexplained(library),
        })
    }
}
