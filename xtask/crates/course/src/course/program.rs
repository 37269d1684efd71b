//! A group whose cases each run one of the kata's programs.

use std::collections::{BTreeMap, HashSet};

use super::data::{case_fields, case_name};
use super::fields::{Fields, items, localized, parse_bool, parse_u32, words};
use super::yaml::Node;
use crate::model::language::LocalizedText;
use crate::support::error::Problem;
use crate::support::files;

const CASE_KEYS: [&str; 8] = [
    "name",
    "hint",
    "args",
    "stdin",
    "files",
    "stdout",
    "stderr_contains",
    "exit",
];
/// Windows takes no longer a command line.
const MAX_ARGUMENT_BYTES: usize = 30_000;

/// Inputs for one program, with what it must do.
#[derive(Debug, Clone)]
pub struct ProgramCases {
    /// The group's file, as messages call it.
    pub file: String,
    /// The name of a binary of the kata.
    pub program: String,
    /// Whether line ends, spaces before them and the last newline matter.
    pub is_exact: bool,
    /// At least one case.
    pub cases: Vec<ProgramCase>,
}

/// One run of a program.
#[derive(Debug, Clone, PartialEq)]
pub struct ProgramCase {
    /// In English, it is unique within its group.
    pub name: LocalizedText,
    /// Shown when this case fails.
    pub hint: Option<LocalizedText>,
    /// All that the program is given.
    pub input: ProgramInput,
    /// What it must print. Without this, it may print anything.
    pub stdout: Option<String>,
    /// What must be somewhere in its standard error.
    pub stderr_contains: Option<String>,
    /// Its exit code.
    pub exit: i32,
}

/// What a program is given. Nothing that is expected of it is in here.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ProgramInput {
    /// Its arguments.
    pub args: Vec<String>,
    /// Its standard input.
    pub stdin: String,
    /// What is in the folder that it starts in, by path.
    pub files: BTreeMap<String, String>,
}

/// A copy in another file is the same.
impl PartialEq for ProgramCases {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl ProgramCases {
    /// Reads the keys `program`, `exact` and `cases` of a group.
    pub(super) fn read(fields: &Fields) -> Option<Self> {
        let program = fields.required("program", words);
        let is_exact = fields.optional("exact", parse_bool).unwrap_or(false);
        let mut names = HashSet::new();
        let mut cases = Vec::new();
        for (index, node) in fields.required("cases", items)?.iter().enumerate() {
            if let Some(case) = case_fields(fields, index, node, &CASE_KEYS) {
                cases.extend(read_case(&case, &mut names));
            }
        }
        fields.refuse_ambiguous_rows(&|_| false);
        Some(Self {
            file: fields.file().to_owned(),
            program: program?,
            is_exact,
            cases,
        })
    }

    /// An output as it is compared.
    pub fn normalized(&self, output: &str) -> String {
        if self.is_exact {
            return output.to_owned();
        }
        let lines = output
            .split('\n')
            .map(|line| line.trim_end_matches([' ', '\t', '\r']));
        let joined = Vec::from_iter(lines).join("\n");
        joined.strip_suffix('\n').unwrap_or(&joined).to_owned()
    }

    /// All that decides a verdict, to be digested.
    pub(super) fn parts(&self) -> Vec<String> {
        let mut parts = vec![format!("{} {}", self.program, self.is_exact)];
        for case in &self.cases {
            let ProgramInput { args, stdin, files } = &case.input;
            let (stdout, stderr) = (&case.stdout, &case.stderr_contains);
            parts.push(format!(
                "{args:?} {stdin:?} {files:?} {stdout:?} {stderr:?} {}",
                case.exit
            ));
        }
        parts
    }
}

fn read_case(case: &Fields, names: &mut HashSet<String>) -> Option<ProgramCase> {
    let name = case_name(case, names);
    let input = ProgramInput {
        args: case.optional("args", arguments).unwrap_or_default(),
        stdin: case.optional("stdin", text).unwrap_or_default(),
        files: case.optional("files", input_files).unwrap_or_default(),
    };
    Some(ProgramCase {
        hint: case.optional("hint", localized),
        input,
        stdout: case.optional("stdout", text),
        stderr_contains: case.optional("stderr_contains", text),
        exit: case
            .optional("exit", |node| parse_u32(node, 0, 255))
            .unwrap_or(0) as i32,
        name: name?,
    })
}

/// A number or a bool stands for its spelling, which the lints have checked.
fn text(node: &Node) -> Result<String, Problem> {
    match node {
        Node::Text(text) => Ok(text.clone()),
        Node::Natural(_) | Node::Negative(_) | Node::Float(_) | Node::Bool(_) => {
            Ok(node.to_string())
        }
        _ => Err(Problem::new(
            format!("expected text, found {node}"),
            "write it in quotes, or \"\" for none",
        )),
    }
}

fn arguments(node: &Node) -> Result<Vec<String>, Problem> {
    let Node::List(nodes) = node else {
        let help = "write each argument apart, as in `[--lines, a.txt]`";
        return Err(Problem::new(format!("expected a list, found {node}"), help));
    };
    let arguments: Vec<String> = nodes.iter().map(text).collect::<Result<_, _>>()?;
    let all = arguments.join(" ");
    if all.len() > MAX_ARGUMENT_BYTES || all.contains('\0') {
        let what = format!(
            "no program can be given a zero byte, or over {MAX_ARGUMENT_BYTES} bytes, as arguments"
        );
        return Err(Problem::new(what, "put that in `stdin` or in `files`"));
    }
    Ok(arguments)
}

fn input_files(node: &Node) -> Result<BTreeMap<String, String>, Problem> {
    let Node::Map(entries) = node else {
        let help = "write each path with its content, as in `{ a.txt: \"one\\n\" }`";
        return Err(Problem::new(
            format!("expected a mapping, found {node}"),
            help,
        ));
    };
    let is_plain = |part: &str| {
        let is_odd = part.contains(|c: char| c.is_control() || "\\:*?\"<>|".contains(c));
        !(is_odd
            || part.is_empty()
            || part.len() > 200
            || part.ends_with(['.', ' '])
            || files::is_device_on_windows(part))
    };
    let mut found = BTreeMap::new();
    let mut taken = HashSet::new();
    for (path, content) in entries {
        let path = path.trim_start_matches("./");
        if !path.split('/').all(is_plain) {
            let what = format!("{path:?} is no plain path inside the case's folder");
            return Err(Problem::new(
                what,
                "write one such as `data/a.txt`, with no `..` and no `/` in front",
            ));
        }
        // Some systems take `A.txt` and `a.txt` for one file.
        if !taken.insert(path.to_lowercase()) {
            return Err(Problem::new(
                format!("{path:?} is there twice"),
                "give each file a name of its own",
            ));
        }
        let content = match content {
            Node::Keyed { value, .. } => value,
            content => content,
        };
        found.insert(path.to_owned(), text(content)?);
    }
    for path in &taken {
        let mut folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        if let Some(folder) = folders.find(|folder| taken.contains(*folder)) {
            return Err(Problem::new(
                format!("{folder:?} is both a file and a folder"),
                "rename one of them",
            ));
        }
    }
    Ok(found)
}
