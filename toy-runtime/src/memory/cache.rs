//! The pages that are in use or idle, as a list of ranges in the order of their addresses.
//!
//! A request is met by the first of these that works:
//!
//! 1. An idle range of its own size: if possible one that this thread has had, and may have in its cache.
//! 2. The start of the smallest idle range that is large enough, once neighbours have been joined.
//! 3. New pages. If more is then in use than ever before, the idle ranges are given back first, so that they
//!    add nothing to the peak. If not, they were only of the wrong sizes, and may stay within a margin. So a
//!    function that is called again and again soon needs no new pages.

use super::pages::{self, PAGE};

/// With more ranges than this, a request is left to `malloc`.
const MOST_RANGES: usize = 1024;

/// The margin is this fraction of the most bytes that have been in use at once, or else the least margin.
const MARGIN_DIVISOR: usize = 8;
/// In bytes. `malloc` may keep as much at the top of its heap.
const LEAST_MARGIN: usize = 64 << 20;

/// A load waits for an earlier store whose address is the same modulo 4 KiB, and such addresses compete for
/// one set of a cache. So the ranges in use start their contents at different offsets, which are so many bytes apart.
const STAGGER: usize = 9 * 64;
const STAGGERED_OFFSETS: usize = 7;

#[derive(Clone, Copy)]
struct Range {
    start: usize,
    size: usize,
    is_idle: bool,
    /// The thread that last asked for it.
    thread: usize,
}

impl Range {
    fn end(self) -> usize {
        self.start + self.size
    }
}

pub(super) struct Cache {
    ranges: [Range; MOST_RANGES],
    count: usize,
    /// The most bytes that have been in use at once.
    peak: usize,
}

impl Cache {
    pub(super) const fn new() -> Self {
        let unused = Range {
            start: 0,
            size: 0,
            is_idle: false,
            thread: 0,
        };
        Self {
            ranges: [unused; MOST_RANGES],
            count: 0,
            peak: 0,
        }
    }

    /// The address of so many bytes.
    pub(super) fn allocate(&mut self, size: usize, thread: usize) -> Option<usize> {
        let size = size
            .checked_add(STAGGER * (STAGGERED_OFFSETS - 1))?
            .checked_next_multiple_of(PAGE)?;
        let index = self
            .find_equal(size, thread)
            .or_else(|| self.split_larger(size))
            .or_else(|| self.grow(size))?;
        let busy = self.ranges().filter(|range| !range.is_idle).count();
        self.ranges[index].is_idle = false;
        self.ranges[index].thread = thread;
        self.peak = self.peak.max(self.bytes(false));
        Some(self.ranges[index].start + STAGGER * (busy % STAGGERED_OFFSETS))
    }

    /// Makes the range with this address idle. Says whether there is one.
    pub(super) fn free(&mut self, address: usize) -> bool {
        let index = self.ranges[..self.count].partition_point(|range| range.end() <= address);
        let is_found = index < self.count && self.ranges[index].start <= address;
        if is_found {
            self.ranges[index].is_idle = true;
        }
        is_found
    }

    /// Gives all idle pages back to the system.
    pub(super) fn release_idle(&mut self) {
        let mut kept = 0;
        for index in 0..self.count {
            let range = self.ranges[index];
            if range.is_idle {
                // SAFETY: nothing uses an idle range, and it leaves the list.
                unsafe { pages::unmap(range.start, range.size) };
            } else {
                self.ranges[kept] = range;
                kept += 1;
            }
        }
        self.count = kept;
    }

    fn ranges(&self) -> impl Iterator<Item = &Range> {
        self.ranges[..self.count].iter()
    }

    /// The size of all the ranges that are idle, or of all that are not.
    fn bytes(&self, is_idle: bool) -> usize {
        let ranges = self.ranges().filter(|range| range.is_idle == is_idle);
        ranges.map(|range| range.size).sum()
    }

    fn find_equal(&self, size: usize, thread: usize) -> Option<usize> {
        let fits = |range: &Range| range.is_idle && range.size == size;
        self.ranges()
            .position(|range| fits(range) && range.thread == thread)
            .or_else(|| self.ranges().position(fits))
    }

    fn split_larger(&mut self, size: usize) -> Option<usize> {
        self.join_idle();
        let (index, &range) = self
            .ranges()
            .enumerate()
            .filter(|(_, range)| range.is_idle && range.size >= size)
            .min_by_key(|(_, range)| range.size)?;
        if range.size > size && self.count < MOST_RANGES {
            self.ranges[index].size = size;
            self.insert(Range {
                start: range.start + size,
                size: range.size - size,
                ..range
            });
        }
        Some(index)
    }

    fn join_idle(&mut self) {
        let mut kept = 0;
        for index in 0..self.count {
            let range = self.ranges[index];
            if let Some(before) = self.ranges[..kept].last_mut()
                && before.is_idle
                && range.is_idle
                && before.end() == range.start
            {
                before.size += range.size;
            } else {
                self.ranges[kept] = range;
                kept += 1;
            }
        }
        self.count = kept;
    }

    fn grow(&mut self, size: usize) -> Option<usize> {
        let busy = self.bytes(false).saturating_add(size);
        let margin = (self.peak / MARGIN_DIVISOR).max(LEAST_MARGIN);
        let is_full = self.count == MOST_RANGES;
        if is_full || busy > self.peak || busy + self.bytes(true) > self.peak + margin {
            self.release_idle();
        }
        if self.count == MOST_RANGES {
            return None;
        }
        let start = pages::map(size).or_else(|| {
            self.release_idle();
            pages::map(size)
        })?;
        Some(self.insert(Range {
            start,
            size,
            is_idle: true,
            thread: 0,
        }))
    }

    /// Returns the range's index. There must be room.
    fn insert(&mut self, new: Range) -> usize {
        let index = self.ranges[..self.count].partition_point(|range| range.start < new.start);
        self.ranges.copy_within(index..self.count, index + 1);
        self.ranges[index] = new;
        self.count += 1;
        index
    }
}
