//! Toy's front end: tokens, grammar, syntax tree, checks and diagnostics.

#![forbid(unsafe_code)]

pub mod ast;
mod builtin;
mod code;
mod diagnostic;
pub mod limits;
pub mod program;
mod shape_error;
mod source;
mod wording;

pub use builtin::{Binary, Builtin, Reduction, Unary};
pub use code::{Code, UnknownCode};
pub use diagnostic::{Diagnostic, Label, Severity};
pub use program::Program;
pub use shape_error::{CallFrame, ShapeError};
pub use source::{Source, Span};
pub use wording::shape_text;
