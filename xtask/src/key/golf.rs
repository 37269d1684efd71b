//! A key's `golf.rs`: a short solution, whose size is the par of a golf kata.

use anyhow::{Result, bail};
use kata_harness::course::reference::KeyFiles;
use kata_harness::course::{Course, Group, Kata, Spec, layout};
use kata_harness::grading::grade::grade;
use kata_harness::model::verdict::Status;
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;

/// Its size, as a student's is measured. A par must be within reach, so it has to pass `groups`.
pub fn par(course: &Course, builder: &Builder, spec: &Spec, groups: Vec<Group>) -> Result<u32> {
    let path = layout::golf(&spec.name);
    let sources = KeyFiles::of_file(course, &spec.name, &path)?.over_starter(spec)?;
    let kata = Kata::new(spec.clone(), groups, None);
    let report = grade(builder, &kata, &Submission::Found(sources))?;
    if let Some(bytes) = report.golf_bytes {
        return Ok(u32::try_from(bytes)?);
    }
    let what = match (report.status, report.smallest_failure()) {
        (Status::CompileError, _) => "does not compile".to_owned(),
        (Status::Failed, Some(failure)) => format!("fails {}", failure.id()),
        _ => "does not pass".to_owned(),
    };
    bail!(
        "{path} {what}, so it cannot set the par\n\
         help: make it pass as a student's lib.rs, or remove it"
    )
}
