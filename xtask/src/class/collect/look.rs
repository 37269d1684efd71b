//! Looks at a student's address, and adds what is there to its record.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use kata_harness::course::Spec;
use kata_harness::support::digest::Digest;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files;

use super::archive::version_file;
use super::if_readable;
use super::record::{self, GIT, Look, Record};
use super::version::Version;
use crate::checkout::{Grader, ReadableFolder};
use crate::class::roster::{Student, Work};
use crate::class::semaphore::Permit;
use crate::deadline;
use crate::git::{self, Remote, Repository};

/// A folder of records.
pub struct Store {
    pub folder: PathBuf,
    /// For each address, how many looks it had when this run came to it. Students can share one.
    visits: Mutex<HashMap<String, Arc<Mutex<Option<usize>>>>>,
}

/// What a look is for.
#[derive(Default)]
pub struct Purpose {
    /// The last second at which any work can count. A look after that is the last.
    pub until: Option<u64>,
    /// See [`Look::trusted`].
    pub trusted: Vec<String>,
    pub round: usize,
    /// Whether a checkout's files are what is graded, so that its `.git` may be damaged.
    pub is_as_on_disk: bool,
}

/// Where a student's work is.
struct Source {
    /// A git URL or absolute path.
    repository: Option<String>,
    /// The folder that has it as files.
    files: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            visits: Mutex::default(),
        }
    }

    pub fn folder_of(&self, address: &str) -> PathBuf {
        self.folder.join(record::folder_name(address))
    }

    /// Looks, unless no look can tell more. The `permit` may be given up meanwhile.
    pub fn look(
        &self,
        grader: &Grader,
        student: &Student,
        purpose: &Purpose,
        permit: &Permit,
    ) -> Result<()> {
        let address = student.address.clone().unwrap_or_default();
        let mut visits = self.visits.lock().expect("no holder panics");
        let visit = visits.entry(address.clone()).or_default().clone();
        drop(visits);
        let mut looks_before = visit.lock().expect("no holder panics");

        let folder = self.folder_of(&address);
        let mut record: Record = record::load(&record::file(&folder))?;
        let this_run = *looks_before.get_or_insert(record.looks.len());
        let reference = student.reference.as_deref();
        let last = record.looks.iter().rposition(|look| look.covers(reference));
        if last.is_some_and(|last| last >= this_run) {
            return Ok(());
        }
        let last = last.map(|last| &record.looks[last]);
        let is_open = |until| {
            last.is_none_or(|last| last.time <= until) || folder.join(GIT).join("shallow").exists()
        };
        let is_needed = purpose.until.is_some_and(is_open) || !purpose.trusted.is_empty();
        let look_now = || look(grader, student, purpose, &folder, &record, permit);
        let new = match last {
            _ if is_needed => Some(look_now()?),
            // A folder costs no fetch, and work that appears in it must not go unnoticed.
            Some(last) if last.is_plain => {
                if_readable(look_now())?.filter(|new| new.is_plain && new.snapshot != last.snapshot)
            }
            _ => None,
        };
        if let Some(new) = new {
            record.address = address;
            record.looks.push(new);
            record::save(&record::file(&folder), &record)?;
        }
        Ok(())
    }
}

fn look(
    grader: &Grader,
    student: &Student,
    purpose: &Purpose,
    folder: &Path,
    record: &Record,
    permit: &Permit,
) -> Result<Look> {
    let source = source(grader, student)?;
    let mut look = Look {
        time: deadline::now(),
        round: purpose.round,
        is_plain: source.repository.is_none(),
        trusted: purpose.trusted.clone(),
        ..Look::default()
    };
    let needs_files = look.is_plain || purpose.is_as_on_disk;
    if let Some(files) = &source.files {
        let taken = snapshot(grader, files, folder);
        look.snapshot = if needs_files {
            Some(taken?)
        } else {
            if_readable(taken)?
        };
    }
    if let Some(address) = &source.repository {
        let release = || permit.release();
        let fetched = Remote::ask(address, &[], &release).and_then(|remote| {
            fetch(
                grader,
                &remote,
                student,
                &folder.join(GIT),
                record,
                &mut look,
            )
        });
        if purpose.is_as_on_disk {
            if_readable(fetched)?;
        } else {
            fetched?;
        }
    }
    Ok(look)
}

fn fetch(
    grader: &Grader,
    remote: &Remote,
    student: &Student,
    git_dir: &Path,
    record: &Record,
    look: &mut Look,
) -> Result<()> {
    if remote.is_empty() {
        return Ok(());
    }
    let scratch = grader.builder.scratch()?;
    // A run that was killed may have left half a repository, its locks or its refs.
    let repository = if record.looks.iter().all(|look| look.seen().next().is_none()) {
        files::remove_all(git_dir)?;
        files::create_folder(git_dir)?;
        Repository::create(scratch, git_dir, remote)?
    } else {
        for lock in ["shallow.lock", "refs/wanted.lock"] {
            files::remove_all(&git_dir.join(lock))?;
        }
        Repository::open(scratch, git_dir)
    };
    let prefix = format!("refs/looks/{}-{:08x}/", look.time, fastrand::u32(..));
    if let Some(reference) = &student.reference {
        let id = repository.fetch(remote, reference)?;
        repository.keep(&id, &format!("{prefix}asked"))?;
        look.asked = Some((reference.clone(), id));
    }
    look.tips = repository.fetch_tips(remote, &prefix)?;
    look.stand_in = remote.stand_in().map(str::to_owned);
    Ok(())
}

/// Saves every kata in the folder `files`, and names that version.
fn snapshot(grader: &Grader, files: &Path, folder: &Path) -> Result<String> {
    let tree = ReadableFolder::new(files);
    let specs: Vec<&Spec> = grader.katas.iter().map(|kata| &kata.spec).collect();
    let mut version = Version::default();
    version.add(grader, &tree, &specs)?;
    let digest = Digest::of([serde_json::to_vec(&version).expect("plain data")]);
    let name = format!("files-{:.32}", digest.as_str());
    let path = version_file(folder, &name);
    if !path.exists() {
        version.ignored_changes = Some(grader.ignored_changes(&tree)?);
        grader.check_readable(&tree)?;
        record::save(&path, &version)?;
    }
    Ok(name)
}

fn source(grader: &Grader, student: &Student) -> Result<Source> {
    let folder = match &student.work {
        Work::Nowhere(why) => {
            return Err(Error::new(why, "correct this student's row in the roster"));
        }
        Work::Repository(address) => {
            let path = Path::new(address);
            return Ok(Source {
                repository: Some(address.clone()),
                files: (path.is_absolute() && path.join(".git").exists()).then(|| path.to_owned()),
            });
        }
        Work::Checkout(folder) => folder,
    };
    if !folder.is_dir() {
        return Err(Error::new(
            format!("{} is not a folder", folder.display()),
            "restore it",
        ));
    }
    // An archive may have added a folder around the repository.
    let top = if git::is_repository(folder) {
        folder.clone()
    } else {
        grader.top_of(folder)?
    };
    let repository = git::is_repository(&top).then(|| top.display().to_string());
    if repository.is_none() && student.reference.is_some() {
        return Err(no_commits_in(folder));
    }
    Ok(Source {
        repository,
        files: Some(folder.clone()),
    })
}

pub fn no_commits_in(folder: &Path) -> Error {
    Error::new(
        format!(
            "{} is not a git repository, so it has no commit to choose by a date or a ref",
            folder.display()
        ),
        "grade it as it is, without --before or a `ref`, or get the student's repository",
    )
}
