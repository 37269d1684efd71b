//! Questions about a piece of the student's code. Nothing here changes it.

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat, PatIdent, UnOp};

use crate::site::Name;

/// The standard methods that are called to mutate their receiver, by prefix.
const MUTATING_METHODS: [&str; 14] = [
    "push", "pop", "insert", "remove", "extend", "append", "clear", "sort", "swap", "reverse",
    "retain", "dedup", "truncate", "fill",
];

/// The variables that a pattern binds.
pub fn bound_by(pattern: &Pat) -> Vec<Name> {
    let mut found = Variables(Vec::new());
    found.visit_pat(pattern);
    found.0.into_iter().map(Name::Code).collect()
}

struct Variables(Vec<String>);

impl Visit<'_> for Variables {
    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        let name = pattern.ident.to_string();
        // `None` and constants look like variables, but for their capital.
        if name.starts_with(char::is_lowercase) && !self.0.contains(&name) {
            self.0.push(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    // The variables in a guard are not the arm's.
    fn visit_expr(&mut self, _: &Expr) {}
}

pub fn is_comparison(operator: &BinOp) -> bool {
    use BinOp::{Eq, Ge, Gt, Le, Lt, Ne};
    matches!(operator, Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_))
}

pub fn is_logical(operator: &BinOp) -> bool {
    matches!(operator, BinOp::And(_) | BinOp::Or(_))
}

pub fn is_arithmetic(operator: &BinOp) -> bool {
    use BinOp::{Add, Div, Mul, Rem, Shl, Shr, Sub};
    matches!(
        operator,
        Add(_) | Sub(_) | Mul(_) | Div(_) | Rem(_) | Shl(_) | Shr(_)
    )
}

/// Whether it is a compound assignment, such as `+=`.
pub fn is_assignment(operator: &BinOp) -> bool {
    let is_bitwise = matches!(
        operator,
        BinOp::BitAnd(_) | BinOp::BitOr(_) | BinOp::BitXor(_)
    );
    !(is_bitwise || is_arithmetic(operator) || is_logical(operator) || is_comparison(operator))
}

pub fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) => true,
        Expr::Unary(unary) => is_literal(&unary.expr),
        _ => false,
    }
}

/// Whether it is a place expression, which passing it on by value would move from.
pub fn is_place(expr: &Expr) -> bool {
    match expr {
        Expr::Path(_) | Expr::Field(_) | Expr::Index(_) => true,
        Expr::Unary(unary) => matches!(unary.op, UnOp::Deref(_)),
        Expr::Paren(inner) => is_place(&inner.expr),
        _ => false,
    }
}

/// Whether it has no side effects, so that a probe can evaluate it once more.
pub fn is_pure(expr: &Expr) -> bool {
    match expr {
        Expr::Path(_) | Expr::Lit(_) => true,
        Expr::Field(field) => is_pure(&field.base),
        Expr::Index(index) => is_pure(&index.expr) && is_pure(&index.index),
        Expr::Unary(unary) => is_pure(&unary.expr),
        Expr::Paren(inner) => is_pure(&inner.expr),
        Expr::Cast(cast) => is_pure(&cast.expr),
        Expr::Binary(binary) => {
            is_arithmetic(&binary.op) && is_pure(&binary.left) && is_pure(&binary.right)
        }
        _ => false,
    }
}

/// Whether it is `list[index]`, with one dimension and an index that is not a literal.
pub fn is_computed_index(place: &Expr) -> bool {
    matches!(place, Expr::Index(item) if !is_literal(&item.index) && !matches!(*item.expr, Expr::Index(_)))
}

/// The variable or field that holds a place: `self.seen` for `self.seen[row][column]`.
pub fn base_of(place: &Expr) -> Option<&Expr> {
    match place {
        Expr::Index(index) => base_of(&index.expr),
        Expr::MethodCall(call) => base_of(&call.receiver),
        Expr::Unary(unary) => base_of(&unary.expr),
        Expr::Paren(inner) => base_of(&inner.expr),
        Expr::Path(_) | Expr::Field(_) if is_pure(place) => Some(place),
        _ => None,
    }
}

/// The collection that a call such as `marks.push(mark)` changes.
pub fn mutated_receiver(expr: &Expr) -> Option<&Expr> {
    let Expr::MethodCall(call) = expr else {
        return None;
    };
    let method = call.method.to_string();
    let changes = MUTATING_METHODS
        .iter()
        .any(|start| method.starts_with(start));
    (changes && is_pure(&call.receiver)).then_some(&call.receiver)
}

/// Whether it is a closure or is still empty. The type of `Vec::new()` is not inferred until later,
/// too late for a probe to learn that it lacks `Debug`.
pub fn has_nothing_to_show(value: &Expr) -> bool {
    match value {
        Expr::Closure(_) => true,
        Expr::Path(path) => path.path.is_ident("None"),
        Expr::Macro(call) => call.mac.tokens.is_empty(),
        Expr::Call(call) => {
            let Expr::Path(function) = &*call.func else {
                return false;
            };
            function.path.segments.last().is_some_and(|last| {
                last.ident == "with_capacity" || (last.ident == "new" && call.args.is_empty())
            })
        }
        _ => false,
    }
}

/// Whether its type is `!`.
pub fn diverges(expr: &Expr) -> bool {
    match expr {
        Expr::Return(_) | Expr::Break(_) | Expr::Continue(_) => true,
        Expr::Macro(call) => ["todo", "unimplemented", "unreachable", "panic"]
            .iter()
            .any(|name| call.mac.path.is_ident(name)),
        _ => false,
    }
}

/// The variables that the `let`s in a condition bind.
pub fn bound_by_condition(condition: &Expr) -> Vec<Name> {
    match condition {
        Expr::Let(binding) => bound_by(&binding.pat),
        Expr::Binary(both) if is_logical(&both.op) => [
            bound_by_condition(&both.left),
            bound_by_condition(&both.right),
        ]
        .concat(),
        _ => Vec::new(),
    }
}

/// The arguments that the calls in `expr` may change: `&mut x`, and any of `mutable` as it is.
pub fn mutably_borrowed_by<'a>(expr: &'a Expr, mutable: &[String]) -> Vec<&'a Expr> {
    let arguments = match expr {
        Expr::Call(call) => &call.args,
        Expr::MethodCall(call) => &call.args,
        _ => return Vec::new(),
    };
    let mut borrowed = Vec::new();
    let is_mutable = |argument: &Expr| matches!(argument, Expr::Path(path) if mutable.iter().any(|name| path.path.is_ident(name)));
    if let Expr::MethodCall(call) = expr
        && is_mutable(&call.receiver)
    {
        borrowed.push(&*call.receiver);
    }
    for argument in arguments {
        match argument {
            Expr::Reference(borrow) if borrow.mutability.is_some() => {
                let place = &*borrow.expr;
                if is_place(place) && is_pure(place) {
                    borrowed.push(place);
                }
            }
            _ if is_mutable(argument) => borrowed.push(argument),
            _ => {}
        }
    }
    borrowed
}
