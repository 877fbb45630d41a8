//! The C entry points, which turn raw pointers into slices and errors into an exit status.

use core::ffi::{CStr, c_char, c_void};
use core::fmt::{Display, Write};
use core::mem::{self, MaybeUninit};
use core::sync::atomic::{AtomicPtr, Ordering};
use core::{ptr, slice};

use crate::text::{Dimensions, Text};
use crate::{npy, pool, print, sys};

// The codes are those that `toyc --explain` knows.
const CANNOT_LOAD: &str = "error[E0046]: cannot load";
const CANNOT_SAVE: &str = "error[E0049]: cannot save";

/// A function that is given the pieces of an error's line.
pub type Reporter = fn(&[&[u8]]);

static REPORTER: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());

/// Sends the errors of this process's programs to `reporter`, and not to the standard error.
pub fn set_reporter(reporter: Reporter) {
    REPORTER.store(reporter as *mut (), Ordering::Release);
}

pub(crate) fn report(pieces: &[&[u8]]) {
    // SAFETY: the pointer is null, or a `Reporter`.
    match unsafe { mem::transmute::<*mut (), Option<Reporter>>(REPORTER.load(Ordering::Acquire)) } {
        Some(reporter) => reporter(pieces),
        None => pieces.iter().for_each(|piece| sys::write_stderr(piece)),
    }
}

/// See [`crate::PRINT`].
///
/// # Safety
/// `shape` points to `rank` dimensions, and `data` to a tensor of that shape.
#[cfg_attr(standalone, unsafe(no_mangle))]
pub(crate) unsafe extern "C" fn toy_rt_print(data: *const f64, shape: *const i64, rank: i64) {
    // SAFETY: the caller's promise.
    unsafe { print_to(data, shape, rank, &sys::write_stdout) }
}

/// As [`crate::PRINT`], but `write` gets the text in pieces, and says whether to go on.
///
/// # Safety
/// `shape` points to `rank` dimensions, and `data` to a tensor of that shape.
pub unsafe fn print_to(
    data: *const f64,
    shape: *const i64,
    rank: i64,
    write: &dyn Fn(&[u8]) -> bool,
) {
    // SAFETY: the caller's promise.
    let (data, shape) = unsafe { tensor(data, shape, rank) };
    print::print(data, shape, write);
}

/// See [`crate::LOAD`].
///
/// # Safety
/// `path` is a C string, `shape` points to `rank` dimensions, and `data` to room for a tensor of
/// that shape.
#[cfg_attr(standalone, unsafe(no_mangle))]
pub(crate) unsafe extern "C" fn toy_rt_load(
    path: *const c_char,
    data: *mut f64,
    shape: *const i64,
    rank: i64,
) {
    // SAFETY: the caller's promise.
    unsafe { load_or(path, data, shape, rank, &|line| exit_with(line)) }
}

/// As [`crate::LOAD`], but `fail` gets the pieces of an error's line.
///
/// # Safety
/// `path` is a C string, `shape` points to `rank` dimensions, and `data` to room for a tensor of
/// that shape.
pub unsafe fn load_or(
    path: *const c_char,
    data: *mut f64,
    shape: *const i64,
    rank: i64,
    fail: &dyn Fn(&[&[u8]]),
) {
    // SAFETY: the caller's promise.
    let (path, shape) = unsafe { (CStr::from_ptr(path), dimensions(shape, rank)) };
    let data: &mut [MaybeUninit<f64>] = match shape.iter().product() {
        0 => &mut [],
        // SAFETY: the caller's promise.
        count => unsafe { slice::from_raw_parts_mut(data.cast(), count) },
    };
    let fail = |error: &dyn Display| describe(CANNOT_LOAD, path, error, fail);
    match npy::Reader::open(path) {
        Err(error) => fail(&error),
        Ok(file) if file.shape() != shape => {
            let (found, expected) = (Dimensions(file.shape()), Dimensions(shape));
            fail(&format_args!(
                "its shape is <{found}>, but the program expects <{expected}>"
            ));
        }
        Ok(file) => file.read(data).unwrap_or_else(|error| fail(&error)),
    }
}

/// See [`crate::SAVE`].
///
/// # Safety
/// `path` is a C string, `shape` points to `rank` dimensions, and `data` to a tensor of that shape.
#[cfg_attr(standalone, unsafe(no_mangle))]
pub(crate) unsafe extern "C" fn toy_rt_save(
    path: *const c_char,
    data: *const f64,
    shape: *const i64,
    rank: i64,
) {
    // SAFETY: the caller's promise.
    unsafe { save_or(path, data, shape, rank, &|line| exit_with(line)) }
}

/// As [`crate::SAVE`], but `fail` gets the pieces of an error's line.
///
/// # Safety
/// `path` is a C string, `shape` points to `rank` dimensions, and `data` to a tensor of that shape.
pub unsafe fn save_or(
    path: *const c_char,
    data: *const f64,
    shape: *const i64,
    rank: i64,
    fail: &dyn Fn(&[&[u8]]),
) {
    // SAFETY: the caller's promise.
    let (path, (data, shape)) = unsafe { (CStr::from_ptr(path), tensor(data, shape, rank)) };
    if let Err(error) = npy::save(path, data, shape) {
        describe(CANNOT_SAVE, path, &error, fail);
    }
}

/// See [`crate::PARALLEL`].
#[cfg_attr(standalone, unsafe(no_mangle))]
pub extern "C" fn toy_rt_parallel(task: pool::Task, context: *mut c_void, count: i64) {
    pool::run(task, context, usize::try_from(count).unwrap_or(0));
}

/// # Safety
/// Unless `rank` is 0, `shape` points to that many dimensions, none negative.
unsafe fn dimensions<'a>(shape: *const i64, rank: i64) -> &'a [usize] {
    match rank {
        0 => &[],
        // SAFETY: the caller's promise; `usize` has 64 bits on the supported targets.
        _ => unsafe { slice::from_raw_parts(shape.cast(), rank as usize) },
    }
}

/// # Safety
/// `shape` points to `rank` dimensions, and `data` to a tensor of that shape.
unsafe fn tensor<'a>(data: *const f64, shape: *const i64, rank: i64) -> (&'a [f64], &'a [usize]) {
    // SAFETY: the caller's promise.
    let shape = unsafe { dimensions(shape, rank) };
    match shape.iter().product() {
        0 => (&[], shape),
        // SAFETY: the caller's promise.
        count => (unsafe { slice::from_raw_parts(data, count) }, shape),
    }
}

#[cold]
fn describe(heading: &str, path: &CStr, error: &dyn Display, take: &dyn Fn(&[&[u8]])) {
    let mut cause = Text::<2048>::new();
    // Two shapes of the greatest rank fit, and a cause that is cut short is still worth showing.
    let _ = write!(cause, "{error}");
    take(&[
        heading.as_bytes(),
        b" '",
        path.to_bytes(),
        b"': ",
        cause.as_bytes(),
        b"\n",
    ]);
}

/// Ends the program, with the error coming after all that it has printed.
fn exit_with(line: &[&[u8]]) -> ! {
    sys::flush_stdout();
    report(line);
    sys::exit(1)
}

#[cfg(standalone)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    sys::write_stderr(b"error: internal error in Toy's run-time support\n");
    sys::exit(1)
}
