//! Asks the compiler for warnings, and clippy for advice.

use super::diagnostics::Diagnostic;
use super::flags::Step;
use super::rustc::write_sources;
use super::warnings::{Lint, Warning, choose};
use super::{Builder, cargo};
use crate::course::Spec;
use crate::model::sources::Sources;
use crate::support::error::Result;
use crate::support::files;
use crate::support::text::{printable, shorten};

const MAX_LINTS: usize = 20;

impl Builder {
    /// The few warnings that are likeliest to explain why a function fails.
    pub fn warnings(&self, spec: &Spec, sources: &Sources) -> Result<Vec<Warning>> {
        self.cached_warnings(sources, |folder| {
            let diagnostics = if cargo::builds_the_function(spec) {
                self.diagnose(spec, sources, None)?
            } else {
                write_sources(sources, folder)?;
                Diagnostic::parse_all(&self.rustc(Step::Library, &sources.root, folder)?.output)
            };
            Ok(choose(&diagnostics, sources))
        })
    }

    /// Clippy's and the compiler's advice on a solution that compiles.
    pub fn lint(&self, spec: &Spec, sources: &Sources) -> Result<Vec<Lint>> {
        let mut lints = Vec::new();
        for advice in self.ask_clippy(spec, sources)? {
            if let Some(location) = advice.location(sources) {
                let message = shorten(&printable(advice.rendered.trim_end()), 2000);
                lints.push(Lint { message, location });
            }
        }
        lints.truncate(MAX_LINTS);
        Ok(lints)
    }

    fn ask_clippy(&self, spec: &Spec, sources: &Sources) -> Result<Vec<Diagnostic>> {
        if spec.signature.is_none() || cargo::builds_the_function(spec) {
            return self.diagnose(spec, sources, Some(self.toolchain()?.clippy()?));
        }
        let scratch = self.scratch()?;
        write_sources(sources, scratch.path())?;
        // Clippy would otherwise search the folders above for its settings.
        files::write(&scratch.path().join("clippy.toml"), "")?;
        let finished = self.rustc(Step::Lint, &sources.root, scratch.path())?;
        Ok(Diagnostic::parse_all(&finished.output))
    }
}
