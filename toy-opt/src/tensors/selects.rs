//! A choice between two whole tensors, which `canonicalize` makes of a branch that only yields them.
//!
//! ```text
//! %r = arith.select %c, %a, %b : tensor<4xf64>      %r = scf.if %c { scf.yield %a } else { scf.yield %b }
//! ```

use melior::ir::TypeLike;
use toy_emit::{arith, scf};
use toy_mlir::Ir;

/// Makes each a branch again, which the planner knows. A choice element by element is left alone.
pub(super) fn turn_into_branches(ir: Ir<'_>) {
    for op in ir.module().descendants() {
        if let Some([condition, yes, no]) = arith::as_select(op)
            && yes.ty().is_tensor()
            && !condition.ty().is_tensor()
        {
            let chosen = scf::if_else(ir.before(op), condition, &[no], |_| vec![yes]);
            op.result().replace_with(chosen[0]);
            ir.erase(op);
        }
    }
}
