//! Numbers and punctuation, through C's streams. As in MLIR's libraries, a failed write is not reported.

use core::ffi::{CStr, c_char};
use core::fmt::{self, Write};

use super::half::{BF16, F16};
use crate::sys;

exports! {
    "printI64" => fn(x: i64) { Stream::Out.format(format_args!("{x}")) }
    "printU64" => fn(x: u64) { Stream::Out.format(format_args!("{x}")) }
    "printF16" => fn(bits: u16) { Stream::Out.float(F16.widen(bits).into()) }
    "printBF16" => fn(bits: u16) { Stream::Out.float(BF16.widen(bits).into()) }
    "printF32" => fn(x: f32) { Stream::Out.float(x.into()) }
    "printF64" => fn(x: f64) { Stream::Out.float(x) }
    "printString" => fn(text: *const c_char) { Stream::Out.bytes(CStr::from_ptr(text).to_bytes()) }
    "printOpen" => fn() { Stream::Out.text("( ") }
    "printClose" => fn() { Stream::Out.text(" )") }
    "printComma" => fn() { Stream::Out.text(", ") }
    "printNewline" => fn() { Stream::Out.text("\n") }
    "printFlops" => fn(flops: f64) { Stream::Error.printf(c"%f GFLOPS\n", flops / 1e9) }
}

/// `stdout` or `stderr`.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Out,
    Error,
}

impl Stream {
    pub(super) fn bytes(self, bytes: &[u8]) {
        match self {
            Self::Out => _ = sys::write_stdout(bytes),
            Self::Error => sys::write_stderr(bytes),
        }
    }

    pub(super) fn text(self, text: &str) {
        self.bytes(text.as_bytes());
    }

    pub(super) fn format(mut self, arguments: fmt::Arguments<'_>) {
        _ = self.write_fmt(arguments);
    }

    /// Six significant digits, which is also what C++'s streams give.
    pub(super) fn float(self, x: f64) {
        self.printf(c"%g", x);
    }

    fn printf(self, format: &CStr, x: f64) {
        // `%f` has over 300 digits for the largest numbers.
        let mut text = [0_u8; 384];
        // SAFETY: the size is the buffer's, and each format in this file takes one `double`.
        unsafe { sys::snprintf(text.as_mut_ptr().cast(), text.len(), format.as_ptr(), x) };
        self.bytes(CStr::from_bytes_until_nul(&text).map_or(&[], CStr::to_bytes));
    }
}

impl Write for Stream {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}
