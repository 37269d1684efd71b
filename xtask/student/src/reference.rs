//! Reads reference solutions from the answer key, which is never linked and may be absent.

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::model::sources::Sources;
use kata_harness::support::files;

/// Fails, with the reason, in a course that was handed out without its key.
pub fn require_key(course: &Course) -> Result<()> {
    ensure!(
        course.path(layout::KEYS).is_dir(),
        "this copy of the course has no answer key\n\
         help: it stays with your instructor; `cargo xtask hint KATA` works without it"
    );
    Ok(())
}

/// A kata's reference solution.
pub fn solution(course: &Course, kata: &str) -> kata_harness::support::error::Result<Sources> {
    let path = layout::solution(kata);
    let code = files::read_text(&course.path(&path))?;
    Ok(Sources::single(&path, &code))
}
