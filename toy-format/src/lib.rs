//! Toy's formatter. It works on tokens and comments, and changes the white space between them. Besides that,
//! it only drops a lone `;`, and gives `<2 3>` its comma.
//!
//! | Step | Read |
//! | --- | --- |
//! | what each token is for, where the same character has several uses | `pieces.rs` |
//! | what comes between two of them: nothing, a space, or a new line | `gaps.rs` |
//! | how far each line is indented, and where its comment starts | `lines.rs` |
//!
//! ```
//! let source = toy_ast::Source::decode("a.toy", b"def main(){var a=[[1,2],\n[3,4]];print(-a) ;}")?;
//! let expected = "\
//! def main() {
//!   var a = [[1, 2],
//!            [3, 4]];
//!   print(-a);
//! }
//! ";
//! assert_eq!(toy_format::format(&source).expect("the syntax is right"), expected);
//! # Ok::<(), toy_ast::Diagnostic>(())
//! ```

#![forbid(unsafe_code)]

mod gaps;
mod lines;
mod pieces;

use toy_ast::{Diagnostic, Source};

/// The text of a file, formatted. A mistake in its names or shapes is no obstacle.
///
/// # Errors
///
/// The file's syntax errors, if it has any.
pub fn format(source: &Source) -> Result<String, Vec<Diagnostic>> {
    let analysis = toy_ast::analyze(source);
    if analysis.has_syntax_errors {
        return Err(analysis.diagnostics);
    }
    let pieces = pieces::of(source, &analysis.comments);
    Ok(lines::write(&pieces, &gaps::before_each(&pieces)))
}
