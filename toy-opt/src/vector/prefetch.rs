//! Asking for the elements of large tensors before they are needed.
//!
//! The processor does that too, but some start again at each page, and are too timid to keep the memory busy.

use super::{
    Machine, gather,
    kernel::{Access, Kernel, element_bytes, loads},
    lanes::Lanes,
    machine::LINE_BYTES,
    range::{Range, each_point},
};
use toy_emit::{arith, memref, scf};
use toy_mlir::Builder;

/// Memory delivers about so many bytes to a core in the time that it takes to answer.
const AHEAD_BYTES: usize = 2048;
/// With more streams than this, enough requests are under way without help.
const MOST_STREAMS: usize = 6;

/// The places to fetch, each some way ahead of an access that runs through more than the cache holds.
pub(super) struct Streams<'c>(Vec<Access<'c>>);

impl<'c> Streams<'c> {
    /// For a loop along `axis`, which is inside one along the axis before it.
    pub(super) fn along(machine: Machine, kernel: &Kernel<'c>, axis: usize) -> Self {
        let length = kernel.extents[axis];
        let mut streams = Self::of(machine, kernel, axis);
        streams.0.retain(|access| {
            let goes_on = axis > 0
                && (length..length + length / 8 + 3).contains(&(access.step(axis - 1) as usize));
            goes_on || length * access.element_bytes() >= 4 * AHEAD_BYTES
        });
        for access in &mut streams.0 {
            access.at.start += (AHEAD_BYTES / access.element_bytes()) as i64;
        }
        streams
    }

    /// For a loop along `axis` that takes `height` rows along `down` at a time: the next such rows.
    pub(super) fn below(
        machine: Machine,
        kernel: &Kernel<'c>,
        axis: usize,
        down: usize,
        height: usize,
    ) -> Self {
        let mut streams = Self::of(machine, kernel, axis);
        for access in &mut streams.0 {
            access.at.start += height as i64 * access.step(down);
        }
        streams
    }

    fn of(machine: Machine, kernel: &Kernel<'c>, axis: usize) -> Self {
        let output = kernel.reduction.is_none().then_some(&kernel.output);
        let mut streams: Vec<Access<'c>> = Vec::new();
        for access in loads(kernel.inner_code()).chain(output) {
            if access.step(axis) != 1 || access.bytes(&kernel.extents) <= machine.second_level {
                continue;
            }
            // Of neighbours, as in a stencil, the foremost fetches for all.
            let is_beside = |other: &&mut Access<'c>| {
                other.buffer == access.buffer && other.at.steps == access.at.steps
            };
            match streams.iter_mut().find(is_beside) {
                Some(other) => other.at.start = other.at.start.max(access.at.start),
                None => streams.push(access.clone()),
            }
        }
        if streams.len() > MOST_STREAMS || !machine.prefetches_streams() {
            streams.clear();
        }
        Self(streams)
    }

    /// Asks for as many cache lines of each stream as the run has.
    pub(super) fn prefetch(&self, b: Builder<'c>, run: &Lanes<'c>) {
        for access in &self.0 {
            let mut line = access.clone();
            for lane in (0..run.count).step_by(LINE_BYTES / access.element_bytes()) {
                line.at.start = access.at.start + lane as i64;
                run.prefetch(b, &line);
            }
        }
    }
}

/// Asks for all the rows of large tables that a reduction is about to gather, for the outputs along `axis` from `at`.
/// No processor foresees those, and the reduction itself would wait for a few of their lines at a time.
pub(super) fn gathered_rows<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
    ranges: &[Range<'c>],
    at: &Lanes<'c>,
    axis: usize,
) {
    let (code, reduced) = (
        kernel.inner_code(),
        Vec::from_iter(kernel.rank..ranges.len()),
    );
    let columns = ranges[axis];
    let all = reduced.iter().fold(columns.longest, |all, &axis| {
        all.saturating_mul(ranges[axis].longest)
    });
    for (table, subscripts) in gather::of_rows(code, axis) {
        let bytes = element_bytes(table.buffer);
        let fits = |elements: usize| elements.saturating_mul(bytes) <= machine.second_level / 2;
        if fits(memref::element_count(table.buffer)) || !fits(all) {
            continue;
        }
        each_point(
            b,
            ranges,
            &reduced,
            &at.at(axis, columns.start),
            &|b, at| {
                let first = table.offsets(b, &at.of_first_lane(b, code, subscripts))(0);
                // A row need not start on a line.
                let line = LINE_BYTES / bytes;
                let end = arith::addi(b, first, arith::index(b, columns.longest + line - 1));
                scf::for_loop(b, [first, end], line, |b, offset| {
                    memref::prefetch(b, table.buffer, offset)
                });
            },
        );
    }
}
