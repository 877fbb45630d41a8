//! The toy dialect, its generation from a checked program, and its passes.
//!
//! | To see | Read |
//! | --- | --- |
//! | the operations and their syntax | `toy.td` |
//! | how Rust builds and matches them | [`build`], `ops.rs` |
//! | what makes them valid | `verify.rs` |
//! | how Toy source becomes IR | `codegen.rs` |
//! | what `canonicalize` does to them | `folders.rs`, `patterns.rs`, `patterns.td` |
//! | their interfaces, for shape inference and for `inline` | `shapes.rs`, `inlining.rs` |
//! | how MLIR's calls of all those reach Rust | `dialect.cpp`, `ffi/hooks.rs` |
//! | the passes of our own | [`passes`] |
//! | indexing, conditions and the other additions to the tutorial | `extensions.td`, `extensions.rs` |
//!
//! This crate knows nothing of lowering to loops, or of LLVM.

pub mod build;
mod codegen;
mod compat;
#[doc(hidden)]
pub mod extensions;
mod ffi;
mod folders;
mod function;
mod inlining;
mod input;
mod melior_facade;
mod old_syntax;
mod ops;
mod origin;
pub mod passes;
mod patterns;
mod shapes;
mod table;
pub mod types;
mod verify;

// `melior_facade.rs` says why.
extern crate melior as real_melior;
extern crate self as melior;
use melior_facade::*;

pub use codegen::CodegenOptions;
#[doc(hidden)]
pub use codegen::generate_module;
pub use compat::generate;
#[allow(deprecated, reason = "released")]
pub use compat::{Binary, Reduction, ToyOp, Unary};
pub use ffi::load;
pub use function::Function;
pub use input::parse;
#[doc(hidden)]
pub use input::{parse_bytecode, parse_with_warnings};
#[doc(hidden)]
pub use ops::OpView;
#[doc(hidden)]
pub use ops::{BINARY_OPS, REDUCTION_OPS, UNARY_OPS};
pub use origin::{Provenance, diagnostic_at, from_message, set_span, span_of};
#[doc(hidden)]
pub use shapes::broadcast;
pub use shapes::{has_inferred_shapes, resolve_axis};
#[doc(hidden)]
pub use toy_ast::operation::{BinaryOp, Predicate, ReduceOp, UnaryOp};

/// The text of `toy.td` and `extensions.td`, which declare the dialect in ODS. PDLL can include it.
pub const ODS: &str = concat!(include_str!("toy.td"), include_str!("extensions.td"));

/// Runs one level of a recursion whose depth the input decides, growing the stack when it is low.
fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(1 << 20, 16 << 20, level)
}
