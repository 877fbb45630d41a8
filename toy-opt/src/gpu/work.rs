//! The pieces of a program that could be kernels.

use super::index;
use crate::vector::{
    kernel::{Access, Kernel, Strides, Term},
    read,
    rows::nests::Nests,
};
use rustc_hash::FxHashSet;
use std::iter;
use toy_emit::{Mark, affine, arith, gpu, memref};
use toy_mlir::{Builder, Ir, Op, TypeExt, Value, linear};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Nest,
    Copy,
    /// The store of one number.
    Store,
}

pub(super) struct Work<'c> {
    pub(super) op: Op<'c>,
    pub(super) kind: Kind,
    /// What a remark calls it.
    pub(super) title: String,
    pub(super) kernel: Kernel<'c>,
    /// The subscripts of a store that are not constant, each with its stride.
    shifts: Vec<(Value<'c>, i64)>,
}

impl<'c> Work<'c> {
    /// The kernel, with those subscripts made into a view.
    pub(super) fn placed_kernel(&self, b: Builder<'c>) -> Kernel<'c> {
        let mut kernel = self.kernel.clone();
        if !self.shifts.is_empty() {
            let buffer = kernel.output.buffer;
            let terms = self
                .shifts
                .iter()
                .map(|&(subscript, stride)| index::times(b, subscript, stride));
            let offset = index::sum(b, terms.chain(memref::offset(b, buffer)));
            kernel.output.buffer = memref::view_from(b, buffer, offset, 1);
        }
        kernel
    }
}

pub(super) fn is_load(op: Op<'_>) -> bool {
    affine::is_load(op) || memref::is_load(op)
}

pub(super) fn is_store(op: Op<'_>) -> bool {
    affine::is_store(op) || memref::is_store(op)
}

/// Whether `op` is a nest, or a part of one.
pub(super) fn is_in_nest(op: Op<'_>) -> bool {
    iter::successors(Some(op), |op| op.parent()).any(|op| Mark::Nest.is_on(op))
}

/// In the order of the module.
pub(super) fn find<'c>(ir: Ir<'c>, ops: &[Op<'c>], nests: &Nests<'c>) -> Vec<Work<'c>> {
    // A nest that has a function to itself becomes a kernel at each call.
    let called: FxHashSet<_> = ops
        .iter()
        .filter_map(|&op| nests.loops(op).filter(|&loops| loops != op))
        .collect();
    let mut found = Vec::new();
    for &op in ops {
        let is_candidate = is_store(op) || memref::is_copy(op) || nests.loops(op).is_some();
        if !is_candidate
            || called.contains(&op)
            || op.parent().is_some_and(is_in_nest)
            || gpu::is_device_code(op)
        {
            continue;
        }
        let Some(loops) = nests.loops(op) else {
            found.extend(if is_store(op) {
                of_store(op)
            } else {
                of_copy(op)
            });
            continue;
        };
        let title = format!("nest of {}", read::describe(loops));
        match nests.kernel(op) {
            Some(kernel) => found.push(Work {
                op,
                kind: Kind::Nest,
                title,
                kernel,
                shifts: Vec::new(),
            }),
            None => ir.remark(op.location(), || {
                let reason = read::kernel_of_any_size(loops).err().unwrap_or_default();
                format!("{title}: stays on the host, since {reason}")
            }),
        }
    }
    found
}

/// The element that a load or a store outside any nest names: a constant offset, and what is added to that.
pub(super) fn element<'c>(op: Op<'c>) -> Option<(Access<'c>, Vec<(Value<'c>, i64)>)> {
    let first = usize::from(is_store(op));
    let buffer = op.operand(first);
    let strides = linear::strides_of(buffer.ty())?;
    let (mut start, mut shifts) = (0, Vec::new());
    if affine::is_load(op) || affine::is_store(op) {
        let (_, at) = affine::as_load(op).or_else(|| affine::as_store(op))?;
        for (subscript, stride) in at.results.iter().zip(strides) {
            start += subscript.constant() * stride;
            shifts.extend(
                subscript
                    .terms()
                    .map(|(dim, factor)| (at.dims[dim], factor * stride)),
            );
        }
    } else {
        for (subscript, stride) in op.operands().skip(first + 1).zip(strides) {
            match arith::as_index(subscript) {
                Some(constant) => start += constant * stride,
                None => shifts.push((subscript, stride)),
            }
        }
    }
    let at = Strides {
        start,
        steps: vec![0],
    };
    Some((
        Access {
            buffer,
            at,
            location: op.location(),
        },
        shifts,
    ))
}

fn of_store(op: Op<'_>) -> Option<Work<'_>> {
    let (output, shifts) = element(op)?;
    let kernel = Kernel {
        extents: vec![1],
        rank: 1,
        reduction: None,
        code: vec![Term::Outside(op.operand(0))],
        output,
    };
    Some(Work {
        op,
        kind: Kind::Store,
        title: "a single number".to_owned(),
        kernel,
        shifts,
    })
}

fn of_copy(op: Op<'_>) -> Option<Work<'_>> {
    let access = |index| {
        let buffer = op.operand(index);
        // One more axis keeps the list from being empty.
        let steps = [vec![0], linear::strides_of(buffer.ty())?].concat();
        Some(Access {
            buffer,
            at: Strides { start: 0, steps },
            location: op.location(),
        })
    };
    let extents = [vec![1], op.operand(0).ty().shape()?].concat();
    if extents.contains(&0) || memref::root(op.operand(0)) == memref::root(op.operand(1)) {
        return None;
    }
    let mut kernel = Kernel {
        rank: extents.len(),
        extents,
        reduction: None,
        code: vec![Term::Load(access(0)?)],
        output: access(1)?,
    };
    kernel.simplify_axes();
    let title = format!("copy of {} elements", kernel.outputs());
    Some(Work {
        op,
        kind: Kind::Copy,
        title,
        kernel,
        shifts: Vec::new(),
    })
}
