//! A call that is under way, and how it is cut short.
//!
//! Generated code runs in a [`Frame`]: one for the call, and one for each task of a parallel loop, on whichever
//! thread. Once the call is stopped, each frame escapes at its next hook, by `longjmp`. That skips only generated code,
//! which has nothing to undo but its memory, and the frame has a list of that.

use super::{Host, Stop};
use std::{
    cell::{Cell, RefCell},
    ffi::c_void,
    ptr,
    sync::OnceLock,
    time::Duration,
};

/// The adaptor, or a task.
pub(super) type Body = unsafe extern "C" fn(*mut c_void, i64);
/// What takes back a block of memory.
pub(super) type Free = unsafe extern "C" fn(*mut c_void);

/// How often the host is asked whether to go on. Python must take its lock to answer, which can take 5 ms.
const ASKING_PERIOD: Duration = Duration::from_millis(100);
/// In the middle of a `print`, the host gets its text once there are this many bytes.
const MOST_PENDING: usize = 64 << 10;

unsafe extern "C" {
    static stdout: *mut libc::FILE;

    fn toyGuard(body: Body, context: *mut c_void, index: i64, place: *mut *mut c_void);
    fn toyEscape(place: *mut c_void) -> !;
}

thread_local! {
    static FRAME: Cell<*const Frame<'static>> = const { Cell::new(ptr::null()) };
}

/// What only the calling thread may use.
struct Caller<'a> {
    host: &'a dyn Host,
    /// What has been printed, and the host has not had.
    pending: RefCell<Vec<u8>>,
    /// When the host is next asked. A short call never reads the clock.
    due: Cell<Option<Duration>>,
}

pub(super) struct Frame<'a> {
    /// The first reason to stop, which all of the call's frames share.
    stop: &'a OnceLock<Stop>,
    caller: Option<&'a Caller<'a>>,
    place: Cell<*mut c_void>,
    blocks: RefCell<Vec<(*mut c_void, Free)>>,
}

/// # Safety
/// `body` is generated code that is linked to the hooks, and `context` is what it expects.
pub(super) unsafe fn run(body: Body, context: *mut c_void, host: &dyn Host) -> Result<(), Stop> {
    let stop = OnceLock::new();
    let caller = Caller {
        host,
        pending: RefCell::default(),
        due: Cell::default(),
    };
    // SAFETY: the caller's promise; and C's own `stdout` holds what any `extern` function has printed.
    unsafe {
        Frame::new(&stop, Some(&caller)).enter(body, context, 0);
        libc::fflush(stdout);
    }
    stop.into_inner().map_or(Ok(()), Err)
}

impl<'a> Frame<'a> {
    fn new(stop: &'a OnceLock<Stop>, caller: Option<&'a Caller<'a>>) -> Self {
        Self {
            stop,
            caller,
            place: Cell::default(),
            blocks: RefCell::default(),
        }
    }

    /// This thread's innermost frame.
    ///
    /// # Safety
    /// Generated code has called the function that calls this, and the result does not outlive that function.
    pub(super) unsafe fn current() -> &'a Self {
        // SAFETY: such code runs only within `enter`.
        unsafe { &*FRAME.get().cast() }
    }

    /// # Safety
    /// As for [`run`].
    unsafe fn enter(&self, body: Body, context: *mut c_void, index: i64) {
        let outer = FRAME.replace(ptr::from_ref(self).cast());
        // SAFETY: the caller's promise.
        unsafe { toyGuard(body, context, index, self.place.as_ptr()) };
        FRAME.set(outer);
        for (address, free) in self.blocks.take() {
            // SAFETY: the code that would have freed it has been left for good.
            unsafe { free(address) };
        }
    }

    /// Runs the tasks of a parallel loop, each in a frame of its own. Once one stops, the rest are skipped.
    ///
    /// # Safety
    /// As for [`run`].
    pub(super) unsafe fn run_tasks(&self, body: Body, context: *mut c_void, count: i64) {
        struct Job<'a>(&'a OnceLock<Stop>, Body, *mut c_void);

        extern "C" fn task(job: *mut c_void, index: i64) {
            // SAFETY: this is the job below. A thread of the pool has no frame, and the thread that waits has its own.
            unsafe {
                let &Job(stop, body, context) = &*job.cast::<Job>();
                let caller = FRAME
                    .get()
                    .cast::<Frame>()
                    .as_ref()
                    .and_then(|outer| outer.caller);
                let frame = Frame::new(stop, caller);
                if frame.goes_on() {
                    frame.enter(body, context, index);
                }
            }
        }
        let mut job = Job(self.stop, body, context);
        toy_runtime::toy_rt_parallel(task, (&raw mut job).cast(), count);
    }

    pub(super) fn remember(&self, address: *mut c_void, free: Free) -> *mut c_void {
        if !address.is_null() {
            self.blocks.borrow_mut().push((address, free));
        }
        address
    }

    pub(super) fn forget(&self, address: *mut c_void) {
        let mut blocks = self.blocks.borrow_mut();
        if let Some(index) = blocks.iter().rposition(|block| block.0 == address) {
            blocks.swap_remove(index);
        }
    }

    pub(super) fn fail(&self, line: &[u8]) {
        let line = String::from_utf8_lossy(line).trim_end().to_owned();
        _ = self.stop.set(Stop::Failure(line));
    }

    /// Returns whether to go on. Only the calling thread prints.
    pub(super) fn write(&self, text: &[u8]) -> bool {
        if let Some(caller) = self.caller {
            caller.pending.borrow_mut().extend(text);
            if caller.pending.borrow().len() >= MOST_PENDING {
                self.flush();
            }
        }
        self.goes_on()
    }

    pub(super) fn flush(&self) {
        let Some(caller) = self.caller else {
            return;
        };
        let text = caller.pending.take();
        if self.stop.get().is_none() && !caller.host.write(&String::from_utf8_lossy(&text)) {
            _ = self.stop.set(Stop::ByHost);
        }
    }

    /// Asks the host, if that is due.
    fn goes_on(&self) -> bool {
        if let (None, Some(caller)) = (self.stop.get(), self.caller) {
            let now = coarse_time();
            let due = caller.due.get();
            if due.is_some_and(|due| now >= due) && !caller.host.goes_on() {
                _ = self.stop.set(Stop::ByHost);
            }
            if due.is_none_or(|due| now >= due) {
                caller.due.set(Some(now + ASKING_PERIOD));
            }
        }
        self.stop.get().is_none()
    }

    /// Leaves the generated code if the call is stopped.
    ///
    /// # Safety
    /// This is the current frame, and no function between here and that code has anything to drop.
    pub(super) unsafe fn poll(&self) {
        if !self.goes_on() {
            // SAFETY: the caller's promise.
            unsafe { toyEscape(self.place.get()) }
        }
    }
}

/// Right to a few milliseconds, and several times cheaper than `Instant::now`.
fn coarse_time() -> Duration {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: this writes one `timespec`.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC_COARSE, &raw mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
