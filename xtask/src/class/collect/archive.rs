//! Reads all that is saved of one address: its looks, its commits and the sources in them.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use kata_harness::course::Spec;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{Error, Result};

use super::record::{self, GIT, Look, Record};
use super::version::Version;
use crate::checkout::Grader;
use crate::checkout::notes::Whereabouts;
use crate::class::table::shown;
use crate::git::{History, Repository};

pub struct Archive {
    pub looks: Vec<Look>,
    pub history: History,
    /// The look at which each commit was first seen.
    pub first_seen: HashMap<String, usize>,
    /// The `ref` that narrows it for this student.
    pub reference: Option<String>,
    folder: PathBuf,
    repository: Repository,
    /// Those that have been read so far, by their commit or name.
    versions: RefCell<HashMap<String, Version>>,
}

pub fn version_file(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("versions/{name}.json"))
}

pub fn first_seen(looks: &[Look], history: &History) -> HashMap<String, usize> {
    let mut seen = HashSet::new();
    let mut first = HashMap::new();
    for (index, look) in looks.iter().enumerate() {
        for tip in look.seen() {
            let new = history.walk(tip, &mut seen, |_| true);
            first.extend(new.iter().map(|commit| (commit.id.clone(), index)));
        }
    }
    first
}

impl Archive {
    /// It has no looks if nothing is saved in `folder`.
    pub fn open(grader: &Grader, folder: &Path, reference: Option<String>) -> Result<Self> {
        let Record { looks, .. } = record::load(&record::file(folder))?;
        let repository = Repository::open(grader.builder.scratch()?, &folder.join(GIT));
        let history = match repository.history(looks.iter().flat_map(Look::seen)) {
            Err(error) if !error.is_shortage() => return Err(incomplete(folder)),
            history => history?,
        };
        Ok(Self {
            first_seen: first_seen(&looks, &history),
            looks,
            history,
            reference,
            folder: folder.to_owned(),
            repository,
            versions: RefCell::default(),
        })
    }

    /// The work on one of the grader's katas in a commit or a snapshot.
    pub fn work(
        &self,
        grader: &Grader,
        name: &str,
        spec: &Spec,
    ) -> Result<(Submission, Whereabouts)> {
        self.with_version(name, |version| {
            if self.history.get(name).is_some() && !version.has(spec) {
                let specs: Vec<&Spec> = grader.katas.iter().map(|kata| &kata.spec).collect();
                version.add(grader, &self.repository.commit(name)?, &specs)?;
                record::save(&version_file(&self.folder, name), version)?;
            }
            Ok(version.work(spec))
        })
    }

    pub fn ignored_changes(&self, grader: &Grader, name: &str) -> Result<Vec<String>> {
        self.with_version(name, |version| {
            if version.ignored_changes.is_none() {
                version.ignored_changes =
                    Some(grader.ignored_changes(&self.repository.commit(name)?)?);
                record::save(&version_file(&self.folder, name), version)?;
            }
            Ok(version.ignored_changes.clone().unwrap_or_default())
        })
    }

    fn with_version<T>(
        &self,
        name: &str,
        read: impl FnOnce(&mut Version) -> Result<T>,
    ) -> Result<T> {
        let mut versions = self.versions.borrow_mut();
        if !versions.contains_key(name) {
            let path = version_file(&self.folder, name);
            let version = match self.history.get(name) {
                // What git has can be taken again.
                Some(_) => record::load(&path).unwrap_or_default(),
                None if path.exists() => record::load(&path)?,
                None => return Err(incomplete(&self.folder)),
            };
            versions.insert(name.to_owned(), version);
        }
        read(versions.get_mut(name).expect("it was just put there"))
    }
}

fn incomplete(folder: &Path) -> Error {
    Error::new(
        format!(
            "the saved work in {} is incomplete, or git cannot read it",
            shown(folder)
        ),
        "restore that folder; or delete it, and run this with --collect-again",
    )
}
