//! Runs the built `xtask` in a temporary folder. The answer key's tests share this file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use kata_harness::support::files::{self, Scratch};

use crate::XTASK;

/// What other people's code needs in order to be graded on this system.
pub const THEIRS: &str = if cfg!(target_os = "linux") {
    ""
} else {
    "--no-sandbox"
};

/// The top of this workspace.
pub fn repository() -> PathBuf {
    // Copies of the workspace share a build, so this is asked as the test runs.
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap());
    let mut folders = package.ancestors();
    folders
        .find(|folder| folder.join("Cargo.lock").is_file())
        .unwrap()
        .to_owned()
}

/// Every file under `folder`, by its path from there, with its text.
pub fn contents(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in files::list(folder).unwrap() {
        let name = files::name(&path);
        if path.is_dir() {
            let inside = contents(&path).into_iter();
            found.extend(inside.map(|(inner, text)| (format!("{name}/{inner}"), text)));
        } else {
            let bytes = files::read(&path).unwrap();
            found.push((name, String::from_utf8_lossy(&bytes).into_owned()));
        }
    }
    found
}

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output, having checked the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "\n{}\n{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0)
    }

    /// Checks that the command could not do its job, and said `why` and what to do.
    #[track_caller]
    pub fn refuses(self, why: &str) {
        let has_remedy = self.err.contains("help");
        assert!(
            self.code == 2 && self.err.contains(why) && has_remedy,
            "{why}: {self:#?}"
        );
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:#?}"))
    }
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        code: output.status.code().unwrap_or(-1),
        out,
        err,
    }
}

/// A temporary folder, whose name has a space and an accent in it.
pub struct Place {
    pub root: PathBuf,
    _scratch: Scratch,
}

impl Place {
    pub fn new() -> Self {
        let scratch = Scratch::inside(&std::env::temp_dir()).unwrap();
        let root = scratch.path().join("mi árbol");
        files::create_folder(&root).unwrap();
        Self {
            root,
            _scratch: scratch,
        }
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        files::write(&self.root.join(path), content).unwrap();
    }

    /// Copies a file or folder of this repository to `new_path`.
    pub fn copy_in(&self, path: &str, new_path: &str) {
        let from = repository().join(path);
        if from.is_file() {
            return self.write(new_path, files::read(&from).unwrap());
        }
        for inside in files::list(&from).unwrap() {
            let name = files::name(&inside);
            self.copy_in(&format!("{path}/{name}"), &format!("{new_path}/{name}"));
        }
    }

    pub fn read(&self, path: &str) -> String {
        files::read_text(&self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "{path} has no {old}");
        self.write(path, self.read(path).replace(old, new));
    }

    /// A program that runs here, with a build cache that all tests share.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.root)
            .env_remove("CLICOLOR_FORCE")
            .env("NO_COLOR", "1");
        for language in ["KATA_LANG", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(language);
        }
        command.env(
            "KATA_CACHE_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"),
        );
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(XTASK);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn xtask(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments), "")
    }

    /// git in `folder`, untouched by the user's settings.
    pub fn git_command(&self, folder: &str, arguments: &str) -> Command {
        let mut git = self.program("git");
        git.env("GIT_CONFIG_GLOBAL", self.root.join("none"))
            .env("GIT_CONFIG_NOSYSTEM", "1");
        git.args([
            "-C",
            folder,
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.com",
        ]);
        git.args(arguments.split_whitespace());
        git
    }

    pub fn git(&self, folder: &str, arguments: &str) -> String {
        run(&mut self.git_command(folder, arguments), "")
            .ok()
            .trim()
            .to_owned()
    }

    /// Commits everything in `folder` at `time`, and returns the commit's id.
    pub fn commit(&self, folder: &str, time: &str) -> String {
        self.git(folder, "init --quiet --initial-branch=main");
        self.git(folder, "add --all");
        let mut commit = self.git_command(folder, "commit --quiet --message=work");
        run(commit.env("GIT_COMMITTER_DATE", time), "").ok();
        self.git(folder, "rev-parse HEAD")
    }
}
