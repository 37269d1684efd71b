//! On macOS, Windows and 32-bit Linux there is no confinement, so other people's code is refused.

use std::path::{Path, PathBuf};
use std::process::Command;

use kata_harness::model::permission::Permissions;
use kata_harness::os::confinement::{Jail, Sandbox};
use kata_harness::support::error::Result;

use super::{SystemSandbox, no_sandbox};

impl Sandbox for SystemSandbox {
    fn check(&self, _: &[PathBuf], _: &[PathBuf]) -> Result<()> {
        Err(no_sandbox("confinement needs Linux, on a 64-bit processor"))
    }

    fn check_for_cargo(&self, _: &Permissions, _: &[PathBuf]) -> Result<()> {
        self.check(&[], &[])
    }

    fn check_disk(&self, _: &Path) -> Result<()> {
        self.check(&[], &[])
    }

    fn confine(&self, _: &mut Command, _: &Jail) -> Result<()> {
        self.check(&[], &[])
    }
}
