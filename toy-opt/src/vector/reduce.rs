//! Reductions, which read memory in order whichever axis they are along.
//!
//! - `method.rs` chooses the axis of the vectors, `loops.rs` has the loops, and `totals.rs` their bodies.
//! - With too few outputs to share among threads, the reduced axis is cut instead. Each task reduces
//!   its part into a buffer, and a second kernel combines the parts in a fixed order.

mod extremes;
mod loops;
mod method;
pub(super) mod parts;
mod totals;

pub(super) use loops::finish;

use super::{
    Machine, Outcome,
    kernel::{Kernel, Reduction},
    lanes::Lanes,
    pack,
    tasks::{self, Cut, Division, Task},
};
use method::Method;
use toy_mlir::Builder;

/// The second kernel should have little to combine.
const MOST_PARTS: usize = 32;

pub(super) fn reduction<'c, 'k>(kernel: &'k Kernel<'c>) -> &'k Reduction<'c> {
    kernel
        .reduction
        .as_ref()
        .expect("the kernel has a reduction")
}

pub(super) fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>) -> Outcome {
    let method = Method::choose(machine, kernel);
    match method.axis(kernel) {
        Some(axis) => pack::along(b, machine, kernel, axis, |kernel| {
            in_tasks(b, machine, kernel, method)
        }),
        None => in_tasks(b, machine, kernel, method),
    }
}

fn in_tasks<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>, method: Method) -> Outcome {
    let wanted = tasks::count(machine, kernel.cycles());
    let by_outputs = Division::new(&kernel.extents, wanted, method.cuts(kernel));

    let (axis, is_innermost) = (kernel.rank, kernel.rank == kernel.extents.len() - 1);
    let cut = if is_innermost {
        Cut {
            axis,
            step: (totals::MOST_VECTORS * machine.lanes).max(32),
            least: 64,
        }
    } else {
        Cut::anywhere(axis)
    };
    let by_parts = Division::new(&kernel.extents, wanted.min(MOST_PARTS), [cut]);
    let is_shared_well = by_outputs.tasks() >= wanted.min(8)
        || by_outputs.tasks() * 4 > by_parts.tasks() && by_outputs.tasks() > 1;
    let mut outcome = Outcome {
        method: method.describe(),
        lanes: machine.lanes,
        tasks: by_outputs.tasks(),
    };
    if is_shared_well || by_parts.tasks() == 1 {
        let origin = Lanes::origin(kernel.extents.len());
        by_outputs.run(b, |b, task| method.write(b, machine, kernel, task, &origin));
    } else {
        in_parts(b, machine, kernel, &by_parts, |b, part, task, start| {
            method.write(b, machine, part, task, start)
        });
        outcome.tasks = by_parts.tasks();
        outcome.method += ", cut along the reduced axis";
    }
    outcome
}

/// Reduces each task's part of the reduced axis with `write_part`, and then combines the parts.
pub(super) fn in_parts<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
    division: &Division,
    write_part: impl FnOnce(Builder<'c>, &Kernel<'c>, &Task<'c>, &Lanes<'c>),
) {
    let mut part = parts::allocate(b, kernel, division.tasks());
    let totals = part.output.buffer;
    division.run(b, |b, task| {
        parts::choose_own(b, &mut part, task);
        write_part(b, &part, task, &Lanes::origin(kernel.extents.len()));
    });
    parts::combine(b, machine, kernel, totals);
}
