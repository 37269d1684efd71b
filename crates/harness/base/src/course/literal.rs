//! Turns what a person wrote, in a case file or on the command line, into typed arguments.

use super::Spec;
use super::board::Board;
use super::fields::truth;
use super::yaml::{self, Node, QUOTE_HELP};

use crate::model::types::Type;
use crate::model::value::Value;
use crate::support::error::Problem;

/// Reads `node` as a value of type `ty`.
pub fn value(node: &Node, ty: &Type) -> Result<Value, Problem> {
    if let Type::Integer(_) = ty
        && let Some(number) = node.spelled_number()
    {
        return value(&number, ty);
    }
    let wrong = |help: &str| Err(Problem::new(format!("expected {ty}, found {node}"), help));
    match (ty, node) {
        (Type::Bool, _) => truth(node).map(Value::Bool),
        (Type::Integer(ty), &Node::Natural(n)) if n <= ty.max => Ok(Value::Natural(n)),
        (Type::Integer(ty), &Node::Negative(n)) if n >= ty.min => Ok(Value::Negative(n)),
        (Type::Integer(ty), _) => wrong(&format!(
            "write a whole number from {} to {}",
            ty.min, ty.max
        )),
        (Type::Str | Type::String, Node::Text(text)) => Ok(Value::Text(text.clone())),
        (Type::Char, Node::Text(text)) => text
            .parse()
            .map(Value::Char)
            .or_else(|_| wrong("write exactly one character")),
        (Type::Str | Type::String | Type::Char, Node::Null) => wrong(QUOTE_HELP),
        // The spelling is lost by now: `0x1F` has become 31.
        (Type::Str | Type::String | Type::Char, _) => wrong("write it in quotes"),
        (Type::Slice(item) | Type::Vec(item), Node::List(items)) => items
            .iter()
            .map(|node| value(node, item))
            .collect::<Result<_, _>>()
            .map(Value::List),
        (Type::Slice(_) | Type::Vec(_), _) => wrong("write a list, like [first, second]"),
        (Type::Option(_), Node::Null) => Ok(Value::Optional(None)),
        (Type::Option(item), Node::Text(text)) if text == "None" && !item.is_text() => {
            Ok(Value::Optional(None))
        }
        (Type::Option(item), Node::Text(text)) if text.starts_with("Some(") && !item.is_text() => {
            wrong("write the value alone, without `Some(` and `)`")
        }
        (Type::Option(item), _) => Ok(Value::Optional(Some(Box::new(value(node, item)?)))),
    }
}

/// Reads one node for each parameter, and lets the kata's board check and tidy the result.
pub fn input<'a>(
    spec: &Spec,
    nodes: impl IntoIterator<Item = &'a Node>,
) -> Result<Vec<Value>, Problem> {
    let mut input = Vec::new();
    for (node, parameter) in nodes.into_iter().zip(&spec.function()?.parameters) {
        let argument = match node {
            Node::List(lines) if spec.board.is_some_and(Board::takes_lines) => joined(lines),
            _ => value(node, &parameter.ty),
        };
        input.push(argument.map_err(|problem| problem.at(format!("`{}`", parameter.name)))?);
    }
    if let Some(board) = spec.board {
        board.normalise(&mut input)?;
    }
    Ok(input)
}

/// A list of lines as one text.
fn joined(lines: &[Node]) -> Result<Value, Problem> {
    let mut text = String::new();
    for line in lines {
        if let Value::Text(line) = value(line, &Type::Str)? {
            text.push_str(&line);
            text.push('\n');
        }
    }
    Ok(Value::Text(text))
}

/// Reads command-line arguments. Text is taken as it is; anything else is written as in YAML.
pub fn typed_input(spec: &Spec, arguments: &[String]) -> Result<Vec<Value>, Problem> {
    let signature = spec.function()?;
    if arguments.len() != signature.parameters.len() {
        let wanted = crate::support::text::count(signature.parameters.len(), "argument");
        return Err(Problem::new(
            format!("`{signature}` takes {wanted}, but got {}", arguments.len()),
            format!(
                "cargo xtask run {} {}",
                spec.name,
                signature.names().join(" ").to_uppercase()
            ),
        ));
    }
    let mut nodes = Vec::new();
    for (text, parameter) in arguments.iter().zip(&signature.parameters) {
        nodes.push(match parameter.ty {
            Type::Str | Type::String | Type::Char => Node::Text(text.clone()),
            _ => yaml::parse(text).map_err(|invalid| invalid.problem)?,
        });
    }
    input(spec, &nodes)
}
