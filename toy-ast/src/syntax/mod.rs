//! From text to a syntax tree.
//!
//! 1. `lexer` cuts the text into tokens, and `roles` tells keywords from names.
//! 2. `grammar.lalrpop` parses them, and calls `builder` and `literals` to make the nodes.
//! 3. At a mistake, `context` works out which brackets are open, `errors` and `habits` word the
//!    message, and `recovery` finds the next statement or definition. The same grammar then starts
//!    again there, behind a few made-up tokens such as `def f() {`, to look for further mistakes.
//! 4. `mended` has kept what was right, and the tree of a faulty file is parsed from that.

mod builder;
mod characters;
mod context;
mod errors;
mod habits;
mod lexer;
mod literals;
mod mended;
mod recovery;
mod roles;
mod whole_number;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all, clippy::restriction, unreachable_pub, missing_docs)]
    grammar,
    "/syntax/grammar.rs"
);

use lalrpop_util::ParseError;

use crate::diagnostic::Diagnostics;
use crate::tree::Tree;
use crate::{Code, Diagnostic, Source, Span};
use builder::Builder;
use context::Context;
use grammar::FileParser;
pub use lexer::{Lexeme, Token};
use mended::Mended;

/// All that the syntax tells of a file.
pub(crate) struct Parsed {
    pub(crate) tree: Tree,
    pub(crate) comments: Vec<Span>,
    /// One for each mistake, in the order of the source. A statement has at most one that breaks
    /// the grammar.
    pub(crate) errors: Vec<Diagnostic>,
}

/// The tokens of any text, as the grammar gets them.
pub fn tokens(source: &Source) -> Vec<Lexeme> {
    lexer::tokenize(source, &mut Diagnostics::default()).0
}

pub(crate) fn parse(source: &Source) -> Parsed {
    let mut errors = Diagnostics::default();
    let (tokens, comments) = lexer::tokenize(source, &mut errors);
    if let Err(error) = context::check_nesting(&tokens) {
        return Parsed {
            tree: Tree::default(),
            comments,
            errors: vec![error],
        };
    }

    let mut builder = Builder::new(source.text(), errors);
    if let Some(mended) = parse_or_mend(&mut builder, Context::new(source, &tokens)) {
        let mut again = Builder::new(source.text(), Diagnostics::default());
        for definition in mended.definitions() {
            // Whatever still fails has had its error.
            _ = FileParser::new().parse(&mut again, triples(definition));
        }
        builder.tree = again.tree;
    }
    Parsed {
        tree: builder.tree,
        comments,
        errors: builder.errors.into_sorted(),
    }
}

/// Gives the builder the tree, or else the errors, and then returns the mended tokens.
fn parse_or_mend(builder: &mut Builder, mut context: Context) -> Option<Mended> {
    let tokens = context.tokens;
    let mut mended = None::<Mended>;
    loop {
        let first = context.position;
        let prefix = context.prefix().into_iter().map(|token| (0, token, 0));
        let input = prefix.chain(triples(&tokens[first..]));
        let (position, expected) = match FileParser::new().parse(builder, input) {
            Ok(()) => {
                mended.as_mut()?.tokens.extend(&tokens[first..]);
                return mended;
            }
            Err(ParseError::UnrecognizedToken { token, expected }) => {
                (tokens.partition_point(|t| t.span.start < token.0), expected)
            }
            Err(ParseError::UnrecognizedEof { expected, .. }) => (tokens.len(), expected),
            Err(other) => unreachable!("the grammar has no other way to fail: {other:?}"),
        };
        context.advance_to(position);
        let error = errors::describe(&context, &expected);
        let code = error.code;
        builder.errors.push(error);

        let kept = mended.get_or_insert_default();
        kept.keep(&context, first, code == Code::MissingSemicolon);
        if builder.errors.is_full() || !recovery::resume(&mut context, code) {
            kept.close_down_to(0);
            return mended;
        }
        kept.follow(&context);
    }
}

/// Tokens as the generated parser takes them.
fn triples(tokens: &[Lexeme]) -> impl Iterator<Item = (u32, Token, u32)> {
    tokens.iter().map(|t| (t.span.start, t.token, t.span.end))
}
