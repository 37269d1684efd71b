//! The types that a kata's function may take and return.

use std::fmt;

use crate::support::error::Problem;

/// A type that a kata's function may take or return.
#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    /// `bool`
    Bool,
    /// `u8`, `i64` and the rest.
    Integer(Integer),
    /// `char`
    Char,
    /// `&str`
    Str,
    /// `String`
    String,
    /// `&[T]`
    Slice(Box<Type>),
    /// `Vec<T>`
    Vec(Box<Type>),
    /// `Option<T>`
    Option(Box<Type>),
}

/// One of Rust's integer types.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Integer {
    /// Its name in Rust.
    pub name: &'static str,
    /// Its smallest value.
    pub min: i128,
    /// Its largest value.
    pub max: u128,
}

macro_rules! integers {
    ($($name:ident)*) => {
        [$(Integer { name: stringify!($name), min: $name::MIN as i128, max: $name::MAX as u128 }),*]
    };
}

const INTEGERS: [Integer; 12] = integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Type {
    /// Reads a type as Rust spells it.
    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        if let Some(target) = text.strip_prefix('&') {
            let target = target.trim().trim_start_matches("'static").trim();
            if target == "str" {
                return Ok(Self::Str);
            }
            if let Some(item) = between(target, '[', ']') {
                return Ok(Self::Slice(Box::new(Self::parse(item)?)));
            }
        } else if let Some(item) = argument_of("Vec", text) {
            return Ok(Self::Vec(Box::new(Self::parse(item)?)));
        } else if let Some(item) = argument_of("Option", text) {
            let item = Self::parse(item)?;
            // A case file could not tell `None` from `Some(None)`.
            if !matches!(item, Self::Option(_)) {
                return Ok(Self::Option(Box::new(item)));
            }
        }
        if let Some(integer) = INTEGERS.iter().find(|integer| integer.name == text) {
            return Ok(Self::Integer(*integer));
        }
        match text {
            "bool" => Ok(Self::Bool),
            "char" => Ok(Self::Char),
            "String" => Ok(Self::String),
            _ => Err(Problem::new(
                format!("the type `{text}` is not supported"),
                "use bool, an integer, char, &str, String, a slice or Vec of these, or one Option",
            )),
        }
    }

    /// Whether this is `&str` or `String`.
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Str | Self::String)
    }
}

/// The `T` in `name<T>`.
fn argument_of<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    between(text.strip_prefix(name)?.trim(), '<', '>')
}

fn between(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Integer(integer) => f.write_str(integer.name),
            Self::Char => f.write_str("char"),
            Self::Str => f.write_str("&str"),
            Self::String => f.write_str("String"),
            Self::Slice(item) => write!(f, "&[{item}]"),
            Self::Vec(item) => write!(f, "Vec<{item}>"),
            Self::Option(item) => write!(f, "Option<{item}>"),
        }
    }
}
