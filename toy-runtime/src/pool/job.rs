//! How the tasks of one call are divided among threads.
//!
//! Each thread starts on a contiguous share of its own, so that in a series of calls it meets the
//! data that is already in its cache. Then it helps with the other shares.

use core::cell::UnsafeCell;
use core::ffi::c_void;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicU32, AtomicUsize};

use super::float_mode::{Exceptions, FloatMode};
use super::{MAX_THREADS, Padded};

/// A function of a context and a task's number.
pub(crate) type Task = extern "C" fn(*mut c_void, i64);

#[derive(Clone, Copy)]
struct Description {
    task: Task,
    context: *mut c_void,
    count: usize,
    shares: usize,
    mode: FloatMode,
}

impl Description {
    /// The first task of a share, which is also the end of the share before it.
    fn start_of(&self, share: usize) -> usize {
        self.count / self.shares * share + share.min(self.count % self.shares)
    }
}

pub(super) struct Job {
    description: UnsafeCell<Option<Description>>,
    /// The next task of each share.
    next: [Padded<AtomicUsize>; MAX_THREADS],
    /// The [`Exceptions`] of the caller and the workers.
    exceptions: AtomicU32,
}

// SAFETY: the contracts of `describe`, `lead` and `help` keep writes and reads of the cell apart.
unsafe impl Sync for Job {}

impl Job {
    pub(super) const fn new() -> Self {
        Self {
            description: UnsafeCell::new(None),
            next: [const { Padded(AtomicUsize::new(0)) }; MAX_THREADS],
            exceptions: AtomicU32::new(0),
        }
    }

    /// Sets up `count` tasks in `shares` shares.
    ///
    /// # Safety
    /// No other thread is in `describe`, `lead` or `help`.
    pub(super) unsafe fn describe(
        &self,
        task: Task,
        context: *mut c_void,
        count: usize,
        shares: usize,
    ) {
        let job = Description {
            task,
            context,
            count,
            shares,
            mode: FloatMode::current(),
        };
        self.exceptions.store(Exceptions::current().0, Relaxed);
        for (share, next) in self.next[..shares].iter().enumerate() {
            next.0.store(job.start_of(share), Relaxed);
        }
        // SAFETY: the caller's promise.
        unsafe { *self.description.get() = Some(job) };
    }

    /// Runs tasks, as the thread that has described them.
    ///
    /// # Safety
    /// No other thread is in `describe`.
    pub(super) unsafe fn lead(&self) {
        // SAFETY: the caller's promise.
        if let Some(job) = unsafe { *self.description.get() } {
            self.work(job, 0);
        }
    }

    /// Runs tasks, as the worker with this number.
    ///
    /// # Safety
    /// No other thread is in `describe`.
    pub(super) unsafe fn help(&self, worker: usize) {
        // SAFETY: the caller's promise.
        if let Some(job) = unsafe { *self.description.get() } {
            job.mode.adopt();
            self.work(job, worker);
            // There is seldom a new one, and a write would take the cache line from the others.
            let Exceptions(met) = Exceptions::current();
            if met & !self.exceptions.load(Relaxed) != 0 {
                self.exceptions.fetch_or(met, Relaxed);
            }
        }
    }

    /// The floating-point exceptions that the workers have met, once all have left.
    pub(super) fn exceptions(&self) -> Exceptions {
        Exceptions(self.exceptions.load(Relaxed))
    }

    /// Runs tasks until all have been taken.
    fn work(&self, job: Description, thread: usize) {
        for share in (thread..thread + job.shares).map(|share| share % job.shares) {
            let end = job.start_of(share + 1);
            let take = |next| (next < end).then_some(next + 1);
            while let Ok(index) = self.next[share].0.fetch_update(Relaxed, Relaxed, take) {
                (job.task)(job.context, index as i64);
            }
        }
    }
}
