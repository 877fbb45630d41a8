//! Hides from MLIR's `affine-loop-fusion` those of toyc's loops that it would get wrong.
//!
//! That pass sees only the loads and stores of each buffer. In MLIR 22 it:
//!
//! - drops the running total of a loop with `iter_args`, when it fuses that with a sibling;
//! - takes a buffer and a view of it for two buffers;
//! - moves the reads of a variable into the nest that gives it its value for the next round;
//! - fuses two loops that print or call, so that their output is interleaved.
//!
//! Inside an `scf.execute_region`, a loop is still seen to use its buffers, but is not fused. Loops that
//! toyc did not write are left to the pass.

use crate::emit::{Mark, affine, memref, scf};
use melior::ir::TypeLike;
use toy_dialect::ToyOp;
use toy_mlir::{Action, Ir, Op, Pass, PassError, PassOptions, Value};

/// `toy-shield-loops`
pub(crate) static SHIELD_LOOPS: Pass = Pass {
    name: "toy-shield-loops",
    summary: "Hides the loops that MLIR's affine-loop-fusion would miscompile; it is added around that pass.",
    options: &[("undo", "bring those loops back out")],
    dialects: &["scf"],
    action: Action::Edit(shield_loops),
};

/// The passes to run in place of `passes`: the same, with a shield around any fusion.
#[doc(hidden)]
pub fn with_shields<'a>(passes: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut shielded: Vec<String> = Vec::new();
    for pass in passes {
        let is_shielded = shielded
            .last()
            .is_some_and(|last| last == SHIELD_LOOPS.name);
        if pass.contains("affine-loop-fusion") && !is_shielded {
            let undo = format!("{}{{undo}}", SHIELD_LOOPS.name);
            shielded.extend([SHIELD_LOOPS.name.to_owned(), pass.to_owned(), undo]);
        } else {
            shielded.push(pass.to_owned());
        }
    }
    shielded
}

fn shield_loops(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let undo = options.flag("undo");
    for op in ir.module().descendants() {
        if undo && Mark::Shield.is_on(op) && op.blocks().count() == 1 {
            let inside: Vec<_> = op.body().ops().filter(|op| op.next().is_some()).collect();
            for inner in inside {
                ir.before(op).take(inner);
            }
            ir.erase(op);
        } else if !undo && is_at_risk(op) {
            let b = ir.before(op);
            Mark::Shield.set(b, scf::region(b, |inside| inside.take(op)));
        }
    }
    Ok(())
}

fn is_at_risk(op: Op<'_>) -> bool {
    if !affine::is_for(op) || op.results().len() > 0 {
        return false;
    }
    let inside = op.descendants();
    if Mark::Nest.is_on(op) {
        let has_total = |op: Op<'_>| affine::is_for(op) && op.results().len() > 0;
        let renews_variable =
            |inner| affine::as_store(inner).is_some_and(|(buffer, _)| buffer.block() != op.block());
        inside
            .into_iter()
            .any(|op| has_total(op) || renews_variable(op) || op.operands().any(has_other_name))
    } else {
        // A loop of the Toy program.
        let is_toys =
            |op: Op<'_>| ToyOp::of(op).is_some() || Mark::Nest.is_on(op) || Mark::Borrows.is_on(op);
        inside.into_iter().any(is_toys)
    }
}

fn has_other_name(value: Value<'_>) -> bool {
    value.ty().is_mem_ref()
        && (value.definition().is_some_and(memref::is_view)
            || value.users().into_iter().any(memref::is_view))
}
