//! Rewrites three of MLIR's operations whose own lowering would not do.

use super::support::Support;
use toy_emit::{arith, llvm, memref, scf};
use toy_mlir::{Action, Builder, Ir, Pass, PassError, TypeExt, Value};

/// `toy-expand-ops`
pub(crate) static EXPAND_OPS: Pass = Pass {
    name: "toy-expand-ops",
    summary: "Writes out assertions, strided copies, and maxima and minima that keep the sign of zero.",
    options: &[],
    dialects: &["arith", "llvm", "memref", "scf"],
    action: Action::Edit(|ir, _| expand_ops(ir)),
};

fn expand_ops(ir: Ir<'_>) -> Result<(), PassError> {
    let mut support = Support::new(ir);
    for op in ir.module().descendants() {
        if let Some((holds, message)) = scf::as_assertion(op) {
            assert(ir.before(op), &mut support, holds, message);
            ir.erase(op);
        } else if let Some(extreme) = llvm::extreme(ir.before(op), op) {
            // `arith-expand` would make it a comparison, which takes -0 and 0 for equal.
            ir.replace(op, &[extreme]);
        } else if memref::is_copy(op)
            && !op.operands().all(|buffer| buffer.ty().is_plain_memref())
            && let Some(rank) = op.operands().find_map(|buffer| buffer.ty().rank())
        {
            let b = ir.before(op);
            let buffers = [0, 1].map(|index| memref::with_rank(b, op.operand(index), rank));
            copy_elements(b, buffers, rank, &[]);
            ir.erase(op);
        }
    }
    Ok(())
}

/// MLIR's own lowering of `cf.assert` would abort, and lose what has been printed.
fn assert<'c>(b: Builder<'c>, support: &mut Support, holds: Value<'c>, message: &str) {
    let format = format!(
        "error[E0062]: assertion failed: {}\n",
        message.replace('%', "%%")
    );
    let fails = arith::equal(b, holds, arith::int(b, 0, holds.ty()));
    scf::if_then(b, fails, |b| support.fail(b, &format, None));
}

/// MLIR would copy between strided buffers with a library of its own, which is not linked.
fn copy_elements<'c>(b: Builder<'c>, [from, to]: [Value<'c>; 2], rank: usize, at: &[Value<'c>]) {
    if at.len() == rank {
        return memref::store(b, memref::load(b, from, at), to, at);
    }
    let bounds = [
        arith::index(b, 0),
        memref::dim(b, from, arith::index(b, at.len())),
    ];
    scf::for_loop(b, bounds, 1, |b, subscript| {
        copy_elements(b, [from, to], rank, &[at, &[subscript]].concat())
    });
}
