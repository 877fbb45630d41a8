//! Runs a program's kernels through Vulkan. Nothing is loaded until a program asks for a device.
//!
//! A buffer is known by its address in the host's memory. Once a kernel has used it, it has a *mirror* on the device,
//! and is copied only when one side needs what the other has written.
//!
//! ```c
//! void toy_rt_gpu_open(int64_t device, int64_t types, int64_t largest_buffer, int64_t most_buffers);
//! void toy_rt_gpu_launch(uint32_t *kernel, const uint64_t *words, int64_t buffers, int64_t scalars);
//! void toy_rt_gpu_read(int64_t address);    /* the host is about to read a buffer */
//! void toy_rt_gpu_write(int64_t address);   /* or to change some of it */
//! void toy_rt_gpu_forget(int64_t address);  /* or to free it */
//! void toy_rt_gpu_close(void);              /* control goes back to C, which may do any of those */
//! ```
//!
//! | Step | Read |
//! | --- | --- |
//! | those functions, and their arguments | `entry.rs`, [`abi`] |
//! | finding the devices, and opening one | `loader.rs`, `device.rs` |
//! | which side has a buffer's contents | `runtime.rs` |
//! | the device's memory | `memory.rs` |
//! | from SPIR-V to a pipeline | `pipeline.rs` |
//! | recording commands, and submitting them | `batch.rs` |
//!
//! Like `toy-runtime`, the crate is compiled twice: as a part of toyc for the JIT, and into [`OBJECT`]. It is internal to
//! toyc, and its items may change in any release.

#![no_std]
#![doc(hidden)]
#![allow(
    unsafe_code,
    reason = "this crate stands between generated code and Vulkan"
)]

extern crate alloc;

pub mod abi;
mod batch;
mod device;
mod entry;
mod error;
mod loader;
mod memory;
mod pipeline;
mod runtime;
mod sys;

pub use entry::{set_reporter, symbols};
pub use error::Error;
pub use loader::list_devices;

/// A position-independent object for the host, whose only global symbols are those of [`symbols`].
#[cfg(not(standalone))]
pub const OBJECT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/toy_vulkan.o"));
