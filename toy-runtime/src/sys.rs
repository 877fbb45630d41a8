//! The part of the C library that this crate uses, as glibc has it on x86-64 and AArch64.
//!
//! It is declared here because the build script compiles this crate without Cargo, and so
//! without dependencies.

use core::ffi::{c_char, c_int, c_long, c_uint, c_void};

pub(crate) const ENOENT: c_int = 2;
pub(crate) const EINTR: c_int = 4;
pub(crate) const EEXIST: c_int = 17;
pub(crate) const EISDIR: c_int = 21;
pub(crate) const ENAMETOOLONG: c_int = 36;
pub(crate) const ELOOP: c_int = 40;

pub(crate) const O_RDONLY: c_int = 0;
pub(crate) const O_WRONLY: c_int = 1;
pub(crate) const O_CREAT: c_int = 0o100;
pub(crate) const O_EXCL: c_int = 0o200;
pub(crate) const O_TRUNC: c_int = 0o1000;
pub(crate) const O_NONBLOCK: c_int = 0o4000;
pub(crate) const O_CLOEXEC: c_int = 0o2000000;
pub(crate) const O_TMPFILE: c_int = if cfg!(target_arch = "x86_64") {
    0o20200000
} else {
    0o20040000
};
pub(crate) const AT_FDCWD: c_int = -100;
pub(crate) const AT_SYMLINK_FOLLOW: c_int = 0x400;
pub(crate) const AT_EMPTY_PATH: c_int = 0x1000;
pub(crate) const STATX_BASIC_STATS: c_uint = 0x7ff;
pub(crate) const PATH_MAX: usize = 4096;

pub(crate) const CLOCK_MONOTONIC: c_int = 1;

// No library may export a name that this crate imports. So these go through `syscall`, and take none.
const IS_X86: bool = cfg!(target_arch = "x86_64");
pub(crate) const SYS_FUTEX: c_long = if IS_X86 { 202 } else { 98 };
pub(crate) const SYS_LINKAT: c_long = if IS_X86 { 265 } else { 37 };
pub(crate) const SYS_MADVISE: c_long = if IS_X86 { 28 } else { 233 };
pub(crate) const SYS_MMAP: c_long = if IS_X86 { 9 } else { 222 };
pub(crate) const SYS_MUNMAP: c_long = if IS_X86 { 11 } else { 215 };
pub(crate) const SYS_SCHED_SETAFFINITY: c_long = if IS_X86 { 203 } else { 122 };

pub(crate) const FUTEX_WAIT_PRIVATE: c_int = 128;
pub(crate) const FUTEX_WAKE_PRIVATE: c_int = 129;

const SIG_BLOCK: c_int = 0;
const SIG_UNBLOCK: c_int = 1;
const SIG_SETMASK: c_int = 2;
const SIGXFSZ: u32 = 25;
/// What a thread's own instructions raise: SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV and SIGSYS.
const FAULTS: [u32; 6] = [4, 5, 7, 8, 11, 31];

/// `sigset_t`: bit `n - 1` stands for signal `n`.
type SignalSet = [u64; 16];
/// Room for a `pthread_attr_t`.
pub(crate) type ThreadAttributes = [u64; 8];

/// `struct statx`, which unlike `struct stat` is the same on every processor.
#[repr(C)]
#[derive(Default)]
pub(crate) struct Statx {
    before_owner: [u32; 5],
    pub(crate) user: u32,
    pub(crate) group: u32,
    pub(crate) mode: u16,
    pub(crate) inode: u64,
    pub(crate) size: u64,
    before_device: [u64; 11],
    pub(crate) device: [u32; 2],
    after_device: [u64; 14],
}

const _: () = assert!(size_of::<Statx>() == 256);

