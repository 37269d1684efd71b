//! The compiler's warnings about a solution that compiles. They never change a score.
//!
//! The call that builds a solution leaves them in the cache, so a failure costs no second call.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::diagnostics::Diagnostic;
use super::flags::Step;
use super::rustc::write_sources;
use super::{Builder, load, save};
use crate::course::Spec;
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

impl Builder {
    /// The few warnings that are likeliest to explain why a solution fails.
    pub fn warnings(&self, spec: &Spec, sources: &Sources) -> Result<Vec<Warning>> {
        let builder = self.with_crates(spec)?;
        let compile = |folder: &Path| {
            write_sources(sources, folder)?;
            Ok(builder.rustc(Step::Library, &sources.root, folder)?.output)
        };
        builder.cached_warnings(sources, compile)
    }

    /// Keeps the warnings in the compiler's `output` for `sources`.
    pub(super) fn keep_warnings(&self, sources: &Sources, output: &[u8]) -> Result<()> {
        self.cached_warnings(sources, |_| Ok(output.to_vec()))?;
        Ok(())
    }

    fn cached_warnings(
        &self,
        sources: &Sources,
        compile: impl FnOnce(&Path) -> Result<Vec<u8>>,
    ) -> Result<Vec<Warning>> {
        let scratch = self.scratch()?;
        let folder = scratch.path();
        let make = || -> Result<PathBuf> {
            let diagnostics = Diagnostic::parse_all(&compile(folder)?);
            save(&choose(&diagnostics, sources), folder.join("warnings.json"))
        };
        let key = self.key(sources, &["warnings".to_owned()])?;
        load(
            &self
                .cache
                .fetch("warnings", &key, folder, &self.cancel, make)?,
        )
    }
}

fn choose(diagnostics: &[Diagnostic], sources: &Sources) -> Vec<Warning> {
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
