//! Which solutions `grade` and `run` use: the student's own, the answer key's or someone else's.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout, stub};
use kata_harness::grading::report::{Absence, KataReport};
use kata_harness::model::verdict::Status;
use kata_harness::os::shell_word;
use kata_harness::render::replay;
use kata_harness::solution::submission::{Submission, near_miss};
use kata_harness::solution::tree::Folder;
use kata_harness::support::error;

use kata_harness::course::reference;
use kata_harness::output::print_stderr;

/// The flags that choose. By default, the solutions are the student's own.
#[derive(clap::Args, Default)]
pub struct WhichSolutions {
    /// Use the answer key's solutions
    #[arg(long, conflicts_with = "submission")]
    pub reference: bool,
    /// Use the kata sources in someone else's checkout, confined
    #[arg(long, value_name = "DIR")]
    pub submission: Option<PathBuf>,
    /// Each kata's work in that checkout, once it has been looked for.
    #[arg(skip)]
    pub taken: BTreeMap<String, Submission>,
}

/// The flag of every command that can run other people's code.
#[derive(clap::Args)]
pub struct SandboxFlag {
    /// Do not confine other people's code. Use this only if you trust it
    #[arg(long)]
    pub no_sandbox: bool,
}

/// The flags of every command that can grade other people's code.
#[derive(clap::Args)]
pub struct GradingFlags {
    /// Also grade the hidden cases under DIR
    #[arg(long, value_name = "DIR")]
    pub hidden: Option<PathBuf>,
    /// Whether to confine the code.
    #[command(flatten)]
    pub sandbox: SandboxFlag,
}

impl WhichSolutions {
    /// Whether they are the ones in the course's own kata crates.
    pub fn are_own(&self) -> bool {
        !self.reference && self.submission.is_none()
    }

    /// Checks that there is such a thing as was asked for.
    pub fn check(&self, course: &Course) -> Result<()> {
        if self.reference {
            reference::require_key(course)?;
        }
        if let Some(folder) = &self.submission {
            let help =
                "help: name the top of the student's checkout, the folder with crates/ in it";
            ensure!(
                folder.is_dir(),
                "{} is not a folder\n{help}",
                folder.display()
            );
            let has_nothing = self.taken.values().all(|work| *work == Submission::Missing);
            if has_nothing && !layout::is_checkout(folder) {
                print_stderr(&format!(
                    "warning: there is no crates/ in {}\n{help}",
                    folder.display()
                ));
            }
        }
        Ok(())
    }

    /// The work on one kata.
    pub fn take(&self, course: &Course, kata: &str) -> error::Result<Submission> {
        if self.reference {
            return reference_work(course, kata);
        }
        match self.taken.get(kata) {
            Some(submission) => Ok(submission.clone()),
            None => own_work(course, kata),
        }
    }

    /// The start of a command that calls these same solutions, from the current folder.
    pub fn run_command(&self, course: &Course) -> String {
        let word = |path: &Path| shell_word(&path.to_string_lossy());
        let mut command = replay::RUN.to_owned();
        if !Course::find().is_ok_and(|around| around.root() == course.root()) {
            // Outside a course there is no `cargo xtask`, so this program is named as it was typed.
            let program = PathBuf::from(env::args_os().next().unwrap_or("xtask".into()));
            command = format!("{} run --course {}", word(&program), word(course.root()));
        }
        match &self.submission {
            Some(folder) => format!("{command} --submission {}", word(folder)),
            None if self.reference => format!("{command} --reference"),
            None => command,
        }
    }
}

/// A kata without a key is not started, so that it does not keep the others from being graded.
fn reference_work(course: &Course, kata: &str) -> error::Result<Submission> {
    let spec = course.spec(kata)?;
    let sources = match reference::solution_files(course, kata)? {
        Some(found) => found.over_starter(&spec)?,
        None => {
            print_stderr(&format!(
                "note: {kata} has no reference solution, so it counts as not started\n\
                 help: write one in {}",
                layout::solution(kata)
            ));
            stub::sources(&spec)
        }
    };
    Ok(Submission::Found(sources))
}

/// The student's own work on a kata.
pub fn own_work(course: &Course, kata: &str) -> error::Result<Submission> {
    Submission::take(&Folder::of(course), &course.work_paths(kata)?)
}

/// If the student's own kata is missing, notes any file that was meant for it.
pub fn note_near_miss(course: &Course, report: &mut KataReport) -> error::Result<()> {
    if report.status == Status::Missing
        && let Some(path) = near_miss(&Folder::of(course), &report.spec.root_file())?
    {
        report.absence = Absence::NearMiss(path);
    }
    Ok(())
}
