//! An optimiser for `linalg`, whoever made it. It knows nothing of Toy.
//!
//! | Step | Read |
//! | --- | --- |
//! | what a `linalg` operation means, from its indexing maps and its payload | `structured.rs`, `element.rs` |
//! | tensors to buffers and loop nests, with fusion | `tensors.rs` |
//! | `linalg` on buffers to loop nests | `memrefs.rs` |
//! | whether two buffers may overlap | `aliases.rs` |
//! | the loops that both of those write | `nest.rs` |
//! | vectors, tiles and threads | `vector.rs` |
//! | kernels for a GPU, in place of those | `gpu.rs` |
//! | where buffers live, and for how long | `buffers.rs` |
//!
//! Each pass leaves alone what it does not know, for MLIR's own passes to lower. The crate is internal to
//! toyc: the passes are known to users by name, and its Rust items may change in any release.

#![doc(hidden)]
#![forbid(unsafe_code)]

mod aliases;
mod buffers;
mod element;
mod gpu;
mod memrefs;
mod nest;
mod structured;
mod tensors;
mod vector;

pub use buffers::{PLAN_BUFFERS, only_dealloc};
pub use gpu::{EXPAND_DEVICE_MATH, Families, Family, Holders, TO_GPU, limits as gpu_limits};
pub use memrefs::LOWER_MEMREFS;
pub use tensors::{LOWER_TENSORS, MOST_STORES};
pub use vector::VECTORIZE;
