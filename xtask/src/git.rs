//! Reads other people's commits as data. Nothing is ever checked out, so no hook, filter or link
//! of theirs takes effect, and none of their text is ever read as an option.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use kata_harness::os::cancel::Cancel;
use kata_harness::os::process::{Child, Launch};
use kata_harness::solution::tree::{Kind, Tree};
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files::{self, Scratch};
use kata_harness::support::text::{one_line, shorten};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const MOST_OUTPUT: usize = 16 << 20;

/// How much of a repository to fetch.
#[derive(Clone, Copy, PartialEq)]
pub enum History {
    Tip,
    Whole,
}

/// A git repository: a new one of our own to fetch into, or someone else's to read.
pub struct Repository {
    scratch: Scratch,
    git_dir: PathBuf,
    /// Settings for each git command, as `NAME=VALUE`.
    settings: Vec<String>,
}

impl Repository {
    pub fn new(scratch: Scratch, settings: Vec<String>) -> Result<Self> {
        let repository = Self {
            git_dir: scratch.path().join("git"),
            scratch,
            settings,
        };
        repository.git(&["init", "--quiet", "--bare", "--template="], "")?;
        Ok(repository)
    }

    pub fn open(scratch: Scratch, git_dir: PathBuf) -> Self {
        Self {
            scratch,
            git_dir,
            settings: Vec::new(),
        }
    }

    /// Fetches a branch, tag, ref or commit from a URL or an absolute path, and names its commit.
    pub fn fetch(&self, source: &str, reference: &str, history: History) -> Result<String> {
        if reference.starts_with(['-', '+', '^']) || reference.contains([':', '*', ' ']) {
            let help = "use a branch, a commit or a ref such as refs/pull/7/head";
            return Err(Error::new(
                format!("`{}` is not a ref", one_line(reference)),
                help,
            ));
        }
        let fetch = |depth: &[&str], wanted: &[&str]| {
            let options = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
            self.git(&[&options, depth, &["--", source], wanted].concat(), "")
        };
        let depth: &[&str] = if history == History::Tip {
            &["--depth=1"]
        } else {
            &[]
        };
        let tip = fetch(depth, &[reference]).and_then(|_| self.commit_id("FETCH_HEAD"));
        let is_an_id =
            reference.len() >= 7 && reference.bytes().all(|byte| byte.is_ascii_hexdigit());
        let id = reference.to_ascii_lowercase();
        // A branch can be named like a commit id, but must never stand in for that commit.
        if !is_an_id || tip.as_ref().is_ok_and(|tip| tip.starts_with(&id)) {
            return tip;
        }
        // A server cannot be asked for a shortened id, so fetch everything and look here.
        let depth = if self.git_dir.join("shallow").exists() {
            &["--unshallow"][..]
        } else {
            &[]
        };
        fetch(depth, &["+refs/*:refs/fetched/*"])?;
        self.commit_id(&id).map_err(|_| {
            let help = "use the full id; write a branch with such a name as refs/heads/NAME";
            Error::new(format!("no single commit has the id {id}"), help)
        })
    }

    /// The full id of the commit that `name` stands for.
    pub fn commit_id(&self, name: &str) -> Result<String> {
        self.line(&["rev-parse", "--verify", &format!("{name}^{{commit}}")])
    }

    /// The last commit up to `deadline`, in Unix seconds, on the line of work that ends in `tip`.
    pub fn last_commit_by(&self, tip: &str, deadline: u64) -> Result<Option<String>> {
        let until = format!("--min-age={deadline}");
        let found = self.line(&["rev-list", "--first-parent", "--max-count=1", &until, tip])?;
        Ok(Some(found).filter(|commit| !commit.is_empty()))
    }

    /// Whether `head` has changed any of `paths` since it left `base`.
    pub fn changes_any(&self, base: &str, head: &str, paths: &[String]) -> Result<bool> {
        // Without a common ancestor, everything is new.
        let Ok(fork) = self.line(&["merge-base", base, head]) else {
            return Ok(true);
        };
        let mut arguments = vec!["diff-tree", "-r", "--name-only", &fork, head, "--"];
        arguments.extend(paths.iter().map(String::as_str));
        Ok(!self.git(&arguments, "")?.is_empty())
    }

