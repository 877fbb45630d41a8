//! The steps of our own on the way to the LLVM dialect. MLIR's conversions do the rest.

mod addresses;
mod branches;
mod debug_info;
mod io;
mod linkage;
mod pinning;
mod support;
mod threads;
mod wide_calls;

pub(crate) use debug_info::DEBUG_INFO;
pub(crate) use support::{REPORT, is_allocator, uses as support_uses};
pub(crate) use wide_calls::MOST_PARAMETERS;

use crate::{
    Error,
    emit::{arith, llvm, memref, scf},
    names,
};
use support::Support;
use toy_mlir::{Action, Builder, Ir, Pass, PassError, PassOptions, TypeExt, Value};

/// `toy-prepare-llvm`
pub(crate) static PREPARE_LLVM: Pass = Pass {
    name: "toy-prepare-llvm",
    summary: "Turns printing, files, allocation and threads into calls, and sets C's calling convention.",
    options: &[(
        "no-runtime",
        "use only the C library: one thread, and no `load` or `save`",
    )],
    dialects: &["arith", "cf", "func", "llvm", "memref", "scf"],
    action: Action::Edit(prepare_llvm),
};

fn prepare_llvm(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    names::step_aside(ir, &ops);
    let mut support = Support::new(ir, !options.flag("no-runtime"));
    pinning::pin(ir, &ops);
    io::lower(ir, &mut support, &ops)?;
    for &op in &ops {
        if memref::is_alloc(op) || memref::is_dealloc(op) {
            support.define_allocator();
        } else if let Some((holds, message)) = scf::as_assertion(op) {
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
    threads::lower(ir, &mut support, &ops);
    let own = addresses::lower(ir, &support);
    wide_calls::lower(ir, &own);
    branches::lower(ir);
    linkage::set(ir);
    Ok(())
}

/// Names the first operation that has not reached the LLVM dialect. MLIR's translation would blame
/// one of the casts around it.
pub(crate) fn check_lowered(ir: Ir<'_>) -> Result<(), Error> {
    let left = ir
        .module()
        .descendants()
        .into_iter()
        .find(|op| !matches!(op.dialect(), "llvm" | "builtin"));
    left.map_or(Ok(()), |op| {
        Err(Error::lowering(
            op,
            "has not been lowered to the LLVM dialect",
        ))
    })
}

/// MLIR's own lowering of `cf.assert` would abort, and lose what has been printed.
fn assert<'c>(b: Builder<'c>, support: &mut Support<'c>, holds: Value<'c>, message: &str) {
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
