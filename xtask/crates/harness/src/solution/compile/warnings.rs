//! The compiler's warnings about a solution that compiles. They never change a score.
//!
//! The call that builds a solution leaves them in the cache, so a failure costs no second call.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Builder;
use super::diagnostics::Diagnostic;
use crate::model::location::Location;
use crate::model::sources::Sources;
use crate::support::error::Result;
use crate::support::text::{one_line, shorten};

const MAX_WARNINGS: usize = 3;
/// The lints that most often mark a bug, the likeliest first.
const SIGNS_OF_A_BUG: [&str; 8] = [
    "unconditional_recursion",
    "unused_must_use",
    "path_statements",
    "unreachable_patterns",
    "unused_comparisons",
    "unused_variables",
    "unused_assignments",
    "unreachable_code",
];
/// Lints about how code looks. Beside a failure they would only lead away from its cause.
const MATTERS_OF_STYLE: [&str; 12] = [
    "mismatched_lifetime_syntaxes",
    "non_camel_case_types",
    "non_shorthand_field_patterns",
    "non_snake_case",
    "non_upper_case_globals",
    "redundant_semicolons",
    "unknown_lints",
    "unused_braces",
    "unused_doc_comments",
    "unused_imports",
    "unused_parens",
    "while_true",
];

/// One warning.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Warning {
    /// The compiler's words, on one line.
    pub message: String,
    /// The line that it is about.
    pub location: Location,
}

/// One finding of clippy's or rustfmt's.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lint {
    /// As the tool prints it.
    pub message: String,
    /// The line that it is about.
    pub location: Location,
}

impl Builder {
    /// Keeps the warnings among the compiler's `diagnostics` on `sources`.
    pub(super) fn keep_warnings(
        &self,
        sources: &Sources,
        diagnostics: &[Diagnostic],
    ) -> Result<()> {
        self.cached_warnings(sources, |_| Ok(choose(diagnostics, sources)))?;
        Ok(())
    }

    pub(super) fn cached_warnings(
        &self,
        sources: &Sources,
        find: impl FnOnce(&Path) -> Result<Vec<Warning>>,
    ) -> Result<Vec<Warning>> {
        self.cached_value(
            "warnings",
            &self.key(sources, &["warnings".to_owned()])?,
            find,
        )
    }
}

/// The few of the `diagnostics` that are worth showing.
pub(super) fn choose(diagnostics: &[Diagnostic], sources: &Sources) -> Vec<Warning> {
    let mut found: Vec<(usize, Warning)> = Vec::new();
    for diagnostic in diagnostics {
        let (Some(lint), Some(location)) = (diagnostic.lint(), diagnostic.location(sources)) else {
            continue;
        };
        // In a library, as the student's crate is, what is `pub` is never dead.
        let is_public = diagnostic
            .highlight()
            .before
            .trim_start()
            .starts_with("pub ");
        if MATTERS_OF_STYLE.contains(&lint) || (lint == "dead_code" && is_public) {
            continue;
        }
        let rank = SIGNS_OF_A_BUG.iter().position(|sign| *sign == lint);
        let message = shorten(&one_line(&diagnostic.message), 200);
        found.push((rank.unwrap_or(usize::MAX), Warning { message, location }));
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.truncate(MAX_WARNINGS);
    found.into_iter().map(|(_, warning)| warning).collect()
}