    /// The files of a commit that has been fetched.
    pub fn commit(&self, id: &str) -> Result<Commit<'_>> {
        let listing = self.git(&["ls-tree", "-r", "-t", "-l", "-z", id], "")?;
        let mut commit = Commit {
            repository: self,
            kinds: BTreeMap::new(),
            folders: BTreeMap::new(),
            blobs: BTreeMap::new(),
        };
        for entry in String::from_utf8_lossy(&listing).split_terminator('\0') {
            let Some((facts, path)) = entry.split_once('\t') else {
                continue;
            };
            let kind = match facts.split_whitespace().collect::<Vec<&str>>()[..] {
                ["040000", ..] => Kind::Folder,
                ["100644" | "100755", _, blob, size] => {
                    commit.blobs.insert(path.to_owned(), blob.to_owned());
                    size.parse().map_or(Kind::Other, Kind::File)
                }
                _ => Kind::Other,
            };
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            commit
                .folders
                .entry(folder.to_owned())
                .or_default()
                .push(name.to_owned());
            commit.kinds.insert(path.to_owned(), kind);
        }
        Ok(commit)
    }

    fn line(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.git(arguments, "")?)
            .trim()
            .to_owned())
    }

    fn git(&self, arguments: &[&str], input: &str) -> Result<Vec<u8>> {
        let mut git = Command::new("git");
        git.env("GIT_DIR", &self.git_dir)
            .env_remove("GIT_WORK_TREE")
            .env("LC_ALL", "C");
        // Reading a partial clone would otherwise fetch, by whatever means its settings name.
        let protocols = if arguments[0] == "fetch" {
            "file:git:http:https:ssh"
        } else {
            "none"
        };
        git.env("GIT_ALLOW_PROTOCOL", protocols)
            .env("GIT_TERMINAL_PROMPT", "0");
        git.args(["-c", "gc.auto=0", "-c", "maintenance.auto=false"]);
        git.args(self.settings.iter().flat_map(|setting| ["-c", setting]))
            .args(arguments);
        let log = self.scratch.path().join("stderr");
        let stderr = Some(File::create(&log).map_err(Error::io("create", &log))?);
        let child = Child::spawn(
            git,
            Launch {
                input: input.into(),
                stderr,
                ..Launch::default()
            },
        )?;
        let finished = child.finish(TIME_LIMIT, MOST_OUTPUT, &Cancel::default())?;
        if finished.succeeded() {
            return Ok(finished.output);
        }
        let said = String::from_utf8_lossy(&files::read(&log)?).into_owned();
        let reason = said
            .lines()
            .find(|line| line.starts_with("fatal"))
            .or(said.lines().next());
        let reason = shorten(
            &one_line(reason.unwrap_or("it was too slow or too large")),
            300,
        );
        Err(Error::new(
            format!(
                "git {} failed: {}",
                arguments[0],
                reason.trim_start_matches("fatal: ")
            ),
            "check the address and the ref, and that `git clone` works without asking for a password",
        ))
    }
}

/// The files of one commit.
pub struct Commit<'a> {
    repository: &'a Repository,
    kinds: BTreeMap<String, Kind>,
    /// The names in each folder.
    folders: BTreeMap<String, Vec<String>>,
    blobs: BTreeMap<String, String>,
}

impl Tree for Commit<'_> {
    fn kind(&self, path: &str) -> Result<Option<Kind>> {
        Ok(self.kinds.get(path).copied())
    }

    fn names(&self, folder: &str) -> Result<Vec<String>> {
        Ok(self.folders.get(folder).cloned().unwrap_or_default())
    }

    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let wanted: String = paths
            .iter()
            .map(|&path| self.blobs[path].clone() + "\n")
            .collect();
        let output = self
            .repository
            .git(&["cat-file", "--batch=%(objectsize)"], &wanted)?;
        // Each file comes as its size, a newline, its content and another newline.
        let mut rest = output.as_slice();
        let next = |_| {
            let (size, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
            let size: usize = str::from_utf8(size).ok()?.trim().parse().ok()?;
            rest = after.get(size + 1..)?;
            Some(after[..size].to_vec())
        };
        let contents: Option<Vec<Vec<u8>>> = paths.iter().map(next).collect();
        contents.ok_or_else(|| Error::new("the commit's files are incomplete", "fetch it again"))
    }
}
