//! Puts probes into control flow: conditions, branches, loops and jumps.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit;
use syn::{Block, Expr, ExprIf, ExprMatch, ExprWhile, Pat, UnOp};

use super::functions::{Rewriter, Role};
use super::syntax;
use crate::site::{Kind, Name};

impl Rewriter<'_> {
    /// Records each part of a condition that is evaluated.
    pub fn condition(&mut self, condition: &Expr) {
        match condition {
            Expr::Paren(inner) => self.condition(&inner.expr),
            Expr::Unary(not) if matches!(not.op, UnOp::Not(_)) => self.condition(&not.expr),
            Expr::Let(binding) => {
                if let Some(step) = self.probe_place(&binding.expr) {
                    self.editor
                        .before(binding.let_token.span, &format!("({{ {step} true }}) &&"));
                }
                self.scrutinee(&binding.expr);
            }
            Expr::Binary(_) => self.expr(condition, Role::Other),
            _ => self.pass(Kind::Value, condition),
        }
    }

    /// Records a scrutinee, unless it is a place expression. A pattern may borrow
    /// from a place, or move only a part of it, so a place cannot be passed on.
    fn scrutinee(&mut self, scrutinee: &Expr) {
        if syntax::is_place(scrutinee) {
            self.expr(scrutinee, Role::Other);
        } else {
            self.pass(Kind::Value, scrutinee);
        }
    }

    /// The statement that records such a place beforehand.
    fn probe_place(&mut self, scrutinee: &Expr) -> Option<String> {
        let span = scrutinee.span();
        let can_probe = syntax::is_place(scrutinee)
            && syntax::is_pure(scrutinee)
            && !self.editor.panics_at(span);
        can_probe.then(|| {
            self.editor
                .step(Kind::Value, span, vec![self.name(scrutinee)])
        })
    }

    pub fn if_expr(&mut self, if_expr: &ExprIf, role: Role) {
        self.condition(&if_expr.cond);
        self.guarded_block(&if_expr.cond, &if_expr.then_branch, role);
        if let Some((_, else_branch)) = &if_expr.else_branch {
            self.expr(else_branch, role);
        }
    }

    fn guarded_block(&mut self, condition: &Expr, block: &Block, role: Role) {
        let names = syntax::bound_by_condition(condition);
        if !names.is_empty() {
            let step = self.editor.step(Kind::Binding, condition.span(), names);
            self.editor.after(block.brace_token.span.open(), &step);
        }
        self.block(block, role);
    }

    pub fn match_expr(&mut self, match_expr: &ExprMatch, role: Role) {
        let look = self.probe_place(&match_expr.expr).unwrap_or_default();
        self.editor.before(match_expr.span(), &format!("{{ {look}"));
        self.scrutinee(&match_expr.expr);
        for arm in &match_expr.arms {
            if let Pat::Guard(guarded) = &arm.pat {
                self.condition(&guarded.guard);
            }
            let kind = Kind::Arm(self.editor.text(&arm.pat));
            let step = self
                .editor
                .step(kind, arm.pat.span(), syntax::bound_by(&arm.pat));
            self.editor.before(arm.body.span(), &format!("{{ {step}"));
            self.expr(&arm.body, role);
            self.editor.after(arm.body.span(), "}");
        }
        self.editor.after(match_expr.span(), "}");
    }

    /// Makes a scope of a whole loop.
    pub fn loop_expr(&mut self, whole: &Expr, inside: impl FnOnce(&mut Self)) {
        let span = whole.span();
        let open = self
            .editor
            .open("_kata_trace_loop", Kind::Loop, span, Vec::new());
        self.editor.before(span, &format!("{{ {open}"));
        inside(self);
        self.editor.after(span, "}");
    }

    pub fn iteration(&mut self, keyword: Span, names: Vec<Name>, body: &Block) {
        let open = self
            .editor
            .open("_kata_trace_iteration", Kind::Iteration, keyword, names);
        self.editor.after(body.brace_token.span.open(), &open);
        self.block(body, Role::Other);
    }

    /// `while` becomes `loop` and `if`, so that its condition is part of the iteration.
    pub fn while_iteration(&mut self, loop_expr: &ExprWhile) {
        let keyword = loop_expr.while_token.span;
        let open = self.editor.open(
            "_kata_trace_iteration",
            Kind::Iteration,
            keyword,
            Vec::new(),
        );
        self.editor.replace(keyword, &format!("loop {{ {open} if"));
        self.condition(&loop_expr.cond);
        self.guarded_block(&loop_expr.cond, &loop_expr.body, Role::Other);
        self.editor.after(loop_expr.body.span(), "else { break } }");
    }

    pub fn jump(&mut self, expr: &Expr, keyword: &'static str) {
        let step = self
            .editor
            .step(Kind::Jump(keyword), expr.span(), Vec::new());
        self.editor.before(expr.span(), &format!("{{ {step}"));
        visit::visit_expr(self, expr);
        self.editor.after(expr.span(), "}");
    }
}
