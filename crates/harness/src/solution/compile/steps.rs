//! The calls of the compiler that make a worker.
//!
//! What compiles is decided by two calls. The first builds the solution alone, as a library, so
//! its messages and `crate::` paths are the student's own; the second links it to a generated
//! `main`. A shortcut does both in one call, and gives way to them whenever it is not sure.

use std::path::Path;

use super::diagnostics::{Diagnostic, Inputs};
use super::flags::Step;
use super::rustc::{broken_toolchain, is_held_back, machine_error, write_sources};
use super::{Builder, blame, glue};
use crate::course::stub;
use crate::model::refusal::Refusal;
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::os::process::Finished;
use crate::support::error::Result;
use crate::support::files;

/// What the compiler made of a solution.
pub enum Compiled {
    /// The program `worker` is in the folder.
    Done,
    /// The solution is at fault.
    Refused(Refusal),
}

/// How one attempt to build a worker ended.
enum Attempt {
    Decided(Compiled),
    /// The compiler failed and blamed no line, so it is not yet known who is at fault.
    Unexplained(Finished),
}

impl Builder {
    /// Builds the worker in `folder`. The machine's own trouble is an error.
    pub(super) fn compile(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
    ) -> Result<Compiled> {
        if let Some(refusal) = blame::bad_encoding(sources, &sources.root) {
            return Ok(Compiled::Refused(refusal));
        }
        let attempt = match self.in_one_call(signature, sources, folder)? {
            Some(attempt) => attempt,
            None => self.in_two_calls(signature, sources, folder)?,
        };
        let mut failure = match attempt {
            Attempt::Decided(compiled) => return Ok(compiled),
            Attempt::Unexplained(failure) => failure,
        };
        // The machine is at fault, which must not cost points, unless it builds the stub and then
        // fails on the solution again. A call that we stopped would only be stopped again.
        self.check_machine(signature, &failure)?;
        if failure.status.is_some() {
            match self.in_two_calls(signature, sources, folder)? {
                Attempt::Decided(compiled) => return Ok(compiled),
                Attempt::Unexplained(again) => failure = again,
            }
        }
        match machine_error(&failure) {
            Some(error) => Err(error),
            None => Ok(Compiled::Refused(blame::without_a_line(&failure))),
        }
    }

    /// Builds the stub, as a control.
    fn check_machine(&self, signature: &Signature, failure: &Finished) -> Result<()> {
        if let Some(error) = machine_error(failure) {
            return Err(error);
        }
        let stub = Sources::single("stub.rs", &stub::function(signature));
        match self.in_two_calls(signature, &stub, self.scratch()?.path())? {
            Attempt::Decided(Compiled::Done) => Ok(()),
            Attempt::Decided(Compiled::Refused(_)) => Err(broken_toolchain(failure)),
            Attempt::Unexplained(control) => {
                Err(machine_error(&control).unwrap_or_else(|| broken_toolchain(&control)))
            }
        }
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
    ) -> Result<Option<Attempt>> {
        let cannot_link = self.sandbox.is_some() && !self.toolchain()?.linker.is_plain;
        if cannot_link || !glue::can_append_to(sources) {
            return Ok(None);
        }
        let main = glue::appended_main(signature);
        write_sources(sources, folder)?;
        files::write(
            &folder.join(&sources.root),
            [sources.root_code(), main.as_bytes()].concat(),
        )?;
        let mut finished = self.rustc(Step::Shortcut, &sources.root, folder)?;

        let said = Diagnostic::parse_all(&finished.output);
        let inputs = Inputs::read(&folder.join("worker.d"));
        if inputs.reads_environment || blame::in_solution(&said, &inputs, sources).is_some() {
            return Ok(None);
        }
        if finished.status.is_none() {
            // It was stopped at a limit, which the two calls would only reach again.
            finished.output.clear();
            return Ok(Some(Attempt::Unexplained(finished)));
        }
        Ok(finished
            .succeeded()
            .then_some(Attempt::Decided(Compiled::Done)))
    }

    fn in_two_calls(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
    ) -> Result<Attempt> {
        write_sources(sources, folder)?;
        let mut library = self.rustc(Step::Library, &sources.root, folder)?;
        let mut said = Diagnostic::parse_all(&library.output);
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
        if let Some(refusal) = blame::in_solution(&said, &inputs, sources) {
            return Ok(Attempt::Decided(Compiled::Refused(refusal)));
        }
        if !library.succeeded() {
            return Ok(Attempt::Unexplained(library));
        }

        files::write(&folder.join("main.rs"), glue::main_file(signature))?;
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
}
