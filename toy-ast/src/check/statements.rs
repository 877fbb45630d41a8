//! Resolves statements. Those that cannot be reached are checked too, and then dropped.

use super::resolver::{Resolver, all};
use super::sizes::Sizes;
use crate::analysis::DefinitionKind;
use crate::checked::{Branch, ExprId, ExprKind, Place, Stmt, StmtKind, Type};
use crate::limits::with_stack;
use crate::operation::{BinaryOp, Operation};
use crate::tree::{self, Binding, Name};
use crate::{Code, Diagnostic, Span};

/// Whether no path goes on from a statement to the next. Any loop may end, whatever its condition.
fn jumps(stmt: &tree::Stmt) -> bool {
    use tree::StmtKind::*;
    let block_jumps = |body: &[tree::Stmt]| with_stack(|| body.iter().any(jumps));
    match &stmt.kind {
        Return(_) | Break | Continue => true,
        If {
            branches,
            otherwise,
        } => {
            otherwise.as_deref().is_some_and(block_jumps)
                && branches.iter().all(|branch| block_jumps(&branch.body))
        }
        Declare(..) | Assign { .. } | Expr(_) | For { .. } | While(_) => false,
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn block(&mut self, body: &'a [tree::Stmt]) -> Vec<Stmt> {
        let end = body
            .iter()
            .position(jumps)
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

    fn unreachable(&mut self, jump: &tree::Stmt, rest: &'a [tree::Stmt]) {
        let was_unreachable = std::mem::replace(&mut self.body.is_unreachable, true);
        let call_count = self.body.calls.len();
        let expr_count = self.exprs.len();
        self.statements(rest);
        for index in expr_count..self.exprs.len() {
            self.declared_structs.remove(&ExprId(index as u32));
        }
        self.exprs.truncate(expr_count);
        self.body.calls.truncate(call_count);
        self.body.is_unreachable = was_unreachable;
        if was_unreachable {
            return;
        }
        use tree::StmtKind::*;
        let (keyword, label) = match jump.kind {
            Return(_) => ("return", "the function ends here"),
            Break => ("break", "the loop ends here"),
            Continue => ("continue", "the next round starts here"),
            If { .. } | Declare(..) | Assign { .. } | Expr(_) | For { .. } | While(_) => {
                ("if", "every branch of this jumps away")
            }
        };
        self.diagnostics.push(
            Diagnostic::warning(Code::Unreachable, "unreachable statement")
                .with_label(rest[0].span, "this never runs")
                .with_label(jump.span, label)
                .with_help(format!(
                    "remove what follows the `{keyword}`, or move it further up"
                )),
        );
    }

    fn statements(&mut self, body: &'a [tree::Stmt]) -> Vec<Stmt> {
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
            } => self.for_loop(variable, bounds, body, span),
            tree::StmtKind::While(branch) => self
                .in_loop(|this| this.branch(branch))
                .map(StmtKind::While),
            tree::StmtKind::If {
                branches,
                otherwise,
            } => {
                let branches = all(branches.iter().map(|branch| self.branch(branch)));
                let otherwise = self.block(otherwise.as_deref().unwrap_or_default());
                Some(StmtKind::If {
                    branches: branches?,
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

    fn branch(&mut self, branch: &'a tree::Branch) -> Option<Branch> {
        let condition = self.expr(branch.condition);
        let body = self.block(&branch.body);
        Some(Branch {
            condition: condition?,
            body,
        })
    }

    fn in_loop<T>(&mut self, resolve: impl FnOnce(&mut Self) -> T) -> T {
        self.body.loop_depth += 1;
        let result = self.scoped(resolve);
        self.body.loop_depth -= 1;
        result
    }

    fn for_loop(
        &mut self,
        counter: &'a Name,
        bounds: &[tree::ExprId],
        body: &'a [tree::Stmt],
        span: Span,
    ) -> Option<StmtKind> {
        let bounds = self.loop_bounds(bounds, span);
        let (slot, body) = self.in_loop(|this| {
            let slot = this.declare(
                counter,
                counter.span,
                Type::Shape(Vec::new()),
                DefinitionKind::Variable,
            );
            (slot, this.block(body))
        });
        let bounds = bounds?;
        let (start, stop) = match bounds[..] {
            [start, stop, ..] => (Some(start), stop),
            _ => (None, bounds[0]),
        };
        Some(StmtKind::For {
            slot,
            start,
            stop,
            step: bounds.get(2).copied(),
            body,
        })
    }

    fn loop_jump(&mut self, jump: StmtKind, keyword: &str, span: Span) -> Option<StmtKind> {
        if self.body.loop_depth > 0 {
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

    /// A function returns a value on every path or on none, and `main` on none.
    pub(super) fn check_returns(&mut self, function: &tree::Function) {
        let Some(with_value) = self.body.returns_value_at else {
            return;
        };
        let name = &function.name;
        let error = Diagnostic::error(
            Code::MissingReturn,
            format!("`{}` does not return a value on every path", name.text),
        );
        let error = if name.text == "main" {
            return self.diagnostics.push(
                Diagnostic::error(Code::BadMain, "`main` cannot return a value")
                    .with_label(with_value, "")
                    .with_help("use `print` to show the value, or write `return;`"),
            );
        } else if let Some(without) = self.body.returns_nothing_at {
            error
                .with_label(without, "this returns none")
                .with_help("give every `return` a value, or none of them")
        } else if !function.body.iter().any(jumps) {
            error
                .with_label(name.span, "this can reach the end of its body")
                .with_help("end the function with `return value;`, even after a loop that never ends by itself")
        } else {
            return;
        };
        self.diagnostics
            .push(error.with_label(with_value, "this returns one"));
    }
}
