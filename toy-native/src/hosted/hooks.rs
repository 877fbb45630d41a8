//! What a hosted function calls in place of the C library and the run-time support.
//!
//! # Safety
//! Only generated code calls these, with the arguments that the usual function takes. Each polls last, if at all, when it
//! has nothing left to drop.

#![expect(
    clippy::undocumented_unsafe_blocks,
    reason = "all have the one reason above"
)]

use super::call::{Body, Frame};
use crate::{jit::REPORT, names};
use std::{
    ffi::{CStr, c_char, c_int, c_void},
    slice,
};
use toy_runtime::memory;

unsafe extern "C" {
    fn toyHostPrintf(format: *const c_char, ...) -> c_int;
    fn toyHostDprintf(file: c_int, format: *const c_char, ...) -> c_int;
}

/// The name that each stands in for, and its address. LLVM may turn `printf` into `puts` or `putchar`, and `malloc`
/// into `calloc`.
pub(super) fn all() -> [(&'static str, usize); 16] {
    let hooks = [
        ("printf", toyHostPrintf as *const ()),
        ("puts", puts as _),
        ("putchar", putchar as _),
        ("ferror", ferror as _),
        (toy_runtime::PRINT, print as _),
        (toy_runtime::LOAD, load as _),
        (toy_runtime::SAVE, save as _),
        (REPORT, toyHostDprintf as _),
        ("exit", exit as _),
        (names::POLL, poll as _),
        (toy_runtime::PARALLEL, parallel as _),
        ("malloc", malloc as _),
        ("calloc", calloc as _),
        ("free", free as _),
        (memory::ALLOCATE, allocate_temporary as _),
        (memory::FREE, free_temporary as _),
    ];
    hooks.map(|(name, hook)| (name, hook as usize))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyHostWrite(text: *const u8, length: usize) {
    unsafe { Frame::current().write(slice::from_raw_parts(text, length)) };
}

unsafe extern "C" fn puts(text: *const c_char) -> c_int {
    unsafe {
        Frame::current().write(CStr::from_ptr(text).to_bytes());
        putchar(b'\n'.into())
    }
}

unsafe extern "C" fn putchar(byte: c_int) -> c_int {
    unsafe { Frame::current().write(&[byte as u8]) };
    byte
}

/// Each `print` ends with this.
unsafe extern "C" fn ferror(_: *mut c_void) -> c_int {
    unsafe {
        Frame::current().flush();
        poll();
    }
    0
}

unsafe extern "C" fn print(data: *const f64, shape: *const i64, rank: i64) {
    unsafe { toy_runtime::print_to(data, shape, rank, &|text| Frame::current().write(text)) }
}

unsafe extern "C" fn load(path: *const c_char, data: *mut f64, shape: *const i64, rank: i64) {
    unsafe {
        let fail = |line: &[&[u8]]| Frame::current().fail(&line.concat());
        toy_runtime::load_or(path, data, shape, rank, &fail);
        poll();
    }
}

unsafe extern "C" fn save(path: *const c_char, data: *const f64, shape: *const i64, rank: i64) {
    unsafe {
        let fail = |line: &[&[u8]]| Frame::current().fail(&line.concat());
        toy_runtime::save_or(path, data, shape, rank, &fail);
        poll();
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyHostFail(line: *const u8, length: usize) {
    unsafe { Frame::current().fail(slice::from_raw_parts(line, length)) }
}

/// The error has been reported by now, unless there was no memory to word it, or the program has an `extern def exit`.
unsafe extern "C" fn exit(_: c_int) {
    unsafe {
        Frame::current().fail(b"error[E0049]: the program has called `exit`");
        poll();
    }
}

unsafe extern "C" fn poll() {
    unsafe { Frame::current().poll() }
}

unsafe extern "C" fn parallel(body: Body, context: *mut c_void, count: i64) {
    unsafe {
        Frame::current().run_tasks(body, context, count);
        poll();
    }
}

unsafe extern "C" fn malloc(size: usize) -> *mut c_void {
    unsafe { Frame::current().remember(libc::malloc(size), libc::free) }
}

unsafe extern "C" fn calloc(count: usize, size: usize) -> *mut c_void {
    unsafe { Frame::current().remember(libc::calloc(count, size), libc::free) }
}

unsafe extern "C" fn free(address: *mut c_void) {
    unsafe {
        Frame::current().forget(address);
        libc::free(address);
    }
}

unsafe extern "C" fn allocate_temporary(size: usize) -> *mut c_void {
    unsafe { Frame::current().remember(memory::toy_rt_allocate(size), memory::toy_rt_free) }
}

unsafe extern "C" fn free_temporary(address: *mut c_void) {
    unsafe {
        Frame::current().forget(address);
        memory::toy_rt_free(address);
    }
}
