//! On macOS and Windows there is no confinement, so other people's code is refused.

use std::path::PathBuf;
use std::process::Command;

use kata_harness::os::confinement::{Jail, Sandbox};
use kata_harness::support::error::Result;

use super::{SystemSandbox, no_sandbox};

impl Sandbox for SystemSandbox {
    fn check(&self, _: &[PathBuf], _: &[PathBuf]) -> Result<()> {
        Err(no_sandbox("confinement needs Linux"))
    }

    fn confine(&self, _: &mut Command, _: &Jail) -> Result<()> {
        self.check(&[], &[])
    }
}
