//! Makes one call of the compiler, within its limits and its confinement.

use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::flags::Step;
use super::{Builder, blame, glue};
use crate::model::sources::Sources;
use crate::os::confinement::{Jail, Role};
use crate::os::process::{Child, Finished, Launch};
use crate::os::{self, Caps};
use crate::support::error::{Error, Result};
use crate::support::files;

/// What one call of the compiler may use. The linker's thread for each core counts too.
pub const COMPILER_CAPS: Caps = Caps {
    memory: 1536 << 20,
    file_size: 64 << 20,
    cpu: Duration::from_secs(10),
};
const MOST_OUTPUT: usize = 8 << 20;

impl Builder {
    /// Compiles the crate that starts at `root`, in `folder`.
    pub(super) fn rustc(&self, step: Step, root: &str, folder: &Path) -> Result<Finished> {
        let toolchain = self.toolchain()?;
        let mut command = Command::new(&toolchain.rustc);
        if step == Step::Lint {
            command = Command::new(toolchain.clippy()?);
            command.arg("--sysroot").arg(&toolchain.sysroot);
        }
        command
            .args(step.flags(toolchain))
            .arg(root)
            .current_dir(folder);

        let role = step.role();
        // `env!` would let a solution read the environment, but the linker may need all of it.
        if role != Role::Linker || self.sandbox.is_some() {
            os::clear_environment(&mut command);
        }
        if role == Role::Linker {
            self.fetch_runtime(folder)?;
            if let Some(path) = env::var_os("PATH") {
                command.env("PATH", path);
            }
        }
        // Confined, there is nowhere else for temporary files.
        command.env("TMPDIR", folder);
        // This makes a nightly compiler refuse `#![feature]`, as the instructor's will.
        command.env("RUSTC_BOOTSTRAP", "-1");

        let jail = self.sandbox.map(|sandbox| Jail {
            sandbox,
            role,
            readable: toolchain.folders(),
            writable: folder.to_owned(),
        });
        let launch = Launch {
            caps: Some(COMPILER_CAPS),
            jail,
            ..Launch::default()
        };
        let child = Child::spawn(command, launch)?;
        let finished = child.finish(COMPILER_CAPS.cpu, MOST_OUTPUT, &self.cancel)?;
        if finished.stalled || finished.status.is_some_and(os::was_killed) {
            return Err(Error::new(
                "the compiler stalled or was killed",
                "check that this machine has memory to spare and a working disk, then try again",
            ));
        }
        Ok(finished)
    }

    /// Puts the compiled runtime into `folder`.
    fn fetch_runtime(&self, folder: &Path) -> Result<()> {
        let make = || {
            for file in glue::RUNTIME {
                files::write(&folder.join(file.name), file.code)?;
            }
            let finished = self.rustc(Step::Runtime, glue::RUNTIME[0].name, folder)?;
            if !finished.succeeded() {
                return Err(broken_toolchain(&blame::last_words(&finished)));
            }
            Ok(folder.join("libruntime.rlib"))
        };
        self.cache
            .fetch("runtime", &self.recipe()?, folder, &self.cancel, make)?;
        Ok(())
    }
}

/// Writes a solution's files under `folder`.
pub fn write_sources(sources: &Sources, folder: &Path) -> Result<()> {
    for (path, code) in &sources.files {
        files::write(&folder.join(path), code)?;
    }
    Ok(())
}

/// The error for a compiler that fails on code that we know is good.
pub fn broken_toolchain(said: &str) -> Error {
    Error::new(
        format!("the compiler does not work on this machine, so nothing was graded\n{said}"),
        "check that the disk has room and that a linker is installed (`cc`, or Visual Studio's C++ tools)",
    )
}
