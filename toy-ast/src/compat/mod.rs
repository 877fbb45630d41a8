//! The front end of the first release, as a view of the living one. It holds only the language of
//! that release, and anything newer is an error through it.
//!
//! Nothing else in the project uses it, but for the `compat` modules of other crates.

pub mod ast;
mod builtin;
mod downgrade_program;
mod downgrade_tree;
pub mod program;
mod upgrade_program;
mod upgrade_tree;

use std::io::{self, Write};

use crate::{Diagnostic, Feature, Source, syntax};
pub use builtin::{Binary, Builtin, Reduction, Unary};
pub use upgrade_program::upgrade;

const USE_ANALYZE: &str =
    "this entry point knows only the first release's language: call `toy_ast::analyze`";

/// Parses a file in the language of the first release.
///
/// # Errors
///
/// One for each mistake, in the order of the source, or else one for a newer construct.
#[deprecated = "use `analyze`, which knows the whole language"]
pub fn parse(source: &Source) -> Result<ast::Module, Vec<Diagnostic>> {
    let parsed = syntax::parse(source);
    if !parsed.errors.is_empty() {
        return Err(parsed.errors);
    }
    downgrade_tree::downgrade(parsed.tree).map_err(|error| vec![error])
}

/// Checks everything but shapes.
///
/// Returns the program unless there are errors, and all errors and warnings in the order of the
/// source. A missing `main` is no error here; see [`Program::main`](program::Program::main).
#[deprecated = "use `analyze`, which knows the whole language"]
pub fn check(module: &ast::Module) -> (Option<program::Program>, Vec<Diagnostic>) {
    let checked = crate::check::check(&upgrade_tree::upgrade(module));
    let mut diagnostics = checked.diagnostics;
    if checked.has_errors {
        return (None, diagnostics);
    }
    match downgrade_program::downgrade(&checked.program) {
        Ok(program) => (Some(program), diagnostics),
        Err(error) => {
            diagnostics.push(error);
            diagnostics.sort_by_key(Diagnostic::span);
            (None, diagnostics)
        }
    }
}

/// Writes `module`, one node to a line, with the location of each in `source`.
///
/// # Errors
///
/// Those of `out`, which should be buffered.
#[deprecated = "use `Analysis::dump`"]
pub fn dump(module: &ast::Module, source: &Source, out: &mut impl Write) -> io::Result<()> {
    crate::dump::dump(&upgrade_tree::upgrade(module), source, out).map(drop)
}

/// Every use of a struct or an extension, in the order of the source.
#[deprecated = "use `Analysis::features`"]
pub fn features(module: &ast::Module) -> Vec<Feature> {
    let tree = upgrade_tree::upgrade(module);
    crate::features::find(&tree, &crate::check::check(&tree).uses)
}
