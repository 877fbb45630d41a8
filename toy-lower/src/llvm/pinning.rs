//! Keeps stack buffers that hold vectors in memory.
//!
//! When LLVM 22's SROA joins several vector stores into one load, it may place the join before the
//! values are computed, which leaves invalid IR (llvm-project pull request 189680). A buffer whose
//! address has escaped is out of its reach. Buffers that only scalar code uses are left to it.

use toy_emit::{arith, func, llvm, memref};
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt, Value};

/// `toy-pin-buffers`
pub(crate) static PIN_BUFFERS: Pass = Pass {
    name: "toy-pin-buffers",
    summary: "Keeps stack buffers that hold vectors in memory, away from a fault in LLVM 22.",
    options: &[],
    dialects: &["arith", "llvm", "memref"],
    action: Action::Edit(|ir, _| pin_buffers(ir)),
};

fn is_vector_code(op: Op<'_>) -> bool {
    op.dialect() == "vector"
}

fn pin_buffers(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    if !ops.iter().copied().any(is_vector_code) {
        return Ok(());
    }
    for &op in ops.iter().filter(|&&op| memref::is_alloca(op)) {
        let buffer = op.result();
        if buffer.ty().is_plain_memref()
            && memref::element_count(buffer) > 1
            && may_hold_vectors(buffer)
        {
            let b = ir.before(op).after(op);
            llvm::escape(b, llvm::buffer_address(b, buffer));
        }
    }
    Ok(())
}

fn may_hold_vectors(buffer: Value<'_>) -> bool {
    let may_store_vectors = |user| {
        is_vector_code(user)
            || func::as_call(user).is_some()
            || arith::as_select(user).is_some()
            || memref::is_view(user) && may_hold_vectors(user.result())
    };
    buffer.users().into_iter().any(may_store_vectors)
}
