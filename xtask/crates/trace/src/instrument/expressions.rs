//! Puts probes into expressions. Branches and loops are in `flow.rs`.

use syn::spanned::Spanned;
use syn::visit;
use syn::{Expr, ExprBinary};

use super::functions::{Rewriter, Role};
use super::syntax;
use crate::site::{Kind, Name};

impl Rewriter<'_> {
    pub fn expr(&mut self, expr: &Expr, role: Role) {
        match expr {
            // The probe of a result goes into each branch, to show which one gave it.
            Expr::If(if_expr) => self.if_expr(if_expr, role),
            Expr::Match(match_expr) => self.match_expr(match_expr, role),
            Expr::Block(inner) if inner.label.is_none() => self.block(&inner.block, role),
            Expr::ForLoop(for_loop) => self.loop_expr(expr, |visitor| {
                visitor.expr(&for_loop.expr, Role::Other);
                visitor.iteration(
                    for_loop.for_token.span,
                    syntax::bound_by(&for_loop.pat),
                    &for_loop.body,
                );
            }),
            Expr::While(loop_expr) => {
                self.loop_expr(expr, |visitor| visitor.while_iteration(loop_expr))
            }
            _ if role == Role::Returned => self.result(expr),

            Expr::Loop(loop_expr) => self.loop_expr(expr, |visitor| {
                visitor.iteration(loop_expr.loop_token.span, Vec::new(), &loop_expr.body);
            }),
            Expr::Block(inner) => self.block(&inner.block, role),
            Expr::Closure(closure) if closure.asyncness.is_none() => self.closure(closure),
            Expr::Assign(assign) => self.assignment(expr, &assign.left, &assign.right),
            Expr::Binary(binary) => self.binary(expr, binary),
            Expr::Try(try_expr) => self.pass(Kind::Try, &try_expr.expr),
            Expr::Index(index) if self.editor.panics_at(expr.span()) => {
                self.expr(&index.expr, Role::Other);
                self.pass(Kind::Value, &index.index);
            }
            Expr::Return(exit) => match &exit.expr {
                Some(value) => self.expr(value, Role::Returned),
                None => self.jump(expr, "return"),
            },
            Expr::Break(_) => self.jump(expr, "break"),
            Expr::Continue(_) => self.jump(expr, "continue"),
            // The length is a constant, and the others do not run here and now.
            Expr::Repeat(array) => self.expr(&array.expr, Role::Other),
            Expr::Const(_) | Expr::Async(_) | Expr::Closure(_) => {}
            _ => visit::visit_expr(self, expr),
        }
    }

    pub fn name(&self, expr: &Expr) -> Name {
        if syntax::is_literal(expr) {
            Name::Literal
        } else {
            Name::Code(self.editor.text(expr))
        }
    }

    /// Records the value of `expr` on its way to whatever uses it.
    pub fn pass(&mut self, kind: Kind, expr: &Expr) {
        let span = expr.span();
        if !syntax::is_literal(expr)
            && let Some(site) = self.editor.site(kind, span, vec![self.name(expr)])
        {
            self.editor
                .before(span, &format!("crate::kata_trace::pass!({site},"));
            self.expr(expr, Role::Other);
            self.editor.after(span, ")");
        } else {
            self.expr(expr, Role::Other);
        }
    }

    fn binary(&mut self, whole: &Expr, binary: &ExprBinary) {
        let ExprBinary {
            left, op, right, ..
        } = binary;
        if syntax::is_assignment(op) {
            self.assignment(whole, left, right);
        } else if syntax::is_logical(op) {
            self.condition(left);
            self.condition(right);
        } else if syntax::is_arithmetic(op) && self.editor.panics_at(whole.span()) {
            self.pass(Kind::Value, left);
            self.pass(Kind::Value, right);
        } else if syntax::is_comparison(op)
            && let names = vec![self.name(left), self.name(right)]
            && let kind = Kind::Comparison(self.editor.text(op))
            && let Some(site) = self.editor.site(kind, whole.span(), names)
        {
            let start = format!("crate::kata_trace::compare!({site},");
            self.editor.before(whole.span(), &start);
            self.expr(left, Role::Other);
            self.editor.before(op.span(), ",");
            self.editor.after(op.span(), ",");
            self.expr(right, Role::Other);
            self.editor.after(whole.span(), ")");
        } else {
            visit::visit_expr(self, whole);
        }
    }

    fn assignment(&mut self, whole: &Expr, target: &Expr, value: &Expr) {
        // After `seen[i] = true`, what is worth showing is the rest of `seen`.
        let is_plain = matches!(whole, Expr::Assign(_))
            && syntax::is_literal(value)
            && syntax::is_computed_index(target);
        let targets = match target {
            Expr::Tuple(several) => several.elems.iter().collect(),
            _ => vec![target],
        };
        let mut names = Vec::new();
        for target in targets {
            if syntax::is_pure(target) && !is_plain {
                names.push(self.name(target));
            } else if let Some(base_of) = syntax::base_of(target) {
                names.push(self.name(base_of));
            }
        }
        names.extend(self.mutated_by(value));
        let step = self.editor.step(Kind::Binding, whole.span(), names);
        self.editor.before(whole.span(), "{");
        self.expr(target, Role::Other);
        self.expr(value, Role::Other);
        self.editor.after(whole.span(), &format!("; {step} }}"));
    }
}
