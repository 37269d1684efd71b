//! How a key's plain files are built and run.

use kata_harness::course::Course;
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::Result;

/// Builds a key's plain files. They are confined wherever the machine can do that, since a student
/// may have written one, and since a solution must pass as it would in a class.
pub fn new(course: &Course) -> Result<Builder> {
    Builder::new(course, crate::sandbox::trust_if_unavailable())
}
