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

    /// The kernel that reduces to one task's totals, from nothing.
    pub(in crate::vector) fn reducing(
        &self,
        b: Builder<'c>,
        kernel: &Kernel<'c>,
        task: Option<Value<'c>>,
    ) -> Kernel<'c> {
        let own = task.map_or(self.buffer, |task| {
            let start = arith::muli(b, task, arith::index(b, self.stride));
            memref::view_from(b, self.buffer, start, self.stride)
        });
        Kernel {
            reduction: Some(Reduction {
                start: vec![Term::Number(reduction(kernel).combiner.identity(b))],
                ..reduction(kernel).clone()
            }),
            code: vec![TOTAL],
            output: totals(own, kernel, &vec![0; kernel.extents.len() - kernel.rank]),
            ..kernel.clone()
        }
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
                panel_width: None,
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
