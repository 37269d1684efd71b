//! The result of grading. Every format shows this one value; as JSON it is a public contract.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::course::{Mistake, Spec};
use crate::digest::Digest;
use crate::text::{one_line, printable, shorten};
use crate::value::Value;

/// How some katas of one checkout did.
#[derive(Debug, Clone, Serialize)]
pub struct Report {
    /// The version of the JSON format.
    pub format: u32,
    /// The points earned.
    pub score: u32,
    /// The points there were.
    pub max_score: u32,
    /// The compiler's version.
    pub toolchain: String,
    /// The checkout's cases and grader files that differ from the course's, and were not used.
    pub ignored_changes: Vec<String>,
    /// Each kata, in the course's order.
    pub katas: Vec<KataReport>,
}

impl Report {
    /// Adds up the katas.
    pub fn new(toolchain: &str, katas: Vec<KataReport>) -> Self {
        Self {
            format: 1,
            score: katas.iter().map(|kata| kata.score).sum(),
            max_score: katas.iter().map(|kata| kata.max_score).sum(),
            toolchain: toolchain.to_owned(),
            ignored_changes: Vec::new(),
            katas,
        }
    }
}

/// How one kata did.
#[derive(Debug, Clone, Serialize)]
pub struct KataReport {
    /// The kata's name.
    pub name: String,
    /// The result in a word.
    pub status: Status,
    /// The points earned.
    pub score: u32,
    /// The points there were.
    pub max_score: u32,
    /// The known mistake that the solution behaves exactly like.
    pub mistake: Option<Mistake>,
    /// The line to open: the `todo!()`, the compile error, or else the function.
    pub location: Location,
    /// Why it does not compile.
    pub compile_error: Option<CompileError>,
    /// For a pass, what the cases prove.
    pub proved: Option<String>,
    /// For a pass of a golf kata, the solution's size.
    pub golf_bytes: Option<usize>,
    /// Clippy's advice, if it was asked for.
    pub lints: Option<Vec<Lint>>,
    /// The digest of the files that were compiled.
    pub sources_digest: Option<Digest>,
    /// The digest of the visible cases, the signature and the limits.
    pub cases_digest: Digest,
    /// Each group, hidden ones last.
    pub groups: Vec<GroupReport>,
    /// The kata's description, for drawing and explaining.
    #[serde(skip)]
    pub spec: Spec,
    /// The one way in which every visible failure errs, if there is one.
    #[serde(skip)]
    pub leaning: Option<Leaning>,
}

impl KataReport {
    /// Every visible case, with its group.
    pub fn cases(&self) -> impl Iterator<Item = (&GroupReport, &CaseReport)> {
        self.groups
            .iter()
            .flat_map(|group| group.cases.iter().map(move |case| (group, case)))
    }

    /// The case whose failing input is smallest; of equals, the first.
    pub fn smallest_failure(&self) -> Option<(&GroupReport, &CaseReport)> {
        let size = |failure: &Failure| self.spec.board.map(|it| it.size(&failure.input.values));
        let failed = self.cases().filter(|(_, case)| case.failure.is_some());
        failed.min_by_key(|(_, case)| case.failure.as_ref().map(size))
    }
}

/// How one group did.
#[derive(Debug, Clone, Serialize)]
pub struct GroupReport {
    /// The group's name.
    pub name: String,
    /// Whether its cases are secret.
    pub hidden: bool,
    /// Whether every case passed.
    pub passed: bool,
    /// All of its points, or none.
    pub score: u32,
    /// The points there were.
    pub max_score: u32,
    /// Its cases. A hidden group's never get this far, so no format can leak them.
    pub cases: Vec<CaseReport>,
}

impl GroupReport {
    /// The name, marked if the group is hidden.
    pub fn label(&self) -> String {
        group_label(&self.name, self.hidden)
    }
}

/// A group's name, marked if it is hidden.
pub fn group_label(name: &str, hidden: bool) -> String {
    if hidden {
        format!("{name} (hidden)")
    } else {
        name.to_owned()
    }
}

