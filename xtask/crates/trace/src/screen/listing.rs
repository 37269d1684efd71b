//! The student's own lines, ready to be shown.

use std::collections::HashMap;

use kata_harness::model::location::Location;
use kata_harness::model::sources::Sources;
use kata_harness::model::tokens::{self, TokenKind};
use kata_harness::support::text::one_line;

use super::rows::{Row, Style, WIDTH, fit};

/// Every line of a solution, without indentation or comments.
pub struct Listing<'a> {
    root: &'a str,
    files: HashMap<&'a str, Vec<String>>,
}

impl<'a> Listing<'a> {
    pub fn of(sources: &'a Sources) -> Self {
        let mut files = HashMap::new();
        for (path, code) in &sources.files {
            let code = without_comments(&String::from_utf8_lossy(code));
            let lines = code.lines().map(|line| fit(&one_line(line.trim()), WIDTH));
            files.insert(path.as_str(), lines.collect());
        }
        let root = &sources.root;
        Self { root, files }
    }

    /// A row with this line, and no notes yet.
    pub fn row(&self, location: &Location, depth: usize) -> Row {
        let index = (location.line as usize).saturating_sub(1);
        let lines = self.files.get(location.file.as_str());
        Row {
            location: Some(location.clone()),
            depth,
            text: lines
                .and_then(|lines| lines.get(index))
                .cloned()
                .unwrap_or_default(),
            notes: Vec::new(),
            style: Style::Source,
        }
    }

    /// The file's name in brackets, unless it is the main file.
    pub fn other_file(&self, location: &Location) -> Option<String> {
        let folder = self.root.trim_end_matches(|letter| letter != '/');
        let name = location.file.strip_prefix(folder).unwrap_or(&location.file);
        (location.file != self.root).then(|| format!("({})", one_line(name)))
    }
}

/// Every line stays where it was. A tab becomes a space, which has a known width.
fn without_comments(code: &str) -> String {
    let mut plain = String::new();
    for token in tokens::all(code) {
        match token.kind {
            TokenKind::Comment => plain.extend(token.text.matches('\n')),
            _ => plain += token.text,
        }
    }
    plain.replace('\t', " ").replace('\u{feff}', "")
}
