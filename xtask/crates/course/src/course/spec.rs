//! `kata.yaml`: what a kata is, apart from its cases.

use std::sync::Arc;
use std::time::Duration;

use super::fields::{
    Document, Fields, items, localized, localized_markdown, parse_bool, parse_u32, words,
};
use super::layout;
use super::package::{self, Package};
use super::reasons::{self, Reason};
use super::style::StyleConfig;
use super::yaml::Node;
use crate::course::board::Board;
use crate::model::language::LocalizedText;
use crate::model::permission::{Permission, Permissions};
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::model::value::Value;
use crate::support::error::Problem;

/// What a solution may use.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limits {
    /// CPU time for one call.
    pub call: Duration,
    /// CPU time for all calls together.
    pub total: Duration,
    /// Heap memory at any one moment.
    pub memory_bytes: u64,
}

impl Limits {
    /// That many times less of each.
    pub fn divided_by(self, margin: u32) -> Self {
        Self {
            call: self.call / margin,
            total: self.total / margin,
            memory_bytes: self.memory_bytes / u64::from(margin),
        }
    }
}

/// The content of `kata.yaml`.
#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    /// The name of the kata's folders under `cases/` and `crates/`.
    pub name: String,
    /// Its name for people.
    pub title: LocalizedText,
    /// Its place in the course; katas without one come last.
    pub order: Option<u32>,
    /// The function that data cases call. A kata with a starter need not have one.
    pub signature: Option<Signature>,
    /// What a student starts from, if not the stub that the signature gives.
    pub starter: Option<Sources>,
    /// The rest of its Cargo package, if that is not a plain one.
    pub package: Option<Arc<Package>>,
    /// The paths in that package, beside `src/`, that are the student's.
    pub student_paths: Vec<String>,
    /// The course's configuration of rustfmt and clippy.
    pub style_configs: Vec<StyleConfig>,
    /// The names that it has had before.
    pub was: Vec<String>,
    /// What its solution and tests may do.
    pub allow: Permissions,
    /// The stub's doc comment.
    pub summary: LocalizedText,
    /// What checks, measures and draws its inputs.
    pub board: Option<Board>,
    /// What a solution may use.
    pub limits: Limits,
    /// The dependencies in the kata's manifest that a solution and its tests may use, sorted.
    pub crates: Vec<String>,
    /// Those that only its tests may use, sorted.
    pub test_crates: Vec<String>,
    /// Hints, from the gentlest.
    pub hints: Vec<LocalizedText>,
    /// Why some inputs have the answers that they have.
    pub reasons: Vec<Reason>,
    /// Whether a passing solution is told its size.
    pub golf: bool,
}

impl Spec {
    /// Its name, and then those that it has had.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.was)
    }

    /// The signature, for what cannot do without one.
    pub fn function(&self) -> Result<&Signature, Problem> {
        self.signature.as_ref().ok_or_else(|| {
            let name = &self.name;
            Problem::new(
                format!("{name} is checked by tests, and has no one function to call"),
                format!("run its tests with `cargo xtask grade {name}` or `cargo test -p {name}`"),
            )
        })
    }

    /// The file that a student's work starts in.
    pub fn root_file(&self) -> String {
        match &self.starter {
            Some(starter) => starter.root.clone(),
            None => layout::root_file(&self.name),
        }
    }

    /// Whether a solution can use more than the standard library.
    pub fn may_have_dependencies(&self) -> bool {
        self.package.is_some() || !self.crates.is_empty() || !self.test_crates.is_empty()
    }

    /// Why `input` has the answer that it has, if the kata says.
    pub fn reason_for(&self, input: &[Value]) -> Option<&LocalizedText> {
        let reason = self.reasons.iter().find(|reason| reason.input == input)?;
        Some(&reason.text)
    }

    pub(super) fn read(name: &str, starter: Option<Sources>, document: &Document) -> Option<Self> {
        let keys = [
            "title",
            "order",
            "signature",
            "summary",
            "board",
            "limits",
            "hints",
            "reasons",
            "golf",
            "crates",
            "test_crates",
            "student_paths",
            "allow",
            "was",
        ];
        let fields = document.fields(&keys)?;
        // Its absence is noted, and need not keep the cases from being checked.
        let title = fields
            .required("title", localized)
            .unwrap_or(LocalizedText::english(name));
        let has_signature = fields.get("signature").is_some();
        if !has_signature && starter.is_none() {
            let help =
                "add `signature: ...`, or put the files that students start from in starter/";
            fields.report("signature", Problem::new("`signature` is missing", help));
        }
        let signature = fields.optional("signature", |node| words(node)?.parse::<Signature>());
        let board = fields.optional("board", |node| {
            let board: Board = words(node)?.parse()?;
            if let Some(signature) = &signature {
                board.check(signature)?;
            } else if !has_signature {
                return Err(Problem::new(
                    "a board draws a function's inputs",
                    "add a `signature`, or remove `board`",
                ));
            }
            Ok(board)
        });
        let hints = fields.optional("hints", |node| match node {
            Node::List(hints) if hints.is_empty() => Ok(Vec::new()),
            _ => items(node)?.iter().map(localized_markdown).collect(),
        });
        let is_usable = signature.is_some() || (starter.is_some() && !has_signature);
        let mut spec = Self {
            name: name.to_owned(),
            order: fields.optional("order", |node| parse_u32(node, 0, 1_000_000)),
            board,
            limits: limits(&fields),
            crates: fields.optional("crates", crate_names).unwrap_or_default(),
            test_crates: fields
                .optional("test_crates", crate_names)
                .unwrap_or_default(),
            package: None,
            style_configs: Vec::new(),
            student_paths: fields
                .optional("student_paths", package::student_paths)
                .unwrap_or_default(),
            was: fields.optional("was", former_names).unwrap_or_default(),
            allow: fields
                .optional("allow", |node| permissions(node, has_signature))
                .unwrap_or_default(),
            hints: hints.unwrap_or_default(),
            reasons: Vec::new(),
            golf: fields.optional("golf", parse_bool).unwrap_or(false),
            summary: fields
                .optional("summary", localized)
                .unwrap_or(title.clone()),
            title,
            signature,
            starter,
        };
        if !is_usable {
            return None;
        }
        let reasons = fields.optional("reasons", |node| reasons::read(&spec, node));
        spec.reasons = reasons.unwrap_or_default();
        Some(spec)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            call: Duration::from_secs(1),
            total: Duration::from_secs(20),
            memory_bytes: 256 << 20,
        }
    }
}

