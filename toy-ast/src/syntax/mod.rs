//! From text to a syntax tree.
//!
//! 1. `lexer` cuts the text into tokens.
//! 2. `grammar.lalrpop` parses them, and calls `builder` to make the nodes.
//! 3. At a mistake, `context` works out which brackets are open, `errors` words the message, and
//!    `recovery` finds the next statement or definition. The same grammar then starts again there,
//!    behind a few made-up tokens such as `def f() {`, to look for further mistakes.

mod builder;
mod characters;
mod context;
mod errors;
mod lexer;
mod recovery;
mod whole_number;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all, clippy::restriction, unreachable_pub, missing_docs)]
    grammar,
    "/syntax/grammar.rs"
);

use lalrpop_util::ParseError;

use crate::ast::Module;
use crate::diagnostic::Diagnostics;
use crate::{Diagnostic, Source};
use builder::Builder;
use context::Context;

/// Parses a file.
///
/// # Errors
///
/// One for each mistake in the syntax, in the order of the source. A statement has at most one
/// that breaks the grammar.
pub fn parse(source: &Source) -> Result<Module, Vec<Diagnostic>> {
    let mut errors = Diagnostics::default();
    let tokens = lexer::tokenize(source, &mut errors);
    context::check_nesting(&tokens).map_err(|error| vec![error])?;

    let mut builder = Builder::new(source.text(), errors);
    let mut context = Context::new(source, &tokens);
    while !builder.errors.is_full() {
        let prefix = context.prefix().into_iter().map(|token| (0, token, 0));
        let rest = tokens[context.position..]
            .iter()
            .map(|t| (t.span.start, t.token, t.span.end));
        let (position, expected) =
            match grammar::ModuleParser::new().parse(&mut builder, prefix.chain(rest)) {
                Ok(()) => break,
                Err(ParseError::UnrecognizedToken { token, expected }) => {
                    (tokens.partition_point(|t| t.span.start < token.0), expected)
                }
                Err(ParseError::UnrecognizedEof { expected, .. }) => (tokens.len(), expected),
                Err(other) => unreachable!("the grammar has no other way to fail: {other:?}"),
            };
        context.advance_to(position);
        let error = errors::describe(&context, &expected);
        let more = recovery::resume(&mut context, error.code);
        builder.errors.push(error);
        if !more {
            break;
        }
    }
    builder.finish()
}
