//! Asks someone else's repository what it has, and fetches from it.

use std::collections::BTreeMap;
use std::process::Command;

use kata_harness::support::error::{Error, Result};
use kata_harness::support::text::one_line;

use super::login::{self, Login};
use super::{Repository, command, without_credentials};

/// Where the commit that was asked for is kept.
const FETCHED: &str = "refs/wanted";
/// Where a name is looked for. A branch comes before a tag, as in `git clone --branch`.
const REF_PREFIXES: [&str; 3] = ["refs/heads/", "refs/tags/", "refs/remotes/origin/"];
const SHA256_LENGTH: usize = 64;

/// How much of a repository to fetch.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Tip,
    Whole,
}

/// A repository to fetch from.
pub struct Remote<'a> {
    /// A URL or an absolute path, as it was given.
    address: &'a str,
    /// The same without its secrets, for git's command line.
    public_address: String,
    login: Option<Login>,
    /// Config keys and values for each git command. The values may be secret.
    settings: &'a [(&'a str, &'a str)],
    /// Called while the remote keeps us waiting.
    on_pause: &'a dyn Fn(),
    /// The id that each of its refs stands for.
    refs: BTreeMap<String, String>,
}

impl<'a> Remote<'a> {
    /// Asks the repository at `address` for its refs.
    pub fn ask(
        address: &'a str,
        settings: &'a [(&'a str, &'a str)],
        on_pause: &'a dyn Fn(),
    ) -> Result<Self> {
        let (public_address, login) = login::split(address)?;
        let mut remote = Self {
            address,
            public_address,
            login,
            settings,
            on_pause,
            refs: BTreeMap::new(),
        };
        let mut listing = remote.list_refs();
        // The login may be only a user's name, whose password a credential helper has.
        if let (Err(refusal), Some(login)) = (&listing, &mut remote.login)
            && refusal.to_string().contains("Authentication failed")
        {
            login.forget_password();
            listing = remote.list_refs().or(listing);
        }
        for line in listing?.lines() {
            if let Some((id, name)) = line.split_once('\t')
                && is_object_id(id)
            {
                remote.refs.insert(name.to_owned(), id.to_owned());
            }
        }
        Ok(remote)
    }

    /// Whether it has no commit at all.
    pub fn is_empty(&self) -> bool {
        self.refs.is_empty()
    }

    /// Whether its `HEAD` leads to a commit. It does not if it names a branch that was never pushed.
    pub fn has_head(&self) -> bool {
        self.refs.contains_key("HEAD")
    }

    /// The full name of the branch that is likeliest to be its main one, or else of any ref.
    pub fn likeliest_branch(&self) -> Option<&str> {
        for usual in ["main", "master"] {
            if let Some(name) = self.full_name(usual) {
                return Some(name);
            }
        }
        let names = || self.refs.keys().map(String::as_str);
        let branch = names().find(|name| is_a_branch(name));
        branch.or(names().next())
    }

    /// Whether any branch ends in another commit than `tip`.
    pub fn has_branch_besides(&self, tip: &str) -> bool {
        let mut refs = self.refs.iter();
        refs.any(|(name, id)| is_a_branch(name) && id != tip)
    }

    pub(super) fn object_format(&self) -> &'static str {
        match self.refs.values().next() {
            Some(id) if id.len() == SHA256_LENGTH => "sha256",
            _ => "sha1",
        }
    }

    fn full_name(&self, name: &str) -> Option<&str> {
        let mut full_names = vec![name.to_owned()];
        full_names.extend(REF_PREFIXES.map(|prefix| format!("{prefix}{name}")));
        let mut full_names = full_names.iter();
        let (found, _) = full_names.find_map(|name| self.refs.get_key_value(name))?;
        Some(found)
    }

    fn list_refs(&self) -> Result<String> {
        let git = || {
            let mut git = command::git();
            // A path that is no repository, so that the one around us lends none of its config.
            git.env("GIT_DIR", "no-repository");
            git
        };
        self.run(git, &["ls-remote"], &[])
    }

    fn run(
        &self,
        git: impl Fn() -> Command,
        options: &[&str],
        refspecs: &[&str],
    ) -> Result<String> {
        let command = || {
            let mut git = git();
            for (index, (name, value)) in self.settings.iter().enumerate() {
                let variable = format!("KATA_GIT_SETTING_{index}");
                git.arg(format!("--config-env={name}={variable}"));
                git.env(variable, value);
            }
            if let Some(login) = &self.login {
                login.configure(&mut git);
            }
            git.args(options).arg("--").arg(&self.public_address);
            git.args(refspecs);
            git
        };
        command::run_remote(command, self.address, self.on_pause)
    }
}

impl Repository {
    /// Fetches a branch, tag, ref or commit, and names its commit.
    pub fn fetch(&self, remote: &Remote, reference: &str, depth: Depth) -> Result<String> {
        let is_invalid =
            reference.starts_with(['-', '+', '^']) || reference.contains([':', '*', ' ']);
        if is_invalid {
            let shown = one_line(&without_credentials(reference));
            let help = "use a branch, a commit or a ref such as refs/pull/7/head";
            return Err(Error::new(format!("`{shown}` is not a ref"), help));
        }
        let name = remote.full_name(reference).unwrap_or(reference);
        let tip = self
            .fetch_refspecs(remote, &[&format!("+{name}:{FETCHED}")], depth)
            .and_then(|()| self.commit_id(FETCHED));
        let id = reference.to_ascii_lowercase();
        // A branch can be named like a commit id, but must never stand in for that commit.
        if !is_object_id(&id) || tip.as_ref().is_ok_and(|tip| tip.starts_with(&id)) {
            return tip;
        }
        // A server cannot be asked for an abbreviated id, so fetch everything and look here.
        self.fetch_refspecs(remote, &["+refs/*:refs/fetched/*"], Depth::Whole)?;
        self.commit_id(&id).map_err(|_| {
            let help = "use the full id; write a branch with such a name as refs/heads/NAME";
            Error::new(format!("no single commit has the id {id}"), help)
        })
    }

    /// Fetches every branch, for [`Repository::branches`] to list.
    pub fn fetch_branches(&self, remote: &Remote, depth: Depth) -> Result<()> {
        let refspecs = [
            "+refs/heads/*:refs/heads/*",
            "+refs/remotes/*:refs/remotes/*",
        ];
        self.fetch_refspecs(remote, &refspecs, depth)
    }

    fn fetch_refspecs(&self, remote: &Remote, refspecs: &[&str], depth: Depth) -> Result<()> {
        let mut options = vec![
            "fetch",
            // This is how a slow remote is told from a silent one.
            "--progress",
            "--no-tags",
            "--no-recurse-submodules",
            "--no-write-fetch-head",
            // The remote may itself be a shallow clone.
            "--update-shallow",
        ];
        if depth == Depth::Tip {
            options.push("--depth=1");
        } else if self.git_dir.join("shallow").exists() {
            options.push("--unshallow");
        }
        match remote.run(|| self.command(), &options, refspecs) {
            Ok(_) => Ok(()),
            // A dumb HTTP server can only send everything.
            Err(error) if depth == Depth::Tip && error.to_string().contains("support shallow") => {
                self.fetch_refspecs(remote, refspecs, Depth::Whole)
            }
            Err(error) => Err(error),
        }
    }
}

fn is_a_branch(full_name: &str) -> bool {
    full_name.starts_with("refs/heads/") || full_name.starts_with("refs/remotes/")
}

fn is_object_id(text: &str) -> bool {
    text.len() >= 7 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
