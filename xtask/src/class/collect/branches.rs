//! Explains a zero by the work that is on another branch.
//!
//! Such a branch is never graded unasked: it could as well be a copy of the teacher's solutions.

use std::collections::HashSet;

use kata_harness::grading::grade::grade;
use kata_harness::support::error::Result;
use kata_harness::support::text::shorten;

use super::graded::Graded;
use crate::checkout::Grader;
use crate::git::Repository;
use crate::note::Note;

const MAX_BRANCHES: usize = 10;

/// Adds a note for each branch that is further on with a kata that earned nothing.
pub fn point_out(
    grader: &Grader,
    repository: &Repository,
    deadline: Option<u64>,
    graded: &mut Graded,
) -> Result<()> {
    if graded.report.katas.iter().all(|kata| kata.score > 0) {
        return Ok(());
    }
    let mut seen: HashSet<String> = graded.commit.iter().cloned().collect();
    let mut branches = repository.branches()?;
    branches.retain(|branch| seen.insert(branch.tip.clone()));
    for branch in branches.into_iter().take(MAX_BRANCHES) {
        let mut id = branch.tip;
        if let Some(deadline) = deadline {
            match repository.history(&id)?.last_by(deadline) {
                Some(last) => id = last.id.clone(),
                None => continue,
            }
        }
        let submissions = grader.submissions(&repository.commit(&id)?)?;
        let mut further_on = Vec::new();
        for (index, kata) in grader.katas.iter().enumerate() {
            let here = &graded.report.katas[index];
            if here.score == 0 {
                let there = grade(grader.builder, kata, &submissions[index])?;
                if there.score > 0 || (there.status.is_started() && !here.status.is_started()) {
                    further_on.push(kata.spec.name.as_str());
                }
            }
        }
        if !further_on.is_empty() {
            graded.has_other_work = true;
            let note = Note::WorkOnBranch {
                branch: &shorten(&branch.name, 200),
                katas: &further_on.join(", "),
            };
            graded.report.notes.push(note.words());
        }
    }
    Ok(())
}
