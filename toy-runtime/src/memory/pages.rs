//! Whole pages from the system, and back.

use crate::sys;

/// Every address and size here is a multiple of this, which is a multiple of any page size on the target.
pub(super) const PAGE: usize = if cfg!(target_arch = "x86_64") {
    4 << 10
} else {
    64 << 10
};

/// From this size on, a mapping is sure to hold a whole huge page. One fault then does for 2 MiB, and so does one
/// entry of the TLB.
const LEAST_FOR_HUGE_PAGES: usize = 4 << 20;

const READ_AND_WRITE: usize = 0x1 | 0x2;
const PRIVATE_AND_ANONYMOUS: usize = 0x2 | 0x20;
const MADV_HUGEPAGE: usize = 14;

/// The address of so many fresh bytes.
pub(super) fn map(size: usize) -> Option<usize> {
    let (anywhere, no_file, no_offset) = (0usize, -1isize, 0usize);
    // SAFETY: a new mapping at an address of the system's choice disturbs nothing.
    let start = unsafe {
        sys::syscall(
            sys::SYS_MMAP,
            anywhere,
            size,
            READ_AND_WRITE,
            PRIVATE_AND_ANONYMOUS,
            no_file,
            no_offset,
        )
    };
    if start == -1 {
        return None;
    }
    if size >= LEAST_FOR_HUGE_PAGES {
        // SAFETY: this is only advice, which a system without huge pages refuses.
        unsafe { sys::syscall(sys::SYS_MADVISE, start, size, MADV_HUGEPAGE) };
    }
    Some(start as usize)
}

/// # Safety
/// All of these bytes are from [`map`], and are not used again.
pub(super) unsafe fn unmap(start: usize, size: usize) {
    // SAFETY: the caller's promise.
    unsafe { sys::syscall(sys::SYS_MUNMAP, start, size) };
}
