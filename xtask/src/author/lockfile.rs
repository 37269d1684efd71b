//! Has cargo bring `Cargo.lock` up to date.

use std::io;
use std::path::Path;
use std::process::{Child, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kata_harness::os::{self, interrupt::Postponed};

/// Makes `Cargo.lock` list exactly the crates in `workspace`, keeping every version as it is.
pub fn update(workspace: &Path, interruption: &Postponed) -> Result<()> {
    let mut said = String::new();
    // Offline is enough once the course has been built here.
    for network in [Some("--offline"), None] {
        let mut cargo = os::cargo();
        cargo
            .args(["update", "--quiet", "--workspace"])
            .args(network);
        cargo.current_dir(workspace);
        cargo
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let mut child = cargo.spawn().context("cannot start cargo")?;
        let stderr = child.stderr.take().expect("it is piped");
        let listener = thread::spawn(|| io::read_to_string(stderr).unwrap_or_default());
        if wait(&mut child, interruption)?.success() {
            return Ok(());
        }
        said = listener.join().unwrap_or_default();
    }
    bail!(
        "cargo cannot update Cargo.lock\n{}\nhelp: check that `cargo build` works",
        said.trim()
    )
}

/// Cargo can wait long for a lock or the network, so an interruption stops it.
fn wait(cargo: &mut Child, interruption: &Postponed) -> Result<ExitStatus> {
    loop {
        let status = cargo.try_wait()?;
        if let Err(interrupted) = interruption.check() {
            cargo.kill()?;
            cargo.wait()?;
            return Err(interrupted.into());
        }
        match status {
            Some(status) => return Ok(status),
            None => thread::sleep(Duration::from_millis(5)),
        }
    }
}
