//! Cuts text into tokens.

use logos::Logos;

use super::characters;
use crate::diagnostic::Diagnostics;
use crate::{Code, Diagnostic, Source, Span};

/// The kinds of token. The text of a name or number is read from the source when it is needed.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
// White space of any script, and the invisible characters that come along from web pages.
#[logos(skip r"[\s\u{200B}\u{2060}\u{FEFF}]+")]
#[logos(skip(r"#[^\n]*", allow_greedy = true))]
pub(crate) enum Token {
    #[token("def")]
    Def,
    #[token("return")]
    Return,
    #[token("struct")]
    Struct,
    #[token("var")]
    Var,

    // These five start out as names; see `mark_keywords`.
    Export,
    Extern,
    For,
    In,
    Range,

    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Name,
    /// Takes in whatever clings to the digits, so that `1.2.3` is one malformed number.
    #[regex(r"\.?[0-9]([0-9A-Za-z_.]|[eE][+-])*")]
    Number,
    #[regex(r#""[^"\n]*""#)]
    String,

    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("<")]
    OpenAngle,
    #[token(">")]
    CloseAngle,
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[token(".")]
    Dot,
    #[token("=")]
    Equals,
    #[token("->")]
    Arrow,
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("*")]
    Star,
    #[token("/")]
    Slash,

    // The grammar accepts none of the rest.
    #[regex(r#""[^"\n;]*"#)]
    UnclosedString,
    #[regex(r"//[^\n]*", allow_greedy = true)]
    #[regex(r"/\*([^*]|\*+[^*/])*\*+/")]
    ForeignComment,
    Stray,
}

impl Token {
    const BRACKETS: [(Self, Self); 4] = [
        (Self::OpenParen, Self::CloseParen),
        (Self::OpenBracket, Self::CloseBracket),
        (Self::OpenBrace, Self::CloseBrace),
        (Self::OpenAngle, Self::CloseAngle),
    ];

    /// The partner of an opening bracket.
    pub(super) fn closer(self) -> Option<Self> {
        let pair = Self::BRACKETS.iter().find(|pair| pair.0 == self)?;
        Some(pair.1)
    }

    pub(super) fn is_closer(self) -> bool {
        Self::BRACKETS.iter().any(|pair| pair.1 == self)
    }
}

/// A token and its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme {
    pub(super) token: Token,
    pub(super) span: Span,
}

/// Lists the tokens. A mistake whose intent is plain, such as `×` for `*`, is reported and mended
/// here; any other becomes a token at which the parser stops.
pub(super) fn tokenize(source: &Source, errors: &mut Diagnostics) -> Vec<Lexeme> {
    let mut tokens = Vec::new();
    let mut last_twin = None;
    for (token, range) in Token::lexer(source.text()).spanned() {
        let span = Span::new(range.start as u32, range.end as u32);
        let token = match token {
            Ok(Token::ForeignComment) => {
                errors.push(
                    Diagnostic::error(Code::Syntax, "this is not how Toy writes a comment")
                        .with_label(Span::new(span.start, span.start + 2), "")
                        .with_help("start each line of a comment with `#`"),
                );
                continue;
            }
            Ok(token) => token,
            Err(()) => match punctuation_twin(&source.text()[range.clone()]) {
                Some(twin) => {
                    // Once a line is enough for `[1，2，3，4]`.
                    let this = Some((twin, source.line_column(span.start).0));
                    if std::mem::replace(&mut last_twin, this) != this && !errors.is_full() {
                        errors.push(characters::unexpected(&source.text()[range], span));
                    }
                    twin
                }
                None => Token::Stray,
            },
        };
        tokens.push(Lexeme { token, span });
    }
    mark_keywords(source.text(), &mut tokens);
    tokens
}

/// The operator or punctuation mark that a stray character looks like.
fn punctuation_twin(text: &str) -> Option<Token> {
    let twin = characters::ascii_twin(text.chars().next()?)?;
    let token = Token::lexer(twin.encode_utf8(&mut [0; 4])).next()?.ok()?;
    (!matches!(token, Token::Name | Token::Number | Token::UnclosedString)).then_some(token)
}

/// Turns `for`, `in`, `range`, `export` and `extern` into keywords where no name could stand.
/// Everywhere else they stay names, as they are in the tutorial's Toy.
fn mark_keywords(text: &str, tokens: &mut [Lexeme]) {
    for index in 0..tokens.len() {
        if tokens[index].token != Token::Name {
            continue;
        }
        let near = |step| Some(tokens.get(index.checked_add_signed(step)?)?.token);
        tokens[index].token = match &text[tokens[index].span.range()] {
            "export" if near(1) == Some(Token::Def) => Token::Export,
            "extern" if near(1) == Some(Token::Def) => Token::Extern,
            "for"
                if near(-1) != Some(Token::For) && [near(1), near(2)] == [Some(Token::Name); 2] =>
            {
                Token::For
            }
            "in" if near(-2) == Some(Token::For) => Token::In,
            "range" if near(-1) == Some(Token::In) => Token::Range,
            _ => continue,
        };
    }
}
