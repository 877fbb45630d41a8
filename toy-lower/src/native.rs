//! LLVM IR and what follows it: optimisation, machine code, the JIT and linking.

mod convention;
mod effort;
mod entry;
mod exports;
mod ffi;
mod jit;
mod link;
mod loader;
mod module;
mod scratch;
pub mod signals;
mod target;

pub use exports::Export;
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
