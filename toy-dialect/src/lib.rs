//! The toy dialect, its generation from a checked program, and its passes.
//!
//! | To see | Read |
//! | --- | --- |
//! | the operations and their syntax | `toy.td` |
//! | how Rust builds and matches them | [`build`], [`ToyOp`] |
//! | what makes them valid | `verify.rs`, and `shapes.rs` for the shape of each result |
//! | how Toy source becomes IR | [`generate`] |
//! | rewrite patterns, shape inference, inlining | [`passes`] |
//!
//! This crate knows nothing of lowering to loops, or of LLVM.

pub mod build;
mod codegen;
mod ffi;
mod function;
mod input;
mod old_syntax;
mod ops;
mod origin;
pub mod passes;
mod shapes;
mod table;
pub mod types;
mod verify;

pub use codegen::{CodegenOptions, generate};
pub use ffi::load;
pub use function::Function;
pub use input::parse;
#[doc(hidden)]
pub use input::parse_with_warnings;
pub use ops::ToyOp;
pub use origin::{Provenance, diagnostic_at, from_message, set_span, span_of};
pub use shapes::{has_inferred_shapes, resolve_axis};
pub use toy_ast::{Binary, Reduction, Unary};

/// Runs one level of a recursion whose depth the input decides, growing the stack when it is low.
fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(1 << 20, 16 << 20, level)
}
