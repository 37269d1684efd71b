//! An argument or an answer, as the grader holds it.

mod text;

use crate::model::float::Float;
use crate::model::types::Type;
use crate::model::wire::{Encode, Reader, encode_unordered, sorted};

/// A value of one of the [`Type`]s. It displays as Rust's `{:?}` would show it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// `true` or `false`.
    Bool(bool),
    /// An integer below zero.
    Negative(i128),
    /// An integer from zero up. No one Rust type holds both this and `Negative`.
    Natural(u128),
    /// An `f32` or `f64`.
    Float(Float),
    /// A character.
    Char(char),
    /// A `&str` or `String`.
    Text(String),
    /// A slice, array or `Vec`.
    List(Vec<Value>),
    /// A tuple, or `()`.
    Tuple(Vec<Value>),
    /// An `Option`.
    Optional(Option<Box<Value>>),
    /// A `Result` that is `Ok`.
    Ok(Box<Value>),
    /// A `Result` that is `Err`.
    Err(Box<Value>),
    /// A map, in the order of its keys. [`Value::map`] makes one.
    Map(Vec<Entry>),
    /// A set, in order. [`Value::set`] makes one.
    Set(Vec<Value>),
}

/// One key of a map, with its value.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// The key.
    pub key: Value,
    /// Its value.
    pub value: Value,
}

/// A key or an item that was given twice.
#[derive(Debug)]
pub struct Repeated(pub Value);

impl Value {
    /// The integer, if it is one that an `i128` holds.
    pub fn integer(&self) -> Option<i128> {
        match *self {
            Self::Negative(number) => Some(number),
            Self::Natural(number) => number.try_into().ok(),
            _ => None,
        }
    }

    /// Whether it is a number, a `bool` or `None`, which are safe to quote in a sentence.
    pub fn holds_no_text(&self) -> bool {
        self.is_number() || matches!(self, Self::Bool(_) | Self::Optional(None))
    }

    /// The set of these items.
    pub fn set(items: Vec<Value>) -> Result<Self, Repeated> {
        let items = sorted(items);
        match items.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Repeated(pair[0].clone())),
            None => Ok(Self::Set(items)),
        }
    }

    /// The map of these entries.
    pub fn map(entries: Vec<Entry>) -> Result<Self, Repeated> {
        let entries = sorted(entries);
        match entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
            Some(pair) => Err(Repeated(pair[0].key.clone())),
            None => Ok(Self::Map(entries)),
        }
    }

    /// Reads one value of type `ty` from the wire. `None` means that something else was there.
    pub fn read(ty: &Type, wire: &mut Reader) -> Option<Self> {
        Some(match ty {
            Type::Bool => Self::Bool(wire.parse()?),
            Type::Integer(_) => match wire.word()? {
                digits if digits.starts_with('-') => Self::Negative(digits.parse().ok()?),
                digits => Self::Natural(digits.parse().ok()?),
            },
            Type::Float(precision) => Self::Float(Float::parse(wire.word()?, *precision)?),
            Type::Char => Self::Char(wire.parse()?),
            Type::Str | Type::String => Self::Text(wire.parse()?),
            Type::Reference(target) => Self::read(target, wire)?,
            Type::Slice(item) | Type::Vec(item) => Self::List(read_items(item, wire)?),
            Type::Array(item, length) => {
                Self::List(read_items(item, wire).filter(|items| items.len() == *length)?)
            }
            Type::Tuple(fields) => Self::Tuple(read_fields(fields, wire)?),
            Type::Option(item) => match wire.parse::<bool>()? {
                true => Self::Optional(Some(Box::new(Self::read(item, wire)?))),
                false => Self::Optional(None),
            },
            Type::Result(ok, err) => match wire.parse::<bool>()? {
                true => Self::Ok(Box::new(Self::read(ok, wire)?)),
                false => Self::Err(Box::new(Self::read(err, wire)?)),
            },
            Type::Map(_, key, value) => Self::map(read_entries(key, value, wire)?).ok()?,
            Type::Set(_, item) => Self::set(read_items(item, wire)?).ok()?,
        })
    }

    /// Whether this is an integer, or a float other than NaN.
    pub fn is_number(&self) -> bool {
        match self {
            Self::Negative(_) | Self::Natural(_) => true,
            Self::Float(float) => !float.number().is_nan(),
            _ => false,
        }
    }

    /// Calls `visit` on each float in the value, from first to last. Keys and sets hold none.
    pub fn visit_floats(&mut self, visit: &mut dyn FnMut(&mut Float)) {
        match self {
            Self::Float(float) => visit(float),
            Self::List(items) | Self::Tuple(items) => {
                for item in items {
                    item.visit_floats(visit);
                }
            }
            Self::Optional(Some(item)) | Self::Ok(item) | Self::Err(item) => {
                item.visit_floats(visit);
            }
            Self::Map(entries) => {
                for entry in entries {
                    entry.value.visit_floats(visit);
                }
            }
            Self::Bool(_)
            | Self::Negative(_)
            | Self::Natural(_)
            | Self::Char(_)
            | Self::Text(_)
            | Self::Optional(None)
            | Self::Set(_) => {}
        }
    }
}

fn read_items(item: &Type, wire: &mut Reader) -> Option<Vec<Value>> {
    let mut items = Vec::new();
    for _ in 0..wire.parse::<usize>()? {
        items.push(Value::read(item, wire)?);
    }
    Some(items)
}

fn read_fields(types: &[Type], wire: &mut Reader) -> Option<Vec<Value>> {
    if wire.parse::<usize>()? != types.len() {
        return None;
    }
    let mut fields = Vec::new();
    for ty in types {
        fields.push(Value::read(ty, wire)?);
    }
    Some(fields)
}

fn read_entries(key: &Type, value: &Type, wire: &mut Reader) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    for _ in 0..wire.parse::<usize>()? {
        entries.push(Entry {
            key: Value::read(key, wire)?,
            value: Value::read(value, wire)?,
        });
    }
    Some(entries)
}

impl Encode for Value {
    fn encode(&self, wire: &mut String) {
        match self {
            Self::Bool(value) => value.encode(wire),
            Self::Negative(value) => value.encode(wire),
            Self::Natural(value) => value.encode(wire),
            Self::Float(value) => value.to_string().as_str().encode(wire),
            Self::Char(value) => value.encode(wire),
            Self::Text(value) => value.as_str().encode(wire),
            Self::List(items) | Self::Tuple(items) => items.encode(wire),
            Self::Optional(item) => item.as_deref().encode(wire),
            Self::Ok(item) => Ok::<&Value, &Value>(item).encode(wire),
            Self::Err(item) => Err::<&Value, &Value>(item).encode(wire),
            Self::Map(entries) => {
                let encode = |entry: &Entry| entry.key.to_wire() + &entry.value.to_wire();
                encode_unordered(entries.iter().map(encode).collect(), wire);
            }
            Self::Set(items) => encode_unordered(items.iter().map(Self::to_wire).collect(), wire),
        }
    }
}
