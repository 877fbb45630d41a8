//! Shared libraries, and the symbols of this process, for code in the JIT.

#![allow(unsafe_code)]

use crate::ffi::c_string;
use std::{
    ffi::{CStr, OsString, c_int, c_void},
    mem,
    path::{Path, PathBuf},
    ptr,
    sync::atomic::{AtomicUsize, Ordering},
};

unsafe extern "C" {
    fn at_quick_exit(handler: extern "C" fn()) -> c_int;
}

/// The functions that the C library has in a static archive, where `dlsym` cannot see them. `atexit` is
/// another, which `entry.rs` defines.
pub(crate) fn unshared_functions() -> [(&'static str, usize); 2] {
    [
        ("at_quick_exit", at_quick_exit as *const () as usize),
        ("pthread_atfork", libc::pthread_atfork as *const () as usize),
    ]
}

/// A spelling of a path that this process has not used before, such as `.//./a.so`. The loader knows a library by its
/// spelling first, and only then by its file.
pub(crate) fn new_spelling(path: &Path) -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(1);
    let digits = format!("{:b}", COUNT.fetch_add(1, Ordering::Relaxed));
    let mut spelling = OsString::from(if path.is_absolute() { "/" } else { "" });
    spelling.push(digits.replace('0', "./").replace('1', ".//"));
    spelling.push(path);
    spelling.into()
}

/// A shared library, which stays loaded for the life of the process.
pub(crate) struct Library(*mut c_void);

// SAFETY: the loader's handles belong to the process, and its functions take a lock.
unsafe impl Send for Library {}
// SAFETY: likewise.
unsafe impl Sync for Library {}

impl Library {
    /// The libraries that this process has loaded.
    pub(crate) const PROCESS: Self = Self(libc::RTLD_DEFAULT);

    /// # Safety
    /// The library's constructors run, and may do anything.
    pub(crate) unsafe fn open(path: &[u8], scope: c_int) -> Result<Self, String> {
        // SAFETY: the path outlives the call, and the caller answers for the library.
        unsafe {
            let handle = libc::dlopen(c_string(path).as_ptr(), libc::RTLD_NOW | scope);
            if handle.is_null() {
                Err(CStr::from_ptr(libc::dlerror())
                    .to_string_lossy()
                    .into_owned())
            } else {
                Ok(Self(handle))
            }
        }
    }

    /// libm, and through it libc.
    pub(crate) fn of_c() -> Option<Self> {
        // SAFETY: it is the system's own, and this process uses it already.
        unsafe { Self::open(b"libm.so.6", libc::RTLD_GLOBAL) }.ok()
    }

    /// Lets LLVM's JIT see the libraries that its code generator calls. In a host, only toyc itself may have them.
    pub(crate) fn share_helpers() {
        Self::of_c();
        // SAFETY: it is the system's own, and this process uses it already.
        _ = unsafe { Self::open(b"libgcc_s.so.1", libc::RTLD_GLOBAL) };
    }

    /// A symbol of this library, or of one that it depends on.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        // SAFETY: the handle is open, and the name outlives the call.
        let address = unsafe { libc::dlsym(self.0, c_string(name).as_ptr()) };
        (!address.is_null()).then_some(address as usize)
    }

    /// A symbol of this library itself.
    pub(crate) fn find_own(&self, name: &str) -> Option<usize> {
        const LINK_MAP: c_int = 2;
        let address = self.find(name)?;
        let mut this: *mut c_void = ptr::null_mut();
        let mut owner: *mut c_void = ptr::null_mut();
        // SAFETY: the handle is open, and each call writes one pointer, or a `Dl_info`, where it is told.
        unsafe {
            libc::dlinfo(self.0, libc::RTLD_DI_LINKMAP, (&raw mut this).cast());
            libc::dladdr1(
                address as *const c_void,
                &mut mem::zeroed(),
                &raw mut owner,
                LINK_MAP,
            );
        }
        (this == owner).then_some(address)
    }
}
