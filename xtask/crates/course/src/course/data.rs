//! Data cases: inputs for a kata's function, with their answers.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::sync::Arc;

use super::fields::{Fields, items, localized, parse_bool};
use super::yaml::Node;
use super::{Spec, literal, match_options};
use crate::model::difference::MatchOptions;
use crate::model::expectation::{Comparison, Expectation};
use crate::model::language::LocalizedText;
use crate::model::signature::Signature;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::model::wire::Encode;
use crate::support::error::Problem;

/// How many bad rows of one case are listed. More would only bury the other problems.
const MAX_BAD_ROWS: usize = 10;

const CASE_KEYS: [&str; 8] = [
    "name",
    "hint",
    "input",
    "expected",
    "rows",
    "panics",
    "tolerance",
    "any_order",
];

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
    /// In English, it is unique within its group.
    pub name: LocalizedText,
    /// Shown when this case fails.
    pub hint: Option<LocalizedText>,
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
    /// Pairs an input with what the function must do.
    pub fn new(input: Vec<Value>, expected: Expectation) -> Self {
        Self {
            question: question(&input),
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

impl DataCases {
    /// Reads a group's `cases`. Without a `spec`, all but their types is still checked.
    pub(super) fn read(fields: &Fields, spec: Option<&Spec>) -> Option<Self> {
        let mut names: HashSet<String> = HashSet::new();
        let match_options = match_options::read(fields, answer_type(spec), MatchOptions::default());
        let mut cases = Vec::new();
        for (index, node) in fields.required("cases", items)?.iter().enumerate() {
            if let Some(case) = case_fields(fields, index, node, &CASE_KEYS) {
                cases.extend(read_case(&case, spec, match_options, &mut names));
            }
        }
        let optional_texts = LazyCell::new(|| optional_texts(&cases));
        fields.refuse_ambiguous_rows(&|text| optional_texts.contains(text));
        drop(optional_texts);
        match spec?.function() {
            Ok(signature) => Some(Self {
                signature: signature.clone(),
                cases,
            }),
            Err(_) => {
                let help = "add a `signature` to kata.yaml, or give this group a `program`";
                fields.report(
                    "cases",
                    Problem::new("there is no function for `cases` to call", help),
                );
                None
            }
        }
    }
}

/// Every text that the rows have directly inside a `Some`.
fn optional_texts(cases: &[Case]) -> HashSet<&str> {
    let mut texts = HashSet::new();
    for row in cases.iter().flat_map(|case| &case.rows) {
        for value in row.input.iter().chain([row.expected.value()]) {
            collect_optional_texts(value, &mut texts);
        }
    }
    texts
}

fn collect_optional_texts<'a>(value: &'a Value, texts: &mut HashSet<&'a str>) {
    match value {
        Value::Optional(Some(item)) => {
            if let Value::Text(text) = item.as_ref() {
                texts.insert(text);
            }
            collect_optional_texts(item, texts);
        }
        Value::Ok(item) | Value::Err(item) => collect_optional_texts(item, texts),
        Value::Map(entries) => {
            for entry in entries {
                collect_optional_texts(&entry.key, texts);
                collect_optional_texts(&entry.value, texts);
            }
        }
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            for item in items {
                collect_optional_texts(item, texts);
            }
        }
        _ => {}
    }
}

fn answer_type(spec: Option<&Spec>) -> Option<&Type> {
    Some(&spec?.signature.as_ref()?.returns)
}

pub(super) fn case_fields<'a>(
    group: &Fields<'a>,
    index: usize,
    node: &'a Node,
    keys: &[&str],
) -> Option<Fields<'a>> {
    let label = match node.get("name").map(localized) {
        Some(Ok(name)) => format!("case \"{}\"", name.english),
        _ => format!("case {}", index + 1),
    };
    group.nested(node, Some(label), keys)
}

/// A case's name, which must not be among its group's `names` so far.
pub(super) fn case_name(case: &Fields, names: &mut HashSet<String>) -> Option<LocalizedText> {
    let name = case.required("name", localized)?;
    if !names.insert(name.english.clone()) {
        case.report(
            "name",
            Problem::new("duplicate case name", "give each case its own"),
        );
    }
    Some(name)
}

