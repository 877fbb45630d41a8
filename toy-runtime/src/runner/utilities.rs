//! Clocks, memory, copies and sorting.

use core::cmp::Ordering;
use core::ffi::c_void;
use core::{ptr, slice};

use super::memref::{Memref, Ranked, Unranked};
use super::sys::{CLOCK_REALTIME, aligned_alloc, free, malloc};
use crate::sys;

exports! {
    "rtclock" => fn() -> f64 { (nanoseconds() / 1000) as f64 / 1e6 }
    "nanoTime" => fn() -> i64 { nanoseconds() }
    "_mlir_ciface_nanoTime" => fn() -> i64 { nanoseconds() }

    "mlirAlloc" => fn(size: usize) -> *mut c_void { malloc(size) }
    "mlirAlignedAlloc" => fn(alignment: usize, size: usize) -> *mut c_void { aligned_alloc(alignment, size) }
    "mlirFree" => fn(memory: *mut c_void) { free(memory) }
    "mlirAlignedFree" => fn(memory: *mut c_void) { free(memory) }
    "memrefCopy" => fn(size: i64, from: *const Unranked<u8>, to: *const Unranked<u8>) {
        copy(size, &Memref::unranked(from), &Memref::unranked(to))
    }

    "_mlir_ciface_stdSortI64" => fn(count: usize, buffer: *const Ranked<i64>) { sort(count, buffer, i64::cmp) }
    "_mlir_ciface_stdSortF32" => fn(count: usize, buffer: *const Ranked<f32>) { sort(count, buffer, f32::total_cmp) }
    "_mlir_ciface_stdSortF64" => fn(count: usize, buffer: *const Ranked<f64>) { sort(count, buffer, f64::total_cmp) }
}

/// The time since 1970.
fn nanoseconds() -> i64 {
    let mut time = [0; 2];
    sys::clock_gettime(CLOCK_REALTIME, &mut time);
    time[0] * 1_000_000_000 + time[1]
}

/// # Safety
/// The buffers have the same shape, and elements of `size` bytes.
unsafe fn copy(size: i64, from: &Memref<'_, u8>, to: &Memref<'_, u8>) {
    if from.sizes.is_empty() {
        let [source, target] =
            [from, to].map(|buffer| buffer.data.wrapping_offset((buffer.offset * size) as isize));
        // SAFETY: the caller's promise.
        unsafe { ptr::copy(source, target, size as usize) };
    }
    for (from, to) in from.rows().zip(to.rows()) {
        // SAFETY: what holds for the buffers holds for their rows.
        unsafe { copy(size, &from, &to) };
    }
}

/// # Safety
/// The buffer has one axis, and at least `count` elements with no gaps between them.
unsafe fn sort<T>(count: usize, buffer: *const Ranked<T>, order: fn(&T, &T) -> Ordering) {
    if count > 0 {
        // SAFETY: the caller's promise.
        let elements = unsafe {
            let buffer = Memref::new(1, buffer);
            slice::from_raw_parts_mut(buffer.data.offset(buffer.offset as isize), count)
        };
        elements.sort_unstable_by(order);
    }
}
