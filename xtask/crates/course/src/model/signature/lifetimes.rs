//! Holds a signature's lifetimes to Rust's rules, so that its stub compiles.

use super::spelling::{self, ELIDED};
use super::type_syntax::{USE_TESTS, split};
use super::{Signature, identifier};
use crate::support::error::Problem;

const MISSING: &str =
    "missing lifetime specifier: the signature does not say what its answer borrows from";

/// A lifetime that a function declares, as `'b: 'a`. Names have no `'` here.
#[derive(Debug, Clone, PartialEq)]
pub struct Lifetime {
    name: String,
    outlives: Vec<String>,
}

/// Stored katas have such signatures, so they load. A new kata may not have one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LifetimeChange {
    /// A reference in the answer had no lifetime, and became `'static`.
    AnswerMadeStatic,
    /// The answer is `'static`, and an argument that it could have borrowed from no longer is.
    ArgumentNotStatic,
}

impl LifetimeChange {
    pub fn what(self) -> &'static str {
        match self {
            Self::AnswerMadeStatic => MISSING,
            Self::ArgumentNotStatic => "an argument cannot be `'static`",
        }
    }
}

/// Reads what follows the `<` after a function's name.
pub fn parse(generics: &str) -> Result<Vec<Lifetime>, Problem> {
    let list = generics
        .trim()
        .strip_suffix('>')
        .ok_or_else(not_a_lifetime)?;
    let mut lifetimes: Vec<Lifetime> = Vec::new();
    for declaration in split(list, ',') {
        let (name, bounds) = declaration.split_once(':').unwrap_or((declaration, ""));
        let name = identifier(without_tick(name)?)?;
        if lifetimes.iter().any(|earlier| earlier.name == name) {
            let what = format!("two lifetimes are called `'{name}`");
            return Err(Problem::new(what, "rename one of them"));
        }
        let mut outlives = Vec::new();
        for bound in split(bounds, '+') {
            outlives.push(without_tick(bound)?.to_owned());
        }
        lifetimes.push(Lifetime { name, outlives });
    }
    Ok(lifetimes)
}

fn without_tick(text: &str) -> Result<&str, Problem> {
    text.trim().strip_prefix('\'').ok_or_else(not_a_lifetime)
}

fn not_a_lifetime() -> Problem {
    Problem::new(
        "a kata's function cannot have type parameters",
        format!("name each type; for a generic function, {USE_TESTS}"),
    )
}

/// `<'a, 'b: 'a>`, or nothing if there are none.
pub fn declare(lifetimes: &[Lifetime]) -> String {
    if lifetimes.is_empty() {
        return String::new();
    }
    let mut declarations = Vec::new();
    for Lifetime { name, outlives } in lifetimes {
        if outlives.is_empty() {
            declarations.push(format!("'{name}"));
        } else {
            declarations.push(format!("'{name}: '{}", outlives.join(" + '")));
        }
    }
    format!("<{}>", declarations.join(", "))
}

/// Fails on a lifetime that is not declared, or that cannot be elided.
pub fn check(signature: &Signature) -> Result<(), Problem> {
    let in_answer = spelling::lifetimes(signature.answer.as_deref().unwrap_or_default());
    let mut named = in_answer.clone();
    // What the answer could borrow from. A name counts once in each parameter.
    let mut lenders = 0;
    for parameter in &signature.parameters {
        let used = spelling::lifetimes(&parameter.spelling);
        for (index, name) in used.iter().enumerate() {
            if *name == ELIDED || !used[..index].contains(name) {
                lenders += 1;
            }
        }
        named.extend(used);
    }
    named.retain(|name| *name != ELIDED);
    for lifetime in &signature.lifetimes {
        named.extend(lifetime.outlives.iter().map(String::as_str));
    }

    for name in named {
        let is_declared = signature.lifetimes.iter().any(|known| known.name == name);
        if !is_declared && name != "static" {
            return Err(Problem::new(
                format!("the lifetime `'{name}` is not declared"),
                format!("write `fn {}<'{name}>(...)`", signature.name),
            ));
        }
    }
    if lenders != 1 && in_answer.contains(&ELIDED) {
        return Err(Problem::new(
            MISSING,
            "name a lifetime, as in `fn f<'a>(a: &'a str, b: &str) -> &'a str`, or return an \
             owned type",
        ));
    }
    Ok(())
}

/// Gives a signature that the first release could read the lifetimes that it gave it: none in
/// the arguments, and `'static` in an answer that does not borrow. Stored digests cover that form.
pub fn as_first_released(signature: &mut Signature) -> Option<LifetimeChange> {
    let mut references = 0;
    let mut has_static_argument = false;
    for parameter in &mut signature.parameters {
        references += parameter.spelling.matches('&').count();
        has_static_argument |= parameter.spelling.contains("'static");
        parameter.spelling = parameter.ty.to_string();
    }
    let written = signature.answer_type();
    let in_answer = spelling::lifetimes(&written);
    if references == 1 && !in_answer.contains(&"static") {
        return None;
    }
    signature.answer = Some(signature.returns.to_string().replace('&', "&'static "));
    if in_answer.contains(&ELIDED) {
        Some(LifetimeChange::AnswerMadeStatic)
    } else if !in_answer.is_empty() && has_static_argument {
        Some(LifetimeChange::ArgumentNotStatic)
    } else {
        None
    }
}
