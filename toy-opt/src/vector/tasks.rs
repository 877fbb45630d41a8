//! Dividing a kernel into tasks for the thread pool.

use super::{
    machine::{MOST_TASKS, Machine, TASK_CYCLES},
    range::Range,
};
use toy_emit::{Mark, arith, memref, scf};
use toy_mlir::{Builder, Type, Value};

/// How many tasks to divide so much work into. A power of two divides evenly among most machines'
/// cores.
pub(super) fn count(machine: Machine, cycles: f64) -> usize {
    if !machine.threads {
        return 1;
    }
    1 << ((cycles / TASK_CYCLES) as usize)
        .clamp(1, MOST_TASKS)
        .ilog2()
}

/// A way in which an axis may be cut.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) axis: usize,
    /// Each part's length is a multiple of this.
    pub(super) step: usize,
    /// A shorter part than this would be slow.
    pub(super) least: usize,
}

impl Cut {
    pub(super) fn anywhere(axis: usize) -> Self {
        Self {
            axis,
            step: 1,
            least: 1,
        }
    }
}

/// A division of a kernel's axes into parts. Each task gets one part of each axis.
pub(super) struct Division {
    extents: Vec<usize>,
    /// Each axis that is cut, and the length of its parts.
    cuts: Vec<(usize, usize)>,
}

/// One task's share of a kernel.
pub(super) struct Task<'c> {
    pub(super) ranges: Vec<Range<'c>>,
    /// Which task this is, if there are several.
    pub(super) number: Option<Value<'c>>,
}

impl Division {
    /// Cuts the axes in the given order, until there are about `wanted` tasks.
    pub(super) fn new(
        extents: &[usize],
        mut wanted: usize,
        cuts: impl IntoIterator<Item = Cut>,
    ) -> Self {
        let mut division = Self {
            extents: extents.to_vec(),
            cuts: Vec::new(),
        };
        for Cut { axis, step, least } in cuts {
            let possible = extents[axis] / least;
            // A short axis cut into single elements divides better than one cut in uneven parts.
            let parts = if least == 1 && possible < 2 * wanted {
                possible
            } else {
                wanted.min(1 << possible.max(1).ilog2())
            };
            let length = extents[axis].div_ceil(parts).next_multiple_of(step);
            if wanted > 1 && length < extents[axis] {
                division.cuts.push((axis, length));
                wanted = (wanted / extents[axis].div_ceil(length)).next_power_of_two();
            }
        }
        division
    }

    /// Cuts each of the given axes into parts of the given length.
    pub(super) fn with_lengths(
        extents: &[usize],
        cuts: impl Iterator<Item = (usize, usize)>,
    ) -> Self {
        Self {
            extents: extents.to_vec(),
            cuts: cuts
                .filter(|&(axis, length)| length < extents[axis])
                .collect(),
        }
    }

    pub(super) fn tasks(&self) -> usize {
        self.cuts
            .iter()
            .map(|&(axis, length)| self.extents[axis].div_ceil(length))
            .product()
    }

    pub(super) fn run<'c>(&self, b: Builder<'c>, body: impl FnOnce(Builder<'c>, &Task<'c>)) {
        let whole = |b| {
            self.extents
                .iter()
                .map(|&extent| Range::whole(b, extent))
                .collect::<Vec<_>>()
        };
        if self.cuts.is_empty() {
            return body(
                b,
                &Task {
                    ranges: whole(b),
                    number: None,
                },
            );
        }
        let parallel = scf::parallel(b, self.tasks(), |b, number| {
            let (mut ranges, mut rest) = (whole(b), number);
            for &(axis, length) in self.cuts.iter().rev() {
                let parts = arith::index(b, self.extents[axis].div_ceil(length));
                let start = arith::muli(b, arith::remui(b, rest, parts), arith::index(b, length));
                ranges[axis] = ranges[axis].block(b, start, length);
                rest = arith::divui(b, rest, parts);
            }
            body(
                b,
                &Task {
                    ranges,
                    number: Some(number),
                },
            );
        });
        Mark::Threads.set(b, parallel);
    }
}

impl<'c> Task<'c> {
    /// Runs `body` with a buffer that is this task's alone.
    pub(super) fn with_scratch(&self, b: Builder<'c>, ty: Type<'c>, body: impl FnOnce(Value<'c>)) {
        if self.number.is_none() {
            return with_buffer(b, ty, body);
        }
        // The caller runs tasks too, and its stack may be small. `malloc` gives a thread the memory
        // that it has just freed, so that is still in its cache for the next task.
        let buffer = memref::align(b, memref::alloc_of(b, ty));
        body(buffer);
        memref::dealloc(b, buffer);
    }
}

/// Runs `body` with a new buffer, for which `toy-plan-buffers` will find a place.
pub(super) fn with_buffer<'c>(b: Builder<'c>, ty: Type<'c>, body: impl FnOnce(Value<'c>)) {
    let buffer = memref::alloc_of(b, ty).result();
    body(buffer);
    memref::dealloc(b, buffer);
}
