//! A place in a student's code.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::support::text::{one_line, shorten};

/// A line in one of the student's files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The path from the top of the checkout, with `/`.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
}

impl Location {
    /// The file's name without its folder, and the line.
    pub fn briefly(&self) -> String {
        let place = self.to_string();
        place.rsplit('/').next().unwrap_or_default().to_owned()
    }

    /// Tidies a path as the compiler spells it.
    pub fn new(file: &str, line: u32) -> Self {
        let mut steps: Vec<&str> = Vec::new();
        for step in file.split(['/', '\\']) {
            let can_go_up = steps.last().is_some_and(|last| *last != "..");
            if step == ".." && can_go_up {
                steps.pop();
            } else if step != "." {
                steps.push(step);
            }
        }
        Self {
            file: shorten(&steps.join("/"), 300),
            line,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", one_line(&self.file), self.line)
    }
}
