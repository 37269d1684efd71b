//! A case file: one group of cases that earn their points together.

use std::collections::HashSet;

use super::Spec;
use super::fields::{Document, Fields, items, prose, whole};
use super::literal;
use super::yaml::Node;
use crate::digest::Digest;
use crate::error::Complaint;
use crate::value::Value;
use crate::worker::wire::Encode;

/// How many bad rows of one case are listed. More would only bury the other problems.
const MOST_BAD_ROWS: usize = 10;

/// One input with its right answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// The arguments, in order.
    pub input: Vec<Value>,
    /// The right answer.
    pub expected: Value,
    /// `input`, encoded for a worker.
    pub question: String,
    /// `expected`, encoded as a right worker would.
    pub answer: String,
}

impl Row {
    /// Pairs an input with its answer.
    pub fn new(input: Vec<Value>, expected: Value) -> Self {
        Self {
            question: question(&input),
            answer: expected.to_wire(),
            input,
            expected,
        }
    }
}

/// Arguments, encoded for a worker.
pub fn question(input: &[Value]) -> String {
    let mut wire = String::new();
    for argument in input {
        argument.encode(&mut wire);
    }
    wire
}

/// Rows about one idea, under one name.
#[derive(Debug, Clone, PartialEq)]
pub struct Case {
    /// Unique within its group.
    pub name: String,
    /// Shown when this case fails.
    pub hint: Option<String>,
    /// At least one row, smallest first.
    pub rows: Vec<Row>,
}

/// Cases that earn their points together, or not at all.
#[derive(Debug, Clone, PartialEq)]
pub struct Group {
    /// The file's name without its extension.
    pub name: String,
    /// What passing every case earns.
    pub points: u32,
    /// Shown when a case without a hint of its own fails.
    pub hint: Option<String>,
    /// Whether reports must keep its cases secret.
    pub hidden: bool,
    /// At least one case.
    pub cases: Vec<Case>,
}

impl Group {
    pub(super) fn read(name: String, spec: &Spec, document: &Document) -> Option<Self> {
        let fields = document.fields(&["points", "hint", "cases"])?;
        let points = fields.required("points", whole(0, 100_000));
        let hint = fields.optional("hint", prose);
        let mut names: HashSet<String> = HashSet::new();
        let mut cases = Vec::new();
        for (index, node) in fields.required("cases", items)?.iter().enumerate() {
            cases.extend(read_case(&fields, index, node, spec, &mut names));
        }
        Some(Self {
            name,
            points: points?,
            hint,
            hidden: false,
            cases,
        })
    }

    /// Every row of every case, in order.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.cases.iter().flat_map(|case| &case.rows)
    }

    /// The digest of the inputs and answers. Layout, comments and names do not count.
    pub fn rows_digest(&self) -> Digest {
        let mut all = String::new();
        for row in self.rows() {
            all.push_str(&row.question);
            all.push_str(&row.answer);
        }
        Digest::of([all])
    }
}

fn read_case<'a>(
    group: &Fields<'a>,
    index: usize,
    node: &'a Node,
    spec: &Spec,
    names: &mut HashSet<String>,
) -> Option<Case> {
    let given_name = match node {
        Node::Map(entries) => entries.iter().find(|(key, _)| key == "name"),
        _ => None,
    };
    let label = match given_name.and_then(|(_, name)| prose(name).ok()) {
        Some(name) => format!("case \"{name}\""),
        None => format!("case {}", index + 1),
    };
    let case = group.nested(
        node,
        Some(label),
        &["name", "hint", "input", "expected", "rows"],
    )?;
    let name = case.required("name", prose);
    if name
        .as_ref()
        .is_some_and(|name| !names.insert(name.clone()))
    {
        case.complain(
            "name",
            Complaint::new("duplicate case name", "give each case its own"),
        );
    }
    let hint = case.optional("hint", prose);
    let rows = match (case.get("rows"), case.get("input").or(case.get("expected"))) {
        (Some(_), None) => many_rows(&case, spec),
        (None, Some(_)) => one_row(&case, spec).map(|row| vec![row]),
        (both, _) => {
            let what = if both.is_some() {
                "it has two kinds of rows"
            } else {
                "it has no rows"
            };
            let help = "give either `input` and `expected`, or `rows`";
            case.complain("rows", Complaint::new(what, help));
            None
        }
    };
    Some(Case {
        name: name?,
        hint,
        rows: rows?,
    })
}

fn one_row(case: &Fields, spec: &Spec) -> Option<Row> {
    let expected = case.required("expected", |node| {
        literal::value(node, &spec.signature.returns)
    });
    let names = spec.signature.names();
    let arguments = case.nested(case.required("input", Ok)?, None, &names)?;
    let nodes: Vec<Option<&Node>> = names
        .iter()
        .map(|name| arguments.required(name, Ok))
        .collect();
    let input = literal::input(spec, nodes.into_iter().collect::<Option<Vec<_>>>()?);
    let input = input
        .map_err(|complaint| case.complain("input", complaint))
        .ok();
    Some(Row::new(input?, expected?))
}

fn many_rows(case: &Fields, spec: &Spec) -> Option<Vec<Row>> {
    let (mut rows, mut bad) = (Vec::new(), 0);
    for (index, node) in case.required("rows", items)?.iter().enumerate() {
        match listed_row(node, spec) {
            Ok(row) => rows.push(row),
            Err(Complaint { what, help }) => {
                bad += 1;
                if bad <= MOST_BAD_ROWS {
                    let what = format!("row {}: {what}", index + 1);
                    case.complain("rows", Complaint::new(what, help));
                }
            }
        }
    }
    if bad > MOST_BAD_ROWS {
        let what = format!("{} more rows are wrong", bad - MOST_BAD_ROWS);
        case.complain(
            "rows",
            Complaint::new(what, "fix the ones above in the same way"),
        );
    }
    Some(rows)
}

fn listed_row(node: &Node, spec: &Spec) -> Result<Row, Complaint> {
    let arity = spec.signature.parameters.len();
    match node {
        Node::List(nodes) if nodes.len() == arity + 1 => {
            let input = literal::input(spec, &nodes[..arity])?;
            Ok(Row::new(
                input,
                literal::value(&nodes[arity], &spec.signature.returns)?,
            ))
        }
        _ => Err(Complaint::new(
            format!("expected a list of {}, found {node}", arity + 1),
            format!(
                "write [{}]",
                [spec.signature.names(), vec!["answer"]].concat().join(", ")
            ),
        )),
    }
}
