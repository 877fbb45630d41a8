//! Writes `linalg.softmax` out, as a Toy program would. MLIR's own decomposition takes only tensors.
//!
//! ```text
//! most[i] = max of in[i, j]           total[i] = sum of e[i, j]
//! e[i, j] = exp(in[i, j] - most[i])   out[i, j] = e[i, j] / total[i]
//! ```

use crate::{Error, scalar};
use melior::ir::TypeLike;
use toy_dialect::{ReduceOp, UnaryOp};
use toy_emit::{arith, linalg, memref, shapes};
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt, Value, projection};

pub(super) static DECOMPOSE_SOFTMAX: Pass = Pass {
    name: "toy-decompose-softmax",
    summary: "Rewrites linalg.softmax as two reductions and two element-wise operations.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| decompose_all(ir)),
};

fn decompose_all(ir: Ir<'_>) -> Result<(), PassError> {
    for op in ir.module().descendants() {
        if let Some(axis) = linalg::as_softmax(op) {
            decompose(ir, op, axis)?;
        }
    }
    Ok(())
}

fn decompose<'c>(ir: Ir<'c>, op: Op<'c>, axis: usize) -> Result<(), Error> {
    let (b, input, output) = (ir.before(op), op.operand(0), op.operand(1));
    let element = input.ty().element();
    let is_alike = output.ty().element() == element
        && input.ty().is_tensor() == output.ty().is_tensor()
        && output.ty().rank().is_some();
    let Some(rank) = (input.ty().rank()).filter(|_| element.is_float() && is_alike) else {
        let fault = "needs two tensors, or two buffers, of one float type and a known rank";
        return Err(Error::lowering(op, fault));
    };
    let all: Vec<_> = (0..rank).collect();
    let kept: Vec<_> = (0..rank).filter(|&other| other != axis).collect();
    let map = |axes: &[usize]| {
        let subscripts: Vec<_> = axes.iter().copied().map(Some).collect();
        projection(b.context(), rank, &subscripts)
    };
    let reduce = |kind, x: Value<'c>| {
        let (combine, identity) = scalar::of_reduction(kind);
        let start = linalg::fill(b, identity, shapes::scratch(b, input, &kept));
        linalg::reduce(b, x, start, &[axis], |b, total, x| {
            combine.apply(b, &[total, x])
        })
    };

    let most = reduce(ReduceOp::Max, input);
    let room = if output.ty().is_tensor() {
        shapes::scratch(b, input, &all)
    } else {
        output
    };
    let ins = [(input, map(&all)), (most, map(&kept))];
    let powers = linalg::generic(b, &ins, room, |b, x| {
        scalar::of_unary(UnaryOp::Exp).apply(b, &[arith::subf(b, x[0], x[1])])
    });
    let total = reduce(ReduceOp::Sum, powers);
    let ins = [(powers, map(&all)), (total, map(&kept))];
    let result = linalg::generic(b, &ins, output, |b, x| arith::divf(b, x[0], x[1]));
    if !output.ty().is_tensor() {
        memref::dealloc(b, most);
        memref::dealloc(b, total);
    }
    ir.replace(op, &[result]);
    Ok(())
}
