//! The plan for a kata's function: the calls of the compiler that make a worker.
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
enum Attempt {
    Decided(Compiled),
    /// The compiler failed and blamed no line, so it is not yet known who is at fault.
    Unexplained(Finished),
}

/// One solution, to be built in a scratch folder.
pub struct Plan<'a> {
    builder: &'a Builder,
    sources: &'a Sources,
    folder: &'a Path,
}

impl<'a> Plan<'a> {
    pub fn new(builder: &'a Builder, sources: &'a Sources, folder: &'a Path) -> Self {
        Self {
            builder,
            sources,
            folder,
        }
    }

    /// Builds the program `worker`. A compiler may be `waiting` in the folder already.
    pub fn worker(&self, signature: &Signature, waiting: Option<Child>) -> Result<Compiled> {
        let in_two_calls = || self.in_two_calls(signature);
        let first = match self.in_one_call(signature, waiting)? {
            Some(attempt) => attempt,
            None => in_two_calls()?,
        };
        self.builder.settle(first, in_two_calls)
    }

    /// Tries to build the worker with `main` added to the end of the student's file.
    ///
    /// This saves a third of the time. Its messages are never shown: they could quote our code,
    /// and this call may read what the linker needs, which is more than a solution may.
    fn in_one_call(
        &self,
        signature: &Signature,
        waiting: Option<Child>,
    ) -> Result<Option<Attempt>> {
        let Self {
            builder,
            sources,
            folder,
        } = *self;
        if !builder.may_take_shortcuts()? || !glue::can_append_to(sources) {
            return Ok(None);
        }
        let main = glue::appended_main(signature);
        write_sources(sources, folder)?;
        files::write(
            &folder.join(&sources.root),
            [sources.root_code(), main.as_bytes()].concat(),
        )?;
        builder.fetch_runtime(folder)?;
        let mut finished = builder.shortcut(waiting, &sources.root, folder)?;

        let diagnostics = Diagnostic::parse_all(&finished.output);
        let inputs = Inputs::read(&folder.join("worker.d"));
        let refusal = blame::in_solution(&diagnostics, &inputs, sources, &[]);
        if !inputs.variables.is_empty() || refusal.is_some() {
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
        builder.keep_warnings(sources, &diagnostics)?;
        Ok(Some(Attempt::Decided(Compiled::Done)))
    }

    fn in_two_calls(&self, signature: &Signature) -> Result<Attempt> {
        let Self {
            builder,
            sources,
            folder,
        } = *self;
        match self.as_library()? {
            Attempt::Decided(Compiled::Done) => {}
            failed => return Ok(failed),
        }
        files::write(&folder.join("main.rs"), glue::main_file(signature, "kata"))?;
        builder.fetch_runtime(folder)?;
        let program = builder.rustc(Step::Main, "main.rs", folder)?;
        if program.succeeded() {
            return Ok(Attempt::Decided(Compiled::Done));
        }
        let diagnostics = Diagnostic::parse_all(&program.output);
        Ok(match blame::in_glue(&diagnostics, signature, sources) {
            Some(refusal) => Attempt::Decided(Compiled::Refused(refusal)),
            None => Attempt::Unexplained(program),
        })
    }

    /// Compiles the solution alone, and holds it to the course's rules.
    fn as_library(&self) -> Result<Attempt> {
        let Self {
            builder,
            sources,
            folder,
        } = *self;
        if let Some(refusal) = blame::bad_encoding(sources, &sources.root) {
            return Ok(Attempt::Decided(Compiled::Refused(refusal)));
        }
        write_sources(sources, folder)?;
        let mut library = builder.rustc(Step::Library, &sources.root, folder)?;
        let mut diagnostics = Diagnostic::parse_all(&library.output);
        let with_lints = library.output.clone();
        // Denying a warning costs nothing.
        let denied_lints = &builder.toolchain()?.denied_lints;
        let before = diagnostics.len();
        diagnostics.retain(|message| !message.is_a_denied_warning(denied_lints));
        if diagnostics.len() < before && !diagnostics.iter().any(Diagnostic::blames_code) {
            library = builder.rustc(Step::LibraryWithoutLints, &sources.root, folder)?;
            diagnostics = Diagnostic::parse_all(&library.output);
        }
        // Running out of memory for a constant is reported as an error in that constant.
        if is_held_back() && diagnostics.iter().any(|message| message.is("E0080")) {
            return Ok(Attempt::Unexplained(library));
        }
        let inputs = Inputs::read(&folder.join("kata.d"));
        Ok(
            match blame::in_solution(&diagnostics, &inputs, sources, &[]) {
                Some(refusal) => Attempt::Decided(Compiled::Refused(refusal)),
                None if library.succeeded() => {
                    builder.keep_warnings(sources, &Diagnostic::parse_all(&with_lints))?;
                    Attempt::Decided(Compiled::Done)
                }
                None => Attempt::Unexplained(library),
            },
        )
    }
}

impl Builder {
    /// Decides whose fault a failure without a line is.
    ///
    /// It is the machine's, which is an error and must not cost points, unless the machine builds
    /// a known good solution and then fails on this one `again`.
    fn settle(&self, first: Attempt, again: impl Fn() -> Result<Attempt>) -> Result<Compiled> {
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
        let scratch = self.scratch()?;
        match Plan::new(self, &control, scratch.path()).in_two_calls(&signature)? {
            Attempt::Decided(Compiled::Done) => Ok(()),
            Attempt::Decided(Compiled::Refused(_)) => Err(broken_toolchain(failure)),
            Attempt::Unexplained(control) => Err(error_on_good_code(&control)),
        }
    }

    /// Whether a call that compiles the student's text may also link.
    fn may_take_shortcuts(&self) -> Result<bool> {
        Ok(self.sandbox.is_none() || self.toolchain()?.linker.is_plain)
    }
}
