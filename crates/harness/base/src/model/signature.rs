//! A kata's function signature, from which the stub and the worker's entry point are derived.

use std::fmt;
use std::str::FromStr;

use super::types::Type;
use crate::support::error::Problem;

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
    /// How its lifetimes differ from the ones that were written.
    change: Option<LifetimeChange>,
}

/// Stored katas have such signatures, so they load. A new kata may not have one.
#[derive(Debug, Clone, Copy, PartialEq)]
enum LifetimeChange {
    /// A reference in the answer had no lifetime, and became `'static`.
    AnswerMadeStatic,
    /// The answer is `'static`, and an argument that it could have borrowed from no longer is.
    ArgumentNotStatic,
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

    /// Fails if the function that students get has other lifetimes than the one that was written.
    pub fn check_lifetimes(&self) -> Result<(), Problem> {
        let what = match self.change {
            None => return Ok(()),
            Some(LifetimeChange::AnswerMadeStatic) => {
                "missing lifetime specifier: the signature does not say what its answer borrows from"
            }
            Some(LifetimeChange::ArgumentNotStatic) => "an argument cannot be `'static`",
        };
        let help = format!(
            "return an owned type, such as String or Vec; for a constant answer, write `{self}`"
        );
        Err(Problem::new(what, help))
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
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let malformed = || {
            Problem::new(
                format!(
                    "`{}` is not a signature",
                    crate::support::text::shorten(text, 200)
                ),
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
        if name.contains('<') {
            return Err(Problem::new(
                "a kata's function cannot have lifetime or type parameters",
                "name each type, and return an owned one, such as String or Vec",
            ));
        }
        let (list, returns) = rest.rsplit_once("->").ok_or_else(malformed)?;
        let list = list.trim().strip_suffix(')').ok_or_else(malformed)?;

        let mut parameters: Vec<Parameter> = Vec::new();
        for declaration in split_parameters(list) {
            let (name, ty) = declaration.split_once(':').ok_or_else(malformed)?;
            let name = identifier(name)?;
            if parameters.iter().any(|earlier| earlier.name == name) {
                let what = format!("two parameters are called `{name}`");
                return Err(Problem::new(what, "rename one of them"));
            }
            parameters.push(Parameter {
                name,
                ty: Type::parse(ty)?,
            });
        }
        // Rust infers the answer's lifetime only when there is exactly one to borrow from.
        let static_answer = returns.contains("'static") || list.matches('&').count() != 1;
        let change = if static_answer {
            lifetime_change(list, returns)
        } else {
            None
        };
        let returns = Type::parse(returns)?;
        Ok(Self {
            name: identifier(name)?,
            parameters,
            returns,
            static_answer,
            change,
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

/// What it changes to make every reference in the answer `'static`, and none in the arguments.
fn lifetime_change(parameters: &str, returns: &str) -> Option<LifetimeChange> {
    let references = returns.matches('&').count();
    if references > returns.matches("'static").count() {
        Some(LifetimeChange::AnswerMadeStatic)
    } else if references > 0 && parameters.contains("'static") {
        Some(LifetimeChange::ArgumentNotStatic)
    } else {
        None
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
    fn a_lifetime_that_was_not_written_is_noticed() {
        for (typed, is_as_written) in [
            ("fn f(a: &str, b: &str) -> &str", false),
            ("fn f(a: &[&str]) -> Option<&str>", false),
            ("fn f(a: u8) -> Vec<&str>", false),
            ("fn f(a: &str) -> &'static [&str]", false),
            ("fn f(a: &'static str) -> &'static str", false),
            ("fn f(a: &str, b: u8) -> Vec<&str>", true),
            ("fn f(a: &str, b: &str) -> &'static str", true),
            ("fn f(a: &'static str, b: &str) -> String", true),
        ] {
            let signature: Signature = typed.parse().unwrap();
            assert_eq!(
                signature.check_lifetimes().is_ok(),
                is_as_written,
                "{typed}"
            );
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
