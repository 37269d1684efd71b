//! Walks a file, and puts probes into its functions, closures and statements.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, ExprClosure, FnArg, Local, ReturnType, Signature, Stmt, Type};

use super::Function;
use super::editor::Editor;
use super::syntax;
use crate::site::{Kind, Name};

/// The variable that holds the innermost call's guard.
const CALL: &str = "kata_trace_call";

/// What is done with an expression's value.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The function or closure returns it.
    Returned,
    /// Anything else.
    Other,
}

/// The function or closure that the visitor is in.
#[derive(Clone, Default)]
pub struct Body {
    /// Its return type, or `_` if a `let` cannot name that. `None` if it returns nothing.
    returns: Option<String>,
    /// Its parameters that are `&mut`.
    mutable: Vec<String>,
}

/// The visitor of one file.
pub struct Rewriter<'a> {
    pub editor: Editor<'a>,
    /// `None` in code that may run at compile time, where no probe can be.
    body: Option<Body>,
}

impl<'a> Rewriter<'a> {
    pub fn new(editor: Editor<'a>) -> Self {
        Self { editor, body: None }
    }

    fn function(&mut self, signature: &Signature, block: &Block) {
        let name = signature.ident.to_string();
        let span = signature.ident.span();
        let function = Function {
            name: name.clone(),
            file: self.editor.path.to_owned(),
            lines: span.start().line as u32..=block.brace_token.span.close().end().line as u32,
            is_const: signature.constness.is_some(),
        };
        let plan = self.editor.plan;
        if plan.skipped_functions.contains(&function)
            || (function.is_const && plan.keeps_const)
            || signature.asyncness.is_some()
        {
            self.editor.survey.uninstrumented.push(name);
            // The functions that are declared inside it may still take probes.
            return self.within(None, |visitor| visitor.visit_block(block));
        }
        self.editor.survey.functions.push(function);
        if let Some(keyword) = &signature.constness {
            self.editor.replace(keyword.span, "");
        }

        let mut names = Vec::new();
        let mut mutable = Vec::new();
        for input in &signature.inputs {
            match input {
                FnArg::Receiver(receiver) => {
                    names.push(Name::Code("self".to_owned()));
                    if self.editor.text(receiver).starts_with("&mut") {
                        mutable.push("self".to_owned());
                    }
                }
                FnArg::Typed(typed) => {
                    names.extend(syntax::bound_by(&typed.pat));
                    if matches!(&*typed.ty, Type::Reference(to) if to.mutability.is_some()) {
                        mutable.push(self.editor.text(&typed.pat));
                    }
                }
            }
        }
        let open = self.editor.open(CALL, Kind::Function(name), span, names);
        self.editor.after(block.brace_token.span.open(), &open);
        let returns = self.return_type(&signature.output);
        let body = Body { returns, mutable };
        self.within(Some(body), |visitor| visitor.block(block, Role::Returned));
    }

    pub fn closure(&mut self, closure: &ExprClosure) {
        let names = closure.inputs.iter().flat_map(syntax::bound_by).collect();
        let start = closure.inputs_begin.span;
        let open = self.editor.open(CALL, Kind::Closure, start, names);
        let body = Body {
            returns: self.return_type(&closure.output).or(Some("_".to_owned())),
            mutable: Vec::new(),
        };
        let span = closure.body.span();
        self.editor.before(span, &format!("{{ {open}"));
        self.within(Some(body), |visitor| {
            visitor.expr(&closure.body, Role::Returned)
        });
        self.editor.after(span, "}");
    }

    fn return_type(&self, output: &ReturnType) -> Option<String> {
        let ReturnType::Type(_, returns) = output else {
            return None;
        };
        let text = self.editor.text(returns);
        let is_unnameable = text.contains("impl ") || text == "!";
        Some(if is_unnameable { "_".to_owned() } else { text })
    }

    fn within(&mut self, body: Option<Body>, visitor: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.body, body);
        visitor(self);
        self.body = outer;
    }

    /// Records `expr` as what the call returns.
    pub fn result(&mut self, expr: &Expr) {
        let returns = self.body.as_ref().and_then(|body| body.returns.clone());
        let span = expr.span();
        if let Some(returns) = returns
            && !syntax::diverges(expr)
            && let Some(site) = self.editor.site(Kind::Result, span, Vec::new())
        {
            let start = format!("crate::kata_trace::result!({site}, {CALL}, {returns},");
            self.editor.before(span, &start);
            self.expr(expr, Role::Other);
            self.editor.after(span, ")");
        } else {
            self.expr(expr, Role::Other);
        }
    }

    /// `role` is that of the block's last expression.
    pub fn block(&mut self, block: &Block, role: Role) {
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            match statement {
                Stmt::Local(local) => self.local(local),
                Stmt::Expr(expr, None) if is_last => self.expr(expr, role),
                Stmt::Expr(expr, Some(semicolon)) => {
                    self.expr(expr, Role::Other);
                    let names = self.mutated_by(expr);
                    if !names.is_empty() {
                        let step = self.editor.step(Kind::Binding, expr.span(), names);
                        self.editor.after(semicolon.span, &step);
                    }
                }
                other => self.visit_stmt(other),
            }
        }
    }

    fn local(&mut self, local: &Local) {
        // After `let x;` there is no value yet. The assignment will show it.
        let Some(init) = &local.init else {
            return;
        };
        self.expr(&init.expr, Role::Other);
        if let Some((_, else_branch)) = &init.diverge {
            self.expr(else_branch, Role::Other);
        }
        let names = syntax::bound_by(&local.pat);
        if !names.is_empty() && !syntax::has_nothing_to_show(&init.expr) {
            let step = self.editor.step(Kind::Binding, local.span(), names);
            self.editor.after(local.semi_token.span, &step);
        }
    }

    /// What a call may have changed: its receiver, and what it borrows mutably.
    pub fn mutated_by(&self, expr: &Expr) -> Vec<Name> {
        if let Some(receiver) = syntax::mutated_receiver(expr) {
            return vec![Name::Code(self.editor.text(receiver))];
        }
        let mutable = self.body.as_ref().map_or(&[][..], |body| &body.mutable);
        let borrowed = syntax::mutably_borrowed_by(expr, mutable).into_iter();
        borrowed
            .map(|place| Name::MutBorrowed(self.editor.text(place)))
            .collect()
    }
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        self.within(None, |visitor| visit::visit_item(visitor, item));
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(block) = &function.default {
            self.function(&function.sig, block);
        }
    }

    fn visit_item_macro(&mut self, definition: &syn::ItemMacro) {
        if let Some(name) = &definition.ident {
            self.editor.survey.uninstrumented.push(format!("{name}!"));
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match self.body {
            Some(_) => self.expr(expr, Role::Other),
            None => visit::visit_expr(self, expr),
        }
    }

    // An expression in a type, or among generic arguments, is a constant.
    fn visit_type(&mut self, _: &Type) {}

    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
}
