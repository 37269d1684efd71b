//! What `trace` says in the grader's own words, so that it reads as it does in `run`.

use kata_harness::model::language::Language;
use kata_harness::model::outcome::Trouble;
use kata_harness::model::refusal::Refusal;
use kata_harness::render::english;

/// Why a solution cannot be built.
pub fn refusal(refusal: &Refusal, _language: Language) -> String {
    english::refusal(&refusal.reason)
}

/// What happened in place of an answer, and where.
pub fn trouble(trouble: &Trouble, _language: Language) -> String {
    let verdict = english::verdict(trouble.verdict());
    let what = english::trouble(trouble);
    match trouble.location() {
        Some(location) => format!("{verdict} at {location}: {what}"),
        None => format!("{verdict}: {what}"),
    }
}

/// What a beginner should know about that, if there is anything.
pub fn help(trouble: &Trouble, _language: Language) -> Option<String> {
    english::help(trouble).map(|help| format!("help: {help}"))
}
