//! Data cases: inputs for a kata's function, with their answers.

use std::collections::HashSet;

use super::Spec;
use super::fields::{Fields, items, prose};
use super::literal;
use super::yaml::Node;
use crate::model::expectation::Expectation;
use crate::model::signature::Signature;
use crate::model::value::Value;
use crate::model::wire::Encode;
use crate::support::error::Problem;

/// How many bad rows of one case are listed. More would only bury the other problems.
const MOST_BAD_ROWS: usize = 10;

/// Inputs for one function, with their answers.
#[derive(Debug, Clone, PartialEq)]
pub struct DataCases {
    /// The function that they call.
    pub signature: Signature,
    /// At least one case.
    pub cases: Vec<Case>,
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

/// One input with its right answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// The arguments, in order.
    pub input: Vec<Value>,
    /// `input`, encoded for a worker.
    pub question: String,
    /// What the function must do with it.
    pub expected: Expectation,
}

impl Row {
    /// Pairs an input with its one right answer.
    pub fn new(input: Vec<Value>, expected: Value) -> Self {
        Self {
            question: question(&input),
            input,
            expected: Expectation::exactly(expected),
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

impl DataCases {
    /// Reads a group's `cases`. Without a `spec`, all but their types is still checked.
    pub(super) fn read(fields: &Fields, spec: Option<&Spec>) -> Option<Self> {
        let mut names: HashSet<String> = HashSet::new();
        let mut cases = Vec::new();
        for (index, node) in fields.required("cases", items)?.iter().enumerate() {
            cases.extend(read_case(fields, index, node, spec, &mut names));
        }
        match spec?.function() {
            Ok(signature) => Some(Self {
                signature: signature.clone(),
                cases,
            }),
            Err(_) => {
                let help = "add a `signature` to kata.yaml, or write this group with `tests`";
                fields.report(
                    "cases",
                    Problem::new("there is no function for `cases` to call", help),
                );
                None
            }
        }
    }
}

fn read_case<'a>(
    group: &Fields<'a>,
    index: usize,
    node: &'a Node,
    spec: Option<&Spec>,
    names: &mut HashSet<String>,
) -> Option<Case> {
    let label = match node.get("name").map(prose) {
        Some(Ok(name)) => format!("case \"{name}\""),
        _ => format!("case {}", index + 1),
    };
    let case = group.nested(
        node,
        Some(label),
        &["name", "hint", "input", "expected", "rows"],
    )?;
    let name = case.required("name", prose);
    if let Some(name) = &name
        && !names.insert(name.clone())
    {
        case.report(
            "name",
            Problem::new("duplicate case name", "give each case its own"),
        );
    }
    let hint = case.optional("hint", prose);

    let has_many = case.get("rows").is_some();
    let has_one = case.get("input").is_some() || case.get("expected").is_some();
    if has_many == has_one {
        let what = if has_many {
            "it has two kinds of rows"
        } else {
            "it has no rows"
        };
        case.report(
            "rows",
            Problem::new(what, "give either `input` and `expected`, or `rows`"),
        );
        return None;
    }
    let spec = spec.filter(|spec| spec.signature.is_some())?;
    let rows = if has_many {
        many_rows(&case, spec)?
    } else {
        vec![one_row(&case, spec)?]
    };
    Some(Case {
        name: name?,
        hint,
        rows,
    })
}

fn one_row(case: &Fields, spec: &Spec) -> Option<Row> {
    let signature = spec.signature.as_ref()?;
    let expected = case.required("expected", |node| literal::value(node, &signature.returns));
    let names = signature.names();
    let arguments = case.nested(case.required("input", Ok)?, None, &names)?;
    let mut nodes = Vec::new();
    for name in &names {
        nodes.extend(arguments.required(name, Ok));
    }
    if nodes.len() < names.len() {
        return None;
    }
    match literal::input(spec, nodes) {
        Ok(input) => Some(Row::new(input, expected?)),
        Err(problem) => {
            case.report("input", problem);
            None
        }
    }
}

fn many_rows(case: &Fields, spec: &Spec) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    let mut bad = 0;
    for (index, node) in case.required("rows", items)?.iter().enumerate() {
        match listed_row(node, spec) {
            Ok(row) => rows.push(row),
            Err(problem) => {
                bad += 1;
                if bad <= MOST_BAD_ROWS {
                    case.report("rows", problem.at(format!("row {}", index + 1)));
                }
            }
        }
    }
    if bad > MOST_BAD_ROWS {
        let what = format!("{} more rows are wrong", bad - MOST_BAD_ROWS);
        case.report(
            "rows",
            Problem::new(what, "fix the ones above in the same way"),
        );
    }
    Some(rows)
}

fn listed_row(node: &Node, spec: &Spec) -> Result<Row, Problem> {
    let signature = spec.function()?;
    let arity = signature.parameters.len();
    if let Node::List(nodes) = node
        && nodes.len() == arity + 1
    {
        let input = literal::input(spec, &nodes[..arity])?;
        let expected = literal::value(&nodes[arity], &signature.returns)?;
        return Ok(Row::new(input, expected));
    }
    let mut columns = signature.names();
    columns.push("answer");
    Err(Problem::new(
        format!("expected a list of {}, found {node}", arity + 1),
        format!("write [{}]", columns.join(", ")),
    ))
}
