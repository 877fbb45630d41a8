//! Keeps `fork` and the end of Python from coming at a bad moment for another thread.
//!
//! - A child would inherit the locks of a compilation, and `exit` would destroy LLVM's tables under one.
//! - Python before 3.14 ends a daemon thread by unwinding its stack, when that next asks for the lock. Through Rust's
//!   frames that aborts the process. PyO3 guards its own asking, but not that of the Python code which it calls.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

/// How long the end of Python waits for other threads.
const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(1);

static COMPILATIONS: AtomicUsize = AtomicUsize::new(0);
static CALLBACKS: AtomicUsize = AtomicUsize::new(0);
/// The thread that is ending Python.
static ENDING: OnceLock<ThreadId> = OnceLock::new();

/// One of a count, for as long as it lives.
struct Counted(&'static AtomicUsize);

impl Counted {
    /// Once Python is ending, this ends any other thread as `sys.exit` would.
    fn new(count: &'static AtomicUsize) -> PyResult<Self> {
        if ENDING.get().is_some_and(|&id| id != thread::current().id()) {
            return Err(PySystemExit::new_err(()));
        }
        count.fetch_add(1, SeqCst);
        Ok(Self(count))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        // After a fork, the count has started again.
        _ = self
            .0
            .fetch_update(SeqCst, SeqCst, |count| count.checked_sub(1));
    }
}

/// Runs the compiler, while other threads go on.
pub(crate) fn compile<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let counted = Counted::new(&COMPILATIONS)?;
    Ok(py.detach(move || {
        let _counted = counted;
        work()
    }))
}

/// Runs Python code that may release the lock.
pub(crate) fn call_back<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let _counted = Counted::new(&CALLBACKS)?;
    work()
}

/// This keeps the lock, so no further compilation starts.
#[pyfunction]
pub(crate) fn before_fork() {
    while COMPILATIONS.load(SeqCst) > 0 {
        thread::sleep(PAUSE);
    }
}

#[pyfunction]
pub(crate) fn after_fork() {
    CALLBACKS.store(0, SeqCst);
}

#[pyfunction]
pub(crate) fn before_exit(py: Python<'_>) {
    ENDING.get_or_init(|| thread::current().id());
    let start = Instant::now();
    py.detach(|| {
        while COMPILATIONS.load(SeqCst) + CALLBACKS.load(SeqCst) > 0 && start.elapsed() < PATIENCE {
            thread::sleep(PAUSE);
        }
    });
}
