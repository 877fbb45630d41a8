//! Toy's front end: tokens, grammar, syntax tree, checks and diagnostics.
//!
//! It does no I/O and knows nothing of MLIR. A file goes through three steps:
//!
//! 1. [`Source::decode`] turns bytes into text.
//! 2. [`parse`] turns the text into an [`ast::Module`], which [`dump`] can print.
//! 3. [`check`] resolves the names, and gives a [`Program`] in which only shapes can be wrong.
//!
//! ```
//! use toy_ast::{Source, check, parse};
//!
//! let source = Source::decode("hello.toy", b"def main() { print([1, 2] * 3); }")?;
//! let module = parse(&source).expect("the syntax is right");
//! let (program, diagnostics) = check(&module);
//! assert!(diagnostics.is_empty());
//! assert_eq!(program.expect("the names are right").main()?, 0);
//! # Ok::<(), toy_ast::Diagnostic>(())
//! ```

#![forbid(unsafe_code)]

pub mod ast;
mod builtin;
mod check;
#[doc(hidden)]
pub mod checked;
mod code;
#[doc(hidden)]
pub mod compat;
mod diagnostic;
mod dump;
mod features;
pub mod limits;
#[doc(hidden)]
pub mod misuse;
#[doc(hidden)]
pub mod operation;
pub mod program;
#[doc(hidden)]
pub mod requirement;
mod shape_error;
mod source;
mod syntax;
mod wording;

pub use builtin::{Binary, Builtin, Reduction, Unary};
pub use check::check;
pub use code::{Code, UnknownCode};
pub use diagnostic::{Diagnostic, Label, Severity};
pub use dump::{dump, dump_with_spans};
pub use features::{Feature, FeatureKind, features};
pub use program::Program;
pub use shape_error::{CallFrame, ShapeError};
pub use source::{Source, Span};
pub use syntax::parse;
pub use wording::shape_text;
