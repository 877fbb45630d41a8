//! Computes each `const`, and any other expression that is the same in every call.

use super::order::{self, Dependency};
use super::resolver::Resolver;
use crate::checked::{ExprId, ExprKind};
use crate::limits::with_stack;
use crate::operation::Operation;
use crate::tree;
use crate::{Code, Diagnostic, Span};

impl Resolver<'_> {
    /// Each is computed after those that it uses, wherever they stand.
    pub(super) fn compute_consts(&mut self) {
        let consts = &self.items.consts;
        let uses: Vec<_> = consts
            .iter()
            .map(|definition| self.consts_in(definition.value))
            .collect();
        for index in order::sort_consts(consts, &uses, &mut self.diagnostics) {
            self.const_values[index] = self.const_value(consts[index]);
        }
        self.body = Default::default();
        self.exprs.clear();
    }

    fn consts_in(&self, root: tree::ExprId) -> Vec<Dependency> {
        let mut found = Vec::new();
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            let expr = &self.tree[id];
            if let tree::ExprKind::Variable(name) = &expr.kind
                && let Some(&on) = self.items.const_indices.get(name.as_str())
            {
                found.push(Dependency {
                    on,
                    span: expr.span,
                });
            }
            pending.extend(expr.kind.operands());
        }
        found
    }

    fn const_value(&mut self, definition: &tree::Const) -> Option<f64> {
        let value = self.expr(definition.value)?;
        let obstacle = match self.evaluate(value) {
            Ok(value) => return Some(value),
            Err(obstacle) => obstacle,
        };
        let name = &definition.name.text;
        self.fail(
            Diagnostic::error(
                Code::NotStatic,
                format!("the `const` `{name}` must be a scalar that is known at compile time"),
            )
            .with_label(
                obstacle,
                "this is not a number, a `const` or arithmetic on those",
            )
            .with_help(format!(
                "for any other value, write a function: `def {name}() {{ return ...; }}`"
            )),
        )
    }

    /// The value of element-wise operations on numbers, or else the place of something else.
    pub(super) fn evaluate(&self, id: ExprId) -> Result<f64, Span> {
        let expr = self.resolved(id);
        if let ExprKind::Constant(tensor) = &expr.kind
            && tensor.shape.is_empty()
        {
            return Ok(tensor.values[0]);
        }
        let ExprKind::Operation(operation, operands) = &expr.kind else {
            return Err(expr.span);
        };
        let value = |id| with_stack(|| self.evaluate(id));
        Ok(match (operation, &operands[..]) {
            (Operation::Unary(operator), &[x]) => operator.apply(value(x)?),
            (Operation::Binary(operator), &[a, b]) => operator.apply(value(a)?, value(b)?),
            (Operation::Compare(predicate), &[a, b]) => predicate.apply(value(a)?, value(b)?),
            (Operation::Where, &[condition, a, b]) => {
                let (condition, a, b) = (value(condition)?, value(a)?, value(b)?);
                if condition != 0.0 { a } else { b }
            }
            _ => return Err(expr.span),
        })
    }
}
