//! LLVM IR and what follows it: optimisation, machine code, the JIT and linking.
//!
//! | Step | Read |
//! | --- | --- |
//! | from the LLVM dialect to LLVM IR, and LLVM's optimiser | [`LlvmModule`], `effort.rs` |
//! | what the code is for | [`Target`], `convention.rs` |
//! | running it in this process | [`Jit`], `entry.rs`, `loader.rs` |
//! | calling it from another language, which must outlive its errors | `hosted.rs` |
//! | executables and libraries | [`Linker`], `exports.rs`, `helpers.rs` |
//! | starting quickly | `heap.rs`, `brief.rs` |
//!
//! This crate knows nothing of Toy, or of any dialect above LLVM's.

mod brief;
mod convention;
mod effort;
mod entry;
mod error;
mod exports;
mod ffi;
mod heap;
mod helpers;
#[doc(hidden)]
pub mod hosted;
mod jit;
mod link;
mod loader;
mod module;
#[doc(hidden)]
pub mod names;
mod scratch;
#[doc(hidden)]
pub mod signals;
mod target;

#[doc(hidden)]
pub use effort::MOST_PARAMETERS;
pub use error::Error;
#[doc(hidden)]
pub use exports::Export;
#[doc(hidden)]
pub use heap::prepare_heap;
pub use inkwell::context::Context as LlvmContext;
pub use jit::Jit;
pub use link::Linker;
pub use module::LlvmModule;
pub use target::Target;

/// The version of the LLVM that is built in, such as `22.1.8`.
pub fn llvm_version() -> String {
    let (major, minor, patch) = inkwell::support::get_llvm_version();
    format!("{major}.{minor}.{patch}")
}
