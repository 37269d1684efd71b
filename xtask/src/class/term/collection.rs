//! What one student handed in for one assignment, as it is saved in the results.
//!
//! Students can rewrite their history, so a day that has been collected is never looked at again.
//! It is one file, so that a run that is killed leaves all of it or none.

use std::collections::BTreeMap;
use std::path::Path;

use kata_harness::course::Kata;
use kata_harness::model::language::LocalizedText;
use kata_harness::model::refusal::Refusal;
use kata_harness::model::sources::Sources;
use kata_harness::solution::submission::Submission;
use kata_harness::support::digest::Digest;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files;
use serde::{Deserialize, Serialize};

use super::window::Window;
use crate::class::collect::graded::Graded;
use crate::class::mark::Flag;
use crate::class::roster::{Student, Work};
use crate::class::table::shown;
use crate::git::without_secrets_of;

pub const FOLDER: &str = "collected";
pub const AGAIN: &str = "run this again with --collect-again, which trusts the commits' dates; \
                         with --assignment and --only, it leaves all other saved work as it is";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// Where it came from, as [`source_of`] gives it.
    pub source: String,
    /// The ends of the days that were over when they were collected.
    pub closed: Vec<u64>,
    /// The earliest first.
    pub versions: Vec<Version>,
    /// Whether the repository had newer work than all of those.
    pub has_newer_work: bool,
    pub flags: Vec<Flag>,
}

/// The work as it stood at one time.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// The end of its day; or when it was collected, if that day was not over.
    pub until: u64,
    pub commit: Option<String>,
    pub notes: Vec<LocalizedText>,
    pub ignored_changes: Vec<String>,
    pub has_other_work: bool,
    katas: BTreeMap<String, Saved>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Saved {
    Files(BTreeMap<String, Content>),
    Missing,
    Refused(Refusal),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

/// What tells a student's repository and ref from another. A folder can move, so only its name does.
pub fn source_of(student: &Student) -> Option<String> {
    let place = match &student.work {
        Work::Repository(url) if !Path::new(url).is_absolute() => without_secrets_of(url, url),
        Work::Repository(path) => files::name(Path::new(path)),
        Work::Checkout(folder) => files::name(folder),
        Work::Nowhere(_) => return None,
    };
    Some(match &student.reference {
        Some(reference) => format!("{place} {reference}"),
        None => place,
    })
}

impl Collection {
    /// An empty one if there is no such file. It must have all the `katas`.
    pub fn read(path: &Path, katas: &[String]) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let Ok(collection) = serde_json::from_slice::<Self>(&files::read(path)?) else {
            let what = format!("the saved work in {} is damaged", shown(path));
            return Err(Error::new(what, format!("restore that file, or {AGAIN}")));
        };
        for version in &collection.versions {
            if let Some(kata) = katas.iter().find(|kata| !version.katas.contains_key(*kata)) {
                let what = format!("{kata} was not in this assignment when it was collected");
                return Err(Error::new(what, AGAIN));
            }
        }
        Ok(collection)
    }

    /// With `keeps_old`, a different file that is there moves to the folder `replaced` beside it.
    pub fn write(&self, path: &Path, keeps_old: bool) -> Result<()> {
        if keeps_old && path.is_file() {
            let old = files::read(path)?;
            let name = format!(
                "replaced/{:.8}-{}",
                Digest::of([&old]).as_str(),
                files::name(path)
            );
            files::write(&path.with_file_name(name), old)?;
        }
        files::write(path, serde_json::to_vec_pretty(self).expect("plain data"))
    }

    pub fn has_on_time_work(&self, window: &Window) -> bool {
        let mut times = self.versions.iter().map(|version| version.until);
        times.any(|until| until <= window.deadline.seconds)
    }

    pub fn add(&mut self, until: u64, graded: Graded) {
        let names = graded
            .report
            .katas
            .iter()
            .map(|kata| kata.name().to_owned());
        self.versions.push(Version {
            until,
            commit: graded.commit,
            katas: names
                .zip(graded.submissions.into_iter().map(Saved::of))
                .collect(),
            notes: graded.report.notes,
            ignored_changes: graded.report.ignored_changes,
            has_other_work: graded.has_other_work,
        });
        self.versions.sort_by_key(|version| version.until);
    }
}

impl Version {
    /// The work on each of the `katas`.
    pub fn submissions(&self, katas: &[Kata]) -> Vec<Submission> {
        let of = |kata: &Kata| self.katas[&kata.spec.name].submission(kata.spec.root_file());
        katas.iter().map(of).collect()
    }
}

impl Saved {
    fn of(submission: Submission) -> Self {
        let content = |code: Vec<u8>| match String::from_utf8(code) {
            Ok(text) => Content::Text(text),
            Err(not_text) => Content::Bytes(not_text.into_bytes()),
        };
        match submission {
            Submission::Found(sources) => {
                let files = sources.files.into_iter();
                Self::Files(files.map(|(path, code)| (path, content(code))).collect())
            }
            Submission::Missing => Self::Missing,
            Submission::Refused(refusal) => Self::Refused(refusal),
        }
    }

    fn submission(&self, root: String) -> Submission {
        let code = |content: &Content| match content {
            Content::Text(text) => text.clone().into_bytes(),
            Content::Bytes(bytes) => bytes.clone(),
        };
        match self {
            Self::Files(files) if !files.contains_key(&root) => Submission::Missing,
            Self::Files(files) => Submission::Found(Sources {
                root,
                files: files
                    .iter()
                    .map(|(path, content)| (path.clone(), code(content)))
                    .collect(),
            }),
            Self::Missing => Submission::Missing,
            Self::Refused(refusal) => Submission::Refused(refusal.clone()),
        }
    }
}
