//! A pool of threads that lasts from the first parallel loop until the program or library ends.
//!
//! A call goes like this:
//!
//! 1. The caller claims the pool. If another caller has it, the tasks simply run in turn.
//! 2. It describes the job, opens the gate, and announces a new round.
//! 3. It runs tasks. So does each worker that gets through the gate, in the caller's floating-point
//!    mode.
//! 4. When no task is left, it closes the gate and waits for the workers inside to leave.
//!
//! A worker that wakes late finds the gate closed, so it never delays the caller.

mod float_mode;
mod job;
mod processors;
mod quota;
mod threads;
mod wait;

pub(crate) use threads::{size, spawn_thread};

use core::ffi::c_void;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};

use job::Job;
pub(crate) use job::Task;
use wait::Signal;

use crate::sys;

/// The most threads that take part in a job, the caller included.
const MAX_THREADS: usize = 256;

/// Keeps a value on cache lines of its own, so that writing it does not slow its neighbours.
#[repr(align(128))]
struct Padded<T>(T);

/// Whether a caller has claimed the pool.
static BUSY: Padded<AtomicBool> = Padded(AtomicBool::new(false));
/// Changes whenever there is something new for the workers.
static ROUND: Padded<Signal> = Padded(Signal::new());
/// The number of workers inside the job, plus [`OPEN`] while more may enter.
static GATE: Padded<Signal> = Padded(Signal::new());
static STOPPING: AtomicBool = AtomicBool::new(false);
static JOB: Job = Job::new();

const OPEN: u32 = 1 << 31;

/// Calls `task(context, i)` once for each `i` in `0..count`.
pub(crate) fn run(task: Task, context: *mut c_void, count: usize) {
    if count > 1 && claim() {
        let workers = if watch_for_forks() {
            threads::start()
        } else {
            0
        };
        if workers > 0 {
            share(task, context, count, count.min(workers + 1));
            return BUSY.0.store(false, Release);
        }
        BUSY.0.store(false, Release);
    }
    (0..count).for_each(|index| task(context, index as i64));
}

fn claim() -> bool {
    !BUSY.0.swap(true, Acquire)
}

fn share(task: Task, context: *mut c_void, count: usize, threads: usize) {
    // SAFETY: this thread has claimed the pool, and the gate is closed with nobody inside.
    unsafe { JOB.describe(task, context, count, threads) };
    GATE.0.value.store(OPEN, Release);
    ROUND.0.value.fetch_add(1, SeqCst);
    ROUND.0.wake(threads - 1);

    // SAFETY: only this thread could describe another job.
    unsafe { JOB.lead() };

    let mut inside = GATE.0.value.fetch_and(!OPEN, SeqCst) & !OPEN;
    while inside != 0 {
        inside = GATE.0.wait_while(inside);
    }
    JOB.exceptions().record();
}

/// The life of the worker with this number, which counts from 1.
fn serve(number: usize) {
    // Look at the gate before the first wait: the job that started this thread may be open.
    let mut round = ROUND.0.value.load(Acquire);
    while !STOPPING.load(Relaxed) {
        let enter = |gate| (gate & OPEN != 0).then_some(gate + 1);
        if GATE.0.value.fetch_update(Acquire, Relaxed, enter).is_ok() {
            // SAFETY: the job stays as it is until every worker has left.
            unsafe { JOB.help(number) };
            if GATE.0.value.fetch_sub(1, SeqCst) == 1 {
                GATE.0.wake(1);
            }
        }
        round = ROUND.0.wait_while(round);
    }
}

/// Arranges for [`reset`] to run after a `fork`, and says whether it will.
fn watch_for_forks() -> bool {
    static WATCHING: AtomicBool = AtomicBool::new(false);
    if !WATCHING.load(Relaxed) {
        WATCHING.store(sys::call_after_fork(reset), Relaxed);
    }
    WATCHING.load(Relaxed)
}

/// Runs in the child of a `fork`, which has none of the parent's other threads.
extern "C" fn reset() {
    threads::forget();
    ROUND.0.reset();
    GATE.0.reset();
    BUSY.0.store(STOPPING.load(Relaxed), Release);
}

/// Runs at `exit` and at `dlclose`, where a worker would otherwise outlive its own code.
extern "C" fn stop() {
    // If a job is running, the process is exiting in the middle of it, and that ends the workers.
    // The claim is never given back, so any later call runs on its own thread.
    if claim() {
        STOPPING.store(true, Relaxed);
        ROUND.0.value.fetch_add(1, SeqCst);
        ROUND.0.wake(MAX_THREADS);
        threads::join();
    }
}

#[used]
#[unsafe(link_section = ".fini_array")]
static DESTRUCTOR: extern "C" fn() = stop;
