//! Lowers `linalg` on tensors to affine loops over buffers, and fuses on the way.
//!
//! ```text
//! %1 = linalg.transpose ins(%0)      affine.for %i = 0 to 3 {
//! %2 = linalg.exp ins(%1)              affine.for %j = 0 to 2 {
//!                                        %x = affine.load %in[%j, %i]
//!                                        %y = math.exp %x
//!                                        affine.store %y, %out[%i, %j]
//! ```
//!
//! 1. `statement.rs` sorts each function's operations into those that the optimiser knows, and foreign ones.
//! 2. `boundary.rs` chooses the functions whose tensors can become parameters in C's manner.
//! 3. `plan.rs` decides which tensors get a buffer, and what each one's nest takes in; `fusion.rs` has the
//!    rules. Without `fuse`, every tensor gets a buffer.
//! 4. `lower.rs` writes the nests, with all buffers allocated at the top of their block and freed at the
//!    bottom. `toy-plan-buffers` improves on that later. `update.rs` lets a tensor's new value take the
//!    buffer of its old one, also across a loop or a branch (`control.rs`) and a call (`calls.rs`).
//!    Where it cannot, as in a stencil, `border.rs` and `swap.rs` spare the copy.
//!
//! With `fuse`, three rewrites come first: `unroll.rs` for convolutions, `rolls.rs` for periodic stencils, and
//! `hoist.rs` for the checks of indices.
//!
//! A foreign operation stays on tensors, for `one-shot-bufferize`. A tensor is copied where it passes
//! between the two, so that neither depends on how the other manages memory.

mod border;
mod boundary;
mod calls;
mod carried;
mod computation;
mod control;
mod elementwise;
mod fusion;
mod hoist;
mod lineage;
mod lower;
mod memory;
mod plan;
mod region;
mod rolls;
mod selects;
mod statement;
mod swap;
mod unroll;
mod update;

use boundary::Boundaries;
use lower::Shared;
use plan::Plan;
use toy_emit::func::Func;
use toy_mlir::{Action, Ir, Pass, PassError, PassOptions};

/// `toy-lower-tensors`
pub static LOWER_TENSORS: Pass = Pass {
    name: "toy-lower-tensors",
    summary: "Turns tensors of known shape into buffers, and linalg on them into affine loop nests.",
    options: &[
        (
            "fuse",
            "compute a chain of operations in one nest, with no buffers in between",
        ),
        (
            "outline",
            "put every nest in a function of its own, as is done in a long program",
        ),
    ],
    dialects: &["affine", "arith", "func", "memref", "scf"],
    action: Action::Edit(lower_tensors),
};

/// A constant with up to this many elements is written by one store for each.
pub const MOST_STORES: usize = 64;

fn lower_tensors(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    selects::turn_into_branches(ir);
    let fuses = options.flag("fuse");
    if fuses {
        unroll::unroll_short_loops(ir);
        rolls::split_expressions(ir);
    }
    let functions = Func::all(ir.module());
    let mut bodies = statement::read(ir, &functions, true);
    let mut is_out_of_date = false;
    for body in &bodies {
        is_out_of_date |= carried::bypass_unchanged(body);
        is_out_of_date |= fuses && hoist::hoist_marked(ir, body);
    }
    if is_out_of_date {
        bodies = statement::read(ir, &functions, false);
    }
    let boundaries = Boundaries::choose(ir, &functions, &bodies);
    let mut shared = Shared::new(ir, options.flag("outline"));
    for body in &bodies {
        let plan = Plan::new(ir, body, &boundaries, fuses);
        lower::lower(&mut shared, &plan, body);
    }
    boundaries.retype(ir);
    Ok(())
}
