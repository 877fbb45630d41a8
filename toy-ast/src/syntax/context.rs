//! Where the parser stands when it meets a mistake: in which brackets, and in which statement.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "a mistake is told by a few tokens; what is accepted is up to the grammar alone"
)]

use super::lexer::{Lexeme, Token};
use crate::limits::MAX_NESTING;
use crate::{Code, Diagnostic, Source, Span};

/// A body that is open.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The index of its `{`.
    pub(super) open: usize,
    /// Whether an `else` may follow it.
    takes_else: bool,
}

/// A position among the tokens. Brackets are given by the index of the token that opens them.
pub(super) struct Context<'a> {
    pub(super) source: &'a Source,
    pub(super) tokens: &'a [Lexeme],
    /// The index of the current token.
    pub(super) position: usize,
    /// The first token of the current statement, field or definition.
    pub(super) start: usize,
    /// The open bodies, outermost first: a struct's, or a function's and the blocks in it.
    pub(super) blocks: Vec<Block>,
    /// Whether the outermost body is a struct's.
    pub(super) in_struct: bool,
    /// The brackets that the current statement has opened, outermost first.
    pub(super) brackets: Vec<usize>,
    /// A block of this function whose `}` is indented less than its heading, and so may be meant
    /// for an outer body.
    pub(super) suspect_block: Option<usize>,
}

impl<'a> Context<'a> {
    pub(super) fn new(source: &'a Source, tokens: &'a [Lexeme]) -> Self {
        Self {
            source,
            tokens,
            position: 0,
            start: 0,
            blocks: Vec::new(),
            in_struct: false,
            brackets: Vec::new(),
            suspect_block: None,
        }
    }

    /// Follows the brackets over tokens that the grammar has accepted.
    pub(super) fn advance_to(&mut self, position: usize) {
        for index in self.position..position {
            match self.tokens[index].token {
                Token::OpenBrace if self.token(index - 1) == Some(Token::Else) => {
                    self.open_block(index, false);
                }
                Token::OpenBrace
                    if index > self.start
                        && self.token(index - 1).is_some_and(Token::ends_operand) =>
                {
                    let is_branch = matches!(self.token(self.start), Some(Token::If | Token::Else));
                    self.open_block(index, is_branch);
                }
                token if token.closer().is_some() => self.brackets.push(index),
                token if token.is_closer() && !self.brackets.is_empty() => {
                    self.brackets.pop();
                }
                Token::CloseBrace => self.close_block(index),
                Token::Semicolon => self.start = index + 1,
                _ => {}
            }
        }
        self.position = position;
    }

    pub(super) fn open_block(&mut self, index: usize, takes_else: bool) {
        if self.blocks.is_empty() {
            self.in_struct = self.token(self.start) == Some(Token::Struct);
            self.suspect_block = None;
        }
        self.blocks.push(Block {
            open: index,
            takes_else,
        });
        self.start = index + 1;
    }

    fn close_block(&mut self, index: usize) {
        if let Some(Block { open, .. }) = self.blocks.pop()
            && self.indentation(index) < self.indentation(open)
        {
            self.suspect_block.get_or_insert(open);
        }
        self.start = index + 1;
    }

    /// Tokens that take a fresh parser into as many bodies as are open here.
    pub(super) fn prefix(&self) -> Vec<Token> {
        use Token::*;
        let openers = self
            .blocks
            .iter()
            .enumerate()
            .map(|(depth, block)| match depth {
                0 if self.in_struct => &[Struct, Name, OpenBrace][..],
                0 => &[Def, Name, OpenParen, CloseParen, OpenBrace],
                _ if block.takes_else => &[If, Error, OpenBrace],
                _ => &[While, Error, OpenBrace],
            });
        openers.flatten().copied().collect()
    }

    /// The token at an index, or `None` past the end.
    pub(super) fn token(&self, index: usize) -> Option<Token> {
        self.tokens.get(index).map(|lexeme| lexeme.token)
    }

