//! A heap on which the compiler starts sooner. A small program takes few instructions to compile, and much of its
//! time goes on the first touch of each page.

#![allow(unsafe_code)]

use std::{hint::black_box, mem};

const HUGE_PAGE_BYTES: usize = 2 << 20;
/// A small program takes no more of the heap than this.
const HEAP_BYTES: usize = 2 * HUGE_PAGE_BYTES;

/// Has the next few megabytes of the heap come in two huge pages, and not in a thousand small ones.
pub fn prepare_heap() {
    let block = |bytes| black_box(Vec::<u8>::with_capacity(bytes));
    // Once glibc has freed a block that it mapped on its own, it takes smaller ones from the heap, and keeps them there.
    drop(block(2 * HEAP_BYTES));
    let mut room = block(HUGE_PAGE_BYTES + HEAP_BYTES);
    let unaligned = room.as_ptr().addr().wrapping_neg() % HUGE_PAGE_BYTES;
    // SAFETY: the range is within the block, and this advice changes no contents.
    unsafe {
        let start = room.as_mut_ptr().add(unaligned);
        libc::madvise(start.cast(), HEAP_BYTES, libc::MADV_HUGEPAGE);
    }
    drop(room);
    mem::forget(block(unaligned));
}
