//! What generated code and this crate agree on.

/// Opens the device if it is not open, and checks that it has what the program needs.
pub const OPEN: &str = "toy_rt_gpu_open";
/// Adds a launch to the batch.
///
/// `kernel` is a word that starts as 0 and belongs to this crate, the length of the SPIR-V in words, and the SPIR-V, whose
/// entry point is [`ENTRY_POINT`]. `words` has the three sizes of the grid; an address, a size in bytes and a use for each
/// buffer; and then the scalars.
pub const LAUNCH: &str = "toy_rt_gpu_launch";
/// Brings the host's copy of a buffer up to date.
pub const READ: &str = "toy_rt_gpu_read";
/// The same, and drops its mirror, since the host is about to change it.
pub const WRITE: &str = "toy_rt_gpu_write";
/// Drops a buffer's mirror.
pub const FORGET: &str = "toy_rt_gpu_forget";
/// Runs the batch, and drops the mirrors. Unless its argument is 0, it first brings the host's copy of each up to date.
pub const CLOSE: &str = "toy_rt_gpu_close";

/// The name of every kernel's function, in the SPIR-V that a program carries.
pub const ENTRY_POINT: &core::ffi::CStr = c"main";

/// The bits of `types`.
pub mod types {
    /// The kernels compute in `f32`.
    pub const F32: u64 = 1;
    /// In `f64`.
    pub const F64: u64 = 2;
    /// In `i64`.
    pub const I64: u64 = 4;
}

/// The bits of a buffer's use.
pub mod uses {
    /// The kernel loads from it.
    pub const LOADS: u64 = 1;
    /// It stores to it.
    pub const STORES: u64 = 2;
    /// It stores every element.
    pub const FILLS: u64 = 4;
}
