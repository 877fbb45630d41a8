//! The tokens of a faulty file, mended so that the grammar accepts them and gives a tree.
//!
//! A faulty statement is left out, but for what it declares. A faulty heading is replaced by a
//! plain one, so that the statements in its body stay.

use super::context::Context;
use super::lexer::{Lexeme, Token};
use crate::Span;

#[derive(Default)]
pub(super) struct Mended {
    pub(super) tokens: Vec<Lexeme>,
    /// How many bodies are open at the end of `tokens`.
    depth: usize,
    /// The faulty definition's name, until its body is found.
    name: Option<Span>,
}

impl Mended {
    /// Takes the tokens from `first` to the mistake at which `context` stands.
    pub(super) fn keep(&mut self, context: &Context, first: usize, lacks_only_semicolon: bool) {
        use Token::*;
        self.tokens.extend(&context.tokens[first..context.start]);
        self.depth = context.blocks.len();

        let accepted = &context.tokens[context.start..context.position];
        let is = |index: usize, token| accepted.get(index).is_some_and(|l| l.token == token);
        let declares = is(1, Name) && (is(0, Var) || is(0, Name) || is(0, Const));
        if lacks_only_semicolon {
            self.tokens.extend(accepted);
            self.make_up(&[Semicolon]);
        } else if declares && context.in_struct && self.depth > 0 {
            self.tokens.extend(&accepted[..2]);
            self.make_up(&[Semicolon]);
        } else if declares && (!is(0, Name) || is(2, Equals)) {
            self.tokens.extend(&accepted[..2]);
            self.make_up(&[Equals, Error, Semicolon]);
        }
        let name = accepted.iter().find(|lexeme| lexeme.token == Name);
        self.name = name.map(|name| name.span);
    }

    /// Opens or closes bodies, to be in those where `context` goes on.
    pub(super) fn follow(&mut self, context: &Context) {
        use Token::*;
        if context.blocks.len() <= self.depth {
            return self.close_down_to(context.blocks.len());
        }
        if self.depth > 0 {
            self.make_up(&[If, Error, OpenBrace]);
        } else {
            let (keyword, rest) = if context.in_struct {
                (Struct, &[OpenBrace][..])
            } else {
                (Def, &[OpenParen, CloseParen, OpenBrace][..])
            };
            self.make_up(&[keyword]);
            match self.name {
                Some(span) => self.tokens.push(Lexeme { token: Name, span }),
                None => self.make_up(&[Name]),
            }
            self.make_up(rest);
        }
        self.depth += 1;
    }

    /// The tokens of each definition, so that one which is beyond mending costs no other.
    pub(super) fn definitions(&self) -> impl Iterator<Item = &[Lexeme]> {
        use Token::*;
        self.tokens.chunk_by(|before, next| {
            matches!(before.token, Export | Extern)
                || !matches!(next.token, Def | Struct | Const | Export | Extern)
        })
    }

    pub(super) fn close_down_to(&mut self, depth: usize) {
        self.make_up(&vec![Token::CloseBrace; self.depth - depth]);
        self.depth = depth;
    }

    /// Adds tokens that take no room in the source.
    fn make_up(&mut self, tokens: &[Token]) {
        let end = self.tokens.last().map_or(0, |last| last.span.end);
        let span = Span::new(end, end);
        self.tokens
            .extend(tokens.iter().map(|&token| Lexeme { token, span }));
    }
}
