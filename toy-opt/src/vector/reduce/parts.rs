//! The totals of a reduction whose reduced axis is cut among tasks. Each task has its own, and a second kernel
//! combines them in a fixed order.

use super::reduction;
use crate::vector::kernel::{Access, Kernel, Reduction, Strides, TOTAL, Term};
use toy_emit::{arith, memref};
use toy_mlir::{Builder, Value, types};

/// Each task's totals start at a multiple of so many elements, to have cache lines of their own.
const ALIGNMENT: usize = 16;

pub(in crate::vector) struct Parts<'c> {
    /// The caller frees it.
    pub(in crate::vector) buffer: Value<'c>,
    tasks: usize,
    stride: usize,
}

impl<'c> Parts<'c> {
    pub(in crate::vector) fn allocate(b: Builder<'c>, kernel: &Kernel<'c>, tasks: usize) -> Self {
        let stride = kernel.outputs().next_multiple_of(ALIGNMENT);
        let ty = types::memref(&[tasks * stride], reduction(kernel).combiner.ty);
        Self {
            buffer: memref::alloc_of(b, ty).result(),
            tasks,
            stride,
        }
    }

    /// The kernel that clears one task's totals, and that which adds to them.
    pub(in crate::vector) fn of_task(
        &self,
        b: Builder<'c>,
        kernel: &Kernel<'c>,
        task: Option<Value<'c>>,
    ) -> [Kernel<'c>; 2] {
        let own = task.map_or(self.buffer, |task| {
            let start = arith::muli(b, task, arith::index(b, self.stride));
            memref::view_from(b, self.buffer, start, self.stride)
        });
        let totals = totals(own, kernel, &vec![0; kernel.extents.len() - kernel.rank]);
        let clearing = Kernel {
            extents: vec![kernel.outputs()],
            rank: 1,
            reduction: None,
            code: vec![Term::Number(reduction(kernel).combiner.identity(b))],
            output: Access {
                at: Strides {
                    start: 0,
                    steps: vec![1],
                },
                ..totals.clone()
            },
        };
        let adding = Kernel {
            reduction: Some(Reduction {
                start: vec![Term::Load(totals.clone())],
                ..reduction(kernel).clone()
            }),
            code: vec![TOTAL],
            output: totals,
            ..kernel.clone()
        };
        [clearing, adding]
    }

    /// The kernel that gives the result of `kernel`, from the tasks' totals.
    pub(in crate::vector) fn combining(&self, kernel: &Kernel<'c>) -> Kernel<'c> {
        let rank = kernel.rank;
        let mut second = Kernel {
            extents: [&kernel.extents[..rank], &[self.tasks]].concat(),
            reduction: Some(Reduction {
                code: vec![Term::Load(totals(
                    self.buffer,
                    kernel,
                    &[self.stride as i64],
                ))],
                ..reduction(kernel).clone()
            }),
            ..kernel.clone()
        };
        for steps in second.strides_mut() {
            steps.truncate(rank + 1);
        }
        second.simplify_axes();
        second
    }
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
