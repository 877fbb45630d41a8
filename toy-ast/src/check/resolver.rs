//! Resolves the names of one function after another, and keeps track of which are in scope.

use std::collections::{HashMap, HashSet};

use super::items::{Items, defined_twice};
use super::order::Dependency;
use super::references::References;
use crate::analysis::DefinitionKind;
use crate::builtin::VALUES;
use crate::checked::{Expr, ExprId, ExprKind, Function, Tensor, Type, Variable};
use crate::diagnostic::Diagnostics;
use crate::tree::{self, Binding, Name, Tree};
use crate::{Code, Diagnostic, Span, habits};

/// A method that returns `None` has reported an error, or found the trace of an earlier one.
pub(super) struct Resolver<'a> {
    pub(super) tree: &'a Tree,
    pub(super) items: &'a Items<'a>,
    pub(super) exprs: Vec<Expr>,
    pub(super) references: References,
    pub(super) diagnostics: Diagnostics,
    /// The value of each `const` that has been computed.
    pub(super) const_values: Vec<Option<f64>>,
    /// The struct of each expression that is a name or field declared with one.
    pub(super) declared_structs: HashMap<ExprId, usize>,
    pub(super) body: Body<'a>,
}

/// What is known of the function that is being resolved.
#[derive(Default)]
pub(super) struct Body<'a> {
    pub(super) slots: Vec<Variable>,
    /// The slot of each name in scope, and where that name is declared.
    pub(super) visible: HashMap<&'a str, (usize, Span)>,
    /// The value that each variable is declared with, by the offset of its name.
    pub(super) first_values: HashMap<u32, tree::ExprId>,
    /// The names in scope, in the order of their declarations.
    declared: Vec<&'a str>,
    /// The declaration of each name whose block has ended.
    expired: HashMap<&'a str, Span>,
    /// The unknown variables that have had their error.
    reported: HashSet<&'a str>,
    pub(super) calls: Vec<Dependency>,
    /// Whether the innermost loop has had a `break` so far; `None` outside any loop.
    pub(super) loop_breaks: Option<bool>,
    /// The heading of each `while true` that has no `break`.
    pub(super) endless_loops: Vec<Span>,
    pub(super) is_unreachable: bool,
    /// The first `return value;` that can be reached.
    pub(super) returns_value_at: Option<Span>,
    /// The first `return;` that can be reached.
    pub(super) returns_nothing_at: Option<Span>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(
        tree: &'a Tree,
        items: &'a Items<'a>,
        references: References,
        diagnostics: Diagnostics,
    ) -> Self {
        Self {
            tree,
            items,
            exprs: Vec::with_capacity(tree.exprs.len()),
            references,
            diagnostics,
            const_values: vec![None; items.consts.len()],
            declared_structs: HashMap::new(),
            body: Body::default(),
        }
    }

    /// Also returns the calls that the function reaches.
    pub(super) fn function(&mut self, function: &'a tree::Function) -> (Function, Vec<Dependency>) {
        for param in &function.params {
            let ty = match &param.ty {
                tree::Type::Shape(shape) => self.fixed_shape(shape).map_or(Type::Any, Type::Shape),
                tree::Type::Any | tree::Type::Struct(_) => self.unshaped_type(param),
            };
            self.declare(&param.name, param.span, ty, DefinitionKind::Parameter);
        }
        let result_shape = function
            .result
            .as_ref()
            .and_then(|shape| self.fixed_shape(shape));
        let statements = self.block(&function.body);
        self.check_returns(function);
        if self.body.returns_value_at.is_none() {
            self.warn_of_lost_update(&statements, function.params.len());
        }

        let body = std::mem::take(&mut self.body);
        let function = Function {
            name: function.name.text.clone(),
            span: function.name.span,
            point: function.span.start,
            linkage: function.linkage,
            slots: body.slots,
            param_count: function.params.len(),
            body: statements,
            returns_value: body.returns_value_at.is_some() || function.result.is_some(),
            result_shape,
        };
        (function, body.calls)
    }

    pub(super) fn fail<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.diagnostics.push(error);
        None
    }

    pub(super) fn unshaped_type(&mut self, binding: &Binding) -> Type {
        self.items
            .unshaped_type(binding, &mut self.references, &mut self.diagnostics)
    }

    pub(super) fn add(&mut self, kind: ExprKind, span: Span, point: u32) -> ExprId {
        self.exprs.push(Expr { kind, span, point });
        ExprId(self.exprs.len() as u32 - 1)
    }

    pub(super) fn add_number(&mut self, value: f64, span: Span) -> ExprId {
        self.add(number(value), span, span.start)
    }

    pub(super) fn resolved(&self, id: ExprId) -> &Expr {
        &self.exprs[id.0 as usize]
    }

    /// Gives a new variable its slot. `span` is all of its declaration.
    pub(super) fn declare(
        &mut self,
        name: &'a Name,
        span: Span,
        ty: Type,
        kind: DefinitionKind,
    ) -> usize {
        self.references.define(name, kind);
        let body = &mut self.body;
        let slot = body.slots.len();
        body.slots.push(Variable {
            name: name.text.clone(),
            span,
            ty,
            assigned_at: None,
        });
        if let Some(&(first, _)) = body.visible.get(name.text.as_str()) {
            self.diagnostics
                .push(defined_twice("variable", name, body.slots[first].span));
        } else {
            body.visible.insert(&name.text, (slot, name.span));
            body.declared.push(&name.text);
        }
        slot
    }

    /// What `resolve` declares is visible only until it ends.
    pub(super) fn scoped<T>(&mut self, resolve: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.body.declared.len();
        let result = resolve(self);
        let body = &mut self.body;
        for name in body.declared.drain(outer..) {
            if let Some((slot, _)) = body.visible.remove(name) {
                body.expired.insert(name, body.slots[slot].span);
            }
        }
        result
    }

    /// Whether a name means a value here.
    pub(super) fn is_known(&self, name: &str) -> bool {
        self.body.visible.contains_key(name)
            || self.items.const_indices.contains_key(name)
            || VALUES.iter().any(|row| row.0 == name)
    }

    /// A variable hides a `const`, and either hides `true` and `false`.
    pub(super) fn variable(&mut self, name: &'a str, span: Span) -> Option<ExprKind> {
        if let Some(&(slot, declaration)) = self.body.visible.get(name) {
            self.references.link(span, declaration);
            Some(ExprKind::Variable(slot))
        } else if let Some(&index) = self.items.const_indices.get(name) {
            self.references
                .link(span, self.items.consts[index].name.span);
            self.const_values[index].map(number)
        } else if let Some(&(name, value)) = VALUES.iter().find(|row| row.0 == name) {
            self.references.builtin(span, name);
            Some(number(value))
        } else {
            self.unknown_variable(name, span, habits::variable(name))
        }
    }

    pub(super) fn unknown_variable<T>(
        &mut self,
        name: &'a str,
        span: Span,
        habit: Option<String>,
    ) -> Option<T> {
        self.references.unknown(span);
        if self.diagnostics.is_full() || !self.body.reported.insert(name) {
            return None;
        }
        let title = format!("there is no variable `{name}` here");
        let error =
            Diagnostic::error(Code::UnknownVariable, title).with_label(span, "not declared");
        self.fail(if let Some(&declaration) = self.body.expired.get(name) {
            error
                .with_label(declaration, "this one exists only inside its block")
                .with_help("declare a variable before the block, and assign to it inside")
        } else if self.items.function_indices.contains_key(name) {
            error.with_help(format!("to call the function, write `{name}(...)`"))
        } else if let Some(habit) = habit {
            error.with_help(habit)
        } else {
            let help = format!("declare it before this use, as in `var {name} = 1;`");
            let candidates = self
                .body
                .visible
                .keys()
                .chain(self.items.const_indices.keys());
            error.with_suggestion(name, candidates.copied(), &help)
        })
    }
}

pub(super) fn number(value: f64) -> ExprKind {
    ExprKind::Constant(Tensor {
        shape: Vec::new(),
        values: vec![value],
    })
}

/// All of them or none. Unlike `collect`, it goes on after a failure, so that every error is found.
pub(super) fn all<T>(results: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    let results: Vec<_> = results.collect();
    results.into_iter().collect()
}
