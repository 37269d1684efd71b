//! Parses the compiler's JSON diagnostics and its dep-info file.

use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::course::layout;
use crate::model::location::Location;
use crate::model::sources::Sources;
use crate::os;

/// One message from the compiler, in its JSON format.
#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    /// Its first part.
    pub message: String,
    /// All of it, as the compiler would print it.
    pub rendered: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Note>,
}

#[derive(Debug, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    line_end: u32,
    column_start: usize,
    column_end: usize,
    is_primary: bool,
    text: Vec<Line>,
    suggested_replacement: Option<String>,
    /// The macro expansion that this code came from.
    expansion: Option<Box<Expansion>>,
}

/// A help or a note under a message.
#[derive(Debug, Deserialize)]
struct Note {
    spans: Vec<Span>,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
    macro_decl_name: String,
}

/// A line of code. The columns are in characters, counted from 1.
#[derive(Debug, Deserialize)]
struct Line {
    text: String,
    highlight_start: usize,
    highlight_end: usize,
}

/// A place in a file. Both numbers count from 1, and the column counts characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: usize,
}

/// The code that a message points at, on its first line.
#[derive(Debug, Default)]
pub struct Highlight {
    pub before: String,
    pub code: String,
}

impl Diagnostic {
    /// Every message in the compiler's output.
    pub fn parse_all(output: &[u8]) -> Vec<Self> {
        let output = String::from_utf8_lossy(output);
        let parse = |line: &str| {
            let mut message: Self = serde_json::from_str(line).ok()?;
            message.rendered = os::with_forward_slashes(&message.rendered, layout::CRATES);
            Some(message)
        };
        output.lines().filter_map(parse).collect()
    }

    /// The errors about code. For one in generic code, the compiler names the call that used it
    /// in a message of its own, which becomes a note of that error.
    pub fn errors_with_their_notes(output: &[u8]) -> Vec<Self> {
        let mut errors: Vec<Self> = Vec::new();
        for message in Self::parse_all(output) {
            if message.blames_code() {
                errors.push(message);
            } else if message.level == "note"
                && let Some(error) = errors.last_mut()
            {
                error.children.push(Note {
                    spans: message.spans,
                });
            }
        }
        errors
    }

    /// Whether this is an error about some line of code, rather than about the machine.
    pub fn blames_code(&self) -> bool {
        self.level == "error" && !self.spans.is_empty()
    }

    /// The student's line that this is about. Inside a macro, that is the line that calls it.
    pub fn location(&self, sources: &Sources) -> Option<Location> {
        let mut span = self.primary_span()?;
        loop {
            let location = Location::new(&span.file_name, span.line_start);
            if sources.files.contains_key(&location.file) {
                return Some(location);
            }
            span = &span.expansion.as_ref()?.span;
        }
    }

    /// The code in `file` that this is about: the place itself, and then each macro call that it
    /// came from, outwards.
    pub fn places_in(&self, file: &str) -> Vec<Range<Position>> {
        let mut spans: Vec<&Span> = self.spans.iter().collect();
        spans.sort_by_key(|span| !span.is_primary);
        // An error in generic code names the code that used it only in a note.
        spans.extend(self.children.iter().flat_map(|note| &note.spans));
        for first in spans {
            let mut places = Vec::new();
            let mut next = Some(first);
            while let Some(span) = next {
                if Location::new(&span.file_name, 0).file == file {
                    let start = Position {
                        line: span.line_start,
                        column: span.column_start,
                    };
                    let end = Position {
                        line: span.line_end,
                        column: span.column_end,
                    };
                    places.push(start..end);
                }
                next = span.expansion.as_ref().map(|expansion| &expansion.span);
            }
            if !places.is_empty() {
                return places;
            }
        }
        Vec::new()
    }

    pub fn highlight(&self) -> Highlight {
        let Some(line) = self.primary_span().and_then(|span| span.text.first()) else {
            return Highlight::default();
        };
        let start = line.highlight_start.saturating_sub(1);
        let length = line.highlight_end.saturating_sub(line.highlight_start);
        Highlight {
            before: line.text.chars().take(start).collect(),
            code: line.text.chars().skip(start).take(length).collect(),
        }
    }

    /// The macro, such as `env!`, that itself gave this error.
    pub fn failed_macro(&self) -> Option<&str> {
        let name = &self.primary_span()?.expansion.as_ref()?.macro_decl_name;
        let without_path = name.rsplit("::").next();
        without_path.filter(|_| self.code.is_none())
    }

    /// Whether the compiler suggests a replacement.
    pub fn has_a_fix(&self) -> bool {
        let mut spans = self.children.iter().flat_map(|note| &note.spans);
        spans.any(|span| span.suggested_replacement.is_some())
    }

    /// The name of the lint that this comes from, whether it warns or denies.
    pub fn lint(&self) -> Option<&str> {
        let Code { code } = self.code.as_ref()?;
        (!code.starts_with('E')).then_some(code.as_str())
    }

    pub fn has_code(&self) -> bool {
        self.code.is_some()
    }

    /// Whether this is an error only because the code says `deny` or `forbid`.
    pub fn is_a_denied_warning(&self, denied_by_default: &[String]) -> bool {
        let Some(lint) = self.lint() else {
            return false;
        };
        self.level == "error"
            && lint != "unsafe_code"
            && !denied_by_default.iter().any(|denied| denied == lint)
    }

    fn primary_span(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    /// Whether this has an error code such as `E0432`, or comes from the lint of that name.
    pub fn is(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|own| own.code == code)
    }
}

/// What went into a call of the compiler, from its dep-info (`.d`) file.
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
