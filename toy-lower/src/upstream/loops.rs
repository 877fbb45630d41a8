//! Mends the loops and returns of tensors that MLIR 22's bufferization would get wrong, or refuse.

use melior::ir::TypeLike;
use std::iter;
use toy_emit::{func, scf::Control, shapes, tensor, views};
use toy_mlir::{Ir, Op, TypeExt};

/// So many updates in a row are followed back. A longer chain costs far more than the copy at its end.
const MOST_UPDATES: usize = 1000;

/// `lift-cf-to-scf` carries `ub.poison` for a value that has none yet, and that cannot be bufferized.
pub(super) fn replace_poison(ir: Ir<'_>) {
    for op in ir
        .module()
        .descendants()
        .into_iter()
        .filter(|&op| views::is_poison(op))
    {
        let ty = op.result().ty();
        if ty.is_tensor() && ty.shape().is_some() {
            ir.replace(op, &[shapes::empty(ir.before(op), ty)]);
        }
    }
}

/// Bufferization does not see when two tensors that a loop carries, or that a function returns, come to share
/// one buffer. An update of either then changes both, or writes to a constant. So each gets a buffer of its own.
pub(super) fn separate_buffers(ir: Ir<'_>) {
    for op in ir.module().descendants() {
        if func::is_return(op) {
            let tensors =
                (0..op.operands().len()).filter(|&index| op.operand(index).ty().is_ranked_tensor());
            tensors
                .skip(1)
                .for_each(|index| copy_operand(ir, op, index));
        }
        let (body, first_carried) = match Control::of(op) {
            Some(Control::For) => (op.blocks().next(), 1),
            Some(Control::While) => (op.blocks().nth(1), 0),
            Some(Control::If) | None => continue,
        };
        let Some((body, end)) = body.and_then(|body| Some((body, body.terminator()?))) else {
            continue;
        };
        for (index, value) in end.operands().enumerate() {
            let own = body.arguments().nth(first_carried + index);
            // In a block that is never reached, the chain could be a cycle.
            let mut updated = iter::successors(Some(value), |&value| views::destination(value))
                .take(MOST_UPDATES);
            if value.ty().is_ranked_tensor() && !updated.any(|value| Some(value) == own) {
                copy_operand(ir, end, index);
            }
        }
    }
}

fn copy_operand<'c>(ir: Ir<'c>, op: Op<'c>, index: usize) {
    op.set_operand(index, tensor::copy(ir.before(op), op.operand(index)));
}
