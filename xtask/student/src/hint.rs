//! `hint`: reveals a kata's hints, one more each time.

use anyhow::Result;
use kata_harness::course::{Course, Spec, layout};
use kata_harness::support::files;
use kata_harness::support::text;

use crate::output::{Exit, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    say(&reveal(course, &course.spec(&args.kata)?)?)?;
    Ok(Exit::Success)
}

/// The hints seen so far and one more, which then counts as seen.
pub fn reveal(course: &Course, spec: &Spec) -> Result<String> {
    let all = spec.hints.len();
    if all == 0 {
        return Ok(format!("{} has no hints.\n", spec.name));
    }
    let record = course.path(layout::PRIVATE).join("hints").join(&spec.name);
    let recorded = files::read_text(&record).unwrap_or_default();
    let seen: usize = recorded.trim().parse().unwrap_or(0);
    let shown = all.min(seen.saturating_add(1));
    files::write(&record, shown.to_string())?;

    let mut text = String::new();
    for (index, hint) in spec.hints[..shown].iter().enumerate() {
        let lines = text::wrap(&hint.english, 68).join("\n          ");
        text += &format!("Hint {}/{all}  {lines}\n", index + 1);
    }
    Ok(text
        + if shown < all {
            "Ask again for the next one.\n"
        } else {
            ""
        })
}
