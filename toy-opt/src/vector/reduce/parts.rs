//! The totals of a reduction whose reduced axis is cut among tasks. Each task has its own, and a second kernel
//! combines them in a fixed order.

use super::reduction;
use crate::vector::{
    Machine,
    kernel::{Access, Kernel, Reduction, Strides, TOTAL, Term},
    tasks::Task,
    write,
};
use toy_emit::{arith, memref};
use toy_mlir::{Builder, Value, types};

/// The distance from one task's totals to the next, so that each has cache lines of its own.
fn stride(kernel: &Kernel<'_>) -> usize {
    kernel.outputs().next_multiple_of(16)
}

/// Allocates the totals of so many tasks. Returns the kernel that reduces to the first's, from nothing.
pub(in crate::vector) fn allocate<'c>(
    b: Builder<'c>,
    kernel: &Kernel<'c>,
    tasks: usize,
) -> Kernel<'c> {
    let combiner = reduction(kernel).combiner;
    let ty = types::memref(&[tasks * stride(kernel)], combiner.ty);
    let unmoved = vec![0; kernel.extents.len() - kernel.rank];
    Kernel {
        reduction: Some(Reduction {
            start: vec![Term::Number(combiner.identity(b))],
            ..reduction(kernel).clone()
        }),
        code: vec![TOTAL],
        output: totals(memref::alloc_of(b, ty).result(), kernel, &unmoved),
        ..kernel.clone()
    }
}

/// Has such a kernel reduce to the totals of this task.
pub(in crate::vector) fn choose_own<'c>(b: Builder<'c>, part: &mut Kernel<'c>, task: &Task<'c>) {
    if let Some(number) = task.number {
        let start = arith::muli(b, number, arith::index(b, stride(part)));
        part.output.buffer = memref::view_from(b, part.output.buffer, start, stride(part));
    }
}

/// Computes the result of `kernel` from the tasks' totals, and frees those.
pub(in crate::vector) fn combine<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
    buffer: Value<'c>,
) {
    let (rank, tasks) = (kernel.rank, memref::element_count(buffer) / stride(kernel));
    let mut second = Kernel {
        extents: [&kernel.extents[..rank], &[tasks]].concat(),
        reduction: Some(Reduction {
            code: vec![Term::Load(totals(buffer, kernel, &[stride(kernel) as i64]))],
            panel_width: None,
            ..reduction(kernel).clone()
        }),
        ..kernel.clone()
    };
    for steps in second.strides_mut() {
        steps.truncate(rank + 1);
    }
    second.simplify_axes();
    second.flatten_buffers(b);
    write(b, machine, &second);
    memref::dealloc(b, buffer);
}

/// The totals in a buffer, in the order of the kernel's output. `further` are the steps on the axes after those.
fn totals<'c>(buffer: Value<'c>, kernel: &Kernel<'c>, further: &[i64]) -> Access<'c> {
    let own = memref::strides(&kernel.extents[..kernel.rank]);
    let own = own.into_iter().map(|step| step as i64);
    Access {
        buffer,
        at: Strides {
            start: 0,
            steps: own.chain(further.iter().copied()).collect(),
        },
        location: reduction(kernel).combiner.location,
    }
}
