//! The Toy compiler as a library: one pipeline, and a [`Stage`] at which to stop.
//!
//! ```
//! use toyc::{Compiler, Input, Language, Options, Stage};
//!
//! let program = b"def main() { print(transpose([[1, 2], [3, 4]]) * 10); }";
//! let input = Input::new("hello.toy", program.to_vec(), Language::Toy)?;
//! let mut options = Options::default();
//! options.optimize = true;
//! let compiler = Compiler::new(&input, &options);
//!
//! let ir = String::from_utf8(compiler.emit(Stage::MlirAffine)?)?;
//! assert!(ir.contains("affine.for"));
//!
//! // This prints two rows to the standard output.
//! assert_eq!(compiler.run()?, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Mistakes come back as [`Diagnostic`]s, which are plain data; the `toyc` binary renders them.

#![forbid(unsafe_code)]

mod chapter;
#[doc(hidden)]
pub mod cli;
mod compiler;
mod device;
mod error;
mod explorer;
#[doc(hidden)]
pub mod hosted;
mod input;
mod options;
mod pipeline;
mod remarks;
mod rules;
mod schedule;
mod stage;
mod warnings;

pub use chapter::Chapter;
pub use compiler::Compiler;
pub use device::Device;
pub use error::Error;
pub use explorer::Exploration;
pub use input::{Input, Language};
pub use options::Options;
pub use pipeline::{PassInfo, passes};
pub use stage::Stage;
pub use toy_ast::{Code, Diagnostic, Source};
pub use toy_lower::{EntryResult, Linker, llvm_version};
pub use toy_mlir::{Instruments, Pipeline, PrintOptions};
