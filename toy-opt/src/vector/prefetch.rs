//! Asking for the elements of large tensors before they are needed.
//!
//! The processor does that too, but it starts again at each page, and is too timid to keep the memory busy.

use super::{
    Machine,
    kernel::{Access, Kernel, loads},
    lanes::Lanes,
    machine::LINE_BYTES,
};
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
        if streams.len() > MOST_STREAMS {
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
