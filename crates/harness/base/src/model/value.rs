//! An argument or an answer, as the grader holds it.

use std::fmt;

use serde::Serialize;

use crate::model::types::Type;
use crate::model::wire::{Encode, Reader};

/// A value of one of the [`Type`]s. It displays as Rust's `{:?}` would show it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// `true` or `false`.
    Bool(bool),
    /// An integer below zero.
    Negative(i128),
    /// An integer from zero up. No one Rust type holds both this and `Negative`.
    Natural(u128),
    /// A character.
    Char(char),
    /// A `&str` or `String`.
    Text(String),
    /// A slice or `Vec`.
    List(Vec<Value>),
    /// An `Option`.
    Optional(Option<Box<Value>>),
}

impl Value {
    /// Reads one value of type `ty` from the wire. `None` means that something else was there.
    pub fn read(ty: &Type, wire: &mut Reader) -> Option<Self> {
        Some(match ty {
            Type::Bool => Self::Bool(wire.parse()?),
            Type::Integer(_) => match wire.word()? {
                digits if digits.starts_with('-') => Self::Negative(digits.parse().ok()?),
                digits => Self::Natural(digits.parse().ok()?),
            },
            Type::Char => Self::Char(wire.parse()?),
            Type::Str | Type::String => Self::Text(wire.parse()?),
            Type::Slice(item) | Type::Vec(item) => {
                let length: usize = wire.parse()?;
                Self::List(
                    (0..length)
                        .map(|_| Self::read(item, wire))
                        .collect::<Option<_>>()?,
                )
            }
            Type::Option(item) => match wire.parse::<bool>()? {
                true => Self::Optional(Some(Box::new(Self::read(item, wire)?))),
                false => Self::Optional(None),
            },
        })
    }

    /// Whether this is an integer.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Negative(_) | Self::Natural(_))
    }

    /// The value as a case file spells it.
    pub fn to_yaml(&self) -> String {
        match self {
            Self::Char(c) => Self::Text(c.to_string()).to_yaml(),
            Self::Text(text) => {
                let escape = |c: char| match c {
                    '"' | '\\' | '\n' | '\t' => c.escape_default().to_string(),
                    ' '..='~' => c.to_string(),
                    _ if c.is_alphanumeric() => c.to_string(),
                    _ => format!("\\U{:08x}", u32::from(c)),
                };
                format!("\"{}\"", text.chars().map(escape).collect::<String>())
            }
            Self::List(items) => {
                format!(
                    "[{}]",
                    items
                        .iter()
                        .map(Self::to_yaml)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            Self::Optional(Some(item)) => item.to_yaml(),
            Self::Optional(None) => "null".to_owned(),
            Self::Bool(_) | Self::Negative(_) | Self::Natural(_) => self.to_string(),
        }
    }
}

impl Encode for Value {
    fn encode(&self, wire: &mut String) {
        match self {
            Self::Bool(value) => value.encode(wire),
            Self::Negative(value) => value.encode(wire),
            Self::Natural(value) => value.encode(wire),
            Self::Char(value) => value.encode(wire),
            Self::Text(value) => value.encode(wire),
            Self::List(items) => items.encode(wire),
            Self::Optional(item) => item.as_deref().encode(wire),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Negative(value) => write!(f, "{value}"),
            Self::Natural(value) => write!(f, "{value}"),
            Self::Char(value) => write!(f, "{value:?}"),
            Self::Text(value) => write!(f, "{value:?}"),
            Self::List(items) => {
                write!(
                    f,
                    "[{}]",
                    items
                        .iter()
                        .map(Self::to_string)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            Self::Optional(Some(item)) => write!(f, "Some({item})"),
            Self::Optional(None) => f.write_str("None"),
        }
    }
}
