//! Resolves the variables in one function, unreachable statements included.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::items::{Indices, Items, defined_twice, first_return, suggest};
use super::order::Dependency;
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostics;
use crate::limits::with_stack;
use crate::program::{Expr, ExprId, ExprKind, Function, Stmt, StmtKind, Tensor, Type, Variable};
use crate::{Builtin, Code, Diagnostic, Span, Unary};

/// Resolves `function`, adding its expressions to `exprs`. Also returns the calls that it reaches.
pub(super) fn resolve<'a>(
    function: &'a ast::Function,
    items: &'a Items<'a>,
    exprs: &'a mut Vec<Expr>,
    diagnostics: &'a mut Diagnostics,
) -> (Function, Vec<Dependency>) {
    let mut resolver = Resolver {
        items,
        exprs,
        diagnostics,
        slots: Vec::new(),
        visible: Indices::new(),
        expired: Indices::new(),
        reported: HashSet::new(),
        declared_structs: HashMap::new(),
        loops: Vec::new(),
        calls: Vec::new(),
    };
    for param in &function.params {
        let mut variable = items.variable(param, resolver.diagnostics);
        // Only on a parameter does `<>` mean a scalar.
        if let ast::Type::Shape(shape) = &param.ty {
            variable.ty = Type::Shape(shape.sizes.clone());
        }
        resolver.declare(&param.name, variable);
    }

    let end = first_return(function);
    let reachable = function
        .body
        .partition_point(|stmt| end.is_none_or(|end| stmt.span <= end.span));
    let (reachable, unreachable) = function.body.split_at(reachable);
    let body = resolver.block(reachable);
    let (slot_count, calls) = (resolver.slots.len(), std::mem::take(&mut resolver.calls));
    resolver.block(unreachable);
    resolver.slots.truncate(slot_count);
    if let (Some(end), Some(next)) = (end, unreachable.first()) {
        resolver.diagnostics.push(
            Diagnostic::warning(Code::Unreachable, "unreachable statement")
                .with_label(next.span, "this never runs")
                .with_label(end.span, "the function ends here")
                .with_help("remove what follows the `return`, or move it further up"),
        );
    }

    let returns = end.is_some_and(|end| matches!(end.kind, ast::StmtKind::Return(Some(_))));
    let function = Function {
        name: function.name.text.clone(),
        span: function.name.span,
        point: function.span.start,
        linkage: function.linkage,
        slots: resolver.slots,
        param_count: function.params.len(),
        body,
        returns_value: returns || function.result.is_some(),
        result_shape: function.result.as_ref().map(|shape| shape.sizes.clone()),
    };
    (function, calls)
}

/// A method that returns `None` has reported an error, or found the trace of an earlier one.
pub(super) struct Resolver<'a> {
    pub(super) items: &'a Items<'a>,
    pub(super) exprs: &'a mut Vec<Expr>,
    pub(super) diagnostics: &'a mut Diagnostics,
    pub(super) slots: Vec<Variable>,
    /// The slot of each name in scope.
    pub(super) visible: Indices<'a>,
    /// The slot of each name whose loop has ended.
    expired: Indices<'a>,
    /// The unknown variables that have had their error.
    reported: HashSet<&'a str>,
    /// The struct of each expression that is a name or field declared with one.
    pub(super) declared_structs: HashMap<ExprId, usize>,
    /// The loops around the current statement, outermost first.
    loops: Vec<Loop<'a>>,
    pub(super) calls: Vec<Dependency>,
}

#[derive(Default)]
struct Loop<'a> {
    declared: Vec<&'a str>,
    assigned: BTreeSet<usize>,
}

