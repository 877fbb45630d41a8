//! Memory for large temporaries, which is kept when they are freed.
//!
//! `malloc` gives a large block back to the system at once, so the next call of a function would fault
//! in each page again, which can take longer than the work. Code from Toy sees two C functions, which
//! are used like `malloc` and `free`, but only with each other:
//!
//! ```c
//! void *toy_rt_allocate(size_t size);
//! void toy_rt_free(void *address);
//! ```
//!
//! `cache.rs` decides what is kept. This file shares it among threads, and sees to `fork` and `dlclose`.

mod cache;
mod pages;

use core::cell::UnsafeCell;
use core::ffi::{CStr, c_void};
use core::ptr;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicU8};

use crate::sys;
use cache::Cache;

/// The function that gives memory for a temporary, or null if there is none.
pub const ALLOCATE: &str = "toy_rt_allocate";

/// The function that takes such memory back.
pub const FREE: &str = "toy_rt_free";

/// A position-independent object for the host, whose only global symbols are those two.
#[cfg(not(standalone))]
pub const OBJECT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/toy_memory.o"));

/// The name of each function, and its address in this process.
pub fn symbols() -> [(&'static str, usize); 2] {
    [
        (ALLOCATE, toy_rt_allocate as *const () as usize),
        (FREE, toy_rt_free as *const () as usize),
    ]
}

struct Shared {
    is_locked: AtomicBool,
    cache: UnsafeCell<Cache>,
}

// SAFETY: only the thread that has set `is_locked` touches the cache.
unsafe impl Sync for Shared {}

static SHARED: Shared = Shared {
    is_locked: AtomicBool::new(false),
    cache: UnsafeCell::new(Cache::new()),
};

// Unless the state is `ON`, every request goes to the C library.
static STATE: AtomicU8 = AtomicU8::new(UNTRIED);
const UNTRIED: u8 = 0;
const OFF: u8 = 1;
const ON: u8 = 2;

/// See [`ALLOCATE`].
#[cfg_attr(standalone, unsafe(no_mangle))]
pub extern "C" fn toy_rt_allocate(size: usize) -> *mut c_void {
    if is_on()
        && let Some(address) = with_cache(|cache| cache.allocate(size, sys::thread()))
    {
        return ptr::with_exposed_provenance_mut(address);
    }
    sys::malloc(size)
}

/// See [`FREE`].
///
/// # Safety
/// `address` is from [`toy_rt_allocate`], and is not used again.
#[cfg_attr(standalone, unsafe(no_mangle))]
pub unsafe extern "C" fn toy_rt_free(address: *mut c_void) {
    if STATE.load(Acquire) != ON || !with_cache(|cache| cache.free(address.addr())) {
        // SAFETY: what is not the cache's has come from `malloc`.
        unsafe { sys::free(address) };
    }
}

fn is_on() -> bool {
    let is_first = STATE.load(Relaxed) == UNTRIED
        && STATE
            .compare_exchange(UNTRIED, OFF, Relaxed, Relaxed)
            .is_ok();
    // A child would otherwise inherit a lock that none of its threads can give back.
    if is_first && is_wanted() && sys::call_around_fork(lock, unlock) {
        STATE.store(ON, Release);
    }
    STATE.load(Acquire) == ON
}

/// `TOY_KEEP_MEMORY=0` is for a checker such as valgrind, which knows only the bounds of `malloc`'s blocks.
fn is_wanted() -> bool {
    // SAFETY: the name is a C string, and so is what `getenv` finds.
    unsafe {
        let value = sys::getenv(c"TOY_KEEP_MEMORY".as_ptr());
        value.is_null() || CStr::from_ptr(value) != c"0"
    }
}

fn with_cache<T>(change: impl FnOnce(&mut Cache) -> T) -> T {
    lock();
    // SAFETY: this thread has the lock.
    let result = change(unsafe { &mut *SHARED.cache.get() });
    unlock();
    result
}

fn try_lock() -> bool {
    !SHARED.is_locked.swap(true, Acquire)
}

extern "C" fn lock() {
    while !try_lock() {
        sys::sched_yield();
    }
}

extern "C" fn unlock() {
    SHARED.is_locked.store(false, Release);
}

/// Runs at `exit` and at `dlclose`.
extern "C" fn stop() {
    // If the lock is taken, the process is exiting in the middle of a call, and that frees everything.
    if try_lock() {
        // SAFETY: this thread has the lock.
        unsafe { &mut *SHARED.cache.get() }.release_idle();
        unlock();
    }
}

#[used]
#[unsafe(link_section = ".fini_array")]
static DESTRUCTOR: extern "C" fn() = stop;
