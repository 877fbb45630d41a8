//! Takes away the program's own frees where MLIR's deallocation pass will add one, and would refuse both.

use rustc_hash::FxHashSet;
use toy_emit::{func, memref, shaped};
use toy_mlir::Ir;

pub(super) fn leave_to_mlir(ir: Ir<'_>) {
    // MLIR gives the caller each buffer that a function returns.
    let mut owned = FxHashSet::default();
    for op in ir.module().descendants() {
        let takes_owned = || owned.contains(&op.operand(0));
        if shaped::frees_tensor(op) || memref::is_dealloc(op) && takes_owned() {
            ir.erase(op);
        } else if func::as_call(op).is_some() || shaped::is_buffer_cast(op) && takes_owned() {
            owned.extend(op.results());
        }
    }
}
