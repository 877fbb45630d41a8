//! Resolves statements. Those that cannot be reached are checked too, and then dropped.

use super::flow::jumps;
use super::resolver::Resolver;
use super::sizes::Sizes;
use crate::analysis::DefinitionKind;
use crate::checked::{Branch, ExprId, ExprKind, Place, Stmt, StmtKind, Type};
use crate::limits::with_stack;
use crate::operation::{BinaryOp, Operation};
use crate::tree::{self, Binding, Name};
use crate::{Code, Diagnostic, Span};

impl<'a> Resolver<'a> {
    pub(super) fn block(&mut self, body: &'a [tree::Stmt]) -> Vec<Stmt> {
        let end = body
            .iter()
            .position(|stmt| jumps(stmt, &[]))
            .map_or(body.len(), |jump| jump + 1);
        let (reachable, unreachable) = body.split_at(end);
        let (statements, slot_count) = self.scoped(|this| {
            let statements = this.statements(reachable);
            let slot_count = this.body.slots.len();
            if !unreachable.is_empty() {
                this.unreachable(&reachable[end - 1], unreachable);
            }
            (statements, slot_count)
        });
        self.body.slots.truncate(slot_count);
        statements
    }

    pub(super) fn statements(&mut self, body: &'a [tree::Stmt]) -> Vec<Stmt> {
        let resolve = |stmt: &'a tree::Stmt| {
            let kind = with_stack(|| self.stmt(stmt))?;
            Some(Stmt {
                kind,
                span: stmt.span,
            })
        };
        body.iter().filter_map(resolve).collect()
    }

    fn stmt(&mut self, stmt: &'a tree::Stmt) -> Option<StmtKind> {
        let span = stmt.span;
        match &stmt.kind {
            tree::StmtKind::Declare(binding, value) => self.declaration_stmt(binding, *value, span),
            tree::StmtKind::Assign {
                target,
                operator,
                value,
            } => self.assignment(*target, *operator, *value, span),
            tree::StmtKind::Expr(value) => self.expr(*value).map(StmtKind::Expr),
            tree::StmtKind::Return(value) => {
                if !self.body.is_unreachable {
                    match value {
                        Some(_) => self.body.returns_value_at.get_or_insert(span),
                        None => self.body.returns_nothing_at.get_or_insert(span),
                    };
                }
                self.optional(*value).map(StmtKind::Return)
            }
            tree::StmtKind::For {
                variable,
                bounds,
                body,
            } => Some(self.for_loop(variable, bounds, body, span)),
            tree::StmtKind::While(branch) => Some(StmtKind::While(self.while_loop(branch))),
            tree::StmtKind::If {
                branches,
                otherwise,
            } => {
                let branches = branches.iter().map(|branch| self.branch(branch)).collect();
                let otherwise = self.block(otherwise.as_deref().unwrap_or_default());
                Some(StmtKind::If {
                    branches,
                    otherwise,
                })
            }
            tree::StmtKind::Break => self.loop_jump(StmtKind::Break, "break", span),
            tree::StmtKind::Continue => self.loop_jump(StmtKind::Continue, "continue", span),
        }
    }

    fn declaration_stmt(
        &mut self,
        binding: &'a Binding,
        value: tree::ExprId,
        span: Span,
    ) -> Option<StmtKind> {
        self.body
            .first_values
            .insert(binding.name.span.start, value);
        let mut value = self.expr(value);
        let mut ty = self.unshaped_type(binding);
        if let tree::Type::Shape(shape) = &binding.ty
            && !shape.sizes.is_empty()
        {
            let sizes = self.shape(shape);
            value = value
                .zip(sizes.as_ref())
                .map(|(value, sizes)| self.shaped(value, sizes, span));
            if let Some(Sizes::Known(sizes)) = sizes {
                ty = Type::Shape(sizes);
            }
        }
        let slot = self.declare(&binding.name, binding.span, ty, DefinitionKind::Variable);
        Some(StmtKind::Declare {
            slot,
            value: value?,
        })
    }

    /// The first value of a variable with a shape. A `load` takes that shape for its own.
    fn shaped(&mut self, value: ExprId, sizes: &Sizes, span: Span) -> ExprId {
        let is_load = matches!(
            self.resolved(value).kind,
            ExprKind::Operation(Operation::Load { .. }, _)
        );
        let sizes = match sizes {
            Sizes::Known(_) if !is_load => return value,
            Sizes::Known(sizes) => {
                let span = self.resolved(value).span;
                sizes
                    .iter()
                    .map(|&size| self.add_number(size as f64, span))
                    .collect()
            }
            Sizes::Computed(sizes) => sizes.clone(),
        };
        if let ExprKind::Operation(Operation::Load { .. }, operands) =
            &mut self.exprs[value.0 as usize].kind
        {
            *operands = sizes;
            return value;
        }
        self.add(
            ExprKind::Operation(Operation::Fill, [vec![value], sizes].concat()),
            span,
            span.start,
        )
    }

    fn assignment(
        &mut self,
        target: tree::ExprId,
        operator: Option<BinaryOp>,
        value: tree::ExprId,
        span: Span,
    ) -> Option<StmtKind> {
        if let tree::ExprKind::Index(base, subscripts) = &self.tree[target].kind {
            let place = self.expr(*base).and_then(|base| self.place(base, span));
            let subscripts = self.subscripts(*base, subscripts);
            let value = self.expr(value)?;
            return Some(StmtKind::Update {
                place: place?,
                subscripts: subscripts?,
                operator,
                value,
            });
        }
        let old = self.expr(target);
        let place = old.and_then(|old| self.place(old, span));
        let mut value = self.expr(value)?;
        if let Some(operator) = operator {
            let kind = ExprKind::Operation(Operation::Binary(operator), vec![old?, value]);
            value = self.add(kind, span, self.resolved(value).span.start);
        }
        Some(StmtKind::Assign {
            place: place?,
            value,
        })
    }

    /// The variable or field that an expression names, which the statement at `span` assigns.
    fn place(&mut self, target: ExprId, span: Span) -> Option<Place> {
        let mut fields = Vec::new();
        let mut root = self.resolved(target);
        while let ExprKind::Field(base, index) = root.kind {
            fields.push(index);
            root = self.resolved(base);
        }
        fields.reverse();
        // The grammar lets only a name stand here.
        let ExprKind::Variable(slot) = root.kind else {
            return self.fail(
                Diagnostic::error(Code::NotAssignable, "a constant cannot be assigned")
                    .with_label(root.span, "")
                    .with_help("declare a variable with `var`, and assign to that"),
            );
        };
        if !self.body.is_unreachable {
            self.body.slots[slot].assigned_at.get_or_insert(span);
        }
        Some(Place {
            slot,
            fields,
            span: self.resolved(target).span,
        })
    }

    /// A faulty condition counts as true, so that the body stays in the sound part of the program.
    fn branch(&mut self, branch: &'a tree::Branch) -> Branch {
        let condition = self.expr(branch.condition);
        Branch {
            condition: condition.unwrap_or_else(|| self.add_number(1.0, branch.span)),
            body: self.block(&branch.body),
        }
    }

    /// Also returns whether the loop has a `break` that can be reached.
    fn in_loop<T>(&mut self, resolve: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let outer = self.body.loop_breaks.replace(false);
        let result = self.scoped(resolve);
        let inner = std::mem::replace(&mut self.body.loop_breaks, outer);
        (result, inner == Some(true))
    }

    fn while_loop(&mut self, written: &'a tree::Branch) -> Branch {
        let (branch, has_break) = self.in_loop(|this| this.branch(written));
        let always_holds = self.evaluate(branch.condition).is_ok_and(|x| x != 0.0);
        if always_holds && !has_break {
            self.body.endless_loops.push(written.span);
        }
        branch
    }

    fn for_loop(
        &mut self,
        counter: &'a Name,
        bounds: &[tree::ExprId],
        body: &'a [tree::Stmt],
        span: Span,
    ) -> StmtKind {
        let bounds = self.loop_bounds(bounds, span);
        let ((slot, body), _) = self.in_loop(|this| {
            let slot = this.declare(
                counter,
                counter.span,
                Type::Shape(Vec::new()),
                DefinitionKind::Variable,
            );
            (slot, this.block(body))
        });
        let bounds = bounds.unwrap_or_else(|| vec![self.add_number(1.0, span)]);
        let (start, stop) = match bounds[..] {
            [start, stop, ..] => (Some(start), stop),
            _ => (None, bounds[0]),
        };
        StmtKind::For {
            slot,
            start,
            stop,
            step: bounds.get(2).copied(),
            body,
        }
    }

    fn loop_jump(&mut self, jump: StmtKind, keyword: &str, span: Span) -> Option<StmtKind> {
        if let Some(has_break) = &mut self.body.loop_breaks {
            *has_break |= matches!(jump, StmtKind::Break) && !self.body.is_unreachable;
            return Some(jump);
        }
        self.fail(
            Diagnostic::error(
                Code::OutsideLoop,
                format!("this `{keyword}` is not inside a loop"),
            )
            .with_label(span, "")
            .with_help("put it in a `for` or a `while`; to leave the function, write `return`"),
        )
    }
}