fn read_case(
    case: &Fields,
    spec: Option<&Spec>,
    of_group: MatchOptions,
    names: &mut HashSet<String>,
) -> Option<Case> {
    let name = case_name(case, names);
    let hint = case.optional("hint", localized);
    let match_options = match_options::read(case, answer_type(spec), of_group);
    let panics = match case.get("panics") {
        Some(_) => case.optional("panics", parse_bool)?,
        None => false,
    };
    if let Err(problem) = check_keys(case, panics) {
        case.report("rows", problem);
        return None;
    }

    let spec = spec?;
    let signature = spec.signature.as_ref()?;
    let reader = RowReader {
        spec,
        signature,
        panics,
        comparison: Comparison::new(&signature.returns, match_options),
    };
    let rows = match case.get("rows") {
        Some(_) => reader.many_rows(case)?,
        None => vec![reader.one_row(case)?],
    };
    Some(Case {
        name: name?,
        hint,
        rows,
    })
}

/// Fails if a case's keys do not go together.
fn check_keys(case: &Fields, panics: bool) -> Result<(), Problem> {
    let has = |key: &str| case.get(key).is_some();
    for key in ["expected", "tolerance", "any_order"] {
        if panics && has(key) {
            let what = format!("it has both `panics` and `{key}`");
            return Err(Problem::new(
                what,
                "remove one: a call that panics gives no answer",
            ));
        }
    }
    let what = match (has("rows"), has("input") || has("expected")) {
        (true, true) => "it has two kinds of rows",
        (false, false) => "it has no rows",
        _ => return Ok(()),
    };
    let help = if panics {
        "give either `input` or `rows`"
    } else {
        "give either `input` and `expected`, or `rows`"
    };
    Err(Problem::new(what, help))
}

/// Reads the rows of one case.
struct RowReader<'a> {
    spec: &'a Spec,
    signature: &'a Signature,
    /// Whether each row must panic, and so lists no answer.
    panics: bool,
    comparison: Option<Arc<Comparison>>,
}

impl RowReader<'_> {
    fn answer(&self, node: &Node) -> Result<Expectation, Problem> {
        let value = literal::value(node, &self.signature.returns)?;
        Ok(Expectation::answer(value, self.comparison.clone()))
    }

    fn one_row(&self, case: &Fields) -> Option<Row> {
        let expected = if self.panics {
            Some(Expectation::panic(self.comparison.clone()))
        } else {
            case.required("expected", |node| self.answer(node))
        };
        let names = self.signature.names();
        let arguments = case.nested(case.required("input", Ok)?, None, &names)?;
        let mut nodes = Vec::new();
        for name in &names {
            nodes.extend(arguments.required(name, Ok));
        }
        if nodes.len() < names.len() {
            return None;
        }
        match literal::input(self.spec, nodes) {
            Ok(input) => Some(Row::new(input, expected?)),
            Err(problem) => {
                case.report("input", problem);
                None
            }
        }
    }

    fn many_rows(&self, case: &Fields) -> Option<Vec<Row>> {
        let mut rows = Vec::new();
        let mut bad = 0;
        for (index, node) in case.required("rows", items)?.iter().enumerate() {
            match self.listed_row(node) {
                Ok(row) => rows.push(row),
                Err(problem) => {
                    bad += 1;
                    if bad <= MAX_BAD_ROWS {
                        case.report("rows", problem.at(format!("row {}", index + 1)));
                    }
                }
            }
        }
        if bad > MAX_BAD_ROWS {
            let what = format!("{} more rows are wrong", bad - MAX_BAD_ROWS);
            let problem = Problem::new(what, "fix the ones above in the same way");
            case.report("rows", problem);
        }
        Some(rows)
    }

    fn listed_row(&self, node: &Node) -> Result<Row, Problem> {
        let arity = self.signature.parameters.len();
        let length = if self.panics { arity } else { arity + 1 };
        if let Node::List(nodes) = node
            && nodes.len() == length
        {
            let input = literal::input(self.spec, &nodes[..arity])?;
            let expected = match nodes.get(arity) {
                Some(answer) => self.answer(answer)?,
                None => Expectation::panic(self.comparison.clone()),
            };
            return Ok(Row::new(input, expected));
        }
        let mut columns = self.signature.names();
        if !self.panics {
            columns.push("answer");
        }
        Err(Problem::new(
            format!("expected a list of {length}, found {node}"),
            format!("write [{}]", columns.join(", ")),
        ))
    }
}
