//! Reads a type as Rust spells it, and refuses those that a case file cannot hold.

use crate::model::float::Precision;
use crate::model::types::{Collection, INTEGERS, Type};
use crate::support::error::Problem;

/// The standard library's traits stop at this many fields too.
const MAX_FIELDS: usize = 12;
/// Arrays are passed on the stack, which must keep its room for the solution.
const MAX_ARRAY_ITEMS: usize = 65_536;

/// The remedy for a signature that data cases cannot call.
pub const USE_TESTS: &str = "give the kata a starter/ and check it with a group of `tests`";

/// Each named type, with the modules of `std` that it may be named through.
const MODULES: [(&str, &[&str]); 8] = [
    ("String", &["string"]),
    ("Vec", &["vec"]),
    ("Option", &["option"]),
    ("Result", &["result"]),
    ("HashMap", &["collections", "collections::hash_map"]),
    ("HashSet", &["collections", "collections::hash_set"]),
    ("BTreeMap", &["collections", "collections::btree_map"]),
    ("BTreeSet", &["collections", "collections::btree_set"]),
];

/// Reads one type.
pub fn parse(text: &str) -> Result<Type, Problem> {
    let text = text.trim();
    if let Some(target) = text.strip_prefix('&') {
        reference(text, without_lifetime(target))
    } else if let Some(fields) = between(text, '(', ')') {
        tuple(text, fields)
    } else if let Some(inside) = between(text, '[', ']') {
        array(text, inside)
    } else {
        named(text)
    }
}

/// Splits a list at each `separator` that is outside brackets. Empty parts are left out.
pub fn split(list: &str, separator: char) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, c) in list.char_indices() {
        match c {
            '>' if list[..at].ends_with('-') => {}
            '(' | '<' | '[' => depth += 1,
            ')' | '>' | ']' => depth -= 1,
            _ if c == separator && depth == 0 => {
                parts.push(list[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(list[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

fn unsupported(text: &str) -> Problem {
    Problem::new(
        format!("the type `{text}` is not supported"),
        format!(
            "use bool, numbers, char, text, lists, tuples, maps, sets, Result or one Option; \
             for any other type, {USE_TESTS}"
        ),
    )
}

fn between(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

fn without_lifetime(target: &str) -> &str {
    let target = target.trim();
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    match target.strip_prefix('\'') {
        Some(rest) if rest.starts_with(is_in_a_name) => {
            rest.trim_start_matches(is_in_a_name).trim()
        }
        _ => target,
    }
}

fn boxed(text: &str) -> Result<Box<Type>, Problem> {
    parse(text).map(Box::new)
}

fn reference(whole: &str, target: &str) -> Result<Type, Problem> {
    if target == "str" {
        return Ok(Type::Str);
    }
    if target.starts_with("mut ") || target.starts_with("mut[") {
        return Err(unsupported(whole));
    }
    match between(target, '[', ']') {
        Some(item) if split(item, ';').len() == 1 => Ok(Type::Slice(boxed(item)?)),
        _ => Ok(Type::Reference(boxed(target)?)),
    }
}

fn tuple(whole: &str, list: &str) -> Result<Type, Problem> {
    let mut fields = Vec::new();
    for field in split(list, ',') {
        fields.push(parse(field)?);
    }
    if fields.len() == 1 && !list.trim_end().ends_with(',') {
        return Err(Problem::new(
            format!("`{whole}` is not a tuple"),
            "remove the brackets, or put a comma after the one field",
        ));
    }
    if fields.len() > MAX_FIELDS {
        return Err(Problem::new(
            format!("the tuple `{whole}` has more than {MAX_FIELDS} fields"),
            "use an array, or a tuple of tuples",
        ));
    }
    Ok(Type::Tuple(fields))
}

fn array(whole: &str, inside: &str) -> Result<Type, Problem> {
    let [item, length] = split(inside, ';')[..] else {
        return Err(unsupported(whole));
    };
    let digits = length.replace('_', "");
    if !length.starts_with(|c: char| c.is_ascii_digit()) || digits.parse::<u128>().is_err() {
        return Err(Problem::new(
            format!("the length of `{whole}` is not a number"),
            "write it in digits, or use a slice or Vec",
        ));
    }
    let array = Type::Array(boxed(item)?, digits.parse().unwrap_or(usize::MAX));
    if items_in(&array) > MAX_ARRAY_ITEMS {
        return Err(Problem::new(
            format!("the array `{whole}` has more than {MAX_ARRAY_ITEMS} items in all"),
            "use a slice or Vec",
        ));
    }
    Ok(array)
}

/// How many items a value has, with one in each collection that can grow.
fn items_in(ty: &Type) -> usize {
    let inner: usize = ty.parts().into_iter().map(items_in).sum();
    match ty {
        Type::Array(_, length) => inner.saturating_mul(*length).max(1),
        _ => inner.max(1),
    }
}

fn named(text: &str) -> Result<Type, Problem> {
    if let Some(integer) = INTEGERS.iter().find(|integer| integer.name == text) {
        return Ok(Type::Integer(*integer));
    }
    let (path, arguments) = match text.strip_suffix('>').and_then(|rest| rest.split_once('<')) {
        Some((path, list)) => (path.trim(), split(list, ',')),
        None => (text, Vec::new()),
    };
    let ty = match (without_module(path), &arguments[..]) {
        ("bool", []) => Type::Bool,
        ("char", []) => Type::Char,
        ("f32", []) => Type::Float(Precision::Single),
        ("f64", []) => Type::Float(Precision::Double),
        ("String", []) => Type::String,
        ("Vec", [item]) => Type::Vec(boxed(item)?),
        ("Option", [item]) => Type::Option(boxed(item)?),
        ("Result", [ok, err]) => Type::Result(boxed(ok)?, boxed(err)?),
        ("HashMap", [name, item]) => Type::Map(Collection::Hash, key(name)?, boxed(item)?),
        ("BTreeMap", [name, item]) => Type::Map(Collection::BTree, key(name)?, boxed(item)?),
        ("HashSet", [item]) => Type::Set(Collection::Hash, key(item)?),
        ("BTreeSet", [item]) => Type::Set(Collection::BTree, key(item)?),
        _ => return Err(unsupported(text)),
    };
    // A case file could not tell `None` from `Some(None)`.
    if let Type::Option(item) = &ty
        && matches!(item.target(), Type::Option(_))
    {
        return Err(unsupported(text));
    }
    Ok(ty)
}

/// `HashMap` for `std::collections::HashMap`. A path that `std` does not have is left whole.
fn without_module(path: &str) -> &str {
    let from_root = path.strip_prefix("::").unwrap_or(path);
    for (name, modules) in MODULES {
        for module in modules {
            let is_in_core = matches!(name, "Option" | "Result");
            if from_root == format!("std::{module}::{name}")
                || (is_in_core && from_root == format!("core::{module}::{name}"))
            {
                return name;
            }
        }
    }
    path
}

/// Reads the type of a map's keys or a set's items.
fn key(text: &str) -> Result<Box<Type>, Problem> {
    let ty = boxed(text)?;
    let is_hashed = |part: &Type| {
        matches!(
            part,
            Type::Map(Collection::Hash, ..) | Type::Set(Collection::Hash, _)
        )
    };
    let help = if ty.has_floats() {
        "use an integer or a text, or a Vec in place of the map or set"
    } else if ty.contains(&is_hashed) {
        "use BTreeMap or BTreeSet inside a key"
    } else {
        return Ok(ty);
    };
    let what = format!("`{ty}` cannot be a map's key or a set's item: it is not `Hash` or `Ord`");
    Err(Problem::new(what, help))
}
