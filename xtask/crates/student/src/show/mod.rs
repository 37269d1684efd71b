//! `show`: prints a kata's statement.

mod markdown;
mod pager;

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use kata_harness::course::{Course, layout};
use kata_harness::model::language::Language;
use kata_harness::output::{Exit, is_smart_terminal, print_stdout};
use kata_harness::support::text;

use crate::progress::current_kata;
use crate::window::Window;
pub use markdown::for_terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name [default: the one that you are working on]
    kata: Option<String>,
}

/// `lang` can be any language that has a statement, even one that the grader does not speak.
pub fn run(course: &Course, args: Args, lang: Option<&str>) -> Result<Exit> {
    let kata = current_kata(course, args.kata.as_deref())?;
    let mut text = match lang {
        Some(code) => statement(course, &kata, code)?,
        None => nearest_statement(course, &kata, Language::for_terminal(None)?)?,
    };
    if io::stdout().is_terminal() {
        let window = Window::of_terminal();
        text = for_terminal(&text, window.columns);
        let is_long = window.height(&text) >= window.rows;
        if is_long && is_smart_terminal(&io::stdout()) && pager::show(&text) {
            return Ok(Exit::Success);
        }
    }
    print_stdout(&text)?;
    Ok(Exit::Success)
}

/// The statement in `language`, or else in English.
pub fn nearest_statement(course: &Course, kata: &str, language: Language) -> Result<String> {
    let has_it = course
        .statements(kata)?
        .iter()
        .any(|found| found.language.eq_ignore_ascii_case(language.code()));
    let language = if has_it { language } else { Language::English };
    statement(course, kata, language.code())
}

fn statement(course: &Course, kata: &str, code: &str) -> Result<String> {
    let statements = course.statements(kata)?;
    let named = |code: &str| {
        let mut all = statements.iter();
        all.find(|one| one.language.eq_ignore_ascii_case(code))
    };
    // Failing a statement of that very name, `es_MX` and `spanish` are `es`.
    let known: Option<Language> = code.parse().ok();
    if let Some(found) = named(code).or_else(|| named(known?.code())) {
        return Ok(text::printable(&course.read_statement(found)?));
    }
    let flags = statements
        .iter()
        .map(|one| format!("--lang {}", one.language));
    let languages: Vec<String> = flags.collect();
    if languages.is_empty() {
        bail!(
            "{kata} has no statement\nhelp: restore or write {}",
            layout::statement(kata)
        );
    }
    bail!(
        "{kata} has no statement in `{code}`\nhelp: use {}",
        languages.join(" or ")
    )
}
