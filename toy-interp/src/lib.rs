//! Toy's executable definition: an interpreter on ndarray.
//!
//! It shares only the front end with the compiler, so each can be tested against the other.
//! A program goes through three steps:
//!
//! 1. A dry run (`dry`), in which a tensor is only its shape, applies the rules of shapes (`rules`)
//!    and of static values (`statics`). It finds their errors before anything is printed or saved.
//! 2. If the program uses `grad`, `grad::dependence` finds what cannot be differentiated.
//! 3. The real run (`eval`) computes, with the primitives of `numbers`. For `grad` it records them
//!    on a tape, and goes through that backwards.
//!
//! ```
//! let source = toy_ast::Source::decode("hello.toy", b"def main() { print([1, 2] * 3); }")?;
//! let program = toy_ast::analyze(&source).program.expect("there are no errors");
//! let mut out = Vec::new();
//! toy_interp::interpret(&program, &toy_interp::Options::default(), &mut out)?;
//! assert_eq!(out, b"3.000000 6.000000 \n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod compat;
mod dry;
mod eval;
mod grad;
mod memory;
mod npy;
mod numbers;
mod print;
mod rules;
mod scalar;
mod selection;
mod statics;
mod value;

use std::io::{self, Write};

use toy_ast::Diagnostic;
use toy_ast::checked::Program;

#[allow(deprecated)]
pub use compat::run;
#[doc(hidden)]
pub use dry::survey::{Shapes, Specialization, Survey, survey};

/// How to run a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Whether element-wise operations broadcast. They do by default; in the tutorial they do not.
    pub broadcasting: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { broadcasting: true }
    }
}

impl Options {
    /// Turns broadcasting on or off.
    #[must_use]
    pub fn with_broadcasting(mut self, broadcasting: bool) -> Self {
        self.broadcasting = broadcasting;
        self
    }
}

/// Why a run failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program is faulty, or a file or memory that it needs is not to be had.
    #[error(transparent)]
    Diagnostic(#[from] Diagnostic),
    /// What the program prints could not be written.
    #[error("cannot write the program's output")]
    Output(#[from] io::Error),
}

/// Runs `main`, printing to `out`.
///
/// # Errors
///
/// A missing `main`, a shape error and a call of an `extern` function are found before the program
/// starts. A bad index, or trouble with files, memory or `out`, stops it on the way.
#[doc(hidden)]
pub fn interpret(program: &Program, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let main = program.main()?;
    let file_shapes = dry::run(program, options, main)?;
    let mut out = io::BufWriter::new(out);
    let result = eval::run(program, options, &file_shapes, main, &mut out);
    let flushed = out.flush();
    result?;
    Ok(flushed?)
}

/// Runs one level of a recursion whose depth the program decides, growing the stack when it is low.
fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, level)
}
