//! The released entry, over the living one.

use std::io::Write;

use crate::{Error, Options};

/// Runs `main`, printing to `out`.
///
/// # Errors
///
/// A missing `main`, a shape error and a call of an `extern` function are found before the program
/// starts. Trouble with files, memory or `out` stops it on the way.
#[deprecated = "a `Program` holds only the first release's language; use `toyc::Compiler`"]
#[allow(deprecated)]
pub fn run(
    program: &toy_ast::Program,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Error> {
    crate::interpret(&toy_ast::compat::upgrade(program), options, out)
}
