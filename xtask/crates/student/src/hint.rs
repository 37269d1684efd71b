//! `hint`: reveals a kata's hints, one more each time.

use anyhow::Result;
use kata_harness::course::{Course, Spec, layout};
use kata_harness::model::language::Language;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::support::files;

use crate::progress::current_kata;
use crate::show;
use crate::words::Line;

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name [default: the one that you are working on]
    kata: Option<String>,
}

pub fn run(course: &Course, args: Args, language: Language) -> Result<Exit> {
    let kata = current_kata(course, args.kata.as_deref())?;
    let spec = course.spec(&kata)?;
    if args.kata.is_none() && !spec.hints.is_empty() {
        print_stdout(&format!("{kata}:\n"))?;
    }
    print_stdout(&reveal(course, &spec, language)?)?;
    Ok(Exit::Success)
}

/// The hints seen so far and one more, which then counts as seen.
pub fn reveal(course: &Course, spec: &Spec, language: Language) -> Result<String> {
    let all = spec.hints.len();
    if all == 0 {
        return Ok(Line::NoHints(&spec.name).localize(language) + "\n");
    }
    let record = course.path(&layout::record(layout::Record::Hints, &spec.name));
    let recorded = files::read_text(&record).unwrap_or_default();
    let seen: usize = recorded.trim().parse().unwrap_or(0);
    let shown = all.min(seen.saturating_add(1));
    files::write(&record, shown.to_string())?;

    let mut text = String::new();
    for (index, hint) in spec.hints[..shown].iter().enumerate() {
        let label = Line::HintNumber(index + 1, all).localize(language);
        let indent = label.len() + 2;
        let mut margin = label;
        for line in show::for_terminal(hint.get(language), 78 - indent).lines() {
            text += format!("{margin:indent$}{line}").trim_end();
            text.push('\n');
            margin.clear();
        }
    }
    if shown < all {
        text += &format!("{}\n", Line::AskAgain.localize(language));
    }
    Ok(text)
}
