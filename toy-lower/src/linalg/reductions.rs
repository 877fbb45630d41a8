//! The patterns for reductions and products.

use crate::scalar;
use toy_dialect::{OpView, ReduceOp, resolve_axis};
use toy_emit::{
    arith::{self, Test},
    linalg, shapes,
};
use toy_mlir::{Builder, Op, Replacement, Rewriter, Type, TypeExt, Value, projection};

pub(super) fn lower_reduce<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Reduce(kind, _, axis) = OpView::of(op)? else {
        return None;
    };
    let (b, input, ty) = (rewriter.builder(), operands[0], op.result().ty());
    let shape = input.ty().shape()?;
    let axes = match axis {
        Some(axis) => vec![resolve_axis(axis, shape.len())?],
        None => (0..shape.len()).collect(),
    };
    Some(vec![match (kind, &axes[..]) {
        (ReduceOp::Sum | ReduceOp::Max | ReduceOp::Min, _) => reduce(b, kind, input, &axes, ty),
        (ReduceOp::Argmax | ReduceOp::Argmin, &[axis]) => locate(b, kind, input, axis, ty)?,
        (ReduceOp::Argmax | ReduceOp::Argmin, _) => {
            let flat = shapes::reshape(b, input, &[shape.iter().product()]);
            locate(b, kind, flat, 0, ty)?
        }
    }])
}

/// `out[i] = 0`, and then `out[i] += in[i, j]`.
fn reduce<'c>(
    b: Builder<'c>,
    kind: ReduceOp,
    input: Value<'c>,
    axes: &[usize],
    ty: Type<'c>,
) -> Value<'c> {
    let (combine, identity) = scalar::of_reduction(kind);
    let start = linalg::fill(b, identity, shapes::empty(b, ty));
    linalg::reduce(b, input, start, axes, |b, total, x| {
        combine.apply(b, &[total, x])
    })
}

/// `argmax` in two reductions, each of which may be regrouped: the greatest element, and then the least
/// index that has it. If there is a NaN, that is the greatest, and no number equals it.
fn locate<'c>(
    b: Builder<'c>,
    kind: ReduceOp,
    input: Value<'c>,
    axis: usize,
    ty: Type<'c>,
) -> Option<Value<'c>> {
    let best = reduce(b, kind, input, &[axis], ty);
    let rank = input.ty().rank()?;
    let mut axes: Vec<_> = (0..rank).map(Some).collect();
    let each = projection(b.context(), rank, &axes);
    axes.remove(axis);
    let ins = [(input, each), (best, projection(b.context(), rank, &axes))];
    let candidates = linalg::generic(b, &ins, shapes::empty(b, input.ty()), |b, x| {
        let is_best = arith::cmpf(b, Test::Equal, x[0], x[1]);
        let is_nan = arith::cmpf(b, Test::Unordered, x[0], x[0]);
        let index = arith::index_to_float(b, linalg::index(b, axis));
        let none = arith::float(b, f64::INFINITY, index.ty());
        arith::select(b, arith::ori(b, is_best, is_nan), index, none)
    });
    Some(reduce(b, ReduceOp::Min, candidates, &[axis], ty))
}

/// `out[i, j] = 0`, and then `out[i, j] += lhs[i, k] * rhs[k, j]`.
pub(super) fn lower_matmul<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, lhs, rhs) = (rewriter.builder(), operands[0], operands[1]);
    let zeros = linalg::fill(b, 0.0, shapes::empty(b, op.result().ty()));
    if lhs.ty().rank()? > 2 || rhs.ty().rank()? > 2 {
        return Some(vec![batched_product(b, lhs, rhs, zeros)?]);
    }
    Some(vec![linalg::product(b, lhs, rhs, zeros)])
}

/// `out[n, i, j] += lhs[n, i, k] * rhs[0, k, j]`: the indexing maps broadcast the batch, so nothing is copied.
/// A vector has no `i`, or no `j`.
fn batched_product<'c>(
    b: Builder<'c>,
    lhs: Value<'c>,
    rhs: Value<'c>,
    zeros: Value<'c>,
) -> Option<Value<'c>> {
    let shape = zeros.ty().shape()?;
    let (left, right) = (lhs.ty().shape()?, rhs.ty().shape()?);
    let batch = left.len().max(right.len()) - 2;
    let (i, j, k) = (batch, shape.len() - 1, shape.len());
    let map = |own: &[usize], matrix: [usize; 2]| {
        let mut subscripts = vec![Some(k)];
        if let [leading @ .., _, _] = own {
            subscripts = super::broadcast_axes(leading, &shape[..batch]);
            subscripts.extend(matrix.map(Some));
        }
        projection(b.context(), k + 1, &subscripts)
    };
    let ins = [(lhs, map(&left, [i, k])), (rhs, map(&right, [k, j]))];
    Some(linalg::reducing_generic(
        b,
        &ins,
        zeros,
        1,
        linalg::multiply_add,
    ))
}
