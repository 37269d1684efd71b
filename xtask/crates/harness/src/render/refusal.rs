//! Why a solution was not built: our rule, and then the compiler's own words.

use super::phrase::Phrase;
use crate::model::language::Language;
use crate::model::location::Location;
use crate::model::refusal::{Reason, Repeat};
use crate::support::text::{printable, shorten, wrap};

/// The rule that a solution breaks, if any, and then the compiler's words or other code.
pub fn text(reason: &Reason, language: Language) -> String {
    let rule = Phrase::Rule(reason).localize(language);
    let lines: Vec<String> = rule.lines().flat_map(|line| wrap(line, 78)).collect();
    let quoted = shorten(&printable(&quoted(reason, language)), 6000);
    format!("{}\n\n{quoted}", lines.join("\n"))
        .trim()
        .to_owned()
}

/// The same in English, for JSON and for instructors.
pub fn in_english(reason: &Reason) -> String {
    text(reason, Language::English)
}

fn quoted(reason: &Reason, language: Language) -> String {
    match reason {
        Reason::Errors {
            quoted,
            repeats,
            more,
            ..
        } => {
            let mut text = quoted.clone();
            for Repeat { heading, places } in repeats {
                let places = Vec::from_iter(places.iter().map(Location::briefly)).join(", ");
                let also = Phrase::SameErrorAt(&shorten(&places, 60)).localize(language);
                text += &format!("{also}\n  {}\n", shorten(heading, 74));
            }
            if *more > 0 {
                text += &Phrase::MoreErrors(*more).localize(language);
            }
            text
        }
        Reason::Unsafe(code)
        | Reason::ReadsEnvironment(code)
        | Reason::CompilerGaveUp(code)
        | Reason::CargoGaveUp(code) => code.clone(),
        Reason::WrongFunction { signature, .. } => format!("pub {signature}"),
        Reason::ReadsOutside(_)
        | Reason::NotUtf8 { .. }
        | Reason::MisnamedFile { .. }
        | Reason::NoPlaceForTests(_)
        | Reason::OwnAllocator
        | Reason::OddFile { .. }
        | Reason::PackageTooLarge { .. }
        | Reason::TooLarge { .. } => String::new(),
    }
}
