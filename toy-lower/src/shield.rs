//! Hides from MLIR's `affine-loop-fusion` those of toyc's loops that it would get wrong.
//!
//! That pass sees only the loads and stores of each buffer. In MLIR 22 it:
//!
//! - drops the running total of a loop with `iter_args`, when it fuses that with a sibling;
//! - takes a buffer and a view of it for two buffers;
//! - lets a nest overwrite a buffer while an earlier one still reads it, as when a variable is renewed;
//! - fuses two loops that print or call, so that their output is interleaved.
//!
//! Inside an `scf.execute_region`, a loop is still seen to use its buffers, but is not fused. Loops that
//! toyc did not write are left to the pass.

use crate::emit::{Mark, affine, memref, scf};
use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;
use toy_dialect::ToyOp;
use toy_mlir::{Action, Ir, Op, Pass, PassError, PassOptions, TypeExt, Value};

/// `toy-shield-loops`
pub(crate) static SHIELD_LOOPS: Pass = Pass {
    name: "toy-shield-loops",
    summary: "Hides the loops that MLIR's affine-loop-fusion would miscompile, or with undo brings them back.",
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
    let mut ops = ir.module().descendants();
    if options.flag("undo") {
        ops.retain(|&op| Mark::Shield.is_on(op) && op.blocks().count() == 1);
        for shield in ops {
            let inside: Vec<_> = shield
                .body()
                .ops()
                .filter(|op| op.next().is_some())
                .collect();
            for op in inside {
                ir.before(shield).take(op);
            }
            ir.erase(shield);
        }
    } else {
        let mut known = FxHashMap::default();
        ops.retain(|&op| is_at_risk(op, &mut known));
        for op in ops {
            let b = ir.before(op);
            Mark::Shield.set(b, scf::region(b, |inside| inside.take(op)));
        }
    }
    Ok(())
}

/// `known` remembers which buffers hold one value.
fn is_at_risk<'c>(op: Op<'c>, known: &mut FxHashMap<Value<'c>, bool>) -> bool {
    if !affine::is_for(op) || op.results().len() > 0 {
        return false;
    }
    let inside = op.descendants();
    if !Mark::Nest.is_on(op) {
        // A loop of the Toy program.
        let is_toys =
            |op: Op<'_>| ToyOp::of(op).is_some() || Mark::Nest.is_on(op) || Mark::Borrows.is_on(op);
        return inside.into_iter().any(is_toys);
    }
    let has_total = inside
        .iter()
        .any(|&op| affine::is_for(op) && op.results().len() > 0);
    let mut buffers = inside
        .into_iter()
        .flat_map(Op::operands)
        .filter(|value| value.ty().is_mem_ref());
    has_total
        || buffers.any(|buffer| {
            !*known
                .entry(buffer)
                .or_insert_with(|| holds_one_value(buffer))
        })
}

/// Whether a buffer has one name, and each of its elements is written at most once.
fn holds_one_value(buffer: Value<'_>) -> bool {
    let Some(shape) = buffer.ty().shape() else {
        return false;
    };
    let mut writers = FxHashSet::default();
    let mut single_stores = 0;
    for user in buffer.users() {
        let only_reads = affine::as_load(user).is_some()
            || memref::is_dealloc(user)
            || matches!(ToyOp::of(user), Some(ToyOp::Print(_) | ToyOp::Save(..)));
        if only_reads {
            continue;
        }
        let nest =
            iter::successors(user.parent(), |op| op.parent()).find(|&op| Mark::Nest.is_on(op));
        let writer = nest.unwrap_or(user);
        // In a loop, it writes again in each round.
        if memref::is_view(user) || writer.block() != buffer.block() {
            return false;
        }
        if nest.is_none() && affine::is_store(user) {
            single_stores += 1;
        } else {
            writers.insert(writer);
        }
    }
    let times =
        writers.len() + usize::div_ceil(single_stores, shape.iter().product::<usize>().max(1));
    times <= 1 && !buffer.definition().is_some_and(memref::is_view)
}
