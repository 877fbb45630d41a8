//! What the helpers need of the C library, beyond [`crate::sys`].

use core::ffi::{c_int, c_void};

use crate::{entry, sys};

pub(super) const CLOCK_REALTIME: c_int = 0;

/// Room for a `pthread_mutex_t` or a `pthread_cond_t`. All zeros is a fresh one.
pub(super) type Opaque = [u64; 8];

#[link(name = "c")]
unsafe extern "C" {
    pub(super) safe fn malloc(size: usize) -> *mut c_void;
    pub(super) safe fn aligned_alloc(alignment: usize, size: usize) -> *mut c_void;
    pub(super) fn free(memory: *mut c_void);

    pub(super) safe fn pthread_self() -> usize;
    pub(super) fn pthread_mutex_lock(mutex: *mut Opaque) -> c_int;
    pub(super) fn pthread_mutex_unlock(mutex: *mut Opaque) -> c_int;
    pub(super) fn pthread_cond_wait(condition: *mut Opaque, mutex: *mut Opaque) -> c_int;
    pub(super) fn pthread_cond_signal(condition: *mut Opaque) -> c_int;
    pub(super) fn pthread_cond_broadcast(condition: *mut Opaque) -> c_int;

    static __dso_handle: u8;
    fn __cxa_atexit(
        handler: extern "C" fn(*mut c_void),
        argument: *mut c_void,
        library: *const u8,
    ) -> c_int;
}

/// Calls `handler` when the process ends, or when the library that holds this code is unloaded.
pub(super) fn call_at_exit(handler: extern "C" fn(*mut c_void)) {
    // SAFETY: the handle names the library that holds `handler`.
    unsafe { __cxa_atexit(handler, core::ptr::null_mut(), &raw const __dso_handle) };
}

/// Moves a value to the heap, with `extra` bytes after it. `free` releases both.
pub(super) fn boxed<T>(value: T, extra: usize) -> *mut T {
    let size = size_of::<T>().saturating_add(extra);
    let memory = aligned_alloc(align_of::<T>().max(16), size).cast::<T>();
    if memory.is_null() {
        fail(b"error[E0045]: out of memory\n");
    }
    // SAFETY: the memory is fresh, aligned and large enough.
    unsafe { memory.write(value) };
    memory
}

/// Ends the program, with the error coming after all that it has printed.
#[cold]
pub(super) fn fail(line: &[u8]) -> ! {
    sys::flush_stdout();
    entry::report(&[line]);
    sys::exit(1)
}
