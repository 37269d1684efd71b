//! Puts probes into what decides where the code goes: conditions, branches, loops and jumps.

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
                if let Some(step) = self.look_at_place(&binding.expr) {
                    self.editor
                        .before(binding.let_token.span, &format!("({{ {step} true }}) &&"));
                }
                self.subject(&binding.expr);
            }
            Expr::Binary(_) => self.expr(condition, Role::Other),
            _ => self.pass(Kind::Value, condition),
        }
    }

    /// Records what a pattern is matched against, unless that is a place. A pattern may borrow
    /// from a place, or move only a part of it, so a place cannot be passed on.
    fn subject(&mut self, subject: &Expr) {
        if syntax::is_place(subject) {
            self.expr(subject, Role::Other);
        } else {
            self.pass(Kind::Value, subject);
        }
    }

    /// The statement that records such a place beforehand.
    fn look_at_place(&mut self, subject: &Expr) -> Option<String> {
        let span = subject.span();
        let can_look = syntax::is_place(subject)
            && syntax::is_repeatable(subject)
            && !self.editor.panics_at(span);
        can_look.then(|| {
            self.editor
                .step(Kind::Value, span, vec![self.name(subject)])
        })
    }

    pub fn branch(&mut self, branch: &ExprIf, role: Role) {
        self.condition(&branch.cond);
        self.guarded_block(&branch.cond, &branch.then_branch, role);
        if let Some((_, otherwise)) = &branch.else_branch {
            self.expr(otherwise, role);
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

    pub fn choice(&mut self, choice: &ExprMatch, role: Role) {
        let look = self.look_at_place(&choice.expr).unwrap_or_default();
        self.editor.before(choice.span(), &format!("{{ {look}"));
        self.subject(&choice.expr);
        for arm in &choice.arms {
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
        self.editor.after(choice.span(), "}");
    }

    /// Makes a scope of a whole loop.
    pub fn repeat(&mut self, whole: &Expr, inside: impl FnOnce(&mut Self)) {
        let span = whole.span();
        let open = self
            .editor
            .open("_kata_trace_loop", Kind::Loop, span, Vec::new());
        self.editor.before(span, &format!("{{ {open}"));
        inside(self);
        self.editor.after(span, "}");
    }

    pub fn turn(&mut self, keyword: Span, names: Vec<Name>, body: &Block) {
        let open = self
            .editor
            .open("_kata_trace_turn", Kind::Turn, keyword, names);
        self.editor.after(body.brace_token.span.open(), &open);
        self.block(body, Role::Other);
    }

    /// `while` becomes `loop` and `if`, so that its condition is part of the turn.
    pub fn while_turn(&mut self, repeat: &ExprWhile) {
        let keyword = repeat.while_token.span;
        let open = self
            .editor
            .open("_kata_trace_turn", Kind::Turn, keyword, Vec::new());
        self.editor.replace(keyword, &format!("loop {{ {open} if"));
        self.condition(&repeat.cond);
        self.guarded_block(&repeat.cond, &repeat.body, Role::Other);
        self.editor.after(repeat.body.span(), "else { break } }");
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
