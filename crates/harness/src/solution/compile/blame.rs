//! Decides, from what the compiler said and read, what is wrong with a solution.

use super::diagnostics::{Diagnostic, Inputs};
use crate::model::refusal::{Mismatch, Reason, Refusal};
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::os::process::Finished;
use crate::support::text::{printable, shorten};

/// This file. Refusals are cached, and must be decided again whenever it changes.
pub const RULES: &str = include_str!("blame.rs");

/// Beginners do best with the first errors: later ones often follow from them.
const MOST_ERRORS: usize = 3;

/// Why the solution is refused, if compiling its own files gives a reason.
pub fn in_solution(said: &[Diagnostic], inputs: &Inputs, sources: &Sources) -> Option<Refusal> {
    let errors: Vec<&Diagnostic> = said
        .iter()
        .filter(|message| message.blames_code())
        .collect();

    let unreadable = errors
        .iter()
        .find(|error| is_about_an_unreadable_file(error));
    let reads_outside = inputs
        .files
        .iter()
        .any(|file| !sources.files.contains_key(file));
    if unreadable.is_some() || reads_outside {
        // The compiler's own words stay out: they could quote the file, or tell that it exists.
        return Some(Refusal {
            reason: Reason::ReadsOutside(sources.folder().to_owned()),
            location: unreadable.and_then(|error| error.location(sources)),
        });
    }
    if let Some(warning) = said.iter().find(|message| message.is("unsafe_code")) {
        let error = warning.rendered.replacen("warning", "error", 1);
        let lines: Vec<&str> = error
            .lines()
            .filter(|line| !line.contains("= note"))
            .collect();
        return Some(Refusal {
            reason: Reason::Unsafe(lines.join("\n")),
            location: warning.location(sources),
        });
    }

    let location = errors.first()?.location(sources);
    let shown = errors.iter().take(MOST_ERRORS);
    let reason = Reason::Errors {
        quoted: shown.map(|error| error.rendered.as_str()).collect(),
        more: errors.len().saturating_sub(MOST_ERRORS),
        wants_a_crate: errors.iter().any(|error| wants_a_crate(error)),
    };
    Some(Refusal { reason, location })
}

/// An error in our `main` means that the solution's function is not the kata's.
pub fn in_glue(said: &[Diagnostic], signature: &Signature, sources: &Sources) -> Option<Refusal> {
    let first = said.iter().find(|message| message.blames_code())?;
    let mismatch = if first.is("E0432") {
        Mismatch::Absent
    } else if first.is("E0603") {
        Mismatch::Private
    } else {
        Mismatch::Types
    };
    let reason = Reason::WrongFunction {
        mismatch,
        name: signature.name.clone(),
        signature: signature.to_string(),
        root: sources.root.clone(),
    };
    Some(Refusal {
        reason,
        location: Some(sources.locate(&signature.name)),
    })
}

/// The refusal for a solution that fails, with no line to blame, on a machine that works.
pub fn without_a_line(failure: &Finished) -> Refusal {
    let said = last_words(failure);
    let reason = if said.contains("#[global_allocator]") {
        Reason::OwnAllocator
    } else if said.starts_with("error") && !said.contains("linking") {
        Reason::CompilerGaveUp(said)
    } else {
        // Only whole errors are quoted: a crash's last words differ from run to run.
        Reason::CompilerGaveUp(String::new())
    };
    Refusal {
        reason,
        location: None,
    }
}

/// The compiler's first message, or else all that it wrote.
pub fn last_words(finished: &Finished) -> String {
    let said = match Diagnostic::parse_all(&finished.output).first() {
        Some(message) => message.rendered.clone(),
        None => String::from_utf8_lossy(&finished.output).into_owned(),
    };
    shorten(&printable(said.trim()), 4000)
}

fn is_about_an_unreadable_file(error: &Diagnostic) -> bool {
    error.message.starts_with("couldn't read") && !error.message.contains("UTF-8")
}

fn wants_a_crate(error: &Diagnostic) -> bool {
    // `HashMap::new()` without its `use` has the same code, but asks for no crate.
    let is_unresolved = error.is("E0432") || error.is("E0433");
    error.is("E0463") || (is_unresolved && error.rendered.contains("unlinked crate"))
}
