//! What a confined process may touch.
//!
//! Students grade only their own code, so the part that enforces this is in the package `xtask`,
//! which they never build.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::model::permission::Permissions;
use crate::support::error::Result;

/// A way to keep other people's code away from our files and the network.
pub trait Sandbox: Debug + Sync {
    /// Checks that confinement works here, and that it would hide each of the `secrets` from a
    /// process that may read the `toolchain`.
    fn check(&self, toolchain: &[PathBuf], secrets: &[PathBuf]) -> Result<()>;

    /// The same for what Cargo and its tests need, in a kata with these `permissions`.
    fn check_for_cargo(&self, permissions: &Permissions, secrets: &[PathBuf]) -> Result<()>;

    /// Checks that a confined process can be let into a folder under `cache`.
    fn check_disk(&self, cache: &Path) -> Result<()>;

    /// Makes `command` enter `jail` between fork and exec.
    fn confine(&self, command: &mut Command, jail: &Jail) -> Result<()>;
}

/// What a confined process is for.
#[derive(Debug, Clone, PartialEq)]
pub enum Role {
    /// It reads the student's source, which can name files to include.
    Compiler,
    /// It also starts the system's linker. Nothing that it reads may reach a report.
    Linker,
    /// It runs the student's function.
    Worker,
    /// It is Cargo, with the compiler, the linker and the course's own macros and build scripts.
    Cargo,
    /// The same, where a macro or a build script is the student's.
    CargoWithStudentCode,
    /// It runs a test on the student's code.
    Test(Permissions),
}

/// What a confined process may touch, beside the system's libraries.
#[derive(Debug)]
pub struct Jail {
    /// What enforces this.
    pub sandbox: &'static dyn Sandbox,
    /// Decides which system calls it may make.
    pub role: Role,
    /// Files and folders that it may read and run.
    pub readable: Vec<PathBuf>,
    /// The folders that it may write in.
    pub writable: Vec<PathBuf>,
}
