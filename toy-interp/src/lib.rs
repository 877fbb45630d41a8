//! Toy's executable definition: an interpreter on ndarray.
//!
//! It shares only the front end with the compiler, so each can be tested against the other.
//! One evaluator (`eval`) walks the program and applies the rules of shapes (`rules`), twice:
//!
//! 1. A dry run (`shapes`), in which a tensor is only its shape, finds every shape error before
//!    anything is printed or saved.
//! 2. The real run (`numbers`) computes.
//!
//! ```
//! let source = toy_ast::Source::decode("hello.toy", b"def main() { print([1, 2] * 3); }")?;
//! let module = toy_ast::parse(&source).expect("the syntax is right");
//! let program = toy_ast::check(&module).0.expect("the names are right");
//! let mut out = Vec::new();
//! toy_interp::run(&program, &toy_interp::Options::default(), &mut out)?;
//! assert_eq!(out, b"3.000000 6.000000 \n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod eval;
mod memory;
mod npy;
mod numbers;
mod rules;
mod shapes;

use std::io::{self, Write};

use toy_ast::{Diagnostic, Program};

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
/// starts. Trouble with files, memory or `out` stops it on the way.
pub fn run(program: &Program, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let main = program.main()?;
    let file_shapes = shapes::dry_run(program, options, main)?;
    let mut out = io::BufWriter::new(out);
    let numbers = numbers::Numbers {
        out: &mut out,
        file_shapes,
    };
    let result = eval::Evaluator::new(program, options, numbers).run(main, Vec::new());
    let flushed = out.flush();
    result?;
    Ok(flushed?)
}
