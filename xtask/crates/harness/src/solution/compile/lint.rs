//! Asks clippy for advice.

use super::Builder;
use super::diagnostics::Diagnostic;
use super::flags::Step;
use super::rustc::write_sources;
use crate::course::Spec;
use crate::model::location::Location;
use crate::model::sources::Sources;
use crate::support::error::Result;
use crate::support::files;
use crate::support::text::{printable, shorten};

const MAX_LINTS: usize = 20;

/// One piece of advice from clippy. It never changes a score.
#[derive(Debug, Clone, serde::Serialize)]
pub struct Lint {
    /// The advice as clippy prints it.
    pub message: String,
    /// The line that it is about.
    pub location: Location,
}

impl Builder {
    /// Clippy's and the compiler's advice on a solution that compiles.
    pub fn lint(&self, spec: &Spec, sources: &Sources) -> Result<Vec<Lint>> {
        let scratch = self.scratch()?;
        write_sources(sources, scratch.path())?;
        // Clippy would otherwise search the folders above for its settings.
        files::write(&scratch.path().join("clippy.toml"), "")?;
        let builder = self.with_crates(spec)?;
        let finished = builder.rustc(Step::Lint, &sources.root, scratch.path())?;

        let mut lints = Vec::new();
        for advice in Diagnostic::parse_all(&finished.output) {
            if let Some(location) = advice.location(sources) {
                let message = shorten(&printable(advice.rendered.trim_end()), 2000);
                lints.push(Lint { message, location });
            }
        }
        lints.truncate(MAX_LINTS);
        Ok(lints)
    }
}
