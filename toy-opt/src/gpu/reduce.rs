//! A kernel with a reduction. Several threads, its *lanes*, share each output.
//!
//! 1. Each lane combines every so-manyth element, so that their loads are coalesced.
//! 2. The lanes combine their totals in a tree, in the workgroup's memory.
//!
//! Workgroups cannot wait for each other. So a long reduction is cut into parts, and a second kernel combines those.
//! The order is fixed here, and so the result is the same in every run.

use super::{
    index::{self, Bounded},
    launch::{Grid, Launcher, Thread},
    limits::{ENOUGH_WORKGROUPS, THREADS, TRIPS},
    map, support,
};
use crate::vector::{
    combiner::Combiner,
    kernel::{Access, Kernel, Reduction, Strides, TOTAL, Term, loads},
};
use toy_emit::{arith, gpu, memref, scf};
use toy_mlir::{Builder, Value, types};

/// The elements that a lane has at least, before a reduction is cut to keep the device busy.
const FEWEST_TRIPS: usize = 16;
/// And at most. It has fewer if each takes a loop of its own.
const MOST_TRIPS: usize = 1024;
/// The threads that a device runs in step, and whose loads it joins.
const WARP: usize = 32;

/// How the threads of a workgroup share its outputs.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    /// A power of two.
    pub(super) count: usize,
    /// Whether the lanes of one output are neighbours. If not, neighbours have neighbouring outputs.
    pub(super) are_adjacent: bool,
}

impl Lanes {
    fn choose(kernel: &Kernel<'_>) -> Self {
        let (outputs, length) = (kernel.outputs(), kernel.iterations() / kernel.outputs());
        let step = |load: &Access<'_>, axis: usize| (load.step(axis) == 0, load.step(axis).abs());
        let largest = loads(kernel.inner_code()).max_by_key(|load| load.bytes(&kernel.extents));
        let are_adjacent = kernel.rank == 0
            || largest.is_none_or(|load| {
                step(load, kernel.extents.len() - 1) < step(load, kernel.rank - 1)
            });
        let count = if are_adjacent {
            length.next_power_of_two() / 2
        } else {
            (length / FEWEST_TRIPS)
                .next_power_of_two()
                .min(THREADS / outputs.next_power_of_two().min(WARP))
        };
        Self {
            count: count.clamp(1, THREADS),
            are_adjacent,
        }
    }

    /// The outputs of a workgroup.
    pub(super) fn outputs(self) -> usize {
        THREADS / self.count
    }

    /// Which of those a thread has, and which lane it is.
    pub(super) fn of<'c>(self, b: Builder<'c>, thread: &Thread<'c>) -> [Value<'c>; 2] {
        if self.count == THREADS {
            return [arith::index(b, 0), thread.number];
        }
        if self.are_adjacent {
            return index::split(b, thread.number, self.count);
        }
        let [lane, output] = index::split(b, thread.number, self.outputs());
        [output, lane]
    }

    /// Combines the totals of an output's lanes, half as many in each step. Every lane gets the result.
    pub(super) fn tree<'c>(
        self,
        b: Builder<'c>,
        thread: &Thread<'c>,
        combiner: Combiner<'c>,
        total: Value<'c>,
    ) -> Value<'c> {
        if self.count == 1 {
            return total;
        }
        let [output, lane] = self.of(b, thread);
        let (first, distance) = match self.are_adjacent {
            true => (index::times(b, output, self.count as i64), 1),
            false => (output, self.outputs()),
        };
        let memory = thread.share(b, THREADS, combiner.ty);
        memref::store(b, total, memory, &[thread.number]);
        gpu::barrier(b);
        for half in (0..self.count.ilog2()).rev().map(|level| 1 << level) {
            let is_in_first_half = arith::is_below(b, lane, arith::index(b, half));
            scf::if_then(b, is_in_first_half, |b| {
                let partner = index::plus(b, thread.number, half * distance);
                let pair = [thread.number, partner].map(|at| memref::load(b, memory, &[at]));
                memref::store(b, combiner.combine(b, &pair), memory, &[thread.number]);
            });
            gpu::barrier(b);
        }
        memref::load(b, memory, &[first])
    }
}

