//! A value as text: as Rust shows it, as a case file spells it, and as JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Entry, Value};
use crate::model::float::Float;

/// YAML needs a `?` before a key of more than 1,024 characters.
const MAX_PLAIN_KEY_LENGTH: usize = 1000;

impl Value {
    /// The value as a case file spells it.
    pub fn to_yaml(&self) -> String {
        match self {
            Self::Bool(_) | Self::Negative(_) | Self::Natural(_) => self.to_string(),
            Self::Float(float) => float_as_yaml(*float),
            Self::Char(c) => text_as_yaml(&c.to_string()),
            Self::Text(text) => text_as_yaml(text),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                format!("[{}]", joined(items, Self::to_yaml))
            }
            Self::Optional(Some(item)) => item.to_yaml(),
            Self::Optional(None) => "null".to_owned(),
            Self::Ok(item) => format!("{{ok: {}}}", item.to_yaml()),
            Self::Err(item) => format!("{{err: {}}}", item.to_yaml()),
            Self::Map(entries) => format!("{{{}}}", joined(entries, entry_as_yaml)),
        }
    }
}

fn joined<T>(items: &[T], show: fn(&T) -> String) -> String {
    let shown: Vec<String> = items.iter().map(show).collect();
    shown.join(", ")
}

fn float_as_yaml(float: Float) -> String {
    float
        .to_string()
        .replace("NaN", ".nan")
        .replace("inf", ".inf")
}

fn text_as_yaml(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\t' => quoted.extend(c.escape_default()),
            ' '..='~' => quoted.push(c),
            _ if c.is_alphanumeric() => quoted.push(c),
            _ => quoted += &format!("\\U{:08x}", u32::from(c)),
        }
    }
    quoted + "\""
}

fn entry_as_yaml(entry: &Entry) -> String {
    let key = entry.key.to_yaml();
    let mark = if key.len() > MAX_PLAIN_KEY_LENGTH {
        "? "
    } else {
        ""
    };
    format!("{mark}{key}: {}", entry.value.to_yaml())
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Negative(value) => write!(f, "{value}"),
            Self::Natural(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value}"),
            Self::Char(value) => write!(f, "{value:?}"),
            Self::Text(value) => write!(f, "{value:?}"),
            Self::List(items) => write!(f, "[{}]", joined(items, Self::to_string)),
            Self::Tuple(fields) if fields.len() == 1 => write!(f, "({},)", fields[0]),
            Self::Tuple(fields) => write!(f, "({})", joined(fields, Self::to_string)),
            Self::Optional(Some(item)) => write!(f, "Some({item})"),
            Self::Optional(None) => f.write_str("None"),
            Self::Ok(item) => write!(f, "Ok({item})"),
            Self::Err(item) => write!(f, "Err({item})"),
            Self::Set(items) => write!(f, "{{{}}}", joined(items, Self::to_string)),
            Self::Map(entries) => {
                let show = |entry: &Entry| format!("{}: {}", entry.key, entry.value);
                write!(f, "{{{}}}", joined(entries, show))
            }
        }
    }
}

/// As in a case file, but for what JSON lacks: NaN, infinities and a map's keys are strings.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => value.serialize(json),
            Self::Negative(value) => value.serialize(json),
            Self::Natural(value) => value.serialize(json),
            Self::Float(float) => {
                // Going by its digits keeps an f32's 0.1 from becoming 0.10000000149011612.
                let digits = float.to_string();
                match digits.parse::<f64>() {
                    Ok(number) if number.is_finite() => number.serialize(json),
                    _ => digits.serialize(json),
                }
            }
            Self::Char(value) => value.serialize(json),
            Self::Text(value) => value.serialize(json),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => items.serialize(json),
            Self::Optional(item) => item.serialize(json),
            Self::Ok(item) => json.collect_map([("ok", item)]),
            Self::Err(item) => json.collect_map([("err", item)]),
            Self::Map(entries) => {
                json.collect_map(entries.iter().map(|entry| (json_key(entry), &entry.value)))
            }
        }
    }
}

fn json_key(entry: &Entry) -> String {
    match &entry.key {
        Value::Text(text) => text.clone(),
        Value::Char(c) => c.to_string(),
        other => other.to_yaml(),
    }
}
