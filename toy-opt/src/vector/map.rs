//! Element-wise kernels: one pass through the output, a vector at a time.

use super::{
    Machine, Outcome,
    kernel::{Kernel, cost},
    lanes::Lanes,
    range::each_point,
    tasks::{self, Cut, Division},
};
use toy_mlir::Builder;

pub(super) fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>) -> Outcome {
    let last = kernel.rank - 1;
    let outer: Vec<_> = (0..last).collect();
    let lanes = lanes_for(machine, cost(&kernel.code));
    let cuts = outer.iter().map(|&axis| Cut {
        axis,
        step: 1,
        least: 1,
    });
    let cuts = cuts.chain([Cut {
        axis: last,
        step: 64,
        least: 256,
    }]);
    let division = Division::new(
        &kernel.extents,
        tasks::count(machine, kernel.cycles()),
        cuts,
    );
    division.run(b, |b, task| {
        each_point(
            b,
            &task.ranges,
            &outer,
            &Lanes::origin(kernel.rank),
            &|b, row| {
                task.ranges[last].vectors(b, row, last, lanes, &|b, at| {
                    at.store(b, at.evaluate(b, &kernel.code, &[]), &kernel.output);
                });
            },
        );
    });
    Outcome {
        method: "element-wise, with no tiles".to_owned(),
        lanes,
        tasks: division.tasks(),
    }
}

/// Two registers' worth at a time halves the loop's overhead, and gives the processor independent
/// work while it waits on a long chain. Very long code gains nothing, and would compile slowly.
pub(super) fn lanes_for(machine: Machine, cost: f64) -> usize {
    if cost <= 24.0 {
        2 * machine.lanes
    } else {
        machine.lanes
    }
}
