//! Mends the loops on tensors that MLIR 22's bufferization would get wrong, or refuse.

use melior::ir::TypeLike;
use toy_emit::{scf::Control, shapes, tensor, views};
use toy_mlir::{Ir, TypeExt};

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

/// Bufferization gives new buffers to what the condition of an `scf.while` passes on, but not to what its body
/// yields. Two tensors that the body yields could then share one buffer, and an update of either change both.
pub(super) fn copy_yields(ir: Ir<'_>) {
    for op in ir.module().descendants() {
        if Control::of(op) != Some(Control::While) {
            continue;
        }
        let Some((body, end)) = op
            .blocks()
            .nth(1)
            .and_then(|body| Some((body, body.terminator()?)))
        else {
            continue;
        };
        for (index, value) in end.operands().enumerate() {
            let is_unchanged = body.arguments().nth(index) == Some(value);
            if value.ty().is_ranked_tensor() && !is_unchanged {
                end.set_operand(index, tensor::copy(ir.before(end), value));
            }
        }
    }
}
