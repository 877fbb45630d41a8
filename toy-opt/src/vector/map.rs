//! Element-wise kernels: one pass through the output, a vector at a time.

use super::{
    Machine, Outcome,
    kernel::{Kernel, Term, cost, has_gather, loads},
    lanes::Lanes,
    machine::{FUNCTION_CYCLES, LONG_FUNCTION_CYCLES},
    pack,
    prefetch::Streams,
    range::each_point,
    tasks::{self, Cut, Division},
};
use toy_mlir::Builder;

pub(super) fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>) -> Outcome {
    let lanes = lanes_for(machine, cost(&kernel.code));
    match rows_at_a_time(machine, kernel, lanes) {
        1 => pack::along(b, machine, kernel, kernel.rank - 1, |kernel| {
            long_rows(b, machine, kernel, lanes)
        }),
        height => short_rows(b, machine, kernel, height),
    }
}

fn long_rows<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>, lanes: usize) -> Outcome {
    let last = kernel.rank - 1;
    let outer: Vec<_> = (0..last).collect();
    let division = divide(
        machine,
        kernel,
        Cut {
            axis: last,
            step: 64,
            least: 256,
        },
    );
    let streams = Streams::along(machine, kernel, last);
    let origin = Lanes::origin(kernel.rank).on(machine);
    division.run(b, |b, task| {
        each_point(b, &task.ranges, &outer, &origin, &|b, row| {
            let code = hoist_loads(b, &kernel.code, row, last);
            task.ranges[last].vectors(b, row, last, lanes, &|b, at| {
                streams.prefetch(b, at);
                at.store(b, at.evaluate(b, &code, &[]), &kernel.output);
            });
        });
    });
    Outcome {
        method: "element-wise, with no tiles".to_owned(),
        lanes,
        tasks: division.tasks(),
    }
}

fn short_rows<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>, height: usize) -> Outcome {
    let (down, last) = (kernel.rank - 2, kernel.rank - 1);
    let outer: Vec<_> = (0..down).collect();
    let division = divide(
        machine,
        kernel,
        Cut {
            axis: down,
            step: height,
            least: height,
        },
    );
    let first_row = Lanes::origin(kernel.rank)
        .on(machine)
        .along(last, kernel.extents[last]);
    division.run(b, |b, task| {
        each_point(b, &task.ranges, &outer, &first_row, &|b, at| {
            task.ranges[down].steps(b, height, &|b, row, height| {
                let at = at.at(down, row).stacked(down, height);
                at.store(b, at.evaluate(b, &kernel.code, &[]), &kernel.output);
            });
        });
    });
    Outcome {
        method: format!("element-wise, {height} rows at a time"),
        lanes: height * kernel.extents[last],
        tasks: division.tasks(),
    }
}

/// Cuts the axes before that of `inner`, and then that one.
fn divide(machine: Machine, kernel: &Kernel<'_>, inner: Cut) -> Division {
    let cuts = (0..inner.axis).map(Cut::anywhere).chain([inner]);
    Division::new(
        &kernel.extents,
        tasks::count(machine, kernel.cycles()),
        cuts,
    )
}

/// Rows that would leave lanes idle share a vector, if each operand's part of it is in one piece.
fn rows_at_a_time(machine: Machine, kernel: &Kernel<'_>, lanes: usize) -> usize {
    let [.., rows, width] = kernel.extents[..] else {
        return 1;
    };
    let (down, last) = (kernel.rank - 2, kernel.rank - 1);
    let output = (kernel.output.step(down), kernel.output.step(last));
    let are_dense = output == (width as i64, 1)
        && !has_gather(&kernel.code)
        && loads(&kernel.code).all(|load| load.is_dense(down, last, width));
    if !are_dense || width.is_multiple_of(machine.lanes) && 2 * width > lanes {
        return 1;
    }
    // A power of two, so that the rows often fill whole registers.
    1 << (3 * lanes / 2 / width).clamp(1, rows).ilog2()
}

/// Loads what is the same along the row before its loop. LLVM cannot, since a store might change it, but
/// it then moves the arithmetic on those numbers out too.
fn hoist_loads<'c>(
    b: Builder<'c>,
    code: &[Term<'c>],
    row: &Lanes<'c>,
    axis: usize,
) -> Vec<Term<'c>> {
    let mut code = code.to_vec();
    for term in &mut code {
        if let Term::Load(load) = term
            && load.step(axis) == 0
        {
            *term = Term::Outside(row.load_one(b, load));
        }
    }
    code
}

/// Two registers' worth at a time halves the loop's overhead. A function such as `exp` is a long chain, in
/// which each step waits for the last, so it takes four to keep the processor busy. Very long code gains
/// nothing, and would compile slowly.
pub(super) fn lanes_for(machine: Machine, cost: f64) -> usize {
    if (FUNCTION_CYCLES..LONG_FUNCTION_CYCLES).contains(&cost) {
        4 * machine.lanes
    } else if cost <= 24.0 {
        2 * machine.lanes
    } else {
        machine.lanes
    }
}
