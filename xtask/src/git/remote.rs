//! Asks someone else's repository what it has, and fetches from it.

use std::collections::BTreeMap;
use std::process::Command;

use kata_harness::support::error::{Error, Result};
use kata_harness::support::text::one_line;

use super::login::{self, Login};
use super::{HEAD, Repository, Tips, command, is_a_branch, without_credentials};

/// Where the commit that was asked for is kept.
const FETCHED: &str = "refs/wanted";
/// Where a name is looked for. A branch comes before a tag, as in `git clone --branch`.
const REF_PREFIXES: [&str; 3] = ["refs/heads/", "refs/tags/", "refs/remotes/origin/"];
const SHA256_LENGTH: usize = 64;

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

    /// What stands in for a `HEAD` that names a branch which was never pushed: the full name of the
    /// likeliest branch, or else of any ref.
    pub fn stand_in(&self) -> Option<&str> {
        if self.refs.contains_key(HEAD) {
            return None;
        }
        for usual in ["main", "master"] {
            if let Some(name) = self.full_name(usual) {
                return Some(name);
            }
        }
        let names = || self.refs.keys().map(String::as_str);
        let branch = names().find(|name| is_a_branch(name));
        branch.or(names().next())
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
    pub fn fetch(&self, remote: &Remote, reference: &str) -> Result<String> {
        let is_invalid =
            reference.starts_with(['-', '+', '^']) || reference.contains([':', '*', ' ']);
        if is_invalid {
            let shown = one_line(&without_credentials(reference));
            let help = "use a branch, a commit or a ref such as refs/pull/7/head";
            return Err(Error::new(format!("`{shown}` is not a ref"), help));
        }
        let name = remote.full_name(reference).unwrap_or(reference);
        let tip = self
            .fetch_refspecs(remote, &[&format!("+{name}:{FETCHED}")])
            .and_then(|()| self.commit_id(FETCHED));
        let id = reference.to_ascii_lowercase();
        // A branch can be named like a commit id, but must never stand in for that commit.
        if !is_object_id(&id) || tip.as_ref().is_ok_and(|tip| tip.starts_with(&id)) {
            return tip;
        }
        // A server cannot be asked for an abbreviated id, so fetch everything and look here.
        self.fetch_refspecs(remote, &["+refs/*:refs/fetched/*"])?;
        self.commit_id(&id).map_err(|_| {
            let help = "use the full id; write a branch with such a name as refs/heads/NAME";
            Error::new(format!("no single commit has the id {id}"), help)
        })
    }

    /// Fetches every branch. The refs that keep them start with `prefix`, which must be new.
    pub fn fetch_tips(&self, remote: &Remote, prefix: &str) -> Result<Tips> {
        let head = remote.stand_in().unwrap_or(HEAD);
        let refspecs = [
            format!("+refs/heads/*:{prefix}refs/heads/*"),
            format!("+refs/remotes/*:{prefix}refs/remotes/*"),
            format!("+{head}:{prefix}{HEAD}"),
        ];
        self.fetch_refspecs(remote, &refspecs.each_ref().map(String::as_str))?;
        let mut tips = self.refs_under(prefix)?;
        tips.retain(|name, _| is_a_branch(name) || name == HEAD);
        if !tips.contains_key(HEAD) {
            tips.insert(HEAD.to_owned(), self.commit_id(&format!("{prefix}{HEAD}"))?);
        }
        Ok(tips)
    }

    /// Gives a commit a ref, so that it stays.
    pub fn keep(&self, id: &str, name: &str) -> Result<()> {
        self.git(&["update-ref", name, id]).map(drop)
    }

    fn fetch_refspecs(&self, remote: &Remote, refspecs: &[&str]) -> Result<()> {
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
        if self.git_dir.join("shallow").exists() {
            options.push("--unshallow");
        }
        remote.run(|| self.command(), &options, refspecs).map(drop)
    }
}

/// Whether it could be a commit's id, or the start of one.
pub fn is_object_id(text: &str) -> bool {
    text.len() >= 7 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
