//! A student's repository, fetched from its address.

use std::cell::Cell;

use kata_harness::support::error::Result;

use super::branches;
use super::graded::{Graded, if_readable};
use crate::checkout::Grader;
use crate::class::semaphore::Permit;
use crate::git::{Depth, Remote, Repository};
use crate::note::Note;

pub struct Fetched<'a> {
    pub repository: Repository,
    /// The newest commit of the line that is graded.
    pub tip: String,
    remote: &'a Remote<'a>,
    /// What the roster asks for.
    reference: Option<&'a str>,
    /// The branch that is graded because `HEAD` names none.
    stand_in: Option<&'a str>,
    /// Whether the other branches could be fetched, once that has been tried.
    has_branches: Cell<Option<bool>>,
}

impl<'a> Fetched<'a> {
    pub fn new(
        grader: &Grader,
        remote: &'a Remote<'a>,
        reference: Option<&'a str>,
        depth: Depth,
    ) -> Result<Self> {
        let stand_in = match reference {
            None if !remote.has_head() => remote.likeliest_branch(),
            _ => None,
        };
        let mut fetched = Self {
            repository: Repository::new(grader.builder.scratch()?, remote)?,
            tip: String::new(),
            remote,
            reference,
            stand_in,
            has_branches: Cell::new(None),
        };
        fetched.fetch(depth)?;
        Ok(fetched)
    }

    pub fn fetch(&mut self, depth: Depth) -> Result<()> {
        let wanted = self.reference.or(self.stand_in).unwrap_or("HEAD");
        self.tip = self.repository.fetch(self.remote, wanted, depth)?;
        Ok(())
    }

    /// Says which branch was graded if that was our choice, and whether another has more work.
    pub fn note_branches(
        &self,
        grader: &Grader,
        deadline: Option<u64>,
        permit: &Permit,
        graded: &mut Graded,
    ) -> Result<()> {
        if let Some(name) = self.stand_in {
            let note = Note::NoHead { graded: name };
            graded.report.notes.push(note.words());
        }
        let has_a_zero = graded.report.katas.iter().any(|kata| kata.score == 0);
        if self.reference.is_none() && has_a_zero && self.remote.has_branch_besides(&self.tip) {
            if self.has_branches.get().is_none() {
                let depth = deadline.map_or(Depth::Tip, |_| Depth::Whole);
                let fetched = if_readable(self.repository.fetch_branches(self.remote, depth))?;
                permit.reacquire();
                self.has_branches.set(Some(fetched.is_some()));
            }
            if self.has_branches.get() == Some(false) {
                graded.report.notes.push(Note::BranchesUnfetched.words());
            }
            branches::point_out(grader, &self.repository, deadline, graded)?;
        }
        Ok(())
    }
}
