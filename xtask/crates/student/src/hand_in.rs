//! Whether the student's work is committed and pushed. Only local refs are asked, never a server.

use kata_harness::course::{Course, layout};

use crate::git;

/// How far a kata's work has got, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Uncommitted,
    Unpushed,
    Pushed,
}

/// What git says of the katas' files.
#[derive(PartialEq)]
pub struct Repository {
    /// A line for each file that differs from the last commit.
    uncommitted: String,
    /// A line for each file of each commit that no remote has.
    unpushed: String,
}

impl Repository {
    /// `None` if the course is no repository, or git cannot say.
    pub fn read(course: &Course) -> Option<Self> {
        if !course.path(".git").exists() {
            return None;
        }
        let git = |arguments: &str| {
            let mut arguments = Vec::from_iter(arguments.split(' '));
            arguments.extend(["--", layout::CRATES, layout::CASES]);
            git::text(course, &arguments)
        };
        Some(Self {
            uncommitted: git("status --porcelain --untracked-files=all")?,
            unpushed: git("log -c --name-only --format= HEAD --not --remotes")?,
        })
    }

    pub fn stage(&self, kata: &str) -> Stage {
        // A kata that the student has imported has its cases to be committed too.
        let folders = [layout::kata_crate(kata), layout::cases(kata)];
        let is_in = |files: &str| {
            folders
                .iter()
                .any(|folder| files.contains(&format!("{folder}/")))
        };
        if is_in(&self.uncommitted) {
            Stage::Uncommitted
        } else if is_in(&self.unpushed) {
            Stage::Unpushed
        } else {
            Stage::Pushed
        }
    }

    /// The stage of whichever of `katas` is furthest from being handed in.
    pub fn least<'a>(&self, katas: impl IntoIterator<Item = &'a str>) -> Option<Stage> {
        katas.into_iter().map(|kata| self.stage(kata)).min()
    }
}
