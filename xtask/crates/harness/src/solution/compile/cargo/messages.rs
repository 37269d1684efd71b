//! What one call of Cargo says, as JSON and beside it.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::metadata::Target;
use crate::solution::compile::diagnostics::Diagnostic;
use crate::support::text::{printable, shorten};

/// One line of Cargo's JSON. Each kind of line has only some of these.
#[derive(Deserialize)]
struct Line {
    target: Option<Target>,
    message: Option<Diagnostic>,
    profile: Option<Profile>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

/// Something that Cargo has built.
pub struct Artifact {
    pub target: Target,
    /// Whether libtest is its `main`.
    pub is_test: bool,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
}

/// What one call of Cargo said.
#[derive(Default)]
pub struct Messages {
    /// The compiler's, each once, with the target that it was compiling.
    pub diagnostics: Vec<(Target, Diagnostic)>,
    pub artifacts: Vec<Artifact>,
    /// All that was not JSON.
    pub text: String,
}

impl Messages {
    /// Reads the `output` of a call in the workspace at `root`.
    pub fn read(output: &[u8], root: &Path) -> Self {
        let mut messages = Self::default();
        let mut seen = std::collections::HashSet::new();
        for line in String::from_utf8_lossy(output).lines() {
            let is_cargos = line.starts_with("{\"reason\":");
            let Some(parsed) = is_cargos
                .then(|| serde_json::from_slice::<Line>(line.as_bytes()).ok())
                .flatten()
            else {
                messages.text.extend([line, "\n"]);
                continue;
            };
            let Some(target) = parsed.target.map(|target| target.relative_to(root)) else {
                continue;
            };
            if let Some(message) = parsed.message.map(Diagnostic::tidied) {
                let last = messages
                    .diagnostics
                    .iter_mut()
                    .rfind(|(own, _)| *own == target);
                // A library is compiled both with its tests and without.
                if !last.is_some_and(|(_, last)| last.absorb(&message))
                    && seen.insert((target.root(), message.rendered.clone()))
                {
                    messages.diagnostics.push((target, message));
                }
            } else if let Some(profile) = parsed.profile {
                messages.artifacts.push(Artifact {
                    target,
                    is_test: profile.test,
                    filenames: parsed.filenames,
                    executable: parsed.executable,
                });
            }
        }
        // Cargo compiles several targets at once, so their order is its own.
        messages
            .diagnostics
            .sort_by_key(|(target, _)| (!target.is_library(), target.root()));
        messages
    }

    /// The errors that blame a line.
    pub fn errors(&self) -> impl Iterator<Item = &(Target, Diagnostic)> {
        self.diagnostics
            .iter()
            .filter(|(_, message)| message.blames_code())
    }

    /// Whether `target` was built, with its tests or without.
    pub fn has_built(&self, target: &Target, as_test: bool) -> bool {
        let mut artifacts = self.artifacts.iter();
        artifacts.any(|artifact| artifact.target == *target && artifact.is_test == as_test)
    }

    /// The compiler's errors, and then Cargo's own.
    pub fn last_words(&self) -> String {
        let messages = self
            .diagnostics
            .iter()
            .map(|(_, message)| &message.rendered);
        let errors: String = messages
            .filter(|text| text.starts_with("error"))
            .cloned()
            .collect();
        let cargos = &self.text[self.text.find("error").unwrap_or(0)..];
        shorten(&printable(format!("{errors}{cargos}").trim()), 4000)
    }
}
