//! Reads what the compiler says, and its list of what it read.

use std::path::Path;

use serde::Deserialize;

use crate::model::location::Location;
use crate::model::sources::Sources;

/// One message from the compiler, in its JSON format.
#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    /// The first line.
    pub message: String,
    /// All of it, as the compiler would print it.
    pub rendered: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
}

#[derive(Debug, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    is_primary: bool,
}

impl Diagnostic {
    /// Every message in the compiler's output.
    pub fn parse_all(output: &[u8]) -> Vec<Self> {
        let output = String::from_utf8_lossy(output);
        output
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect()
    }

    /// Whether this is an error about some line of code, rather than about the machine.
    pub fn blames_code(&self) -> bool {
        self.level == "error" && !self.spans.is_empty()
    }

    /// The line that this is about, if it is one of the student's.
    pub fn location(&self, sources: &Sources) -> Option<Location> {
        for span in self.spans.iter().filter(|span| span.is_primary) {
            let location = Location::new(&span.file_name, span.line_start);
            if sources.files.contains_key(&location.file) {
                return Some(location);
            }
        }
        None
    }

    /// Whether this has an error code such as `E0432`, or comes from the lint of that name.
    pub fn is(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|own| own.code == code)
    }
}

/// What went into a call of the compiler, from the `.d` file that it writes.
#[derive(Debug, Default)]
pub struct Inputs {
    pub files: Vec<String>,
    /// Whether the code used `env!` or `option_env!`.
    pub reads_environment: bool,
}

impl Inputs {
    /// The compiler writes no such file if it stops early, and then this is empty.
    pub fn read(path: &Path) -> Self {
        let list = std::fs::read(path).unwrap_or_default();
        let mut inputs = Self::default();
        for line in String::from_utf8_lossy(&list).lines() {
            if line.starts_with("# ") {
                inputs.reads_environment |= line.starts_with("# env-dep");
            } else if let Some(file) = line.strip_suffix(':') {
                inputs
                    .files
                    .push(Location::new(&file.replace("\\ ", " "), 0).file);
            }
        }
        inputs
    }
}
