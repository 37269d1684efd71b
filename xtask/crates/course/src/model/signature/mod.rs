//! A kata's function signature, from which the stub and the worker's entry point are derived.

mod lifetimes;
mod spelling;
#[cfg(test)]
mod tests;
mod type_syntax;

use std::fmt;
use std::str::FromStr;

use super::types::Type;
use crate::support::error::Problem;
use crate::support::text::shorten;
use lifetimes::{Lifetime, LifetimeChange};

/// This also bounds how deeply types nest.
const MAX_BYTES: usize = 500;

const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// One parameter of the function.
#[derive(Debug, Clone, PartialEq)]
pub struct Parameter {
    /// Its name, which is also its key in a case's `input`.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Whether it is declared `mut`.
    pub is_mut: bool,
    /// Its type as written, with lifetimes and paths.
    spelling: String,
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
    /// That type as written, with lifetimes and paths. `None` if there is no `->`.
    answer: Option<String>,
    /// The lifetimes that it declares.
    lifetimes: Vec<Lifetime>,
    /// How its lifetimes differ from the ones that were written.
    change: Option<LifetimeChange>,
}

impl Signature {
    /// Whether its only argument is a text, which can then be piped in.
    pub fn takes_one_text(&self) -> bool {
        matches!(&self.parameters[..], [only] if only.ty.is_text())
    }

    /// The parameters' names, in order.
    pub fn names(&self) -> Vec<&str> {
        self.parameters
            .iter()
            .map(|parameter| parameter.name.as_str())
            .collect()
    }

    /// The answer's type as the signature spells it.
    pub fn answer_type(&self) -> String {
        self.answer.as_deref().unwrap_or("()").to_owned()
    }

    /// Fails if the function that students get has other lifetimes than the one that was written.
    pub fn check_lifetimes(&self) -> Result<(), Problem> {
        let Some(change) = self.change else {
            return Ok(());
        };
        let help = format!(
            "return an owned type, such as String or Vec; for a constant answer, write `{self}`"
        );
        Err(Problem::new(change.what(), help))
    }

    /// All that comes before the parameter list.
    pub fn opening(&self) -> String {
        format!("fn {}{}", self.name, lifetimes::declare(&self.lifetimes))
    }

    /// Each parameter as `name: Type`.
    pub fn declarations(&self) -> Vec<String> {
        let mut declarations = Vec::new();
        for parameter in &self.parameters {
            let mutable = if parameter.is_mut { "mut " } else { "" };
            declarations.push(format!(
                "{mutable}{}: {}",
                parameter.name, parameter.spelling
            ));
        }
        declarations
    }

    /// All that comes after the parameter list.
    pub fn ending(&self) -> String {
        match &self.answer {
            Some(answer) => format!(" -> {answer}"),
            None => String::new(),
        }
    }

    /// The names that it needs from `std::collections`, in alphabetical order.
    pub fn imports(&self) -> Vec<&'static str> {
        let text = self.to_string();
        let mut names = spelling::COLLECTIONS.to_vec();
        names.retain(|name| spelling::needs_import(&text, name));
        names
    }

    /// Whether the first release could read this signature. Its form and its stub must not change.
    pub fn is_of_first_release(&self) -> bool {
        let is_old = |parameter: &Parameter| {
            !parameter.is_mut && is_of_first_release(&parameter.ty, &parameter.spelling)
        };
        self.lifetimes.is_empty()
            && self.parameters.iter().all(is_old)
            && is_of_first_release(&self.returns, &self.answer_type())
    }
}

fn is_of_first_release(ty: &Type, spelling: &str) -> bool {
    let is_newer = |part: &Type| {
        matches!(
            part,
            Type::Float(_)
                | Type::Array(..)
                | Type::Tuple(_)
                | Type::Result(..)
                | Type::Map(..)
                | Type::Set(..)
                | Type::Reference(_)
        )
    };
    !ty.contains(&is_newer) && spelling.replace("'static ", "") == ty.to_string()
}

/// A signature, cut at the parentheses around its parameters.
struct Pieces<'a> {
    /// The name, and any `<...>`.
    head: &'a str,
    parameters: &'a str,
    /// What follows `->`.
    answer: Option<&'a str>,
}

impl<'a> Pieces<'a> {
    fn of(text: &'a str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let text = text.trim().trim_end_matches([';', '{']);
        let text = text.trim_start_matches("pub ").trim_start();
        let (head, rest) = text.strip_prefix("fn ")?.split_once('(')?;
        let end = closing_parenthesis(rest)?;
        let answer = match rest[end + 1..].trim() {
            "" => None,
            ending => Some(ending.strip_prefix("->")?),
        };
        Some(Self {
            head,
            parameters: &rest[..end],
            answer,
        })
    }
}

/// Where the parenthesis that opened just before `text` closes.
fn closing_parenthesis(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth == 0 => return Some(at),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}

impl FromStr for Signature {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let malformed = || {
            Problem::new(
                format!("`{}` is not a signature", shorten(text, 200)),
                "write it like `fn name(first: &str, second: u32) -> bool`",
            )
        };
        let pieces = Pieces::of(text).ok_or_else(malformed)?;
        let (name, lifetimes) = match pieces.head.split_once('<') {
            Some((name, generics)) => (name, lifetimes::parse(generics)?),
            None => (pieces.head, Vec::new()),
        };
        let mut parameters: Vec<Parameter> = Vec::new();
        for declaration in type_syntax::split(pieces.parameters, ',') {
            let (pattern, ty) = declaration.split_once(':').ok_or_else(malformed)?;
            let name = identifier(pattern.strip_prefix("mut ").unwrap_or(pattern))?;
            if parameters.iter().any(|earlier| earlier.name == name) {
                let what = format!("two parameters are called `{name}`");
                return Err(Problem::new(what, "rename one of them"));
            }
            parameters.push(Parameter {
                name,
                ty: type_syntax::parse(ty)?,
                is_mut: pattern.starts_with("mut "),
                spelling: spelling::tidy(ty),
            });
        }
        let mut signature = Self {
            returns: type_syntax::parse(pieces.answer.unwrap_or("()"))?,
            name: identifier(name)?,
            parameters,
            answer: pieces.answer.map(spelling::tidy),
            lifetimes,
            change: None,
        };
        if signature.is_of_first_release() {
            signature.change = lifetimes::as_first_released(&mut signature);
        } else {
            lifetimes::check(&signature)?;
        }
        Ok(signature)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parameters = self.declarations().join(", ");
        write!(f, "{}({parameters}){}", self.opening(), self.ending())
    }
}

/// Checks that a name is a snake-case Rust identifier.
pub fn identifier(text: &str) -> Result<String, Problem> {
    let name = text.trim();
    let valid = name.starts_with(|c: char| !c.is_ascii_digit())
        && name
            .chars()
            .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
        && !KEYWORDS.split(' ').any(|keyword| keyword == name);
    if !valid {
        return Err(Problem::new(
            format!("`{name}` cannot be used as a name"),
            "use lower-case letters, digits and `_`, and avoid Rust's keywords",
        ));
    }
    Ok(name.to_owned())
}
