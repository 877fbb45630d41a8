//! Reductions, which read memory in order whichever axis they are along.
//!
//! - *Along rows*, where the reduced axis is contiguous, a few vectors gather the running totals, and
//!   their lanes are combined at the end.
//! - *Down columns*, where an axis of the output is, each row is combined into the output.
//! - With too few outputs to share among threads, the reduced axis is cut instead. Each task reduces
//!   its part into a buffer, and a second kernel combines the parts in a fixed order.

mod loops;
mod parts;

pub(super) use loops::finish;
pub(super) use parts::Parts;

use super::{
    Machine, Outcome, gather,
    kernel::{Kernel, Reduction, loads},
    lanes::Lanes,
    tasks::{self, Cut, Division, Task},
};
use loops::Reducer;
use toy_emit::memref;
use toy_mlir::Builder;

/// How many columns are reduced at a time; their totals stay in the first-level cache.
const STRIP: usize = 1024;
/// The most vectors of running totals, or rows at a time: as many as hide the latency of an addition.
const MOST_TOTALS: usize = 4;
/// The second kernel should have little to combine.
const MOST_PARTS: usize = 32;

#[derive(Clone, Copy)]
enum Method {
    Rows,
    Columns(usize),
}

impl Method {
    fn choose(kernel: &Kernel<'_>) -> Self {
        if !kernel.holds_totals() {
            return Self::Rows;
        }
        // An axis is bad for vectors if operands must be gathered along it, or if it is short.
        let last = kernel.extents.len() - 1;
        let badness = |&axis: &usize| {
            let gathers = loads(kernel.inner_code())
                .filter(|load| load.is_strided(axis))
                .count();
            2 * (gathers + gather::scattered(kernel.inner_code(), axis))
                + 3 * usize::from(kernel.extents[axis] < 4)
        };
        match [last]
            .into_iter()
            .chain((0..kernel.rank).rev())
            .min_by_key(badness)
        {
            Some(axis) if axis != last => Self::Columns(axis),
            _ => Self::Rows,
        }
    }

    fn cuts(self, kernel: &Kernel<'_>) -> Vec<Cut> {
        let others = |except| {
            (0..kernel.rank)
                .filter(move |&axis| Some(axis) != except)
                .map(|axis| Cut {
                    axis,
                    step: 1,
                    least: 1,
                })
        };
        match self {
            Self::Rows => others(None).collect(),
            Self::Columns(axis) => others(Some(axis))
                .chain([Cut {
                    axis,
                    step: 64,
                    least: STRIP,
                }])
                .collect(),
        }
    }

    fn describe(self) -> String {
        match self {
            Self::Rows => "a reduction along rows, with several running totals".to_owned(),
            Self::Columns(_) => format!("a reduction down columns, in strips of up to {STRIP}"),
        }
    }

    fn write<'c>(
        self,
        b: Builder<'c>,
        machine: Machine,
        kernel: &Kernel<'c>,
        task: &Task<'c>,
        start: &Lanes<'c>,
    ) {
        let reducer = Reducer {
            machine,
            kernel,
            reduction: reduction(kernel),
            ranges: &task.ranges,
        };
        match self {
            Self::Rows => reducer.rows(b, start),
            Self::Columns(axis) => reducer.columns(b, start, axis),
        }
    }
}

pub(super) fn reduction<'c, 'k>(kernel: &'k Kernel<'c>) -> &'k Reduction<'c> {
    kernel
        .reduction
        .as_ref()
        .expect("the kernel has a reduction")
}

pub(super) fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>) -> Outcome {
    let method = Method::choose(kernel);
    let wanted = tasks::count(machine, kernel.cycles());
    let by_outputs = Division::new(&kernel.extents, wanted, method.cuts(kernel));

    let (axis, is_innermost) = (kernel.rank, kernel.rank == kernel.extents.len() - 1);
    let cut = if is_innermost {
        Cut {
            axis,
            step: (MOST_TOTALS * machine.lanes).max(32),
            least: 64,
        }
    } else {
        Cut {
            axis,
            step: 1,
            least: 1,
        }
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
    parts: &Division,
    write_part: impl FnOnce(Builder<'c>, &Kernel<'c>, &Task<'c>, &Lanes<'c>),
) {
    let totals = Parts::allocate(b, kernel, parts.tasks());
    parts.run(b, |b, task| {
        let part = totals.reducing(b, kernel, task.number);
        write_part(b, &part, task, &Lanes::origin(kernel.extents.len()));
    });
    write(b, machine, &totals.combining(kernel));
    memref::dealloc(b, totals.buffer);
}
