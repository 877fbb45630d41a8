//! Waiting for a number to change: by spinning at first, because waking a thread takes longer
//! than a small job does, and then asleep.

use core::ffi::{c_int, c_void};
use core::sync::atomic::Ordering::{Acquire, Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, AtomicU32};
use core::{hint, ptr};

use crate::sys;

const SPIN_NANOSECONDS: i64 = 100_000;
const SPINS_BETWEEN_CLOCK_READINGS: usize = 32;

/// Whether the pool has more threads than processors, so that spinning would hold up real work.
pub(super) static OVERSUBSCRIBED: AtomicBool = AtomicBool::new(false);

/// A number that threads can wait on.
pub(super) struct Signal {
    /// To wake a sleeper, change this with `SeqCst` and call [`Signal::wake`]. Then either the
    /// waker sees the sleeper, or the sleeper sees the change.
    pub(super) value: AtomicU32,
    sleepers: AtomicU32,
}

impl Signal {
    pub(super) const fn new() -> Self {
        Self {
            value: AtomicU32::new(0),
            sleepers: AtomicU32::new(0),
        }
    }

    pub(super) fn reset(&self) {
        self.value.store(0, Relaxed);
        self.sleepers.store(0, Relaxed);
    }

    /// Waits until the value is not `old`, and returns it.
    pub(super) fn wait_while(&self, old: u32) -> u32 {
        self.spin_while(old);
        loop {
            let value = self.value.load(Acquire);
            if value != old {
                return value;
            }
            self.sleepers.fetch_add(1, SeqCst);
            if self.value.load(SeqCst) == old {
                self.futex(sys::FUTEX_WAIT_PRIVATE, old);
            }
            self.sleepers.fetch_sub(1, Relaxed);
        }
    }

    fn spin_while(&self, old: u32) {
        let mut deadline = None;
        loop {
            for _ in 0..SPINS_BETWEEN_CLOCK_READINGS {
                if self.value.load(Relaxed) != old {
                    return;
                }
                hint::spin_loop();
            }
            let now = nanoseconds();
            if now > *deadline.get_or_insert(now + SPIN_NANOSECONDS) {
                return;
            }
            if OVERSUBSCRIBED.load(Relaxed) {
                sys::sched_yield();
            }
        }
    }

    /// Wakes up to `count` sleepers. With none asleep, this makes no system call.
    pub(super) fn wake(&self, count: usize) {
        if self.sleepers.load(SeqCst) != 0 {
            self.futex(sys::FUTEX_WAKE_PRIVATE, count as u32);
        }
    }

    fn futex(&self, operation: c_int, argument: u32) {
        let (word, no_timeout) = (self.value.as_ptr(), ptr::null::<c_void>());
        // SAFETY: waiting and waking only read the word, which outlives the call.
        unsafe { sys::syscall(sys::SYS_FUTEX, word, operation, argument, no_timeout) };
    }
}

fn nanoseconds() -> i64 {
    let mut time = [0; 2];
    sys::clock_gettime(sys::CLOCK_MONOTONIC, &mut time);
    time[0] * 1_000_000_000 + time[1]
}
