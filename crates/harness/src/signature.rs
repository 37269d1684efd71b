//! A kata's function signature, from which the stub and the worker's entry point are derived.

use std::fmt;
use std::str::FromStr;

use crate::error::Complaint;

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

const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

impl Type {
    fn parse(text: &str) -> Result<Self, Complaint> {
        let text = text.trim();
        let inside = |text: &str, name: &str, open: char, close: char| {
            let inner = text
                .strip_prefix(name)?
                .trim()
                .strip_prefix(open)?
                .strip_suffix(close)?;
            Some(Self::parse(inner).map(Box::new))
        };
        if let Some(target) = text.strip_prefix('&') {
            let target = target.trim().trim_start_matches("'static").trim();
            if target == "str" {
                return Ok(Self::Str);
            } else if let Some(item) = inside(target, "", '[', ']') {
                return Ok(Self::Slice(item?));
            }
        } else if let Some(item) = inside(text, "Vec", '<', '>') {
            return Ok(Self::Vec(item?));
        } else if let Some(item) = inside(text, "Option", '<', '>') {
            let item = item?;
            // A case file could not tell `None` from `Some(None)`.
            if !matches!(*item, Self::Option(_)) {
                return Ok(Self::Option(item));
            }
        }
        let integer = INTEGERS.into_iter().find(|integer| integer.name == text);
        match (text, integer) {
            (_, Some(integer)) => Ok(Self::Integer(integer)),
            ("bool", _) => Ok(Self::Bool),
            ("char", _) => Ok(Self::Char),
            ("String", _) => Ok(Self::String),
            _ => Err(Complaint::new(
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

/// One parameter of the function.
#[derive(Debug, Clone, PartialEq)]
pub struct Parameter {
    /// Its name, which is also its key in a case's `input`.
    pub name: String,
    /// Its type.
    pub ty: Type,
}

/// The function that a student writes.
#[derive(Debug, Clone, PartialEq)]
pub struct Signature {
    /// The function's name.
    pub name: String,
    /// Its parameters, in order.
    pub parameters: Vec<Parameter>,
    /// The type of its answer.
    pub returns: Type,
    /// Whether references in the answer are `'static`, rather than borrowed from an argument.
    static_answer: bool,
}

impl Signature {
    /// The parameters' names, in order.
    pub fn names(&self) -> Vec<&str> {
        self.parameters
            .iter()
            .map(|parameter| parameter.name.as_str())
            .collect()
    }

    /// The answer's type as the signature spells it.
    pub fn answer_type(&self) -> String {
        let reference = if self.static_answer { "&'static " } else { "&" };
        self.returns.to_string().replace('&', reference)
    }

    /// Each parameter as `name: Type`.
    pub fn declarations(&self) -> Vec<String> {
        self.parameters
            .iter()
            .map(|Parameter { name, ty }| format!("{name}: {ty}"))
            .collect()
    }
}

impl FromStr for Signature {
    type Err = Complaint;

    fn from_str(text: &str) -> Result<Self, Complaint> {
        let malformed = || {
            Complaint::new(
                format!("`{}` is not a signature", crate::text::shorten(text, 200)),
                "write it like `fn name(first: &str, second: u32) -> bool`",
            )
        };
        let rest = text
            .trim()
            .trim_end_matches([';', '{'])
            .trim_start_matches("pub ")
            .trim_start();
        // The cap on length also bounds how deeply `Type::parse` recurses.
        let rest = rest
            .strip_prefix("fn ")
            .filter(|_| text.len() <= 500)
            .ok_or_else(malformed)?;
        let (name, rest) = rest.split_once('(').ok_or_else(malformed)?;
        let (list, returns) = rest.rsplit_once("->").ok_or_else(malformed)?;
        let list = list.trim().strip_suffix(')').ok_or_else(malformed)?;

        let mut parameters: Vec<Parameter> = Vec::new();
        for declaration in split_parameters(list) {
            let (name, ty) = declaration.split_once(':').ok_or_else(malformed)?;
            let name = identifier(name)?;
            if parameters.iter().any(|earlier| earlier.name == name) {
                let what = format!("two parameters are called `{name}`");
                return Err(Complaint::new(what, "rename one of them"));
            }
            parameters.push(Parameter {
                name,
                ty: Type::parse(ty)?,
            });
        }
        // Rust infers the answer's lifetime only when there is exactly one to borrow from.
        let static_answer = returns.contains("'static") || list.matches('&').count() != 1;
        let returns = Type::parse(returns)?;
        Ok(Self {
            name: identifier(name)?,
            parameters,
            returns,
            static_answer,
        })
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "fn {}({}) -> {}",
            self.name,
            self.declarations().join(", "),
            self.answer_type()
        )
    }
}

/// Splits at the commas outside brackets, so that a tuple or map is refused by its whole name.
fn split_parameters(list: &str) -> Vec<&str> {
    let mut depth: i32 = 0;
    let between = |c: char| {
        depth += i32::from("(<[".contains(c)) - i32::from(")>]".contains(c));
        c == ',' && depth == 0
    };
    list.split(between)
        .filter(|part| !part.trim().is_empty())
        .collect()
}

/// Checks that a name is a snake-case Rust identifier.
pub fn identifier(text: &str) -> Result<String, Complaint> {
    let name = text.trim();
    let valid = name.starts_with(|c: char| !c.is_ascii_digit())
        && name
            .chars()
            .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
        && !KEYWORDS.split(' ').any(|keyword| keyword == name);
    if !valid {
        return Err(Complaint::new(
            format!("`{name}` cannot be used as a name"),
            "use lower-case letters, digits and `_`, and avoid Rust's keywords",
        ));
    }
    Ok(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signatures_are_normalised() {
        for (typed, tidy) in [
            (
                "pub fn f( a :& str,b:Vec< u8 >, )->bool;",
                "fn f(a: &str, b: Vec<u8>) -> bool",
            ),
            (
                "fn f(a: &str) -> Option<&str>",
                "fn f(a: &str) -> Option<&str>",
            ),
            (
                "fn f(a: &[&str]) -> &str",
                "fn f(a: &[&str]) -> &'static str",
            ),
            ("fn f() -> &'static [u128]", "fn f() -> &'static [u128]"),
        ] {
            assert_eq!(typed.parse::<Signature>().unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn refusals_name_the_part_at_fault() {
        for (typed, what) in [
            ("fn f(a: f64) -> u8", "the type `f64` is not supported"),
            (
                "fn f(a: (u8, u8)) -> u8",
                "the type `(u8, u8)` is not supported",
            ),
            (
                "fn f(a: &mut [u8]) -> u8",
                "the type `&mut [u8]` is not supported",
            ),
            (
                "fn f() -> Option<Option<u8>>",
                "the type `Option<Option<u8>>` is not supported",
            ),
            ("fn f(a: u8)", "`fn f(a: u8)` is not a signature"),
            ("fn f(type: u8) -> u8", "`type` cannot be used as a name"),
            ("fn (a: u8) -> u8", "`` cannot be used as a name"),
            ("fn f(a: u8, a: u8) -> u8", "two parameters are called `a`"),
        ] {
            assert_eq!(typed.parse::<Signature>().unwrap_err().what, what);
        }
    }
}
