//! Resolves expressions. Operators become operations here.

use super::resolver::{Resolver, all, number};
use crate::checked::{ExprId, ExprKind, Slice, Subscript, Type};
use crate::limits::with_stack;
use crate::operation::{Operation, Predicate, UnaryOp};
use crate::tree::{self, Operator};
use crate::{Code, Diagnostic};

impl<'a> Resolver<'a> {
    pub(super) fn exprs(&mut self, ids: &[tree::ExprId]) -> Option<Vec<ExprId>> {
        all(ids.iter().map(|&id| self.expr(id)))
    }

    /// An expression that may be left out.
    pub(super) fn optional(&mut self, id: Option<tree::ExprId>) -> Option<Option<ExprId>> {
        id.map_or(Some(None), |id| self.expr(id).map(Some))
    }

    pub(super) fn expr(&mut self, id: tree::ExprId) -> Option<ExprId> {
        let expr = &self.tree[id];
        let kind = with_stack(|| self.expr_kind(expr))?;
        let ty = self.declaration(&kind).map(|variable| &variable.ty);
        if let Some(&Type::Struct(index)) = ty {
            self.declared_structs
                .insert(ExprId(self.exprs.len() as u32), index);
        }
        Some(self.add(kind, expr.span, expr.point))
    }

    fn expr_kind(&mut self, expr: &'a tree::Expr) -> Option<ExprKind> {
        Some(match &expr.kind {
            tree::ExprKind::Number(literal) => number(literal.value),
            tree::ExprKind::Tensor(tensor) => ExprKind::Constant(tensor.clone()),
            tree::ExprKind::Stack(rows) => ExprKind::Operation(Operation::Stack, self.exprs(rows)?),
            tree::ExprKind::String(_) => self.fail(
                Diagnostic::error(Code::BadString, "a string is not a value")
                    .with_label(expr.span, "")
                    .with_help("use a string only in `print`, or as the path in `load` or `save`"),
            )?,
            tree::ExprKind::Struct(fields) => ExprKind::Struct(self.exprs(fields)?),
            tree::ExprKind::Variable(name) => self.variable(name, expr.span)?,
            tree::ExprKind::Field(base, name) => self.field(*base, name)?,
            tree::ExprKind::Index(base, subscripts) => {
                let tensor = self.expr(*base);
                let subscripts = self.subscripts(*base, subscripts);
                ExprKind::Index(tensor?, subscripts?)
            }
            tree::ExprKind::Negate(operand) => {
                ExprKind::Operation(Operation::Unary(UnaryOp::Neg), self.exprs(&[*operand])?)
            }
            tree::ExprKind::Not(operand) => {
                let operands = vec![self.expr(*operand)?, self.add_number(0.0, expr.span)];
                ExprKind::Operation(Operation::Compare(Predicate::Equal), operands)
            }
            tree::ExprKind::Binary(operator, lhs, rhs) => {
                let operation = match *operator {
                    Operator::Arithmetic(operator) => Operation::Binary(operator),
                    Operator::Compare(predicate) => Operation::Compare(predicate),
                    Operator::Matmul => Operation::Matmul,
                };
                ExprKind::Operation(operation, self.exprs(&[*lhs, *rhs])?)
            }
            tree::ExprKind::Call(name, arguments) => self.call(name, arguments, expr.span)?,
            tree::ExprKind::Error => return None,
        })
    }

    pub(super) fn subscripts(
        &mut self,
        base: tree::ExprId,
        subscripts: &[tree::Subscript],
    ) -> Option<Vec<Subscript>> {
        if let [tree::Subscript::At(index)] = *subscripts {
            self.warn_of_mask(base, index);
        }
        all(subscripts.iter().map(|subscript| self.subscript(subscript)))
    }

    fn subscript(&mut self, subscript: &tree::Subscript) -> Option<Subscript> {
        match *subscript {
            tree::Subscript::At(index) => self.expr(index).map(Subscript::At),
            tree::Subscript::Slice(parts, span) => {
                let [start, stop, step] = parts.map(|part| self.optional(part));
                let (start, stop, step) = (start?, stop?, step?);
                let extent = start
                    .zip(stop)
                    .and_then(|(start, stop)| self.extent(start, stop, span));
                Some(Subscript::Slice(Slice {
                    start,
                    stop,
                    step,
                    extent,
                    span,
                }))
            }
        }
    }
}
