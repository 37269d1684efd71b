//! `show`: prints a kata's statement.

use anyhow::{Result, bail};
use kata_harness::course::Course;
use kata_harness::files;

use crate::{Exit, say};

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
    for path in files::list(&course.root().join("crates").join(kata))? {
        let name = files::name(&path);
        let language = match name.split('.').collect::<Vec<&str>>()[..] {
            ["README", "md"] => "en",
            ["README", language, "md"] => language,
            _ => continue,
        };
        if language.eq_ignore_ascii_case(&args.lang) {
            say(&files::read_text(&path)?)?;
            return Ok(Exit::Success);
        }
        languages.push(format!("--lang {language}"));
    }
    if languages.is_empty() {
        bail!("{kata} has no statement\nhelp: restore or write crates/{kata}/README.md");
    }
    bail!(
        "{kata} has no statement in `{}`\nhelp: use {}",
        args.lang,
        languages.join(" or ")
    )
}