fn limits(kata: &Fields) -> Limits {
    let mut limits = Limits::default();
    let keys = ["call_seconds", "total_seconds", "memory_mib"];
    let Some(fields) = kata
        .get("limits")
        .and_then(|node| kata.nested(node, None, &keys))
    else {
        return limits;
    };
    if let Some(mib) = fields.optional("memory_mib", |node| parse_u32(node, 1, 65_536)) {
        limits.memory_bytes = u64::from(mib) << 20;
    }
    limits.call = fields
        .optional("call_seconds", seconds)
        .unwrap_or(limits.call);
    limits.total = fields
        .optional("total_seconds", seconds)
        .unwrap_or(limits.total);
    limits
}

fn permissions(node: &Node, has_signature: bool) -> Result<Permissions, Problem> {
    let listed = match node {
        Node::List(listed) => listed,
        _ => std::slice::from_ref(node),
    };
    let mut permissions = Permissions::new();
    for item in listed {
        let permission = words(item)?.parse()?;
        if has_signature && permission != Permission::Unsafe {
            return Err(Problem::new(
                format!("a function that data cases call cannot have `{permission}`"),
                "remove it, or check this kata by tests alone",
            ));
        }
        permissions.insert(permission);
    }
    Ok(permissions)
}

fn former_names(node: &Node) -> Result<Vec<String>, Problem> {
    let nodes = match node {
        Node::Text(_) => std::slice::from_ref(node),
        _ => items(node)?,
    };
    let mut names = Vec::new();
    for node in nodes {
        let name = words(node)?;
        if name.contains(['/', '\\']) || name.starts_with('.') {
            let help = "write the name that its folder had, as in `was: [old-name]`";
            return Err(Problem::new(format!("cannot use {node}"), help));
        }
        names.push(name);
    }
    Ok(names)
}

fn crate_names(node: &Node) -> Result<Vec<String>, Problem> {
    let help = "list names alone, as in `[rand, time]`; versions and features go in Cargo.toml";
    let Node::List(items) = node else {
        return Err(Problem::new(format!("expected a list, found {node}"), help));
    };
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let mut names = Vec::new();
    for item in items {
        match item {
            Node::Text(name) if !name.is_empty() && name.chars().all(is_in_a_name) => {
                names.push(name.clone());
            }
            _ => {
                return Err(Problem::new(
                    format!("expected a crate's name, found {item}"),
                    help,
                ));
            }
        }
    }
    names.sort();
    names.dedup();
    Ok(names)
}

fn seconds(node: &Node) -> Result<Duration, Problem> {
    if let Some(number) = node.spelled_number() {
        return seconds(&number);
    }
    match *node {
        Node::Natural(seconds @ 1..=3600) => Ok(Duration::from_secs(seconds as u64)),
        Node::Float(seconds @ 0.05..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(Problem::new(
            format!("cannot use {node}"),
            "write seconds, from 0.05 to 3600",
        )),
    }
}
