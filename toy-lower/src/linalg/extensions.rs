//! The patterns for the operations that the tutorial does not have.

use super::elementwise;
use crate::scalar;
use toy_dialect::{OpView, resolve_axis};
use toy_emit::{arith, counted, linalg, shapes, tensor};
use toy_mlir::{Conversion, Op, Replacement, Rewriter, TypeExt, Value};

pub(super) fn add_patterns(mut conversion: Conversion) -> Conversion {
    for name in toy_dialect::UNARY_OPS {
        conversion = conversion.pattern(name, lower_unary);
    }
    for name in toy_dialect::REDUCTION_OPS {
        conversion = conversion.pattern(name, lower_reduce);
    }
    conversion
        .pattern("toy.matmul", lower_matmul)
        .pattern("toy.range", lower_range)
        .pattern("toy.assign", lower_assign)
        .pattern("toy.for", lower_for)
        .pattern("toy.yield", lower_yield)
}

/// `out[i, j] = exp(in[i, j])`
fn lower_unary<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Unary(kind, _) = OpView::of(op)? else {
        return None;
    };
    elementwise(op, scalar::of_unary(kind), operands, rewriter.builder())
}

/// `out[i] = 0`, and then `out[i] += in[i, j]`.
fn lower_reduce<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Reduce(kind, _, axis) = OpView::of(op)? else {
        return None;
    };
    let (b, input) = (rewriter.builder(), operands[0]);
    let rank = input.ty().rank()?;
    let axes = match axis {
        Some(axis) => vec![resolve_axis(axis, rank)?],
        None => (0..rank).collect(),
    };
    let (combine, identity) = scalar::of_reduction(kind);
    let start = linalg::fill(b, identity, shapes::empty(b, op.result().ty()));
    let reduced = linalg::reduce(b, input, start, &axes, |b, total, x| {
        combine.apply(b, &[total, x])
    });
    Some(vec![reduced])
}

/// `out[i, j] = 0`, and then `out[i, j] += lhs[i, k] * rhs[k, j]`.
fn lower_matmul<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let b = rewriter.builder();
    let zeros = linalg::fill(b, 0.0, shapes::empty(b, op.result().ty()));
    Some(vec![linalg::product(b, operands[0], operands[1], zeros)])
}

/// `out[i] = i`
fn lower_range<'c>(op: Op<'c>, _: &[Value<'c>], rewriter: Rewriter<'c, '_>) -> Replacement<'c> {
    let b = rewriter.builder();
    let out = shapes::empty(b, op.result().ty());
    let range = linalg::generic(b, &[], out, |b, _| {
        arith::index_to_float(b, linalg::index(b, 0))
    });
    Some(vec![range])
}

/// A tensor never changes, so a variable just stands for another one from here on.
fn lower_assign<'c>(_: Op<'c>, operands: &[Value<'c>], _: Rewriter<'c, '_>) -> Replacement<'c> {
    Some(vec![operands[1]])
}

/// An `scf.for` takes over the body. It counts with an `index`, where Toy's counter is a scalar.
fn lower_for<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::For(count) = OpView::of(op)? else {
        return None;
    };
    let lowered = counted::for_loop(rewriter.builder(), count, operands);
    let mut arguments: Vec<_> = lowered.body().arguments().collect();
    let counter = op.body().argument(0);
    if !counter.users().is_empty() {
        let b = rewriter.builder().end_of(lowered.body());
        let number = arith::index_to_float(b, arguments[0]);
        arguments[0] = tensor::from_scalar(b, number, counter.ty());
    }
    rewriter.merge_blocks(op.body(), lowered.body(), &arguments);
    Some(lowered.results().collect())
}

fn lower_yield<'c>(
    _: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    counted::yield_values(rewriter.builder(), operands);
    Some(Vec::new())
}
