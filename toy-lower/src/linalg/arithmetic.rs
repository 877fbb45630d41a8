//! The patterns for the element-wise operations that the tutorial does not have.

use super::{elementwise, generic, position};
use crate::scalar;
use toy_dialect::{OpView, UnaryOp, extensions::Extension};
use toy_emit::{arith, shapes};
use toy_mlir::{Elements, Op, Replacement, Rewriter, TypeExt, Value};

/// `out[i, j] = exp(in[i, j])`
pub(super) fn lower_unary<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Unary(kind, _) = OpView::of(op)? else {
        return None;
    };
    // As a constant, the exponent in `a ** -1.5` can choose how the power is computed.
    if kind == UnaryOp::Neg
        && let Some(elements) = position::constant(operands[0])
        && elements.ty().rank() == Some(0)
    {
        let negated = Elements::new(elements.ty(), &[-elements.splat()?]);
        return Some(vec![shapes::constant(rewriter.builder(), negated)]);
    }
    elementwise(op, scalar::of_unary(kind), operands, rewriter.builder())
}

/// `out[i, j] = lhs[i, j] < rhs[i, j] ? 1 : 0`
pub(super) fn lower_compare<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Extension(Extension::Compare(predicate, ..)) = OpView::of(op)? else {
        return None;
    };
    let compared = generic(rewriter.builder(), operands, op.result().ty(), |b, x| {
        let [one, zero] = [1.0, 0.0].map(|number| arith::float(b, number, x[0].ty()));
        arith::select(b, scalar::test(b, predicate, x[0], x[1]), one, zero)
    });
    Some(vec![compared?])
}

/// `out[i, j] = condition[i, j] != 0 ? lhs[i, j] : rhs[i, j]`
pub(super) fn lower_where<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let chosen = generic(rewriter.builder(), operands, op.result().ty(), |b, x| {
        arith::select(b, scalar::is_true(b, x[0]), x[1], x[2])
    });
    Some(vec![chosen?])
}
