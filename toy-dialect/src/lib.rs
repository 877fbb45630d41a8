//! The toy dialect, its generation from a checked program, and its passes.
//!
//! | To see | Read |
//! | --- | --- |
//! | the operations and their syntax | `toy.td` |
//! | how Rust builds and matches them | [`build`], [`ToyOp`] |
//! | what makes them valid | `verify.rs` |
//! | how Toy source becomes IR | [`generate`] |
//! | what `canonicalize` does to them | `folders.rs`, `patterns.rs`, `patterns.td` |
//! | their interfaces, for shape inference and for `inline` | `shapes.rs`, `inlining.rs` |
//! | how MLIR's calls of all those reach Rust | `dialect.cpp`, `ffi/hooks.rs` |
//! | the passes of our own | [`passes`] |
//!
//! This crate knows nothing of lowering to loops, or of LLVM.

pub mod build;
mod codegen;
mod ffi;
mod folders;
mod function;
mod inlining;
mod input;
mod old_syntax;
mod ops;
mod origin;
pub mod passes;
mod patterns;
mod shapes;
mod table;
pub mod types;
mod verify;

pub use codegen::{CodegenOptions, generate};
pub use ffi::load;
pub use function::Function;
pub use input::parse;
#[doc(hidden)]
pub use input::{parse_bytecode, parse_with_warnings};
pub use ops::ToyOp;
#[doc(hidden)]
pub use ops::{BINARY_OPS, REDUCTION_OPS, UNARY_OPS};
pub use origin::{Provenance, diagnostic_at, from_message, set_span, span_of};
pub use shapes::{has_inferred_shapes, resolve_axis};
pub use toy_ast::{Binary, Reduction, Unary};

/// The text of `toy.td`, which declares the dialect in ODS. PDLL can include it.
pub const ODS: &str = include_str!("toy.td");

/// Runs one level of a recursion whose depth the input decides, growing the stack when it is low.
fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(1 << 20, 16 << 20, level)
}
