//! Makes one call of the compiler, within its limits and its confinement.

use std::env;
use std::path::Path;
use std::process::Command;

use super::flags::Step;
use super::{Builder, blame, glue};
use crate::model::sources::Sources;
use crate::os::confinement::{Jail, Role};
use crate::os::process::{Child, Finished, Kind, Launch};
use crate::os::{self, Resource};
use crate::solution::limits::COMPILER_LIMITS;
use crate::support::error::{Error, Result};
use crate::support::files;

/// The most that one call may print.
pub const MAX_OUTPUT: usize = 8 << 20;

impl Builder {
    /// Compiles the crate that starts at `root`, in `folder`.
    pub(super) fn rustc(&self, step: Step, root: &str, folder: &Path) -> Result<Finished> {
        self.rustc_with(step, root, folder, &[])
    }

    /// The same, with `more` flags.
    pub(super) fn rustc_with(
        &self,
        step: Step,
        root: &str,
        folder: &Path,
        more: &[String],
    ) -> Result<Finished> {
        let finished = self.call_once(step, root, folder, more)?;
        if finished.output.len() <= MAX_OUTPUT {
            return Ok(finished);
        }
        // Warnings cost nothing, however many there are.
        let quietly = [more, &["--allow=warnings".to_owned()]].concat();
        self.call_once(step, root, folder, &quietly)
    }

    fn call_once(
        &self,
        step: Step,
        root: &str,
        folder: &Path,
        more: &[String],
    ) -> Result<Finished> {
        let mut compiler = self.start_rustc(step, root, folder, more)?;
        compiler.feed(Vec::new())?;
        self.finish_rustc(compiler)
    }

    /// Starts a call, and leaves its standard input open.
    pub(super) fn start_rustc(
        &self,
        step: Step,
        root: &str,
        folder: &Path,
        more: &[String],
    ) -> Result<Child> {
        let toolchain = self.toolchain()?;
        let mut command = Command::new(&toolchain.rustc);
        if step == Step::Lint {
            command = Command::new(toolchain.clippy()?);
            command.arg("--sysroot").arg(&toolchain.sysroot);
        }
        command
            .args(step.flags(toolchain))
            .args(more)
            .arg(root)
            .current_dir(folder);

        let role = step.role();
        // `env!` would let a solution read the environment, but the linker may need all of it.
        // A step that compiles none of the student's text can always have that.
        let is_confined = self.sandbox.is_some();
        if role != Role::Linker || (is_confined && !step.only_links()) {
            os::clear_environment(&mut command);
        }
        if role == Role::Linker {
            // `machine_error` needs untranslated messages, and ccache or its like must store
            // nothing.
            command
                .env("LC_ALL", "C")
                .env("CCACHE_DISABLE", "1")
                .env("XDG_CACHE_HOME", folder);

            if let Some(path) = env::var_os("PATH") {
                command.env("PATH", path);
            }
        }
        os::set_temporary_folder(&mut command, folder);
        // This makes a nightly compiler refuse `#![feature]`, as the instructor's will.
        command.env("RUSTC_BOOTSTRAP", "-1");
        // Its allocator then reuses the memory that it has, which makes a short build 5% faster.
        command.env("MALLOC_CONF", "narenas:1,dirty_decay_ms:-1");

        let mut readable = toolchain.folders();
        if step.only_links() && !toolchain.linker.is_plain {
            readable.push("/".into());
        }
        let jail = self.sandbox.map(|sandbox| Jail {
            sandbox,
            role,
            readable,
            writable: vec![folder.to_owned()],
        });
        let launch = Launch {
            resource_limits: Some(COMPILER_LIMITS),
            jail,
            kind: Kind::Build,
            ..Launch::default()
        };
        Child::spawn_without_input(command, launch)
    }

    /// Waits for a call to end.
    pub(super) fn finish_rustc(&self, compiler: Child) -> Result<Finished> {
        let finished =
            compiler.finish_early(COMPILER_LIMITS.cpu, MAX_OUTPUT, &self.cancel, has_linked)?;
        if finished.stalled || finished.status.is_some_and(os::was_killed) {
            return Err(Error::shortage("the compiler stalled or was killed"));
        }
        Ok(finished)
    }

    /// Puts the compiled runtime into `folder`.
    pub(super) fn fetch_runtime(&self, folder: &Path) -> Result<()> {
        let make = || {
            for file in glue::RUNTIME {
                files::write(&folder.join(file.name), file.code)?;
            }
            let finished = self.rustc(Step::Runtime, glue::RUNTIME[0].name, folder)?;
            if !finished.succeeded() {
                return Err(error_on_good_code(&finished));
            }
            Ok(folder.join("libruntime.rlib"))
        };
        self.cache
            .fetch("runtime", self.recipe()?, folder, &self.cancel, make)?;
        Ok(())
    }
}

/// Whether the compiler has just announced its last file. It spends a tenth of its time after
/// that, on freeing memory. In any other message, these quotation marks would be escaped.
fn has_linked(output: &[u8]) -> bool {
    output.ends_with(b",\"emit\":\"link\"}\n")
}

/// Writes a solution's files under `folder`.
pub fn write_sources(sources: &Sources, folder: &Path) -> Result<()> {
    for (path, code) in &sources.files {
        files::write(&folder.join(path), code)?;
    }
    Ok(())
}

/// The error for a failure that blames no line, if the machine may have caused it.
pub fn machine_error(failure: &Finished) -> Option<Error> {
    // These are `strerror`'s messages, which every tool passes on.
    const SHORTAGES: [&str; 5] = [
        "No space left",
        "quota exceeded",
        "Resource temporarily unavailable",
        "Too many open files",
        "Cannot allocate memory",
    ];
    // Running into our own limits on time and output is not the machine's doing.
    let status = failure.status?;
    let output = String::from_utf8_lossy(&failure.output);
    let message = blame::last_words(failure);
    if SHORTAGES.iter().any(|words| output.contains(words)) || output.contains("failed to spawn") {
        return Some(Error::shortage(format!(
            "the compiler ran short, so nothing was graded\n{message}"
        )));
    }
    is_held_back().then(|| {
        Error::shortage(format!(
            "the compiler failed ({status}) under this account's limits on memory or file size, so nothing was graded\n{message}"
        ))
    })
}

/// Whether this account's rlimits allow the compiler less than a solution is promised.
pub fn is_held_back() -> bool {
    os::is_held_below(COMPILER_LIMITS, Resource::Memory)
        || os::is_held_below(COMPILER_LIMITS, Resource::FileSize)
}

/// The error for a compiler that fails on code that we know is good.
pub fn error_on_good_code(failure: &Finished) -> Error {
    machine_error(failure).unwrap_or_else(|| broken_toolchain(failure))
}

/// The same, if the machine has not run short of anything.
pub fn broken_toolchain(failure: &Finished) -> Error {
    let message = blame::last_words(failure);
    Error::new(
        format!("the compiler does not work on this machine, so nothing was graded\n{message}"),
        "check that the disk has room and that a linker is installed (`cc`, or Visual Studio's C++ tools)",
    )
}
