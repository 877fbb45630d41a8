//! Rewrites those of MLIR's operations whose own lowering is missing, or would not do.

use super::{printers, support::Support};
use toy_emit::{arith, llvm, memref, number, scan::Scan, scf};
use toy_mlir::{Action, Builder, Ir, Pass, PassError, TypeExt, Value};

/// `toy-expand-ops`
pub(crate) static EXPAND_OPS: Pass = Pass {
    name: "toy-expand-ops",
    summary: "Writes out assertions, strided copies, scans, clamps, and maxima and minima that keep the sign of zero.",
    options: &[],
    dialects: &["arith", "llvm", "memref", "scf", "vector"],
    action: Action::Edit(|ir, _| expand_ops(ir)),
};

fn expand_ops(ir: Ir<'_>) -> Result<(), PassError> {
    printers::make_room(ir);
    for op in ir.module().descendants() {
        // MLIR 22's `math-expand-ops` takes each bound for the other.
        if let Some(clamped) = number::clamp(ir.before(op), op) {
            ir.replace(op, &[clamped]);
        }
    }
    let mut support = Support::new(ir);
    for op in ir.module().descendants() {
        if let Some((holds, message)) = scf::as_assertion(op) {
            assert(ir.before(op), &mut support, holds, message);
            ir.erase(op);
        } else if let Some(extreme) = llvm::extreme(ir.before(op), op) {
            // `arith-expand` would make it a comparison, which takes -0 and 0 for equal.
            ir.replace(op, &[extreme]);
        } else if let Some(test) = number::test_class(ir.before(op), op) {
            ir.replace(op, &[test]);
        } else if let Some(scan) = Scan::of(op) {
            ir.replace(op, &unroll_scan(ir.before(op), &scan));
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

/// No pass of MLIR's lowers `vector.scan`. Returns the running totals, and the last of them.
fn unroll_scan<'c>(b: Builder<'c>, scan: &Scan<'c>) -> [Value<'c>; 2] {
    let mut total = if scan.is_inclusive {
        scan.slice(b, 0)
    } else {
        scan.initial_slice(b)
    };
    let mut totals = scan.with_slice(b, scan.source, 0, total);
    for index in 1..scan.length {
        let taken = if scan.is_inclusive { index } else { index - 1 };
        total = scan.combine(b, total, scan.slice(b, taken));
        totals = scan.with_slice(b, totals, index, total);
    }
    [totals, scan.without_axis(b, total)]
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
