//! `handout`: writes the repository that students fork, and keeps it up to date.

mod contents;
mod leaks;
pub mod record;
mod update;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, Kata, Term, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::output::{Exit, note_backups, print_stderr, print_stdout};
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::Error;
use kata_harness::support::ledger::{self, Backups, Ledger};
use kata_harness::support::text;

use super::{destination, verify};
use crate::handouts;
use crate::schedule::{self, Schedule};
use record::Record;

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder; with --update, a handout
    dir: PathBuf,
    /// Leave out the assignments after this one [default: none, or with --update, as before]
    #[arg(long, value_name = "ASSIGNMENT")]
    through: Option<String>,
    /// Bring the handout in DIR up to date, in place
    #[arg(long)]
    update: bool,
    /// Also replace or remove this released kata's src/, which conflicts with students' work
    #[arg(long, value_name = "KATA", requires = "update")]
    overwrite: Vec<String>,
}

/// What a handout has of the course.
struct Release {
    katas: Vec<Kata>,
    term: Option<Term>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let target = std::path::absolute(&args.dir)?;
    let shown = args.dir.display();
    ensure!(
        args.update || destination::is_vacant(&target)?,
        "{shown} already has content, which was left alone\n\
         help: name a new or empty folder, or add --update if this is a handout"
    );
    destination::check_outside(course, &target)?;
    let earlier = args.update.then(|| Record::read(&args.dir)).transpose()?;
    let as_before = earlier.as_ref().and_then(|record| record.through.clone());
    let through = args.through.or(as_before);
    let released = earlier
        .as_ref()
        .map(|record| record.katas.clone())
        .unwrap_or_default();
    let release = Release::through(course, through.as_deref(), &released)?;
    let builder = crate::key::builder::new(course)?;
    warn_if_unsound(course, &builder, &release.katas)?;
    let mut problems = Vec::new();
    for kata in &release.katas {
        if !released.contains(&kata.spec.name) {
            problems.extend(leaks::solved_starter(course, &builder, kata)?);
        }
    }

    let interruption = Postponed::begin();
    let draft = destination::draft_for(&target)?;
    contents::write(course, &builder, &release, draft.path())?;
    super::lockfile::update(draft.path(), &interruption)?;
    let record = Record::of(draft.path(), &release.katas, through)?;
    for kata in &release.katas {
        let paths = record.paths_for(&kata.spec.name);
        problems.extend(leaks::find(course, kata, draft.path(), &paths)?);
    }
    if !problems.is_empty() {
        return Err(Error::Problems(problems).into());
    }
    for path in contents::left_out(course, &release, draft.path())? {
        print_stderr(&format!("note: {} is left out", text::one_line(&path)));
    }

    let Some(earlier) = earlier else {
        record.write(draft.path())?;
        destination::move_into(draft.path(), &target)?;
        handouts::remember(course, &target)?;
        print_stdout(&format!(
            "Wrote the handout to {shown}\nNext: `git init` there, commit, and publish it\n"
        ))?;
        return Ok(Exit::Success);
    };
    // A backup inside the handout would be published with it.
    let backups = ledger::unused_folder(&course.path(layout::BACKUPS).join("handout"));
    let handout = Ledger::new(&target, earlier.files.clone(), Backups::Inside(backups));
    let changes = update::apply(
        course,
        draft.path(),
        &handout,
        &earlier,
        record,
        &args.overwrite,
    )?;
    note_backups(&handout);
    handouts::remember(course, &target)?;
    if changes.is_empty() {
        print_stdout(&format!("{shown} is up to date\n"))?;
    } else {
        let lines = changes.join("\n");
        print_stdout(&format!("{lines}\nNext: commit in {shown}, and push\n"))?;
    }
    Ok(Exit::Success)
}

impl Release {
    /// Without a term, every kata. With one, those for practice and in the assignments up to
    /// `last`; a kata that it does not list only stays, if it is `released` already.
    fn through(course: &Course, last: Option<&str>, released: &BTreeSet<String>) -> Result<Self> {
        let mut names = course.names().to_vec();
        let Some(Schedule { mut term, .. }) = Schedule::read(course)? else {
            if last.is_some() {
                return Err(schedule::missing("--through").into());
            }
            let katas = course.katas(&names, None)?;
            return Ok(Self { katas, term: None });
        };
        for draft in names.extract_if(.., |name| !term.lists(name) && !released.contains(name)) {
            print_stderr(&format!(
                "note: {draft} is left out, as {} has it in no assignment and not in `practice`",
                layout::TERM
            ));
        }
        if let Some(last) = last {
            let position = term.position(last).map_err(|typo| typo.at("--through"))?;
            for later in term.assignments.split_off(position + 1) {
                names.retain(|name| !later.katas.contains(name));
            }
        }
        Ok(Self {
            katas: course.katas(&names, None)?,
            term: Some(term),
        })
    }
}

fn warn_if_unsound(course: &Course, builder: &Builder, katas: &[Kata]) -> Result<()> {
    for kata in katas {
        let problems = verify::kata_problems(course, builder, kata, &verify::Args::default())?;
        let left_out = course.ungraded_files(&kata.spec.name, None)?;
        if !problems.is_empty() || !left_out.is_empty() {
            print_stderr(&format!(
                "warning: {} is not ready to publish; `cargo xtask verify` says why",
                kata.spec.name
            ));
        }
    }
    Ok(())
}