#[link(name = "c")]
unsafe extern "C" {
    static mut stdout: *mut c_void;
    static mut stderr: *mut c_void;
    fn fwrite(data: *const c_void, size: usize, count: usize, stream: *mut c_void) -> usize;
    fn fflush(stream: *mut c_void) -> c_int;
    pub(crate) fn snprintf(out: *mut c_char, size: usize, format: *const c_char, ...) -> c_int;

    safe fn __errno_location() -> *mut c_int;
    pub(crate) safe fn strerror(errno: c_int) -> *const c_char;
    pub(crate) safe fn exit(status: c_int) -> !;
    pub(crate) safe fn getpid() -> c_int;
    pub(crate) fn getenv(name: *const c_char) -> *mut c_char;
    pub(crate) safe fn malloc(size: usize) -> *mut c_void;
    pub(crate) fn free(address: *mut c_void);

    pub(crate) fn open(path: *const c_char, flags: c_int, ...) -> c_int;
    pub(crate) fn close(file: c_int) -> c_int;
    pub(crate) fn read(file: c_int, data: *mut c_void, size: usize) -> isize;
    pub(crate) fn write(file: c_int, data: *const c_void, size: usize) -> isize;
    pub(crate) safe fn fchmod(file: c_int, mode: c_uint) -> c_int;
    pub(crate) safe fn fchown(file: c_int, user: c_uint, group: c_uint) -> c_int;
    pub(crate) fn readlink(path: *const c_char, out: *mut c_char, size: usize) -> isize;
    pub(crate) fn rename(from: *const c_char, to: *const c_char) -> c_int;
    pub(crate) fn unlink(path: *const c_char) -> c_int;
    pub(crate) fn statx(
        folder: c_int,
        path: *const c_char,
        flags: c_int,
        mask: c_uint,
        out: &mut Statx,
    ) -> c_int;

    pub(crate) fn syscall(number: c_long, ...) -> c_long;
    pub(crate) safe fn clock_gettime(clock: c_int, seconds_and_nanos: &mut [i64; 2]) -> c_int;
    pub(crate) safe fn sched_yield() -> c_int;
    pub(crate) fn sched_getaffinity(thread: c_int, size: usize, mask: *mut u64) -> c_int;
    safe fn pthread_sigmask(how: c_int, set: &SignalSet, old: Option<&mut SignalSet>) -> c_int;
    pub(crate) fn pthread_attr_init(attributes: *mut ThreadAttributes) -> c_int;
    pub(crate) fn pthread_attr_destroy(attributes: *mut ThreadAttributes) -> c_int;
    pub(crate) fn pthread_attr_setstacksize(
        attributes: *mut ThreadAttributes,
        size: usize,
    ) -> c_int;
    pub(crate) fn pthread_create(
        thread: *mut usize,
        attributes: *const ThreadAttributes,
        start: extern "C" fn(*mut c_void) -> *mut c_void,
        argument: *mut c_void,
    ) -> c_int;
    pub(crate) fn pthread_join(thread: usize, result: *mut *mut c_void) -> c_int;
    static __dso_handle: u8;
    fn __register_atfork(
        prepare: Option<extern "C" fn()>,
        parent: Option<extern "C" fn()>,
        child: Option<extern "C" fn()>,
        library: *const u8,
    ) -> c_int;
}

/// The error of this thread's last failed call.
pub(crate) fn errno() -> c_int {
    // SAFETY: the C library gives each thread a valid `errno`.
    unsafe { *__errno_location() }
}

/// Makes the child of every `fork` call `handler`, and says whether that worked.
///
/// This is what `pthread_atfork` does. That function is only in glibc's static part, where `lli`
/// would not find it.
pub(crate) fn call_after_fork(handler: extern "C" fn()) -> bool {
    // SAFETY: the handle names the library that holds `handler`, so `dlclose` unregisters it.
    unsafe { __register_atfork(None, None, Some(handler), &raw const __dso_handle) == 0 }
}

/// The same, with a function for before every `fork`, and one for after it in both processes.
pub(crate) fn call_around_fork(before: extern "C" fn(), after: extern "C" fn()) -> bool {
    let library = &raw const __dso_handle;
    // SAFETY: as above.
    unsafe { __register_atfork(Some(before), Some(after), Some(after), library) == 0 }
}

/// A number that no other running thread has.
pub(crate) fn thread() -> usize {
    __errno_location().addr()
}

/// Writes to C's `stdout`, and says whether that worked.
pub(crate) fn write_stdout(bytes: &[u8]) -> bool {
    // SAFETY: the pointer and length are a slice's, and the stream is the C library's own.
    unsafe { fwrite(bytes.as_ptr().cast(), 1, bytes.len(), stdout) == bytes.len() }
}

/// Writes to C's `stderr`.
pub(crate) fn write_stderr(bytes: &[u8]) {
    // SAFETY: the pointer and length are a slice's, and the stream is the C library's own.
    unsafe { fwrite(bytes.as_ptr().cast(), 1, bytes.len(), stderr) };
}

/// Flushes C's `stdout`. A failure stays in the stream for `ferror` to find.
pub(crate) fn flush_stdout() {
    // SAFETY: the stream is the C library's own.
    unsafe { fflush(stdout) };
}

fn signal_set(signals: impl IntoIterator<Item = u32>) -> SignalSet {
    let mut set = [0; 16];
    for signal in signals {
        set[0] |= 1 << (signal - 1);
    }
    set
}

/// Lets this thread's faults reach their handlers. A fault that is blocked ends the process.
pub(crate) fn unblock_faults() {
    pthread_sigmask(SIG_UNBLOCK, &signal_set(FAULTS), None);
}

/// Signals that this thread has blocked until the value is dropped. Any that came are delivered then.
#[must_use]
pub(crate) struct BlockedSignals {
    before: SignalSet,
}

impl BlockedSignals {
    /// Blocks every signal that can be blocked.
    pub(crate) fn all() -> Self {
        Self::block(&signal_set(1..=64))
    }

    /// Blocks the signal that a write beyond `ulimit -f` raises, so that the write fails instead.
    pub(crate) fn file_size_limit() -> Self {
        Self::block(&signal_set([SIGXFSZ]))
    }

    fn block(signals: &SignalSet) -> Self {
        let mut before = [0; 16];
        pthread_sigmask(SIG_BLOCK, signals, Some(&mut before));
        Self { before }
    }
}

impl Drop for BlockedSignals {
    fn drop(&mut self) {
        pthread_sigmask(SIG_SETMASK, &self.before, None);
    }
}
