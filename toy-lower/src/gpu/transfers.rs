//! Tells the run-time support what the host is about to do with a buffer that kernels use too.
//!
//! ```text
//! gpu.launch_func @map args(%a)       gpu.launch_func @map args(%a)
//!                                     llvm.call @toy_rt_gpu_read(<the address of %a>)
//! toy.print %a                        toy.print %a
//!                                     llvm.call @toy_rt_gpu_forget(<the address of %a>)
//! memref.dealloc %a                   memref.dealloc %a
//! ```
//!
//! Whether that takes a copy depends on the branches and the loops that have run, so the support decides. A call comes
//! before the outermost loop that launches nothing, and not before each access in it.

use super::interface::long;
use crate::{
    Error,
    llvm::support::{self, External, Support},
};
use rustc_hash::FxHashSet;
use std::iter;
use toy_emit::{
    func::{self, Func},
    gpu::Call,
    memref, scf,
};
use toy_mlir::{Action, Ir, Op, Pass, PassError, Value};
use toy_opt::{Families, Holders};

/// `toy-place-transfers`
pub(crate) static PLACE_TRANSFERS: Pass = Pass {
    name: "toy-place-transfers",
    summary: "Adds a call wherever the host reads, writes or frees a buffer that a GPU may have a copy of.",
    options: &[],
    dialects: &["arith", "llvm", "memref"],
    action: Action::Edit(|ir, _| place_transfers(ir)),
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Use {
    Read,
    Write,
    Free,
}

impl Use {
    /// `defined` has the names of the module's own functions, which see to their own accesses.
    fn of<'c>(op: Op<'c>, buffer: Value<'c>, defined: &FxHashSet<&str>) -> Option<Self> {
        match func::as_call(op) {
            Some(callee) => (!defined.contains(callee)).then_some(Self::Write),
            None if memref::is_dealloc(op) => Some(Self::Free),
            None if op.writes(buffer) => Some(Self::Write),
            None => op.accesses(buffer).then_some(Self::Read),
        }
    }

    fn function(self) -> External {
        match self {
            Self::Read => support::GPU_READ,
            Self::Write => support::GPU_WRITE,
            Self::Free => support::GPU_FORGET,
        }
    }
}

fn is_buffer(value: &Value<'_>) -> bool {
    memref::is_buffer(value.ty())
}

fn place_transfers(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    let families = Families::new(ir.module(), &ops);
    let launches: Vec<_> = ops.iter().copied().filter_map(Call::of).collect();
    let mut shared = FxHashSet::default();
    for launch in &launches {
        for buffer in launch.0.operands().filter(is_buffer) {
            if families.escapes(buffer) {
                return Err(Error::lowering(
                    launch.0,
                    "has a buffer that may be reached in ways that toyc cannot follow",
                )
                .into());
            }
            shared.insert(families.of(buffer));
        }
    }
    let is_shared = |value: &Value<'_>| is_buffer(value) && shared.contains(&families.of(*value));
    let launching = Holders::new(&ops, launches.iter().map(|launch| launch.0));
    let defined = Func::all(ir.module())
        .into_iter()
        .filter(|function| function.body().is_some())
        .map(Func::name)
        .collect();

    let (mut support, mut placed) = (Support::new(ir), FxHashSet::default());
    let mut tell = |place, buffer, what: Use| {
        if placed.insert((place, buffer, what)) {
            let b = ir.before(place);
            support.call(b, what.function(), &[long(b, memref::address(b, buffer))]);
        }
    };
    for &op in ops.iter().filter(|&&op| Call::of(op).is_none()) {
        for buffer in op.operands().filter(is_shared) {
            match Use::of(op, buffer, &defined) {
                Some(Use::Free) => tell(op, buffer, Use::Free),
                Some(what) => tell(
                    earliest_place(op, memref::root(buffer), &launching),
                    memref::root(buffer),
                    what,
                ),
                None => {}
            }
        }
        if memref::is_alloca(op) && is_shared(&op.result()) {
            let ends = op
                .block()
                .owner()
                .blocks()
                .filter_map(|block| block.terminator());
            ends.filter(|&end| func::is_return(end))
                .for_each(|end| tell(end, op.result(), Use::Free));
        }
    }
    Ok(())
}

/// The outermost loop round an access that launches nothing and has the same buffer throughout, or else the access.
fn earliest_place<'c>(access: Op<'c>, buffer: Value<'c>, launching: &Holders<'c>) -> Op<'c> {
    let is_steady = |op: &Op<'c>| !launching.has(*op) && !buffer.block().owner().is_within(*op);
    let around = iter::successors(access.parent(), |op| op.parent()).take_while(is_steady);
    around
        .filter(|&op| scf::is_loop(op))
        .last()
        .unwrap_or(access)
}
