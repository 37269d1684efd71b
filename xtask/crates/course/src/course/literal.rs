//! Turns what a person wrote, in a case file or on the command line, into typed arguments.

use super::Spec;
use super::board::Board;
use super::fields::parse_bool;
use super::yaml::{self, Node, QUOTE_HELP};
use crate::model::float::{Float, Precision};
use crate::model::types::Type;
use crate::model::value::{Entry, Repeated, Value};
use crate::support::error::Problem;
use crate::support::text::{count, shorten};

/// Reads `node` as a value of type `ty`.
pub fn value(node: &Node, ty: &Type) -> Result<Value, Problem> {
    if let Type::Integer(_) = ty
        && let Some(number) = node.spelled_number()
    {
        return value(&number, ty);
    }
    let wrong = |help: &str| Err(Problem::new(format!("expected {ty}, found {node}"), help));
    match (ty, node) {
        (Type::Reference(target), _) => value(node, target),
        (Type::Float(precision), _) => match float(node, *precision) {
            Some(float) => Ok(Value::Float(float)),
            None => wrong("write a number that fits the type, like 1.5 or 2e-3; or .nan or .inf"),
        },
        (Type::Bool, _) => parse_bool(node).map(Value::Bool),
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
        (Type::Slice(item) | Type::Vec(item), Node::List(nodes)) => {
            values(nodes, item).map(Value::List)
        }
        (Type::Set(_, item), Node::List(nodes)) => {
            Value::set(values(nodes, item)?).map_err(|twice| duplicate("item", twice))
        }
        (Type::Slice(_) | Type::Vec(_) | Type::Set(..), _) => {
            wrong("write a list, like [first, second]")
        }
        (Type::Array(item, length), Node::List(nodes)) if nodes.len() == *length => {
            values(nodes, item).map(Value::List)
        }
        (Type::Array(_, length), _) => wrong(&list_help(*length)),
        (Type::Tuple(types), Node::List(nodes)) if nodes.len() == types.len() => {
            tuple(nodes, types)
        }
        (Type::Tuple(types), _) if types.is_empty() && is_unit(node) => tuple(&[], &[]),
        (Type::Tuple(types), _) => wrong(&list_help(types.len())),
        (Type::Map(_, key, item), Node::Map(entries)) => map(entries, key, item),
        (Type::Map(..), _) => wrong("write a mapping, like { key: value }, or {} for an empty one"),
        (Type::Result(ok, err), _) => match only_entry(node) {
            Some(("ok" | "Ok", item)) => Ok(Value::Ok(Box::new(value(item, ok)?))),
            Some(("err" | "Err", item)) => Ok(Value::Err(Box::new(value(item, err)?))),
            _ => wrong("write either { ok: VALUE } or { err: VALUE }"),
        },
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

fn float(node: &Node, precision: Precision) -> Option<Float> {
    // Going back to digits rounds an f32 as Rust would round the same literal.
    let digits = match node {
        Node::Natural(_) | Node::Negative(_) | Node::Float(_) => node.to_string(),
        Node::Text(text) => text.trim().to_lowercase().replace('_', ""),
        _ => return None,
    };
    let digits = digits.replace(".nan", "nan").replace(".inf", "inf");
    let float = Float::parse(&digits, precision)?;
    let is_too_big = float.number().is_infinite() && !digits.contains("inf");
    (!is_too_big).then_some(float)
}

fn values(nodes: &[Node], ty: &Type) -> Result<Vec<Value>, Problem> {
    nodes.iter().map(|node| value(node, ty)).collect()
}

fn tuple(nodes: &[Node], types: &[Type]) -> Result<Value, Problem> {
    let mut fields = Vec::new();
    for (node, ty) in nodes.iter().zip(types) {
        fields.push(value(node, ty)?);
    }
    Ok(Value::Tuple(fields))
}

/// The ways to write `()`, besides `[]`.
fn is_unit(node: &Node) -> bool {
    match node {
        Node::Text(text) => text == "()",
        _ => *node == Node::Null,
    }
}

fn list_help(length: usize) -> String {
    match length {
        0 => "write []".to_owned(),
        _ => format!(
            "write a list of {}, in square brackets",
            count(length, "value")
        ),
    }
}

fn map(written: &[(String, Node)], key_type: &Type, item_type: &Type) -> Result<Value, Problem> {
    let mut entries = Vec::new();
    for (name, node) in written {
        let (key, item) = match node {
            Node::Keyed { key, value: item } => (value(key, key_type), item.as_ref()),
            _ => (value(&Node::Text(name.clone()), key_type), node),
        };
        let key = key.map_err(|problem| problem.at("a key"))?;
        let value = value(item, item_type).map_err(|problem| problem.at(brief(&key)))?;
        entries.push(Entry { key, value });
    }
    Value::map(entries).map_err(|twice| duplicate("key", twice))
}

fn only_entry(node: &Node) -> Option<(&str, &Node)> {
    match node {
        Node::Map(entries) if entries.len() == 1 => Some((&entries[0].0, &entries[0].1)),
        _ => None,
    }
}

fn duplicate(noun: &str, twice: Repeated) -> Problem {
    let what = format!("duplicate {noun} {}", brief(&twice.0));
    Problem::new(what, "keep only one of them")
}

fn brief(value: &Value) -> String {
    shorten(&value.to_string(), 60)
}

/// Reads one node for each parameter, and lets the kata's board check and tidy the result.
pub fn input<'a>(
    spec: &Spec,
    nodes: impl IntoIterator<Item = &'a Node>,
) -> Result<Vec<Value>, Problem> {
    let parameters = &spec.function()?.parameters;
    let mut input = Vec::with_capacity(parameters.len());
    for (node, parameter) in nodes.into_iter().zip(parameters) {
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
        let wanted = count(signature.parameters.len(), "argument");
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
        nodes.push(match parameter.ty.target() {
            Type::Char => Node::Text(unquoted_char(text)),
            // No board has quotes in its text, so they can only be those of a copied call.
            Type::Str | Type::String if spec.board.is_some() => {
                Node::Text(text.trim_matches('"').to_owned())
            }
            Type::Str | Type::String => Node::Text(text.clone()),
            _ => yaml::parse(text).map_err(|invalid| invalid.problem)?,
        });
    }
    input(spec, &nodes)
}

/// A character that is typed as Rust prints it, such as `'C'` or `'\n'`, without its quotes.
fn unquoted_char(text: &str) -> String {
    let inside = text
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''));
    let Some(inside) = inside.filter(|inside| !inside.is_empty()) else {
        return text.to_owned();
    };
    let code = inside
        .strip_prefix("\\u{")
        .and_then(|rest| rest.strip_suffix('}'));
    let by_code = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
    let mut escaped = ['\n', '\r', '\t', '\0', '\\', '\''].into_iter();
    let letter = by_code.or_else(|| escaped.find(|letter| format!("{letter:?}") == text));
    letter.map_or(inside.to_owned(), String::from)
}
