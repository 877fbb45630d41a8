//! Cuts text into tokens.

use logos::Logos;

use super::{characters, roles};
use crate::diagnostic::Diagnostics;
use crate::{Code, Diagnostic, Source, Span};

/// How many bytes after a `//` are searched for a sign that it divides.
const LOOK_AHEAD: usize = 200;

/// The kinds of token. The text of a name or number is read from the source when it is needed.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
// White space of any script, and the invisible characters that come along from web pages.
#[logos(skip r"[\s\u{200B}\u{2060}\u{FEFF}]+")]
#[allow(missing_docs, reason = "each is named after its text")]
pub enum Token {
    #[token("def")]
    Def,
    #[token("return")]
    Return,
    #[token("struct")]
    Struct,
    #[token("var")]
    Var,

    // These start out as names; see `roles`.
    Export,
    Extern,
    For,
    In,
    Range,
    Const,
    If,
    Else,
    While,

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
    // The brackets of a shape start out as comparisons.
    OpenAngle,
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
    #[token("%")]
    Percent,
    #[token("@")]
    At,
    #[token("**")]
    StarStar,
    #[token("!")]
    Bang,
    #[token("&&")]
    AndAnd,
    #[token("||")]
    OrOr,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    #[token("<=")]
    LessEquals,
    #[token(">=")]
    GreaterEquals,
    #[token("==")]
    EqualsEquals,
    #[token("!=")]
    BangEquals,
    #[token("+=")]
    PlusEquals,
    #[token("-=")]
    MinusEquals,
    #[token("*=")]
    StarEquals,
    #[token("/=")]
    SlashEquals,
    #[token(":")]
    Colon,

    /// Stands for faulty text in a mended file; see `mended`.
    Error,

    // The grammar accepts none of the rest.
    #[regex(r#""[^"\n;]*"#)]
    UnclosedString,
    #[regex(r"#[^\n]*", allow_greedy = true)]
    Comment,
    #[token("//")]
    SlashSlash,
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
    pub fn closer(self) -> Option<Self> {
        let pair = Self::BRACKETS.iter().find(|pair| pair.0 == self)?;
        Some(pair.1)
    }

    /// Whether this is a closing bracket.
    pub fn is_closer(self) -> bool {
        Self::BRACKETS.iter().any(|pair| pair.1 == self)
    }

    /// Whether an operand can end with this, so that no other can follow. A `{` after it opens a block.
    pub fn ends_operand(self) -> bool {
        use Token::*;
        matches!(
            self,
            Name | Number | String | CloseParen | CloseBracket | CloseBrace
        )
    }
}

/// A token and its place.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    /// Its kind.
    pub token: Token,
    /// Its place. That is empty for the comma that `<2 3>` leaves out.
    pub span: Span,
}

/// Lists the tokens, and the comments. A mistake whose intent is plain, such as `×` for `*`, is
/// reported and mended here; any other becomes a token at which the parser stops.
pub(super) fn tokenize(source: &Source, errors: &mut Diagnostics) -> (Vec<Lexeme>, Vec<Span>) {
    let mut tokens: Vec<Lexeme> = Vec::new();
    let mut comments = Vec::new();
    let mut last_twin = None;
    let mut lexer = Token::lexer(source.text());
    while let Some(token) = lexer.next() {
        let range = lexer.span();
        let span = Span::new(range.start as u32, range.end as u32);
        let token = match token {
            Ok(Token::Comment) => {
                comments.push(span);
                continue;
            }
            Ok(Token::SlashSlash) if !divides(source, tokens.last(), span) => {
                let rest = lexer.remainder();
                lexer.bump(rest.find('\n').unwrap_or(rest.len()));
                errors.push(foreign_comment(span));
                continue;
            }
            Ok(Token::ForeignComment) => {
                errors.push(foreign_comment(span));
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
    (roles::assign(source.text(), tokens), comments)
}

/// Whether a `//` is Python's division rather than C's comment: it follows an operand, on a line
/// that goes on to end the statement or open a block.
fn divides(source: &Source, previous: Option<&Lexeme>, slashes: Span) -> bool {
    let line = source.line(source.line_column(slashes.start).0);
    let follows_operand = previous.is_some_and(|Lexeme { token, span }| {
        token.ends_operand() && *token != Token::CloseBrace && span.start >= line.start
    });
    follows_operand && {
        let rest = source.text()[Span::new(slashes.end, line.end).range()].bytes();
        rest.take(LOOK_AHEAD)
            .any(|byte| matches!(byte, b';' | b'{'))
    }
}

fn foreign_comment(span: Span) -> Diagnostic {
    Diagnostic::error(Code::Syntax, "this is not how Toy writes a comment")
        .with_label(Span::new(span.start, span.start + 2), "")
        .with_help("start each line of a comment with `#`")
}

/// The operator or punctuation mark that a stray character looks like.
fn punctuation_twin(text: &str) -> Option<Token> {
    let twin = characters::ascii_twin(text.chars().next()?)?;
    let token = Token::lexer(twin.encode_utf8(&mut [0; 4])).next()?.ok()?;
    (!matches!(token, Token::Name | Token::Number | Token::UnclosedString)).then_some(token)
}