impl<'a> Resolver<'a> {
    pub(super) fn fail<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.diagnostics.push(error);
        None
    }

    fn declare(&mut self, name: &'a Name, variable: Variable) -> usize {
        let slot = self.slots.len();
        self.slots.push(variable);
        if let Some(&first) = self.visible.get(name.text.as_str()) {
            self.diagnostics
                .push(defined_twice("variable", name, self.slots[first].span));
        } else {
            self.visible.insert(&name.text, slot);
            if let Some(innermost) = self.loops.last_mut() {
                innermost.declared.push(&name.text);
            }
        }
        slot
    }

    fn find(&mut self, name: &'a str, span: Span) -> Option<usize> {
        if let Some(&slot) = self.visible.get(name) {
            return Some(slot);
        }
        if self.diagnostics.is_full() || !self.reported.insert(name) {
            return None;
        }
        let error = Diagnostic::error(
            Code::UnknownVariable,
            format!("there is no variable `{name}` here"),
        )
        .with_label(span, "not declared");
        self.fail(if let Some(&slot) = self.expired.get(name) {
            error
                .with_label(
                    self.slots[slot].span,
                    "this one exists only inside its loop",
                )
                .with_help("declare a variable before the loop, and assign to it inside")
        } else if self.items.function_indices.contains_key(name) {
            error.with_help(format!("to call the function, write `{name}(...)`"))
        } else {
            let help = format!("declare it before this use, as in `var {name} = 1;`");
            error.with_help(suggest(name, self.visible.keys().copied(), &help))
        })
    }

    fn block(&mut self, body: &'a [ast::Stmt]) -> Vec<Stmt> {
        let resolve = |stmt: &'a ast::Stmt| {
            let kind = with_stack(|| self.stmt(stmt))?;
            Some(Stmt {
                kind,
                span: stmt.span,
            })
        };
        body.iter().filter_map(resolve).collect()
    }

    fn stmt(&mut self, stmt: &'a ast::Stmt) -> Option<StmtKind> {
        Some(match &stmt.kind {
            ast::StmtKind::Declare(binding, value) => {
                let value = self.expr(*value);
                let variable = self.items.variable(binding, self.diagnostics);
                if let (Some(value), Type::Shape(declared)) = (value, &variable.ty)
                    && let ExprKind::Builtin(Builtin::Load { shape, .. }, _) =
                        &mut self.exprs[value.0 as usize].kind
                {
                    *shape = Some(declared.clone());
                }
                let slot = self.declare(&binding.name, variable);
                StmtKind::Declare {
                    slot,
                    value: value?,
                }
            }
            ast::StmtKind::Assign(name, value) => {
                let (slot, value) = (self.find(&name.text, name.span), self.expr(*value));
                if let Some(innermost) = self.loops.last_mut() {
                    innermost.assigned.extend(slot);
                }
                StmtKind::Assign {
                    slot: slot?,
                    value: value?,
                }
            }
            ast::StmtKind::Expr(value) => StmtKind::Expr(self.expr(*value)?),
            ast::StmtKind::Return(value) => {
                if !self.loops.is_empty() {
                    self.diagnostics.push(
                        Diagnostic::error(Code::ReturnInLoop, "a loop cannot contain `return`")
                            .with_label(stmt.span, "")
                            .with_help(
                                "keep the result in a variable, and return it after the loop",
                            ),
                    );
                }
                StmtKind::Return(match value {
                    Some(value) => Some(self.expr(*value)?),
                    None => None,
                })
            }
            ast::StmtKind::For {
                variable,
                count,
                body,
            } => self.for_loop(variable, *count, body)?,
        })
    }

    fn for_loop(
        &mut self,
        counter: &'a Name,
        count: ast::ExprId,
        body: &'a [ast::Stmt],
    ) -> Option<StmtKind> {
        let count = self.trip_count(count);
        self.loops.push(Loop::default());
        let variable = Variable {
            name: counter.text.clone(),
            span: counter.span,
            ty: Type::Shape(Vec::new()),
        };
        let slot = self.declare(counter, variable);
        let body = self.block(body);

        let this = self.loops.pop()?;
        self.expired.extend(
            this.declared
                .iter()
                .filter_map(|name| self.visible.remove_entry(name)),
        );
        // Slots are numbered as they are declared, so the outer ones are those below the counter.
        let assigned: Vec<usize> = this.assigned.range(..slot).copied().collect();
        if let Some(outer) = self.loops.last_mut() {
            outer.assigned.extend(&assigned);
        }
        Some(StmtKind::For {
            slot,
            count: count?,
            body,
            assigned,
        })
    }

    /// Resolves all of them, even after an error in one.
    pub(super) fn exprs(&mut self, ids: &[ast::ExprId]) -> Option<Vec<ExprId>> {
        let resolved: Vec<_> = ids.iter().map(|&id| self.expr(id)).collect();
        resolved.into_iter().collect()
    }

    fn expr(&mut self, id: ast::ExprId) -> Option<ExprId> {
        let expr = &self.items.module[id];
        let kind = with_stack(|| self.expr_kind(expr))?;
        let id = ExprId(self.exprs.len() as u32);
        if let Some(&Variable {
            ty: Type::Struct(index),
            ..
        }) = self.declaration(&kind)
        {
            self.declared_structs.insert(id, index);
        }
        self.exprs.push(Expr {
            kind,
            span: expr.span,
            point: expr.point,
        });
        Some(id)
    }

    fn expr_kind(&mut self, expr: &'a ast::Expr) -> Option<ExprKind> {
        Some(match &expr.kind {
            ast::ExprKind::Number(value) => ExprKind::Constant(Tensor {
                shape: Vec::new(),
                values: vec![*value],
            }),
            ast::ExprKind::Tensor(tensor) => ExprKind::Constant(tensor.clone()),
            ast::ExprKind::String(_) => self.fail(
                Diagnostic::error(Code::BadString, "a string is not a value")
                    .with_label(expr.span, "")
                    .with_help("use a string only as the path in `load` or `save`"),
            )?,
            ast::ExprKind::Struct(fields) => ExprKind::Struct(self.exprs(fields)?),
            ast::ExprKind::Variable(name) => ExprKind::Variable(self.find(name, expr.span)?),
            ast::ExprKind::Field(base, name) => {
                let base = self.expr(*base)?;
                ExprKind::Field(base, self.field(base, name)?)
            }
            ast::ExprKind::Negate(operand) => {
                ExprKind::Builtin(Builtin::Unary(Unary::Neg), self.exprs(&[*operand])?)
            }
            ast::ExprKind::Binary(operator, lhs, rhs) => {
                ExprKind::Builtin(Builtin::Binary(*operator), self.exprs(&[*lhs, *rhs])?)
            }
            ast::ExprKind::Call(name, arguments) => self.call(name, arguments, expr.span)?,
        })
    }
}
