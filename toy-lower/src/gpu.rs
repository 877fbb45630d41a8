//! The passes of our own between a `gpu.launch` and a program that runs it. MLIR's outlining and conversions do the rest.
//!
//! | Step | Read |
//! | --- | --- |
//! | one kernel for equal launches, and one module for a file | `kernels.rs` |
//! | saying when the host needs a buffer | `transfers.rs` |
//! | opening the device, and handing buffers back to C | `entries.rs` |
//! | launches as calls of `toy-vulkan` | `launches.rs`, `interface.rs` |
//! | kernels to SPIR-V, or to PTX | `spirv.rs`, `ptx.rs` |
//! | the order of it all | `pipeline/gpu.rs` |

mod entries;
mod interface;
mod kernels;
mod launches;
mod ptx;
mod spirv;
mod transfers;

pub(crate) use kernels::{KEEP_KERNELS, SHARE_KERNELS};
pub(crate) use launches::{DEVICE, EMBED_KERNELS, LOWER_LAUNCHES};
pub(crate) use ptx::PREPARE_PTX;
pub(crate) use spirv::{FINISH_SPIRV, PREPARE_SPIRV};
pub(crate) use transfers::PLACE_TRANSFERS;

use toy_emit::{gpu, symbol_name};
use toy_mlir::Ir;

/// Whether a module has a kernel, in any of its forms on the way to the LLVM dialect.
#[doc(hidden)]
pub fn has_kernels(ir: Ir<'_>) -> bool {
    let is_launch = |op| symbol_name(op) == Some(toy_vulkan::abi::LAUNCH);
    !gpu::modules(ir.module()).is_empty() || ir.module().body().ops().any(is_launch)
}

/// The SPIR-V or the PTX that the module's kernels have become.
#[doc(hidden)]
pub fn kernel_binary(ir: Ir<'_>) -> Option<Vec<u8>> {
    ir.module()
        .body()
        .ops()
        .find_map(gpu::as_binary)
        .map(<[u8]>::to_vec)
}
