//! The limits and the confinement in which a package's tests and programs run.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use crate::course::Limits;
use crate::model::budget::{Budget, MAX_TEST_DISK_BYTES};
use crate::model::outcome::CallFailure;
use crate::model::permission::{Permission, Permissions};
use crate::os::cancel::Cancel;
use crate::os::confinement::{Jail, Role, Sandbox};
use crate::os::process::Launch;
use crate::os::{self, Resource, ResourceLimits};
use crate::support::error::{Error, Result};

/// Room for what is reserved and never touched, such as the stacks of threads. The rlimit is only
/// a backstop for the watchdog.
const RESERVED_BYTES: u64 = if cfg!(windows) { 256 << 20 } else { 2 << 30 };
const MAX_OPEN_FILES: u64 = 1024;

/// Where a package's tests and programs run, and what they may do there.
pub struct Site {
    /// The package's folder, in which tests start.
    pub folder: PathBuf,
    /// The folder for their temporary files.
    pub temporary: PathBuf,
    /// What else they may read.
    pub readable: Vec<PathBuf>,
    /// The variables that Cargo would set.
    pub environment: Vec<(String, OsString)>,
    /// The folder of the standard library, for an executable that links it dynamically.
    pub libraries: PathBuf,
    /// The kata's limits.
    pub limits: Limits,
    /// The kata's permissions.
    pub permissions: Permissions,
    /// What confines them.
    pub sandbox: Option<&'static dyn Sandbox>,
    /// Stops them.
    pub cancel: Cancel,
}

impl Site {
    /// Where what starts in `folder` may write.
    pub(super) fn writable(&self, folder: &Path) -> Vec<PathBuf> {
        vec![folder.to_owned(), self.temporary.clone()]
    }

    pub(super) fn allows(&self, permission: Permission) -> bool {
        self.permissions.contains(&permission)
    }

    fn resource_limits(&self) -> ResourceLimits {
        ResourceLimits {
            memory: 2 * self.limits.memory_bytes + RESERVED_BYTES,
            file_size: MAX_TEST_DISK_BYTES,
            open_files: Some(MAX_OPEN_FILES),
            // Printing can double the time, and this must stay well past that.
            cpu: 4 * self.limits.total,
        }
    }

    /// How to start `program` in `folder`.
    pub(super) fn prepare(
        &self,
        program: &Path,
        arguments: &[impl AsRef<OsStr>],
        folder: &Path,
    ) -> (Command, Launch) {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder);
        os::clear_environment(&mut command);
        os::find_libraries_in(&mut command, &self.libraries);
        os::set_temporary_folder(&mut command, &self.temporary);
        command.envs(self.environment.iter().cloned());
        if self.allows(Permission::Processes) {
            command.envs(Some("PATH").zip(env::var_os("PATH")));
        }
        let jail = self.sandbox.map(|sandbox| Jail {
            sandbox,
            role: Role::Test(self.permissions.clone()),
            readable: self.readable.clone(),
            writable: self.writable(folder),
        });
        let launch = Launch {
            resource_limits: Some(self.resource_limits()),
            jail,
            measures_group: self.allows(Permission::Processes) || self.allows(Permission::Loopback),
            ..Launch::default()
        };
        (command, launch)
    }

    /// A clean end is `Exited(0)` here.
    pub(super) fn end_of(&self, status: ExitStatus) -> Result<CallFailure> {
        // Code that may send signals can have killed itself.
        if os::was_killed(status) && !self.allows(Permission::Processes) {
            return Err(Error::shortage(
                "something outside the grader killed the running test",
            ));
        }
        if os::wrote_too_much(status) {
            return Ok(CallFailure::OverBudget(Budget::TestDisk));
        }
        Ok(os::exit_code(status).map_or(CallFailure::Crashed, CallFailure::Exited))
    }

    /// What the machine or the account refuses below a budget is an error, and never a mark.
    pub(super) fn check_machine(
        &self,
        end: Option<&CallFailure>,
        failed_with: &dyn Fn(&str) -> bool,
    ) -> Result<()> {
        let is_held_below = |resource| os::is_held_below(self.resource_limits(), resource);
        let is_short = match end {
            Some(CallFailure::OutOfMemory(_)) => is_held_below(Resource::Memory),
            Some(CallFailure::OverBudget(Budget::TestDisk)) => is_held_below(Resource::FileSize),
            _ if failed_with("Too many open files") => is_held_below(Resource::OpenFiles),
            _ => [
                "failed to spawn thread",
                "No space left on device",
                "Disk quota exceeded",
            ]
            .into_iter()
            .any(failed_with),
        };
        if is_short {
            return Err(Error::shortage(
                "this machine ran out of threads, memory, files or disk space while a test was \
                 within its budget",
            ));
        }
        Ok(())
    }
}
