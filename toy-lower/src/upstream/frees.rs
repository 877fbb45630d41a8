//! Fits the program's own buffers to MLIR's deallocation pass, for which a caller owns each buffer that it is given.

use melior::ir::TypeLike;
use rustc_hash::FxHashSet;
use toy_emit::{
    Symbols,
    func::{self, Func},
    memref, shaped,
};
use toy_mlir::Ir;

/// Whether a function returns a buffer, which may be one that it only lends: a global, or part of an argument.
pub(super) fn may_lend(function: Func<'_>) -> bool {
    function.body().is_some() && function.signature().1.iter().any(|ty| ty.is_mem_ref())
}

/// The pass can let only a private function lend a buffer. A public one would return a copy, so the
/// program's own calls go to a private twin.
pub(super) fn hide_lenders(ir: Ir<'_>, symbols: &mut Symbols) {
    for function in Func::all(ir.module()) {
        if !function.is_export()
            || !may_lend(function)
            || function.has_c_interface()
            || super::needs_wrapper(function)
        {
            continue;
        }
        let (name, b) = (function.name(), ir.before(function.0));
        function
            .0
            .rename_symbol(name, &symbols.fresh(name), ir.module());
        function.set_private(b);
        crate::llvm::forward(ir, name, function).set_public();
    }
}

/// Takes away the program's own frees where the pass will add one, and would refuse both.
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
