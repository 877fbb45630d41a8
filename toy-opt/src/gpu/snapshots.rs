//! Keeps a loop from copying a whole tensor back in each round, for the sake of one element.
//!
//! ```text
//! %x = memref.load %a[%i]          %element = memref.load %a[%i]
//! <a nest that overwrites %a>      memref.store %element, %snapshot[]
//! <what uses %x>                   %x = memref.load %snapshot[]
//!                                  ...
//! ```
//!
//! The new store follows the data to the device. Nothing overwrites the snapshot, so `scalars.rs` can move its load into
//! a later kernel. If it is the host that needs the number, only that is copied.

use super::{
    Families, Holders, launch, placement, support,
    work::{self, Work},
};
use rustc_hash::FxHashSet;
use std::iter;
use toy_emit::{gpu, memref, structured};
use toy_mlir::{Ir, Op, Value, types};

/// `chosen` is the work that would go to the device as the module stands.
pub(super) fn take<'c>(ir: Ir<'c>, ops: &[Op<'c>], chosen: &[Work<'c>]) {
    let families = Families::new(ir.module(), ops);
    let launching = Holders::new(ops, chosen.iter().map(|work| work.op));
    let output = |work: &Work<'c>| families.of(work.kernel.output.buffer);
    let written: FxHashSet<_> = chosen.iter().map(output).collect();
    let is_costly = |buffer| {
        written.contains(&families.of(buffer))
            && launch::memory_of(buffer).is_some_and(|memory| memref::element_count(memory) > 1)
    };
    for load in left_on_host(ops, chosen) {
        if is_costly(load.operand(0))
            && placement::loop_around(load).is_some_and(|around| launching.has(around))
            && let Some(end) = load.block().terminator()
        {
            let (b, element) = (ir.before(load).after(load), load.result());
            let snapshot = memref::alloc_of(b, types::memref(&[], element.ty())).result();
            let reloaded = memref::load(b, snapshot, &[]);
            element.replace_with(reloaded);
            let reload = reloaded.definition().expect("it has just been built");
            memref::store(b.before(reload), element, snapshot, &[]);
            memref::dealloc(b.before(end), snapshot);
        }
    }
}

/// The loads outside nests whose results the host would still need.
fn left_on_host<'c>(ops: &[Op<'c>], chosen: &[Work<'c>]) -> Vec<Op<'c>> {
    let leaving: FxHashSet<_> = chosen.iter().map(|work| work.op).collect();
    let mut needed: FxHashSet<Value<'c>> = chosen
        .iter()
        .flat_map(|work| support::scalars(&work.kernel))
        .collect();
    let mut loads = Vec::new();
    for &op in ops.iter().rev() {
        let leaves = iter::successors(Some(op), |op| op.parent()).any(|op| leaving.contains(&op));
        let is_pure = work::is_load(op) || structured::is_arithmetic(op);
        if leaves || is_pure && !op.results().any(|result| needed.contains(&result)) {
            continue;
        }
        needed.extend(op.operands());
        if work::is_load(op) && !work::is_in_nest(op) && !gpu::is_device_code(op) {
            loads.push(op);
        }
    }
    loads
}
