//! Toy's front end: tokens, grammar, syntax tree, checks and diagnostics.
//!
//! It does no I/O and knows nothing of MLIR. [`Source::decode`] turns bytes into text, and
//! [`analyze`] tells all that can be known of that text without shapes.
//!
//! ```
//! use toy_ast::{Source, analyze};
//!
//! let source = Source::decode("hello.toy", b"def main() { print([1, 2] * 3); }")?;
//! let analysis = analyze(&source);
//! assert!(analysis.diagnostics.is_empty());
//! assert_eq!(analysis.definitions[0].name, "main");
//! assert_eq!(analysis.program.expect("there is no error").main()?, 0);
//! # Ok::<(), toy_ast::Diagnostic>(())
//! ```

#![forbid(unsafe_code)]

mod analysis;
mod builtin;
mod check;
#[doc(hidden)]
pub mod checked;
mod code;
#[doc(hidden)]
pub mod compat;
mod diagnostic;
mod dump;
#[doc(hidden)]
pub mod entry;
mod features;
mod habits;
pub mod limits;
#[doc(hidden)]
pub mod misuse;
#[doc(hidden)]
pub mod operation;
#[doc(hidden)]
pub mod requirement;
mod shape_error;
mod source;
mod syntax;
#[doc(hidden)]
pub mod tree;
mod wording;

pub use analysis::{Analysis, Definition, DefinitionKind, Target, Use, analyze};
#[doc(hidden)]
pub use builtin::builtin_functions;
pub use code::{Code, UnknownCode};
#[doc(inline)]
#[allow(deprecated)]
pub use compat::{
    Binary, Builtin, Reduction, Unary, ast, check, dump, features, parse, program, program::Program,
};
pub use diagnostic::{Diagnostic, Fix, Label, Severity};
pub use features::{Feature, FeatureKind};
pub use shape_error::{CallFrame, ShapeError};
pub use source::{Source, Span};
#[doc(hidden)]
pub use syntax::{Lexeme, Token, tokens};
pub use wording::shape_text;
