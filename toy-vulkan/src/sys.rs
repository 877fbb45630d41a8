//! The part of the C library that this crate uses.

use core::{
    cell::UnsafeCell,
    ffi::{CStr, c_char, c_int, c_void},
};

pub(crate) const RTLD_NOW: c_int = 2;

/// Room for a `pthread_mutex_t`, which starts as zeros.
type RawMutex = [u64; 8];

#[link(name = "c")]
unsafe extern "C" {
    pub(crate) fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    pub(crate) fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    pub(crate) safe fn dlerror() -> *const c_char;
    pub(crate) safe fn exit(status: c_int) -> !;
    fn getenv(name: *const c_char) -> *const c_char;
    static mut stdout: *mut c_void;
    static mut stderr: *mut c_void;
    fn fflush(stream: *mut c_void) -> c_int;
    fn fwrite(data: *const c_void, size: usize, count: usize, stream: *mut c_void) -> usize;
    fn pthread_mutex_lock(mutex: *mut RawMutex) -> c_int;
    fn pthread_mutex_unlock(mutex: *mut RawMutex) -> c_int;
}

/// Whether a variable of the environment is there, and is neither empty nor `0`.
pub(crate) fn is_switched_on(name: &CStr) -> bool {
    // SAFETY: the name is a C string, and so is the value if there is one.
    unsafe {
        let value = getenv(name.as_ptr());
        !value.is_null() && !matches!(CStr::from_ptr(value).to_bytes(), b"" | b"0")
    }
}

/// A failure stays in the stream, for the program to find.
pub(crate) fn flush_stdout() {
    // SAFETY: the stream is the C library's own.
    unsafe { fflush(stdout) };
}

pub(crate) fn write_stderr(text: &[u8]) {
    // SAFETY: the pointer and the length are a slice's, and the stream is the C library's own.
    unsafe { fwrite(text.as_ptr().cast(), 1, text.len(), stderr) };
}

pub(crate) struct Mutex<T>(UnsafeCell<RawMutex>, UnsafeCell<T>);

// SAFETY: only the thread that holds the lock reaches the value.
unsafe impl<T: Send> Sync for Mutex<T> {}

impl<T> Mutex<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self(UnsafeCell::new([0; 8]), UnsafeCell::new(value))
    }

    pub(crate) fn with<R>(&'static self, action: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: the mutex never moves, and the value is lent only while it is locked.
        unsafe {
            pthread_mutex_lock(self.0.get());
            let result = action(&mut *self.1.get());
            pthread_mutex_unlock(self.0.get());
            result
        }
    }
}

/// What `std` would otherwise bring.
#[cfg(standalone)]
mod standalone {
    use core::alloc::{GlobalAlloc, Layout};

    unsafe extern "C" {
        safe fn malloc(size: usize) -> *mut u8;
        fn free(address: *mut u8);
    }

    struct Malloc;

    #[global_allocator]
    static ALLOCATOR: Malloc = Malloc;

    // SAFETY: `malloc` aligns to 16 bytes, and any more is refused.
    unsafe impl GlobalAlloc for Malloc {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            if layout.align() <= 16 {
                malloc(layout.size())
            } else {
                core::ptr::null_mut()
            }
        }

        unsafe fn dealloc(&self, address: *mut u8, _: Layout) {
            // SAFETY: the address is one of `malloc`'s.
            unsafe { free(address) }
        }
    }

    /// `alloc` comes compiled for unwinding, which never happens here.
    #[unsafe(no_mangle)]
    extern "C" fn rust_eh_personality() {}

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        super::write_stderr(b"error: internal error in Toy's run-time support\n");
        super::exit(1)
    }
}
