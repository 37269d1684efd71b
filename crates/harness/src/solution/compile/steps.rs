//! The calls of the compiler that make a worker.
//!
//! What compiles is decided by two calls. The first builds the solution alone, as a library, so
//! its messages and `crate::` paths are the student's own; the second links it to a generated
//! `main`. A shortcut does both in one call, and gives way to them whenever it is not sure.

use std::path::Path;

use super::diagnostics::{Diagnostic, Inputs};
use super::flags::Step;
use super::rustc::{broken_toolchain, write_sources};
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
        Ok(Compiled::Refused(blame::without_a_line(&failure)))
    }

    /// Builds the stub, as a control.
    fn check_machine(&self, signature: &Signature, failure: &Finished) -> Result<()> {
        let stub = Sources::single("stub.rs", &stub::function(signature));
        let control = self.in_two_calls(signature, &stub, self.scratch()?.path())?;
        let said = blame::last_words(failure);
        let disk_is_full = said.contains("No space left") || said.contains("quota exceeded");
        match control {
            Attempt::Decided(Compiled::Done) if !disk_is_full => Ok(()),
            _ => Err(broken_toolchain(&said)),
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
        if !glue::can_append_to(sources) {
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
        let library = self.rustc(Step::Library, &sources.root, folder)?;
        let said = Diagnostic::parse_all(&library.output);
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
