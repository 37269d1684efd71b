//! `show`: prints a kata's statement.

use anyhow::{Result, bail};
use kata_harness::course::{Course, layout};
use kata_harness::support::text;

use crate::output::{Exit, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
}

pub fn run(course: &Course, args: Args, lang: Option<&str>) -> Result<Exit> {
    let lang = lang.unwrap_or("en");
    let kata = course.resolve(&args.kata)?;
    let mut languages: Vec<String> = Vec::new();
    for statement in course.statements(kata)? {
        if statement.language.eq_ignore_ascii_case(lang) {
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
        lang,
        languages.join(" or ")
    )
}
