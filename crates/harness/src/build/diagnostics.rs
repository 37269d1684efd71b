//! Reads what the compiler says, and words the course's rules where a solution breaks one.

use serde::Deserialize;

use crate::report::{CompileError, Location};
use crate::submission::Sources;
use crate::text::count;

/// Beginners do best with the first errors: later ones often follow from them.
const MOST_ERRORS: usize = 3;

const NO_UNSAFE: &str = "Solutions must be safe Rust: `unsafe` is not allowed.";
const NO_CRATES: &str = "Solutions may use only the standard library: outside crates are not \
                         available, whatever Cargo.toml says.";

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
        let primary = self.spans.iter().filter(|span| span.is_primary);
        let mut places = primary.map(|span| Location::new(&span.file_name, span.line_start));
        places.find(|place| sources.files.contains_key(&place.file))
    }

    /// Whether this has an error code such as `E0432`, or comes from the lint of that name.
    pub fn is(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|own| own.code == code)
    }

    fn wants_a_crate(&self) -> bool {
        // `HashMap::new()` without its `use` has the same code, but asks for no crate.
        self.is("E0463")
            || ((self.is("E0432") || self.is("E0433")) && self.rendered.contains("unlinked crate"))
    }
}

/// Why the solution is refused, if the messages or the list of files read give a reason.
pub fn refusal(said: &[Diagnostic], dep_info: &str, sources: &Sources) -> Option<CompileError> {
    let errors: Vec<&Diagnostic> = said.iter().filter(|it| it.blames_code()).collect();
    let unreadable = |it: &&&Diagnostic| {
        it.message.starts_with("couldn't read") && !it.message.contains("UTF-8")
    };
    let unreadable = errors.iter().find(unreadable);
    if unreadable.is_some() || files_read(dep_info).any(|file| !sources.files.contains_key(&file)) {
        // The compiler's own words stay out: they could quote the file, or tell that it exists.
        let rule = format!(
            "Solutions may read only their own `.rs` files under {}/ while compiling. Remove the \
             `include!`, `include_str!`, `include_bytes!` or `#[path]` that names another file.",
            sources.folder()
        );
        return Some(CompileError::new(
            &rule,
            unreadable.and_then(|it| it.location(sources)),
        ));
    }
    if let Some(found) = said.iter().find(|it| it.is("unsafe_code")) {
        let quoted = found.rendered.replacen("warning", "error", 1);
        let quoted: Vec<&str> = quoted
            .lines()
            .filter(|line| !line.contains("= note"))
            .collect();
        let error = CompileError::new(NO_UNSAFE, found.location(sources));
        return Some(error.quoting(&quoted.join("\n")));
    }
    let first = errors.first()?;
    let mut quoted: String = errors
        .iter()
        .take(MOST_ERRORS)
        .map(|it| &*it.rendered)
        .collect();
    if errors.len() > MOST_ERRORS {
        quoted += &format!(
            "...and {}.",
            count(errors.len() - MOST_ERRORS, "more error")
        );
    }
    let rule = if errors.iter().any(|it| it.wants_a_crate()) {
        NO_CRATES
    } else {
        ""
    };
    Some(CompileError::new(rule, first.location(sources)).quoting(&quoted))
}

/// The compiler's list has a line `PATH:` for each file that it read.
fn files_read(dep_info: &str) -> impl Iterator<Item = String> {
    let paths = dep_info.lines().filter(|line| !line.starts_with("# "));
    paths
        .filter_map(|line| line.strip_suffix(':'))
        .map(|path| Location::new(&path.replace("\\ ", " "), 0).file)
}
