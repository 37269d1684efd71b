//! `reasons` in `kata.yaml`: why some inputs have the answers that they have.

use super::fields::{items, localized};
use super::yaml::Node;
use super::{Spec, literal};
use crate::model::language::LocalizedText;
use crate::model::value::Value;
use crate::support::error::Problem;

/// What a student is shown beside the expected answer to one input.
#[derive(Debug, Clone, PartialEq)]
pub struct Reason {
    /// The arguments.
    pub input: Vec<Value>,
    /// Why the answer is right.
    pub text: LocalizedText,
}

/// Reads a list of rows, each with the arguments and then the text.
pub(super) fn read(spec: &Spec, node: &Node) -> Result<Vec<Reason>, Problem> {
    let mut reasons = Vec::new();
    for (index, row) in items(node)?.iter().enumerate() {
        let reason = read_row(spec, row);
        reasons.push(reason.map_err(|problem| problem.at(format!("row {}", index + 1)))?);
    }
    Ok(reasons)
}

fn read_row(spec: &Spec, row: &Node) -> Result<Reason, Problem> {
    let Some(signature) = &spec.signature else {
        let help = "add a `signature`, or remove `reasons`";
        return Err(Problem::new("a reason is about a function's input", help));
    };
    if let Node::List(nodes) = row
        && let Some((text, arguments)) = nodes.split_last()
        && arguments.len() == signature.parameters.len()
    {
        return Ok(Reason {
            input: literal::input(spec, arguments)?,
            text: localized(text)?,
        });
    }
    let mut columns = signature.names();
    columns.push("\"text\"");
    Err(Problem::new(
        format!("expected a list of {}, found {row}", columns.len()),
        format!("write [{}]", columns.join(", ")),
    ))
}
