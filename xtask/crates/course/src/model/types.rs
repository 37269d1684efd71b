//! The types that a kata's function may take and return.

use std::fmt;

use super::float::Precision;

/// A type that a kata's function may take or return.
#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    /// `bool`
    Bool,
    /// `u8`, `i64` and the rest.
    Integer(Integer),
    /// `f32` or `f64`.
    Float(Precision),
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
    /// `[T; N]`
    Array(Box<Type>, usize),
    /// `(A, B)`, or `()`.
    Tuple(Vec<Type>),
    /// `Result<T, E>`
    Result(Box<Type>, Box<Type>),
    /// `HashMap<K, V>` or `BTreeMap<K, V>`.
    Map(Collection, Box<Type>, Box<Type>),
    /// `HashSet<T>` or `BTreeSet<T>`.
    Set(Collection, Box<Type>),
    /// Any other `&T`.
    Reference(Box<Type>),
}

/// Which of the standard library's two maps, or two sets, is meant.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Collection {
    /// `HashMap` or `HashSet`.
    Hash,
    /// `BTreeMap` or `BTreeSet`.
    BTree,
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

pub(super) const INTEGERS: [Integer; 12] =
    integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Type {
    /// What a reference points to. Any other type is its own target.
    pub fn target(&self) -> &Type {
        match self {
            Self::Reference(target) => target.target(),
            _ => self,
        }
    }

    /// The types directly inside this one.
    pub fn parts(&self) -> Vec<&Type> {
        match self {
            Self::Bool
            | Self::Integer(_)
            | Self::Float(_)
            | Self::Char
            | Self::Str
            | Self::String => Vec::new(),
            Self::Slice(item)
            | Self::Vec(item)
            | Self::Option(item)
            | Self::Array(item, _)
            | Self::Set(_, item)
            | Self::Reference(item) => vec![item],
            Self::Result(first, second) | Self::Map(_, first, second) => vec![first, second],
            Self::Tuple(fields) => fields.iter().collect(),
        }
    }

    /// Whether this type, or one at any depth inside it, is `wanted`.
    pub fn contains(&self, wanted: &dyn Fn(&Type) -> bool) -> bool {
        wanted(self) || self.parts().iter().any(|part| part.contains(wanted))
    }

    /// Whether there is an `f32` or `f64` anywhere in it.
    pub fn has_floats(&self) -> bool {
        self.contains(&|part| matches!(part, Self::Float(_)))
    }

    /// Whether there is a reference anywhere in it.
    pub fn borrows(&self) -> bool {
        self.contains(&|part| matches!(part, Self::Str | Self::Slice(_) | Self::Reference(_)))
    }

    /// Whether it is `Copy`.
    pub fn is_copy(&self) -> bool {
        match self {
            Self::String | Self::Vec(_) | Self::Map(..) | Self::Set(..) => false,
            Self::Slice(_) | Self::Reference(_) => true,
            _ => self.parts().into_iter().all(Self::is_copy),
        }
    }

    /// Whether this is a list, set or map, or an `Option` or `Result` of one.
    pub fn has_outermost_list(&self) -> bool {
        match self {
            Self::Slice(_) | Self::Vec(_) | Self::Array(..) | Self::Set(..) | Self::Map(..) => true,
            Self::Option(_) | Self::Result(..) | Self::Reference(_) => {
                self.parts().into_iter().any(Self::has_outermost_list)
            }
            _ => false,
        }
    }

    /// Whether this is `&str`, `String` or a reference to one.
    pub fn is_text(&self) -> bool {
        matches!(self.target(), Self::Str | Self::String)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Integer(integer) => f.write_str(integer.name),
            Self::Float(Precision::Single) => f.write_str("f32"),
            Self::Float(Precision::Double) => f.write_str("f64"),
            Self::Char => f.write_str("char"),
            Self::Str => f.write_str("&str"),
            Self::String => f.write_str("String"),
            Self::Slice(item) => write!(f, "&[{item}]"),
            Self::Vec(item) => write!(f, "Vec<{item}>"),
            Self::Option(item) => write!(f, "Option<{item}>"),
            Self::Array(item, length) => write!(f, "[{item}; {length}]"),
            Self::Tuple(fields) if fields.len() == 1 => write!(f, "({},)", fields[0]),
            Self::Tuple(fields) => {
                let fields: Vec<String> = fields.iter().map(Self::to_string).collect();
                write!(f, "({})", fields.join(", "))
            }
            Self::Result(ok, err) => write!(f, "Result<{ok}, {err}>"),
            Self::Map(Collection::Hash, key, value) => write!(f, "HashMap<{key}, {value}>"),
            Self::Map(Collection::BTree, key, value) => write!(f, "BTreeMap<{key}, {value}>"),
            Self::Set(Collection::Hash, item) => write!(f, "HashSet<{item}>"),
            Self::Set(Collection::BTree, item) => write!(f, "BTreeSet<{item}>"),
            Self::Reference(target) => write!(f, "&{target}"),
        }
    }
}
