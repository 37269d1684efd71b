//! The commands that write and check a course.

mod answer_key;
pub mod generate;
pub mod handout;
pub mod new;
pub mod verify;

use std::path::Path;

use anyhow::{Context, Result, bail};

/// Makes `Cargo.lock` list exactly the crates in `workspace`, keeping every version as it is.
fn update_lockfile(workspace: &Path) -> Result<()> {
    let mut said = String::new();
    // Offline is enough once the course has been built here.
    for network in [Some("--offline"), None] {
        let mut cargo = xtask_student::cargo();
        cargo
            .args(["update", "--quiet", "--workspace"])
            .args(network)
            .current_dir(workspace);
        let output = cargo.output().context("cannot start cargo")?;
        if output.status.success() {
            return Ok(());
        }
        said = String::from_utf8_lossy(&output.stderr).into_owned();
    }
    bail!(
        "cargo cannot update Cargo.lock\n{}\nhelp: check that `cargo build` works",
        said.trim()
    )
}

/// Whether an absolute `path`, which need not exist yet, is `folder` or lies in it.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let existing = path.ancestors().find_map(|part| part.canonicalize().ok());
    existing
        .zip(folder.canonicalize().ok())
        .is_some_and(|(path, folder)| path.starts_with(folder))
}
