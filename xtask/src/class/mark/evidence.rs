//! Which versions of a student's work were considered, and what is in doubt about them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The student's own.
    pub deadline: Option<String>,
    pub considered: Vec<Considered>,
    /// The mark is held while there are any that the teacher has not settled.
    pub held: Vec<Held>,
}

/// One version of one kata. Its times are as people read them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Considered {
    pub kata: String,
    /// Files on disk have no branch, commit or date.
    pub branch: Option<String>,
    pub commit: Option<String>,
    pub date: Option<String>,
    pub first_seen: String,
    /// `None` if it could not count, and so was not graded.
    pub score: Option<u32>,
    pub remark: String,
    pub is_counted: bool,
}

/// A version that would raise the mark, if it is honest.
#[derive(Clone, Serialize, Deserialize)]
pub struct Held {
    pub kata: String,
    pub doubt: Doubt,
    pub commit: Option<String>,
    /// The kata's score without it, and with it.
    pub scores: [u32; 2],
    /// The total without anything doubtful, and with all of it.
    pub totals: [u32; 2],
}

/// The teacher's word on what is doubtful. Unlike a mark, it leaves the rest to the usual rules.
#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Accept,
    Reject,
}

impl Ruling {
    /// As it is written under `mark`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Accept => "accept",
            Self::Reject => "reject",
        }
    }
}

/// A way in which honest and dishonest work look alike.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    CommittedLate,
    Uncommitted,
    Appeared,
    AfterSolution,
    MayBeTheCourses,
    MergedLate,
}

impl Doubt {
    pub fn words(self) -> &'static str {
        match self {
            Self::CommittedLate => "written on time but committed late, as by a rebase",
            Self::Uncommitted => "uncommitted work in the upload",
            Self::Appeared => "in a folder that had no work at the first look after the deadline",
            Self::AfterSolution => "builds on the course's solution",
            Self::MayBeTheCourses => {
                "may be the course's solution, by its author or its place (see --handout)"
            }
            Self::MergedLate => "on no branch but through a late merge (see --handout)",
        }
    }
}

impl Held {
    pub fn reason(&self) -> String {
        let (kata, doubt) = (&self.kata, self.doubt.words());
        match &self.commit {
            Some(id) => format!("{kata} at commit {id:.8}: {doubt}"),
            None => format!("{kata}: {doubt}"),
        }
    }
}
