//! Whose solutions `grade` and `run` use: the student's own, the answer key's or someone else's.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::{Course, Spec};
use kata_harness::platform::shell_word;
use kata_harness::render::explain;
use kata_harness::submission::{Folder, Submission};

#[derive(clap::Args, Default)]
pub struct Whose {
    /// Use the answer key's solutions
    #[arg(long, conflicts_with = "submission")]
    pub reference: bool,
    /// Use the kata sources in someone else's checkout, confined
    #[arg(long, value_name = "DIR")]
    pub submission: Option<PathBuf>,
}

impl Whose {
    /// Someone else's checkout, if one was named.
    pub fn checkout(&self) -> Result<Option<&Path>> {
        let Some(folder) = &self.submission else {
            return Ok(None);
        };
        let help = "help: name the top of the student's checkout, the folder with crates/ in it";
        ensure!(
            folder.is_dir(),
            "{} is not a folder\n{help}",
            folder.display()
        );
        if !folder.join("crates").exists() {
            eprintln!(
                "warning: there is no crates/ in {}\n{help}",
                folder.display()
            );
        }
        Ok(Some(folder))
    }

    /// Their work on one kata.
    pub fn take(&self, course: &Course, spec: &Spec) -> Result<Submission> {
        if self.reference {
            return Ok(Submission::Found(crate::answer_key::solution(
                course, &spec.name,
            )?));
        }
        let folder = self.submission.as_deref().unwrap_or(course.root());
        Ok(Submission::take(&Folder(folder.to_owned()), spec)?)
    }

    /// The start of a command that calls these same solutions, from the current folder.
    pub fn run_command(&self, course: &Course) -> String {
        let word = |path: &Path| shell_word(&path.to_string_lossy());
        let mut command = explain::RUN.to_owned();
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
