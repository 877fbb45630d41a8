//! Copying a small operand so that it is contiguous along the axis of the vectors.
//!
//! In the distances `sum((points[i, k] - centres[j, k]) ** 2, k)`, a vector along `j` would be put together
//! from single elements, for each `i` again. From a transposed copy of `centres` it is one load.

use super::{
    Machine, Outcome,
    kernel::{Access, Kernel, Strides, Term, loads},
    lanes::shuffles,
    map,
};
use toy_emit::memref;
use toy_mlir::{Builder, TypeExt, types};

/// Each element of a copy is read at least so many times.
const LEAST_READS: usize = 8;
/// A kernel with fewer iterations saves less than an allocation takes.
const LEAST_ITERATIONS: usize = 1024;

/// Whether [`along`] would copy this operand.
pub(super) fn is_worthwhile(
    machine: Machine,
    kernel: &Kernel<'_>,
    load: &Access<'_>,
    axis: usize,
) -> bool {
    let bytes = load.bytes(&kernel.extents);
    shuffles(machine, load.step(axis)) > 1
        && bytes <= machine.second_level / 2
        && kernel.iterations() >= LEAST_ITERATIONS.max(LEAST_READS * bytes / load.element_bytes())
}

/// Copies the operands that are worth it, and calls `write` with a kernel that reads the copies.
pub(super) fn along<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
    axis: usize,
    write: impl FnOnce(&Kernel<'c>) -> Outcome,
) -> Outcome {
    let mut copies: Vec<(&Access<'c>, Access<'c>)> = Vec::new();
    let is_same = |x: &Access<'c>, y: &Access<'c>| x.buffer == y.buffer && x.at == y.at;
    for load in loads(kernel.inner_code()) {
        if is_worthwhile(machine, kernel, load, axis)
            && !copies.iter().any(|(other, _)| is_same(load, other))
        {
            copies.push((load, copy(b, machine, &kernel.extents, load, axis)));
        }
    }
    if copies.is_empty() {
        return write(kernel);
    }
    let mut packed = kernel.clone();
    let code = match &mut packed.reduction {
        Some(reduction) => &mut reduction.code,
        None => &mut packed.code,
    };
    for term in code {
        if let Term::Load(load) = term
            && let Some((_, copy)) = copies.iter().find(|(other, _)| is_same(load, other))
        {
            *load = copy.clone();
        }
    }
    let mut outcome = write(&packed);
    outcome.method += ", with an operand packed";
    for (_, copy) in copies {
        memref::dealloc(b, copy.buffer);
    }
    outcome
}

/// Fills a new buffer, in which `inner` is the last axis.
fn copy<'c>(
    b: Builder<'c>,
    machine: Machine,
    extents: &[usize],
    load: &Access<'c>,
    inner: usize,
) -> Access<'c> {
    let mut axes: Vec<_> = (0..extents.len())
        .filter(|&axis| axis != inner && load.step(axis) != 0)
        .collect();
    let (mut steps, mut size) = (
        vec![0; extents.len()],
        extents[inner].next_multiple_of(machine.lanes),
    );
    steps[inner] = 1;
    for &axis in axes.iter().rev() {
        steps[axis] = size as i64;
        size *= extents[axis];
    }
    axes.push(inner);
    let ty = types::memref(&[size], load.buffer.ty().element());
    let packed = Access {
        buffer: memref::align(b, memref::alloc_of(b, ty)),
        at: Strides { start: 0, steps },
        location: load.location,
    };
    let mut copying = Kernel {
        extents: extents.to_vec(),
        rank: extents.len(),
        reduction: None,
        code: vec![Term::Load(load.clone())],
        output: packed.clone(),
    };
    copying.select_axes(&axes);
    map::write(
        b,
        Machine {
            threads: false,
            ..machine
        },
        &copying,
    );
    packed
}
