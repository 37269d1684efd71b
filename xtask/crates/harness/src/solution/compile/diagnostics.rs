//! Parses the compiler's JSON diagnostics and its dep-info file.

use std::path::Path;

use serde::Deserialize;

use crate::course::layout;
use crate::model::location::Location;
use crate::model::sources::Sources;
use crate::os;

/// One message from the compiler, in its JSON format.
#[derive(Debug, Clone, Deserialize)]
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

#[derive(Debug, Clone, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Clone, Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    byte_start: usize,
    is_primary: bool,
    label: Option<String>,
    text: Vec<Line>,
    suggested_replacement: Option<String>,
    /// The macro expansion that this code came from.
    expansion: Option<Box<Expansion>>,
}

/// A help or a note under a message.
#[derive(Debug, Clone, Deserialize)]
struct Note {
    spans: Vec<Span>,
}

#[derive(Debug, Clone, Deserialize)]
struct Expansion {
    span: Span,
    macro_decl_name: String,
}

/// A line of code. The columns are in characters, counted from 1.
#[derive(Debug, Clone, Deserialize)]
struct Line {
    text: String,
    highlight_start: usize,
    highlight_end: usize,
}

/// Where some code starts.
#[derive(Debug)]
pub struct Place<'a> {
    pub file: String,
    pub byte: usize,
    /// The text of its first line.
    pub line: &'a str,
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
        // From bytes, as everywhere here: `from_str` would compile a second parser.
        let parse = |line: &str| serde_json::from_slice(line.as_bytes()).ok();
        output.lines().filter_map(parse).map(Self::tidied).collect()
    }

    /// The same message, with one kind of slash in its paths.
    pub fn tidied(mut self) -> Self {
        self.rendered = os::with_forward_slashes(&self.rendered, layout::CRATES);
        self
    }

    /// Takes in the `next` message, if that is a note. For an error in generic code, the compiler
    /// names the call that used it in a message of its own.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let is_its_note = self.blames_code() && next.level == "note";
        if is_its_note {
            let spans = next.spans.clone();
            self.children.push(Note { spans });
        }
        is_its_note
    }

    /// The same message, with `rename` done to its text and to the name of each file.
    pub fn renamed(&self, rename: &dyn Fn(&str) -> String) -> Self {
        let mut renamed = self.clone();
        renamed.message = rename(&self.message);
        renamed.rendered = rename(&self.rendered);
        for first in &mut renamed.spans {
            let mut next = Some(first);
            while let Some(span) = next {
                span.file_name = rename(&Location::new(&span.file_name, 0).file);
                next = span.expansion.as_mut().map(|expansion| &mut expansion.span);
            }
        }
        renamed
    }

    /// Whether this is an error about some line of code, rather than about the machine.
    pub fn blames_code(&self) -> bool {
        self.level == "error" && !self.spans.is_empty()
    }

    /// Its words, at its head and under the code. An error that is repeated has the same.
    pub fn wording(&self) -> (&str, Option<&str>) {
        let label = self.primary_span().and_then(|span| span.label.as_deref());
        (&self.message, label)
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

    /// For each piece of code that is at fault: its place, and then each macro call that it came
    /// from, outwards.
    pub fn primary_places(&self) -> Vec<Vec<Place<'_>>> {
        let primary = self.spans.iter().filter(|span| span.is_primary);
        primary.map(Span::places).collect()
    }

    /// The same for the code that this only mentions.
    pub fn other_places(&self) -> Vec<Vec<Place<'_>>> {
        let secondary = self.spans.iter().filter(|span| !span.is_primary);
        let in_notes = self.children.iter().flat_map(|note| &note.spans);
        secondary.chain(in_notes).map(Span::places).collect()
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

impl Span {
    fn places(&self) -> Vec<Place<'_>> {
        let mut places = Vec::new();
        let mut next = Some(self);
        while let Some(span) = next {
            places.push(Place {
                file: Location::new(&span.file_name, 0).file,
                byte: span.byte_start,
                line: span.text.first().map_or("", |line| &line.text),
            });
            next = span.expansion.as_ref().map(|expansion| &expansion.span);
        }
        places
    }
}

/// What went into a call of the compiler, from its dep-info (`.d`) file.
#[derive(Debug, Default)]
pub struct Inputs {
    pub files: Vec<String>,
    /// The variables that the code asked for, with `env!` or `option_env!`.
    pub variables: Vec<String>,
}

impl Inputs {
    /// The compiler writes no such file if it stops early, and then this is empty.
    pub fn read(path: &Path) -> Self {
        let list = std::fs::read(path).unwrap_or_default();
        let mut inputs = Self::default();
        for line in String::from_utf8_lossy(&list).lines() {
            if let Some(setting) = line.strip_prefix("# env-dep:") {
                let name = setting.split('=').next().unwrap_or_default();
                inputs.variables.push(name.to_owned());
            } else if let Some(file) = line.strip_suffix(':')
                && !line.starts_with("# ")
            {
                inputs
                    .files
                    .push(Location::new(&file.replace("\\ ", " "), 0).file);
            }
        }
        inputs
    }
}
