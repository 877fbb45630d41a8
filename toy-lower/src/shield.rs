//! Hides from MLIR's `affine-loop-fusion` those of toyc's loops that it would get wrong.
//!
//! That pass sees only the loads and stores of each buffer. In MLIR 22 it:
//!
//! - drops the running total of a loop with `iter_args`, when it fuses that with a sibling;
//! - takes a buffer and a view of it for two buffers;
//! - lets a nest overwrite a buffer while an earlier one still reads it, as when a variable is renewed;
//! - fuses two loops that print or call, so that their output is interleaved;
//! - misplaces the bounds of tiled loops.
//!
//! `affine-loop-invariant-code-motion` has the second fault too, and hoists a nest that reads a view.
//!
//! Inside an `scf.execute_region`, a loop is still seen to use its buffers, but is not fused. Loops that
//! toyc did not write are left to the pass, unless `toy-plan-buffers` has made their buffers share memory.

use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;
use toy_dialect::{OpView, extensions::Extension};
use toy_emit::{Mark, affine, func, memref, scf};
use toy_mlir::{Action, Ir, Op, Pass, PassError, PassOptions, TypeExt, Value};

/// The passes that get a shield.
const RISKY: [&str; 2] = ["affine-loop-fusion", "affine-loop-invariant-code-motion"];

/// `toy-shield-loops`
pub(crate) static SHIELD_LOOPS: Pass = Pass {
    name: "toy-shield-loops",
    summary: "Hides the loops that MLIR's affine-loop-fusion would miscompile, or with undo brings them back.",
    options: &[
        (
            "all",
            "take every loop for toyc's, even one that a pass has rebuilt without its mark",
        ),
        ("undo", "bring those loops back out"),
    ],
    dialects: &["scf"],
    action: Action::Edit(shield_loops),
};

/// The passes to run in place of `passes`: the same, with a shield around each risky one. `is_toy` says that
/// the program is Toy source.
#[doc(hidden)]
pub fn with_shields<'a>(passes: impl Iterator<Item = &'a str>, is_toy: bool) -> Vec<String> {
    let name = SHIELD_LOOPS.name;
    let shield = if is_toy {
        format!("{name}{{all}}")
    } else {
        name.to_owned()
    };
    let undo = format!("{name}{{undo}}");
    let mut shielded: Vec<String> = Vec::new();
    for pass in passes {
        let is_shielded = shielded
            .last()
            .is_some_and(|last| last.starts_with(name) && !last.contains("undo"));
        if RISKY.iter().any(|risky| pass.contains(risky)) && !is_shielded {
            shielded.extend([shield.clone(), pass.to_owned(), undo.clone()]);
        } else {
            shielded.push(pass.to_owned());
        }
    }
    shielded
}

fn shield_loops(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let mut ops = ir.module().descendants();
    let mut risks = Risks {
        all_are_ours: options.flag("all"),
        holds_one_value: FxHashMap::default(),
    };
    if options.flag("undo") {
        ops.retain(|&op| Mark::Shield.is_on(op) && op.blocks().count() == 1);
        for shield in ops {
            let mut inside: Vec<_> = shield.body().ops().collect();
            let results: Vec<_> = inside.pop().into_iter().flat_map(Op::operands).collect();
            for op in inside {
                ir.before(shield).take(op);
            }
            ir.replace(shield, &results);
        }
    } else {
        ops.retain(|&op| risks.is_at_risk(op));
        for op in ops {
            let b = ir.before(op);
            Mark::Shield.set(b, scf::region_around(b, op));
        }
    }
    Ok(())
}

struct Risks<'c> {
    all_are_ours: bool,
    holds_one_value: FxHashMap<Value<'c>, bool>,
}

impl<'c> Risks<'c> {
    /// Whether `op` is the outermost loop of a nest of toyc's.
    fn is_nest(&self, op: Op<'c>) -> bool {
        let is_outermost = || affine::is_for(op) && !op.parent().is_some_and(affine::is_for);
        Mark::Nest.is_on(op) || self.all_are_ours && is_outermost()
    }

    fn is_at_risk(&mut self, op: Op<'c>) -> bool {
        if !affine::is_for(op) {
            return false;
        }
        // A reduction is hidden with its nest, unless a pass has moved it out of that.
        if op.results().len() > 0 {
            return self.is_nest(op);
        }
        let inside = op.descendants();
        // What a loop of the Toy program holds.
        let is_statement = |op: Op<'_>| {
            OpView::of(op).is_some() || Mark::Nest.is_on(op) || Mark::Borrows.is_on(op)
        };
        if inside
            .iter()
            .any(|&op| is_statement(op) || op.operands().any(is_shared))
        {
            return true;
        }
        if !self.is_nest(op) {
            return false;
        }
        let is_plain_loop = |op: Op<'_>| affine::as_for(op).is_some() && op.results().len() == 0;
        let is_odd =
            |op: Op<'_>| affine::is_for(op) && !is_plain_loop(op) || func::as_call(op).is_some();
        if is_odd(op) || inside.iter().copied().any(is_odd) {
            return true;
        }
        let mut buffers = inside
            .into_iter()
            .flat_map(Op::operands)
            .filter(|value| value.ty().is_mem_ref());
        buffers.any(|buffer| {
            if !self.holds_one_value.contains_key(&buffer) {
                self.holds_one_value
                    .insert(buffer, self.is_written_once(buffer));
            }
            !self.holds_one_value[&buffer]
        })
    }

    /// Whether a buffer has one name, and each of its elements is written at most once.
    fn is_written_once(&self, buffer: Value<'c>) -> bool {
        let Some(shape) = buffer.ty().shape() else {
            return false;
        };
        let mut writers = FxHashSet::default();
        let mut single_stores = 0;
        for user in buffer.users() {
            let only_reads = affine::is_load(user)
                || memref::is_dealloc(user)
                || matches!(
                    OpView::of(user),
                    Some(
                        OpView::Print(_) | OpView::Save(..) | OpView::Extension(Extension::Show(_))
                    )
                );
            if only_reads {
                continue;
            }
            let nest =
                iter::successors(user.parent(), |op| op.parent()).find(|&op| self.is_nest(op));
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
}

fn is_shared(buffer: Value<'_>) -> bool {
    buffer
        .definition()
        .is_some_and(|op| Mark::Shared.is_on(op) || memref::is_view(op) && is_shared(op.operand(0)))
}
