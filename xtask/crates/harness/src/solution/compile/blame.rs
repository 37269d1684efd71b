//! Decides, from the compiler's diagnostics and dep-info, what is wrong with a solution.
//!
//! It goes by error codes and by the code that is pointed at. The compiler's English changes.

use std::collections::HashSet;

use super::diagnostics::{Diagnostic, Highlight, Inputs};
use crate::model::location::Location;
use crate::model::refusal::{Mismatch, Reason, Refusal, Repeat, UnknownCrate};
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::model::tokens;
use crate::os::process::Finished;
use crate::support::text::{printable, shorten};

/// Beginners do best with the first errors: later ones often follow from them.
const MAX_ERRORS: usize = 3;

/// Why the solution is refused, if compiling its own files gives a reason.
pub fn in_solution(
    diagnostics: &[Diagnostic],
    inputs: &Inputs,
    sources: &Sources,
    allowed_crates: &[String],
) -> Option<Refusal> {
    let errors: Vec<&Diagnostic> = diagnostics
        .iter()
        .filter(|message| message.blames_code())
        .collect();

    if let Some(refusal) = about_files(&errors, inputs, sources) {
        return Some(refusal);
    }
    if let Some(error) = errors
        .iter()
        .find(|error| error.failed_macro() == Some("env!"))
    {
        // The rest of this message suggests variables that only cargo sets.
        let first_line = error.rendered.lines().next().unwrap_or_default();
        return Some(Refusal {
            reason: Reason::ReadsEnvironment(first_line.to_owned()),
            location: error.location(sources),
        });
    }
    if let Some(warning) = diagnostics.iter().find(|message| message.is("unsafe_code")) {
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
    let mut seen = HashSet::new();
    let mut different = errors.clone();
    different.retain(|error| seen.insert(error.wording()));
    let shown = &different[..different.len().min(MAX_ERRORS)];
    let mut unknown = errors
        .iter()
        .filter_map(|error| unknown_crate(error, sources));
    let name = unknown.find(|name| !allowed_crates.contains(name));
    let reason = Reason::Errors {
        quoted: shown.iter().map(|error| error.rendered.as_str()).collect(),
        repeats: shown
            .iter()
            .filter_map(|first| repeat(first, &errors, sources))
            .collect(),
        more: different.len() - shown.len(),
        unknown_crate: name.map(|name| UnknownCrate {
            name,
            allowed: allowed_crates.to_vec(),
        }),
    };
    Some(Refusal { reason, location })
}

fn repeat(first: &Diagnostic, errors: &[&Diagnostic], sources: &Sources) -> Option<Repeat> {
    let same = errors
        .iter()
        .filter(|error| error.wording() == first.wording());
    let mut places = Vec::from_iter(same.filter_map(|error| error.location(sources)));
    places.retain(|place| Some(place) != first.location(sources).as_ref());
    places.dedup();
    let heading = first.rendered.lines().next()?.to_owned();
    (!places.is_empty()).then_some(Repeat { heading, places })
}

/// Whether this is about unsafe code that is not the student's: a dependency's, a test's, or what a
/// crate's macro wrote and placed on the student's line.
pub fn is_others_unsafe(message: &Diagnostic, sources: &Sources) -> bool {
    let has_its_own = |code: &Vec<u8>| {
        let code = String::from_utf8_lossy(code);
        let words = [
            "unsafe",
            "global_asm",
            "no_mangle",
            "export_name",
            "link_section",
        ];
        let tokens = tokens::meaningful(&code);
        tokens.iter().any(|token| words.contains(&token.text))
    };
    message.is("unsafe_code")
        && (message.location(sources).is_none() || !sources.files.values().any(has_its_own))
}

/// The refusal for `unsafe` in a `macro_rules!`, which the compiler does not report where another
/// crate calls the macro.
pub fn unsafe_in_a_macro(sources: &Sources) -> Option<Refusal> {
    for (path, code) in sources
        .files
        .iter()
        .filter(|(path, _)| path.ends_with(".rs"))
    {
        let code = String::from_utf8_lossy(code);
        let tokens = tokens::meaningful(&code);
        let mut at = 0;
        while at + 3 < tokens.len() {
            let mut length = 1;
            if tokens[at].text == "macro_rules" && tokens[at + 1].text == "!" {
                length = 3 + tokens::bracketed(&tokens[at + 3..]);
                let definition = &tokens[at..at + length];
                if let Some(word) = definition.iter().find(|token| token.text == "unsafe") {
                    let line = code[..word.end()].lines().count();
                    let text = code.lines().nth(line - 1).unwrap_or_default();
                    return Some(Refusal {
                        reason: Reason::Unsafe(text.trim().to_owned()),
                        location: Some(Location::new(path, line as u32)),
                    });
                }
            }
            at += length;
        }
    }
    None
}

/// An error in our `main` means that the solution's function is not the kata's.
pub fn in_glue(
    diagnostics: &[Diagnostic],
    signature: &Signature,
    sources: &Sources,
) -> Option<Refusal> {
    let first = diagnostics.iter().find(|message| message.blames_code())?;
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
    let text = last_words(failure);
    let reason = if text.contains("#[global_allocator]") {
        Reason::OwnAllocator
    } else if text.starts_with("error") && !text.contains("linking") {
        Reason::CompilerGaveUp(text)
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
    let text = match Diagnostic::parse_all(&finished.output).first() {
        Some(message) => message.rendered.clone(),
        None => String::from_utf8_lossy(&finished.output).into_owned(),
    };
    shorten(&printable(text.trim()), 4000)
}

/// The refusal for the file at `path`, if the compiler cannot read it as text.
pub fn bad_encoding(sources: &Sources, path: &str) -> Option<Refusal> {
    let code = sources.files.get(path)?;
    let is_utf16 = matches!(
        code[..],
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, ..] | [_, 0, ..]
    );
    let line = match str::from_utf8(code) {
        _ if is_utf16 => 1,
        Ok(_) => return None,
        Err(error) => code[..error.valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count(),
    };
    Some(Refusal {
        reason: Reason::NotUtf8 {
            path: path.to_owned(),
            is_utf16,
        },
        location: Some(Location::new(path, line as u32)),
    })
}

/// A file that is badly saved, misnamed, or not the solution's own.
fn about_files(errors: &[&Diagnostic], inputs: &Inputs, sources: &Sources) -> Option<Refusal> {
    for path in sources.files.keys().filter(|path| path.ends_with(".rs")) {
        let name = path.rsplit('/').next().unwrap_or(path);
        if let Some(refusal) = bad_encoding(sources, path)
            && errors.iter().any(|error| error.rendered.contains(name))
        {
            return Some(refusal);
        }
    }
    for error in errors.iter().filter(|error| error.is("E0583")) {
        let declaration = error.highlight().code;
        let module = declaration
            .trim_end_matches(';')
            .split_whitespace()
            .next_back();
        if let Some(reason) = misnamed(module.unwrap_or_default(), sources) {
            return Some(Refusal {
                reason,
                location: error.location(sources),
            });
        }
    }
    let outside = inputs
        .files
        .iter()
        .find(|file| !sources.files.contains_key(*file));
    // A case-insensitive file system opens `Helper.rs` when asked for `helper.rs`. The instructor's
    // may not.
    if let Some(wanted) = outside
        && let Some(path) = sources
            .files
            .keys()
            .find(|path| path.eq_ignore_ascii_case(wanted))
    {
        let reason = Reason::MisnamedFile {
            path: path.clone(),
            wanted: wanted.clone(),
        };
        return Some(Refusal {
            reason,
            location: Some(Location::new(path, 1)),
        });
    }
    let unreadable = errors
        .iter()
        .find(|error| names_an_unreadable_file(error, sources));
    // The compiler's own words stay out: they could quote the file, or tell that it exists.
    (unreadable.is_some() || outside.is_some()).then(|| Refusal {
        reason: Reason::ReadsOutside(sources.folder().to_owned()),
        location: unreadable.and_then(|error| error.location(sources)),
    })
}

/// A file or folder that would be `module`, but for its letter case or a `-`.
fn misnamed(module: &str, sources: &Sources) -> Option<Reason> {
    let plain = |name: &str| name.to_lowercase().replace(['-', ' '], "_");
    for path in sources.files.keys().filter(|path| path.ends_with(".rs")) {
        let ending = if plain(path).ends_with("/mod.rs") {
            "/mod.rs"
        } else {
            ".rs"
        };
        let (folder, name) = path.get(..path.len() - ending.len())?.rsplit_once('/')?;
        let wanted = format!("{folder}/{module}{ending}");
        if plain(name) == plain(module) && *path != wanted {
            return Some(Reason::MisnamedFile {
                path: path.clone(),
                wanted,
            });
        }
    }
    None
}

fn names_an_unreadable_file(error: &Diagnostic, sources: &Sources) -> bool {
    if matches!(
        error.failed_macro(),
        Some("include!" | "include_str!" | "include_bytes!")
    ) {
        return true;
    }
    let code = error.highlight().code;
    let is_a_module = code.contains("mod ") && code.ends_with(';');
    let has_a_path = |code: &Vec<u8>| String::from_utf8_lossy(code).contains("#[path");
    is_a_module && !error.has_code() && sources.files.values().any(has_a_path)
}

/// The name that starts a path, if the compiler knows nothing by that name or like it.
fn unknown_crate(error: &Diagnostic, sources: &Sources) -> Option<String> {
    let Highlight { before, code } = error.highlight();
    if error.is("E0463") {
        return code.split([' ', ';']).nth(2).map(str::to_owned);
    }
    let is_unresolved = (error.is("E0432") || error.is("E0433")) && !error.has_a_fix();
    let starts_a_path = !before.trim_end().ends_with("::") && !before.contains("::{");
    let is_lower_case = code
        .chars()
        .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
    let is_a_module = ["crate", "self", "super"].contains(&code.as_str())
        || sources
            .files
            .keys()
            .any(|path| path.split(['/', '.']).any(|part| part == code));
    (is_unresolved && starts_a_path && is_lower_case && !is_a_module).then_some(code)
}
