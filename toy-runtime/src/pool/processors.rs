//! The processors that the pool may use.

use core::ffi::c_int;

use crate::sys;

/// The calling thread, to `sched_getaffinity` and its partner.
const THIS_THREAD: c_int = 0;

/// A set of processors, as one bit for each of the 8,192 that Linux supports.
pub(super) struct Processors([u64; 128]);

impl Processors {
    /// Those of the process, which are its first thread's, as for `taskset`. The caller may be pinned
    /// to one of them; any others that it has count too.
    pub(super) fn of_process() -> Self {
        let (Self(first), Self(own)) = (Self::of(sys::getpid()), Self::of(THIS_THREAD));
        Self(core::array::from_fn(|word| first[word] | own[word]))
    }

    fn of(thread: c_int) -> Self {
        let mut mask = [0; _];
        // SAFETY: the size is the mask's. A failure leaves the mask empty.
        unsafe { sys::sched_getaffinity(thread, size_of_val(&mask), mask.as_mut_ptr()) };
        Self(mask)
    }

    /// How many there are; at least one.
    pub(super) fn count(&self) -> usize {
        let count: u32 = self.0.iter().map(|word| word.count_ones()).sum();
        count.max(1) as usize
    }

    /// Lets this thread run on all of them. If the system refuses, it keeps those of its creator.
    pub(super) fn adopt(&self) {
        // SAFETY: the size is the mask's.
        unsafe {
            sys::syscall(
                sys::SYS_SCHED_SETAFFINITY,
                THIS_THREAD,
                size_of_val(&self.0),
                self.0.as_ptr(),
            )
        };
    }
}