    /// The place of a token; past the end, the place just after the last one.
    pub(super) fn span(&self, index: usize) -> Span {
        match self.tokens.get(index) {
            Some(lexeme) => lexeme.span,
            None => self.after(self.tokens.len() - 1),
        }
    }

    /// The empty place just after a token.
    pub(super) fn after(&self, index: usize) -> Span {
        let end = self.tokens[index].span.end;
        Span::new(end, end)
    }

    pub(super) fn text(&self, index: usize) -> &'a str {
        &self.source.text()[self.span(index).range()]
    }

    /// Whether a token is the first on its line. The end of the file is.
    pub(super) fn starts_line(&self, index: usize) -> bool {
        index == 0 || index >= self.tokens.len() || {
            let gap = Span::new(self.span(index - 1).end, self.span(index).start);
            self.source.text()[gap.range()].contains('\n')
        }
    }

    fn indentation(&self, index: usize) -> usize {
        let line = self
            .source
            .line(self.source.line_column(self.span(index).start).0);
        let characters = self.source.text()[line.range()].chars();
        characters
            .take(MAX_NESTING)
            .take_while(|c| c.is_whitespace())
            .count()
    }

    /// Whether a definition starts at a token. In `var def = 1;`, none does.
    pub(super) fn starts_item(&self, index: usize) -> bool {
        match self.token(index) {
            Some(Token::Export | Token::Extern | Token::Const) => true,
            Some(Token::Def | Token::Struct) => {
                let opens = matches!(
                    self.token(index + 2),
                    Some(Token::OpenParen | Token::OpenBrace)
                );
                self.token(index + 1) == Some(Token::Name) && (opens || self.starts_line(index))
            }
            _ => false,
        }
    }

    /// Whether a token is a keyword that can only mean a new statement.
    pub(super) fn starts_statement(&self, index: usize) -> bool {
        match self.token(index) {
            Some(Token::Var) => self.token(index + 1) == Some(Token::Name),
            Some(Token::For | Token::While) => !self.in_struct,
            Some(Token::If) => {
                !self.in_struct && self.token(index.wrapping_sub(1)) != Some(Token::Else)
            }
            Some(Token::Return) => !self.in_struct && self.starts_line(index),
            _ => false,
        }
    }

    /// The partner of the bracket at `open`, if it comes before the statement plainly ends.
    pub(super) fn partner(&self, open: usize) -> Option<usize> {
        let opener = self.token(open)?;
        let mut depth = 0;
        for index in open.. {
            match self.token(index)? {
                token if token == opener => depth += 1,
                token if Some(token) == opener.closer() => {
                    depth -= 1;
                    if depth == 0 {
                        return Some(index);
                    }
                }
                // A `;` in the middle of a line may be a mistake itself, as in `[1, 2; 3, 4]`.
                Token::Semicolon if opener == Token::OpenBrace || self.starts_line(index + 1) => {
                    break;
                }
                _ if self.starts_item(index) => break,
                _ => {}
            }
        }
        None
    }
}

/// Refuses brackets and blocks that nest deeper than [`MAX_NESTING`].
pub(super) fn check_nesting(tokens: &[Lexeme]) -> Result<(), Diagnostic> {
    let mut open = Vec::new();
    for &Lexeme { token, span } in tokens {
        match token {
            Token::OpenParen | Token::OpenBracket | Token::OpenBrace => open.push(token),
            Token::CloseParen | Token::CloseBracket | Token::CloseBrace => {
                open.pop();
            }
            // Brackets that many statements leave unclosed do not add up.
            Token::Semicolon => while open.pop_if(|token| *token != Token::OpenBrace).is_some() {},
            _ => {}
        }
        if open.len() > MAX_NESTING {
            let title = format!("brackets and blocks nest deeper than the limit of {MAX_NESTING}");
            return Err(Diagnostic::error(Code::NestingTooDeep, title)
                .with_label(span, format!("this opens level {}", open.len()))
                .with_help("move the inner part into a variable or a function of its own"));
        }
    }
    Ok(())
}
