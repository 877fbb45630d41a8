//! Buffers, as MLIR's descriptors give them.

use core::slice;

use super::print::Stream;

/// The start of a descriptor. A size for each axis follows it, and then a stride for each.
#[repr(C)]
pub(super) struct Ranked<T> {
    allocated: *mut T,
    aligned: *mut T,
    offset: i64,
}

/// A `memref<*xT>`.
#[repr(C)]
pub(super) struct Unranked<T> {
    rank: i64,
    descriptor: *const Ranked<T>,
}

/// A descriptor that has been read. Offsets and strides count elements.
pub(super) struct Memref<'a, T> {
    pub(super) data: *mut T,
    pub(super) offset: i64,
    pub(super) sizes: &'a [i64],
    pub(super) strides: &'a [i64],
}

impl<T> Memref<'_, T> {
    /// # Safety
    /// The descriptor is of this rank, and it and its buffer outlive the result.
    pub(super) unsafe fn new(rank: i64, descriptor: *const Ranked<T>) -> Self {
        let rank = rank as usize;
        // SAFETY: the caller's promise.
        let (start, axes) = unsafe {
            let axes = slice::from_raw_parts(descriptor.add(1).cast(), 2 * rank);
            (&*descriptor, axes)
        };
        let (sizes, strides) = axes.split_at(rank);
        Self {
            data: start.aligned,
            offset: start.offset,
            sizes,
            strides,
        }
    }

    /// # Safety
    /// The descriptor is valid, and it and its buffer outlive the result.
    pub(super) unsafe fn unranked(buffer: *const Unranked<T>) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Self::new((*buffer).rank, (*buffer).descriptor) }
    }

    /// The parts along the first axis. There are none if the rank is 0.
    pub(super) fn rows(&self) -> impl Iterator<Item = Self> {
        (0..self.sizes.first().copied().unwrap_or(0)).map(|row| Self {
            data: self.data,
            offset: self.offset + row * self.strides[0],
            sizes: &self.sizes[1..],
            strides: &self.strides[1..],
        })
    }

    /// The one element, if the rank is 0.
    pub(super) fn scalar(&self) -> Option<T> {
        // SAFETY: a buffer of rank 0 has an element, and `rows` stays within the sizes.
        let read = || unsafe { self.data.offset(self.offset as isize).read_unaligned() };
        self.sizes.is_empty().then(read)
    }

    pub(super) fn describe(&self, out: Stream) {
        describe(out, self.data.addr(), self.offset, self.sizes, self.strides);
    }
}

fn describe(out: Stream, address: usize, offset: i64, sizes: &[i64], strides: &[i64]) {
    let prefix = if address == 0 { "" } else { "0x" };
    let rank = sizes.len();
    out.format(format_args!(
        "base@ = {prefix}{address:x} rank = {rank} offset = {offset} sizes = {sizes:?} strides = {strides:?}"
    ));
}
