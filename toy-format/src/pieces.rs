//! The tokens and comments of a file whose syntax is right, each with its role.

use toy_ast::{Lexeme, Source, Span, Token};

/// What a piece is for, as far as layout cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Comment,
    /// A name, a number or a string.
    Operand,
    Keyword,
    Else,
    /// `-` or `!` before its operand.
    Prefix,
    /// An operator between two operands, an assignment's sign, or `->`.
    Infix,
    /// What has no space on either side: `.`, the `=` of `axis=1`, and the `:` of a simple slice.
    Tight,
    Comma,
    Semicolon,
    /// `(`, `[`, `<` or `{` that starts a value or a result's shape.
    Open,
    /// One that belongs to what is before it: a call's, an index's, or a declared shape's.
    OpenAfter,
    Close,
    /// The `{` of a body. It is inline if it ends on the same line.
    OpenBlock {
        is_inline: bool,
    },
    CloseBlock {
        is_inline: bool,
    },
}

impl Role {
    pub(crate) fn ends_operand(self) -> bool {
        matches!(self, Self::Operand | Self::Close)
    }

    pub(crate) fn opens(self) -> bool {
        matches!(self, Self::Open | Self::OpenAfter)
    }
}

pub(crate) struct Piece<'s> {
    pub(crate) text: &'s str,
    pub(crate) role: Role,
    /// How many lines end between the piece before and this one, in the source.
    pub(crate) newlines: usize,
    /// Whether it is a comment that starts right under the one before it.
    pub(crate) is_under_comment: bool,
}

/// A lone `;` is left out, and the comma of `<2 3>` is put in.
pub(crate) fn of<'s>(source: &'s Source, comments: &[Span]) -> Vec<Piece<'s>> {
    let mut placed = roles(source, &toy_ast::tokens(source));
    placed.extend(comments.iter().map(|&span| (span, Role::Comment)));
    placed.sort_by_key(|&(span, _)| span);

    let mut before = (Span::default(), Role::Semicolon);
    let piece = |(span, role): (Span, Role)| {
        let (last, last_role) = std::mem::replace(&mut before, (span, role));
        let is_under = || {
            let (line, column) = source.line_column(last.start);
            source.line_column(span.start) == (line + 1, column)
        };
        let is_missing_comma = span.start == span.end;
        Piece {
            text: if is_missing_comma {
                ","
            } else {
                source.text()[span.range()].trim_end()
            },
            role,
            newlines: source.text()[Span::new(last.end, span.start).range()]
                .matches('\n')
                .count(),
            is_under_comment: (last_role, role) == (Role::Comment, Role::Comment) && is_under(),
        }
    };
    placed.into_iter().map(piece).collect()
}

/// A bracket that is open.
#[derive(Default)]
struct Bracket {
    /// Its place among the roles.
    index: usize,
    is_block: bool,
    /// The statements so far. One with a block counts as many.
    statements: usize,
    /// The colons of the subscript at hand, and whether that has an operator.
    colons: Vec<usize>,
    has_operator: bool,
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "every other token stands between two operands"
)]
fn roles(source: &Source, tokens: &[Lexeme]) -> Vec<(Span, Role)> {
    use Token::*;
    let mut placed: Vec<(Span, Role)> = Vec::with_capacity(tokens.len());
    // The first stands for the file.
    let mut open = vec![Bracket {
        is_block: true,
        ..Bracket::default()
    }];
    let mut in_struct = false;
    for (index, &Lexeme { token, span }) in tokens.iter().enumerate() {
        let before = placed.last().map_or(Role::Semicolon, |&(_, role)| role);
        let inner = open.last_mut().expect("the file stays open");
        if token == Comma || token.is_closer() {
            loosen_colons(inner, &mut placed);
        }
        let role = match token {
            Name | Number | String | Range => Role::Operand,
            Def | Struct => {
                in_struct = token == Struct;
                Role::Keyword
            }
            Return | Var | Export | Extern | For | In | Const | If | While => Role::Keyword,
            Else => Role::Else,
            Comma => Role::Comma,
            Semicolon if ends_statement(before) => continue,
            Semicolon => {
                inner.statements += 1;
                Role::Semicolon
            }
            Minus | Bang if !before.ends_operand() => Role::Prefix,
            // `1.a` would be a malformed number.
            Dot if tokens[index - 1].token == Number => Role::Infix,
            Dot => Role::Tight,
            Equals if !inner.is_block => Role::Tight,
            Colon => {
                inner.colons.push(placed.len());
                Role::Tight
            }
            OpenBrace if before.ends_operand() || before == Role::Else => {
                inner.statements += 2;
                Role::OpenBlock { is_inline: false }
            }
            OpenParen | OpenBracket | OpenAngle if before.ends_operand() => Role::OpenAfter,
            OpenParen | OpenBracket | OpenAngle | OpenBrace => Role::Open,
            CloseBrace if inner.is_block => {
                let line = |span: Span| source.line_column(span.start).0;
                let (start, opener) = &mut placed[inner.index];
                let is_inline = line(*start) == line(span) && (in_struct || inner.statements <= 1);
                *opener = Role::OpenBlock { is_inline };
                Role::CloseBlock { is_inline }
            }
            CloseParen | CloseBracket | CloseAngle | CloseBrace => Role::Close,
            _ => {
                inner.has_operator = true;
                Role::Infix
            }
        };
        if token.closer().is_some() {
            open.push(Bracket {
                index: placed.len(),
                is_block: !role.opens(),
                ..Bracket::default()
            });
        } else if token.is_closer() {
            open.pop();
        }
        placed.push((span, role));
    }
    placed
}

pub(crate) fn ends_statement(role: Role) -> bool {
    matches!(
        role,
        Role::Semicolon | Role::OpenBlock { .. } | Role::CloseBlock { .. }
    )
}

/// At the end of a subscript. `a[i:i + 2]` would read as if the colon bound tighter, so it becomes `a[i : i + 2]`.
fn loosen_colons(bracket: &mut Bracket, placed: &mut [(Span, Role)]) {
    let has_operator = std::mem::take(&mut bracket.has_operator);
    for index in bracket.colons.drain(..) {
        let next = placed.get(index + 1).map(|&(_, role)| role);
        let is_between_operands = placed[index - 1].1.ends_operand()
            && matches!(next, Some(Role::Operand | Role::Open | Role::Prefix));
        if has_operator && is_between_operands {
            placed[index].1 = Role::Infix;
        }
    }
}