pub(super) fn write<'c>(
    launcher: &mut Launcher<'c>,
    b: Builder<'c>,
    kernel: &Kernel<'c>,
) -> String {
    let kernel = &map::in_output_order(kernel);
    let reduction = kernel.reduction.as_ref().expect("the kernel reduces");
    let (outputs, length) = (kernel.outputs(), kernel.iterations() / kernel.outputs());
    let lanes = Lanes::choose(kernel);
    let (tiles, all_trips) = (
        outputs.div_ceil(lanes.outputs()),
        length.div_ceil(lanes.count),
    );
    let wanted_parts = (ENOUGH_WORKGROUPS / tiles)
        .min(all_trips / FEWEST_TRIPS)
        .max(1);
    let most_trips = MOST_TRIPS.min(TRIPS / (1 + support::math_trips(kernel)));
    let trips = all_trips.div_ceil(wanted_parts).min(most_trips);
    let parts = all_trips.div_ceil(trips);
    let grid = Grid::of(tiles * parts);
    let halves = (parts > 1).then(|| cut(b, kernel, parts));

    let kernels = [Some(kernel), halves.as_ref().map(|(first, _)| first)];
    launcher.launch(
        b,
        "reduce",
        &Vec::from_iter(kernels.into_iter().flatten()),
        grid,
        |b, thread| {
            let [tile, part] = index::split(b, thread.workgroup, parts);
            let [output, lane] = lanes.of(b, thread);
            let output = Bounded::new(
                b,
                index::join(b, tile, lanes.outputs(), output),
                outputs,
                lanes.outputs(),
            );
            let mut position = index::subscripts(b, output.safe, &kernel.extents[..kernel.rank]);

            let combiner = reduction.combiner;
            let identity = arith::constant(b, combiner.identity(b), combiner.ty);
            let total = index::repeat(b, trips, &[identity], |b, trip, total| {
                let place = index::join(b, index::join(b, part, trips, trip), lanes.count, lane);
                let place = Bounded::new(b, place, length, trips * lanes.count);
                let within = index::subscripts(b, place.safe, &kernel.extents[kernel.rank..]);
                let element =
                    thread.evaluate(b, &reduction.code, &[&position[..], &within].concat(), None);
                vec![combiner.combine(b, &[total[0], place.choose(b, element, identity)])]
            });
            let total = lanes.tree(b, thread, combiner, total[0]);

            let is_first = (lanes.count > 1).then(|| arith::equal(b, lane, arith::index(b, 0)));
            index::guard(b, &[is_first, output.is_inside], |b| match &halves {
                Some((first, _)) => {
                    position.push(part);
                    thread.store(b, first, total, &position);
                }
                None => thread.finish(b, kernel, total, &position),
            });
        },
    );

    let method = match lanes.count {
        1 => format!("a reduction, with a thread for each output; {grid}"),
        count => format!("a reduction, in trees of {count}; {grid}"),
    };
    let Some((first, second)) = halves else {
        return method;
    };
    write(launcher, b, &second);
    memref::dealloc(b, first.output.buffer);
    format!("{method}; a second kernel combines {parts} parts")
}

/// A kernel that stores the total of each part in a new buffer, and one that finishes the work from there.
fn cut<'c>(b: Builder<'c>, kernel: &Kernel<'c>, parts: usize) -> (Kernel<'c>, Kernel<'c>) {
    let mut second = kernel.clone();
    second.select_axes(&Vec::from_iter(0..=kernel.rank));
    second.extents[kernel.rank] = parts;
    let Reduction { combiner, code, .. } = second.reduction.as_mut().expect("the kernel reduces");
    let steps = memref::strides(&second.extents)
        .into_iter()
        .map(|stride| stride as i64)
        .collect();
    let totals = Access {
        buffer: memref::alloc_of(b, types::memref(&[kernel.outputs() * parts], combiner.ty))
            .result(),
        at: Strides { start: 0, steps },
        location: kernel.output.location,
    };
    *code = vec![Term::Load(totals.clone())];
    let first = Kernel {
        extents: second.extents.clone(),
        rank: kernel.rank + 1,
        reduction: None,
        code: vec![TOTAL],
        output: totals,
    };
    (first, second)
}
