//! Starting and joining the workers. Only the thread that has claimed the pool calls these.

use core::ffi::{CStr, c_void};
use core::num::{IntErrorKind, NonZeroUsize};
use core::ptr::{self, NonNull};
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicUsize};

use super::processors::Processors;
use super::{MAX_THREADS, quota, wait};
use crate::sys;

/// As much as a main thread usually has. Pages that are never touched cost nothing.
const STACK_SIZE: usize = 8 << 20;

static STARTED: AtomicBool = AtomicBool::new(false);
static WORKERS: AtomicUsize = AtomicUsize::new(0);
static HANDLES: [AtomicUsize; MAX_THREADS] = [const { AtomicUsize::new(0) }; MAX_THREADS];

/// Starts the workers if that has not been tried yet, and returns how many there are.
pub(super) fn start() -> usize {
    if !STARTED.load(Relaxed) {
        start_workers();
    }
    WORKERS.load(Relaxed)
}

/// Kept apart, so that later calls do not pay for its large frame.
#[cold]
#[inline(never)]
fn start_workers() {
    let (processors, requested) = (Processors::of_process(), requested_threads());
    if processors.count() == 1 && requested.is_none() {
        // The program may have pinned itself only for a while, so the next call looks again.
        return;
    }
    STARTED.store(true, Relaxed);
    let usable = usable(&processors);
    let threads = requested.unwrap_or(usable).min(MAX_THREADS);
    wait::OVERSUBSCRIBED.store(threads > usable, Relaxed);

    // A thread inherits its creator's mask, and signals belong to the program's own threads.
    let _blocked = sys::BlockedSignals::all();
    // If the system refuses a thread, the pool is that much smaller.
    let workers = (1..threads).take_while(|&number| spawn(number)).count();
    WORKERS.store(workers, Relaxed);
}

/// Waits for every worker to end.
pub(super) fn join() {
    for handle in &HANDLES[1..=WORKERS.swap(0, Relaxed)] {
        // SAFETY: the handle is from `pthread_create` in this process, and is joined only once.
        unsafe { sys::pthread_join(handle.load(Relaxed), ptr::null_mut()) };
    }
}

/// Forgets workers that do not exist in this process, so that the next call starts new ones.
pub(super) fn forget() {
    STARTED.store(false, Relaxed);
    WORKERS.store(0, Relaxed);
}

fn spawn(number: usize) -> bool {
    extern "C" fn worker(number: *mut c_void) -> *mut c_void {
        // The program may handle faults, say to map its memory on demand.
        sys::unblock_faults();
        Processors::of_process().adopt();
        super::serve(number.addr());
        ptr::null_mut()
    }

    let argument = ptr::without_provenance_mut(number);
    spawn_thread(&HANDLES[number], worker, argument)
}

/// Starts a thread with a full-sized stack, and says whether that worked.
pub(crate) fn spawn_thread(
    handle: &AtomicUsize,
    start: extern "C" fn(*mut c_void) -> *mut c_void,
    argument: *mut c_void,
) -> bool {
    let mut attributes = sys::ThreadAttributes::default();
    // SAFETY: the attributes are initialised before use, and no other thread uses the handle.
    unsafe {
        if sys::pthread_attr_init(&mut attributes) != 0 {
            return false;
        }
        let started = sys::pthread_attr_setstacksize(&mut attributes, STACK_SIZE) == 0
            && sys::pthread_create(handle.as_ptr(), &attributes, start, argument) == 0;
        sys::pthread_attr_destroy(&mut attributes);
        started
    }
}

/// How many threads a pool that started now would have.
pub(crate) fn size() -> usize {
    let threads = requested_threads().unwrap_or_else(|| usable(&Processors::of_process()));
    threads.min(MAX_THREADS)
}

fn usable(processors: &Processors) -> usize {
    processors
        .count()
        .min(quota::processors().unwrap_or(usize::MAX))
}

/// The value of `TOY_NUM_THREADS`, if that is a positive whole number.
fn requested_threads() -> Option<usize> {
    // SAFETY: the name is a C string.
    let value = NonNull::new(unsafe { sys::getenv(c"TOY_NUM_THREADS".as_ptr()) })?;
    // SAFETY: what `getenv` finds is a C string.
    let value = unsafe { CStr::from_ptr(value.as_ptr()) };
    match value.to_str().ok()?.trim_ascii().parse::<NonZeroUsize>() {
        Ok(threads) => Some(threads.get()),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(MAX_THREADS),
    }
}
