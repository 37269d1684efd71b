//! `show`: prints a kata's statement.

use anyhow::{Result, bail};
use kata_harness::course::{Course, layout};
use kata_harness::support::text;

use crate::output::{Exit, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
    /// The statement's language, such as `es`
    #[arg(long, default_value = "en")]
    lang: String,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let kata = course.resolve(&args.kata)?;
    let mut languages: Vec<String> = Vec::new();
    for statement in course.statements(kata)? {
        if statement.language.eq_ignore_ascii_case(&args.lang) {
            say(&text::printable(&course.read_statement(&statement)?))?;
            return Ok(Exit::Success);
        }
        languages.push(format!("--lang {}", statement.language));
    }
    if languages.is_empty() {
        bail!(
            "{kata} has no statement\nhelp: restore or write {}",
            layout::statement(kata)
        );
    }
    bail!(
        "{kata} has no statement in `{}`\nhelp: use {}",
        args.lang,
        languages.join(" or ")
    )
}
