//! `generate`: asks the answer key to write case files.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use xtask_student::output::Exit;

use super::answer_key;

#[derive(clap::Args)]
pub struct Args {
    /// Write random hidden cases from this number, which you keep secret
    #[arg(long, value_name = "N", requires = "out")]
    seed: Option<u64>,
    /// The folder for the hidden cases
    #[arg(long, value_name = "DIR", requires = "seed")]
    out: Option<PathBuf>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let Some((seed, out)) = args.seed.zip(args.out) else {
        return answer_key::run(course, &["generate".as_ref()]).map(|_| Exit::Success);
    };
    let out = std::path::absolute(out)?;
    ensure!(
        !super::is_inside(&out, &course.path(layout::CASES)),
        "hidden cases under cases/ would be handed to students\nhelp: choose a folder outside it"
    );
    answer_key::run(
        course,
        &["hidden".as_ref(), seed.to_string().as_ref(), out.as_ref()],
    )?;
    Ok(Exit::Success)
}
