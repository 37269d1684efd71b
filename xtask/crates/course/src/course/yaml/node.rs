//! A YAML value, and how serde builds one.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{MAX_DEPTH, MAX_VALUES, too_deep};

/// A YAML value. Unlike `serde_yaml`'s own, it keeps repeated keys, so that we can report them.
#[derive(Debug, Clone, PartialEq)]
pub enum Node {
    /// Nothing, `null` or `~`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// An integer below zero.
    Negative(i128),
    /// An integer from zero up.
    Natural(u128),
    /// A number with a fraction.
    Float(f64),
    /// A string.
    Text(String),
    /// A sequence.
    List(Vec<Node>),
    /// A mapping, in the file's order.
    Map(Vec<(String, Node)>),
    /// In a mapping, the value of a key that is not text. The mapping has only that key's name.
    Keyed {
        /// The key itself.
        key: Box<Node>,
        /// Its value.
        value: Box<Node>,
    },
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("nothing"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Negative(value) => write!(f, "{value}"),
            Self::Natural(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Text(value) => write!(f, "{:?}", crate::support::text::shorten(value, 60)),
            Self::List(items) => write!(f, "a list of {}", items.len()),
            Self::Map(_) => f.write_str("a mapping"),
            Self::Keyed { value, .. } => value.fmt(f),
        }
    }
}

impl Node {
    /// The number that a text spells, as `"7"`, `007` and `1_000` do: YAML takes those for text.
    pub fn spelled_number(&self) -> Option<Node> {
        let Self::Text(text) = self else {
            return None;
        };
        let text = text.trim();
        if !text
            .trim_start_matches(['+', '-'])
            .starts_with(|c: char| c.is_ascii_digit())
        {
            return None;
        }
        let digits = text.replace('_', "");
        if let Ok(number) = digits.parse::<i128>()
            && number <= 0
        {
            return Some(if number == 0 {
                Self::Natural(0)
            } else {
                Self::Negative(number)
            });
        }
        match digits.parse() {
            Ok(number) => Some(Self::Natural(number)),
            Err(_) => digits.parse().ok().map(Self::Float),
        }
    }

    /// The `bool` that this is, or that it spells in any of the ways that people write one.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            Self::Text(text) => match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" => Some(true),
                "false" | "no" | "off" => Some(false),
                _ => None,
            },
            _ => None,
        }
    }

    /// The value of `key`, if this is a mapping that has one.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Self::Map(entries) = self else {
            return None;
        };
        let (_, node) = entries.iter().find(|(name, _)| name == key)?;
        Some(node)
    }
}

/// Builds a [`Node`], and gives up as soon as it is too big or too deep.
#[derive(Clone, Copy)]
pub struct NodeReader<'a> {
    values_left: &'a Cell<usize>,
    depth: usize,
}

impl<'a> NodeReader<'a> {
    pub fn new(values_left: &'a Cell<usize>) -> Self {
        Self {
            values_left,
            depth: 0,
        }
    }

    fn spend<E: de::Error>(self, values: usize) -> Result<(), E> {
        let too_many = || format!("more than {MAX_VALUES} values once aliases are expanded");
        let left = self.values_left.get().checked_sub(values);
        self.values_left
            .set(left.ok_or_else(|| E::custom(too_many()))?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        self.spend(1)?;
        if self.depth > MAX_DEPTH {
            return Err(de::Error::custom(too_deep()));
        }
        yaml.deserialize_any(NodeReader {
            depth: self.depth + 1,
            ..self
        })
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plain value (quote text that starts with `!`)")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.visit_i128(value.into())
    }

    fn visit_i128<E>(self, value: i128) -> Result<Node, E> {
        Ok(u128::try_from(value).map_or(Node::Negative(value), Node::Natural))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Natural(value.into()))
    }

    fn visit_u128<E>(self, value: u128) -> Result<Node, E> {
        Ok(Node::Natural(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Float(value))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Node, E> {
        self.spend(value.len() / 32)?;
        Ok(Node::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry_seed(self, self)? {
            match key {
                Node::Text(name) => entries.push((name, value)),
                _ => {
                    let name = key.to_string();
                    let key = Box::new(key);
                    let value = Box::new(value);
                    entries.push((name, Node::Keyed { key, value }));
                }
            }
        }
        Ok(Node::Map(entries))
    }
}
