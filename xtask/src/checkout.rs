//! Grades someone else's checkout, and notes what it changed that grading does not use.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use kata_harness::build::{Builder, Trust};
use kata_harness::course::{Course, Kata};
use kata_harness::grade::grade;
use kata_harness::report::Report;
use kata_harness::submission::{Folder, Kind, Submission, Tree, walk};

/// What decides a grade in the student's own checkout, and so is worth a note when it differs.
const GRADER: [&str; 8] = [
    "cases",
    "xtask",
    "crates/harness",
    ".github",
    ".cargo",
    "Cargo.toml",
    "rust-toolchain",
    "rust-toolchain.toml",
];
const IN_EACH_KATA: [&str; 3] = ["Cargo.toml", "build.rs", "tests/cases.rs"];
const MOST_NOTED: usize = 100;

/// The flag of every command that runs other people's code.
#[derive(clap::Args)]
pub struct Sandbox {
    /// Do not confine other people's code. Use this only if you trust it
    #[arg(long)]
    pub no_sandbox: bool,
}

impl Sandbox {
    /// How to treat code that must not read the `secret` paths.
    pub fn trust(&self, secret: impl IntoIterator<Item = PathBuf>) -> Trust {
        match self.no_sandbox {
            true => Trust::Trusted,
            false => Trust::Confined(secret.into_iter().collect()),
        }
    }
}

/// The flags of every command that grades other people's code.
#[derive(clap::Args)]
pub struct Secrets {
    /// Also grade the hidden cases under DIR
    #[arg(long, value_name = "DIR")]
    pub hidden: Option<PathBuf>,
    #[command(flatten)]
    pub sandbox: Sandbox,
}

impl Secrets {
    /// How to treat code that must not read the hidden cases, nor the `others` paths.
    pub fn trust(&self, others: impl IntoIterator<Item = PathBuf>) -> Trust {
        self.sandbox
            .trust(self.hidden.iter().cloned().chain(others))
    }
}

/// The course's own copy of the grader's files.
pub struct Originals {
    guarded: Vec<String>,
    files: BTreeMap<String, Vec<u8>>,
}

impl Originals {
    pub fn read(course: &Course) -> Result<Self> {
        let mut guarded: Vec<String> = GRADER.map(str::to_owned).into();
        for kata in course.names() {
            guarded.extend(IN_EACH_KATA.map(|file| format!("crates/{kata}/{file}")));
        }
        let tree = Folder(course.root().to_owned());
        let mut found = walk_all(&tree, &guarded)?;
        found.retain(|(_, kind)| matches!(kind, Kind::File(_)));
        let paths: Vec<&str> = found.iter().map(|(path, _)| path.as_str()).collect();
        let files = paths
            .iter()
            .map(|&path| path.to_owned())
            .zip(tree.read(&paths)?)
            .collect();
        Ok(Self { guarded, files })
    }

    /// The grader's files that `tree` has added or changed. Line ends do not count.
    pub fn changes(&self, tree: &dyn Tree) -> Result<Vec<String>> {
        let found = walk_all(tree, &self.guarded)?;
        let (mut changed, mut alike): (Vec<&str>, Vec<&str>) = (Vec::new(), Vec::new());
        for (path, kind) in &found {
            match (kind, self.files.get(path)) {
                // Anything longer than CRLF could make it is not worth reading.
                (Kind::File(size), Some(ours)) if *size <= 2 * ours.len() as u64 => {
                    alike.push(path)
                }
                _ => changed.push(path),
            }
        }
        let same_text = |a: &[u8], b: &[u8]| {
            String::from_utf8_lossy(a)
                .lines()
                .eq(String::from_utf8_lossy(b).lines())
        };
        for (path, theirs) in alike.iter().zip(tree.read(&alike)?) {
            if theirs != self.files[*path] && !same_text(&theirs, &self.files[*path]) {
                changed.push(path);
            }
        }
        changed.sort_unstable();
        changed.dedup();
        Ok(changed
            .into_iter()
            .take(MOST_NOTED)
            .map(str::to_owned)
            .collect())
    }

    /// Grades the katas in `tree`, one after another.
    pub fn grade(&self, builder: &Builder, katas: &[Kata], tree: &dyn Tree) -> Result<Report> {
        let one = |kata: &Kata| grade(builder, kata, &Submission::take(tree, &kata.spec)?);
        let katas = katas.iter().map(one).collect::<Result<_, _>>()?;
        let ignored_changes = self.changes(tree)?;
        Ok(Report {
            ignored_changes,
            ..Report::new(builder.toolchain(), katas)
        })
    }
}

fn walk_all(tree: &dyn Tree, paths: &[String]) -> Result<Vec<(String, Kind)>> {
    let each = paths.iter().map(|path| walk(tree, path));
    Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
}