/// How one case did.
#[derive(Debug, Clone, Serialize)]
pub struct CaseReport {
    /// The case's name.
    pub name: String,
    /// What happened on its first failing row, if any.
    pub verdict: Verdict,
    /// How many rows it has.
    pub rows: usize,
    /// How many of the rows that ran failed.
    pub failed_rows: usize,
    /// Its first failing row.
    pub failure: Option<Failure>,
}

/// One row that failed.
#[derive(Debug, Clone, Serialize)]
pub struct Failure {
    /// The arguments.
    pub input: Input,
    /// The right answer.
    pub expected: Value,
    /// The solution's answer, if it gave one.
    pub actual: Option<Value>,
    /// The panic's message, or what else happened instead of an answer.
    pub message: Option<String>,
    /// Where it panicked.
    pub location: Option<Location>,
    /// The start of what this call printed.
    pub printed: String,
    /// The row's place in its group, counted from 1.
    #[serde(skip)]
    pub row: usize,
    /// The case's hint, or else its group's.
    #[serde(skip)]
    pub hint: Option<String>,
}

/// Arguments with their names. In JSON, an object.
#[derive(Debug, Clone)]
pub struct Input {
    /// The parameters' names.
    pub names: Vec<String>,
    /// Their values, in the same order.
    pub values: Vec<Value>,
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.names.iter().zip(&self.values))
    }
}

/// The result of a kata, in a word.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Every case passed.
    Passed,
    /// It ran, and some case did not pass.
    Failed,
    /// Every visible row ended in `todo!()`.
    NotStarted,
    /// It does not compile, or breaks a rule.
    CompileError,
    /// There is no `src/lib.rs`.
    Missing,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotStarted => "not started",
            Self::CompileError => "compile error",
            Self::Missing => "missing",
        })
    }
}

/// The result of a case, in a word.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every row got the right answer.
    Passed,
    /// It returned something else.
    WrongAnswer,
    /// It panicked.
    Panicked,
    /// It ran out of time.
    TimedOut,
    /// It ran out of memory.
    OutOfMemory,
    /// It recursed until the stack was full.
    StackOverflow,
    /// It ended the process.
    Exited,
    /// The process died in some other way.
    Crashed,
    /// Something earlier kept it from running.
    NotRun,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong answer",
            Self::Panicked => "panicked",
            Self::TimedOut => "timed out",
            Self::OutOfMemory => "out of memory",
            Self::StackOverflow => "stack overflow",
            Self::Exited => "exited",
            Self::Crashed => "crashed",
            Self::NotRun => "not run",
        })
    }
}

/// A way of being wrong.
#[derive(Debug, Clone, PartialEq)]
pub enum Leaning {
    /// Giving this answer, which is not a number.
    Says(Value),
    /// Giving too high a number.
    TooHigh,
    /// Giving too low a number.
    TooLow,
    /// Panicking.
    Panics,
}

/// A line in one of the student's files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The path from the top of the checkout, with `/`.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
}

impl Location {
    /// Tidies a path as the compiler spells it.
    pub fn new(file: &str, line: u32) -> Self {
        let mut steps: Vec<&str> = Vec::new();
        for step in file.split(['/', '\\']).filter(|step| *step != ".") {
            match steps.last() {
                Some(&last) if step == ".." && last != ".." => drop(steps.pop()),
                _ => steps.push(step),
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

/// Why a solution could not be built.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CompileError {
    /// The rule that it breaks, if any, then the compiler's own words.
    pub message: String,
    /// The line at fault.
    pub location: Option<Location>,
}

impl CompileError {
    /// A refusal that states `rule`.
    pub fn new(rule: &str, location: Option<Location>) -> Self {
        let lines = rule.lines().flat_map(|line| crate::text::wrap(line, 78));
        Self {
            message: lines.collect::<Vec<String>>().join("\n"),
            location,
        }
    }

    /// Adds the compiler's words, or other code, as they are.
    pub fn quoting(self, code: &str) -> Self {
        let message = format!("{}\n\n{}", self.message, shorten(&printable(code), 6000));
        Self {
            message: message.trim().to_owned(),
            ..self
        }
    }
}

/// One piece of advice from clippy. It never changes a score.
#[derive(Debug, Clone, Serialize)]
pub struct Lint {
    /// The advice as clippy prints it.
    pub message: String,
    /// The line that it is about.
    pub location: Location,
}
