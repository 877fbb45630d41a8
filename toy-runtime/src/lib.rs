//! Run-time support for compiled Toy programs: fast printing, NumPy files and a thread pool.
//!
//! The crate is compiled twice. As an ordinary library it is part of toyc, and code in the JIT
//! calls it at the addresses that [`symbols`] gives. Its build script compiles it again, with
//! `--cfg standalone`, into [`OBJECT`], which toyc links into executables and libraries. It uses
//! only `core` and the C library, which keeps that object small.
//!
//! `runner/` holds the helpers of MLIR's runner libraries, which a third compilation makes into an
//! object of their own. `memory/` keeps the pages of large temporaries, and is an object of its own too.
//!
//! Code from Toy sees four C functions. A tensor is its elements in row-major order, and `rank`
//! dimensions at `shape`.
//!
//! ```c
//! void toy_rt_print(const double *data, const int64_t *shape, int64_t rank);
//! void toy_rt_load(const char *path, double *data, const int64_t *shape, int64_t rank);
//! void toy_rt_save(const char *path, const double *data, const int64_t *shape, int64_t rank);
//! void toy_rt_parallel(void (*task)(void *, int64_t), void *context, int64_t count);
//! ```

#![no_std]
#![allow(unsafe_code, reason = "this crate stands between generated code and C")]

#[cfg(not(all(
    target_os = "linux",
    target_env = "gnu",
    target_endian = "little",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
compile_error!("toyc runs on Linux with glibc, on x86-64 or AArch64");

mod entry;
mod file;
#[doc(hidden)]
pub mod memory;
mod npy;
mod pool;
mod print;
#[cfg(any(runner, not(standalone)))]
#[doc(hidden)]
pub mod runner;
mod sys;
mod text;

pub use entry::{Reporter, set_reporter};
#[doc(hidden)]
pub use entry::{load_or, print_to, save_or, toy_rt_parallel};
pub use npy::{NpyError, Shape, read_shape};

/// The function that prints a tensor to C's `stdout`.
///
/// It stops at the first failed write, which the caller detects with `ferror`.
pub const PRINT: &str = "toy_rt_print";

/// The function that reads a `.npy` file of exactly the given shape, or reports why not and
/// exits with status 1.
pub const LOAD: &str = "toy_rt_load";

/// The function that writes a `.npy` file, or reports why not and exits with status 1.
pub const SAVE: &str = "toy_rt_save";

/// The function that calls `task(context, i)` once for each `i` in `0..count`, on several
/// threads, and returns when all of the calls have.
pub const PARALLEL: &str = "toy_rt_parallel";

/// A position-independent object for the host, whose only global symbols are [`PRINT`],
/// [`LOAD`], [`SAVE`] and [`PARALLEL`].
#[cfg(not(standalone))]
pub const OBJECT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/toy_runtime.o"));

/// The names that [`OBJECT`] needs from the C library.
#[cfg(not(standalone))]
pub const IMPORTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/imports.rs"));

/// The name of each function, and its address in this process.
pub fn symbols() -> [(&'static str, usize); 4] {
    [
        (PRINT, entry::toy_rt_print as *const () as usize),
        (LOAD, entry::toy_rt_load as *const () as usize),
        (SAVE, entry::toy_rt_save as *const () as usize),
        (PARALLEL, entry::toy_rt_parallel as *const () as usize),
    ]
}
