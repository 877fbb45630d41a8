//! What comes before each piece.
//!
//! - Each statement has a line, but a block of one statement that is written on one line stays so.
//! - Inside a statement, a line ends where its author ended it, if that is at a comma, a bracket or an operator. So
//!   a matrix keeps its rows. No line is broken for its length.
//! - Empty lines are kept, one at a time, but not at either end of a block. A definition of several lines has one on
//!   each side.

use crate::pieces::{Piece, Role, ends_statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Nothing,
    Space,
    Newline,
    EmptyLine,
}

pub(crate) fn before_each(pieces: &[Piece]) -> Vec<Gap> {
    let mut gaps = vec![Gap::Newline];
    // For each bracket that is open, whether its contents start on a line of their own.
    let mut hangs = Vec::new();
    // Whether a definition has ended, with nothing after it but a comment on its line; and if so, whether it was tall.
    let mut ended = None;
    for (index, pair) in pieces.windows(2).enumerate() {
        let (before, piece) = (&pair[0], &pair[1]);
        match before.role {
            Role::Open | Role::OpenAfter => {
                hangs.push(piece.newlines > 0 || piece.role == Role::Comment);
            }
            Role::OpenBlock { is_inline } => hangs.push(!is_inline),
            Role::Close | Role::CloseBlock { .. } => _ = hangs.pop(),
            Role::Comment
            | Role::Operand
            | Role::Keyword
            | Role::Else
            | Role::Prefix
            | Role::Infix
            | Role::Tight
            | Role::Comma
            | Role::Semicolon => {}
        }
        if hangs.is_empty() && ends_statement(before.role) {
            ended = Some(before.role == Role::CloseBlock { is_inline: false });
        }

        let mut gap = between(before.role, piece, hangs.last().is_none_or(|&hangs| hangs));
        if gap >= Gap::Newline
            && let Some(was_tall) = ended.take()
            && (was_tall || starts_tall_definition(&pieces[index + 1..]))
        {
            gap = Gap::EmptyLine;
        }
        gaps.push(gap);
    }
    gaps
}

fn starts_tall_definition(pieces: &[Piece]) -> bool {
    let end = pieces.iter().find(|piece| ends_statement(piece.role));
    end.is_some_and(|piece| piece.role == Role::OpenBlock { is_inline: false })
}

/// `hangs` tells of the innermost bracket or block that is open before the piece.
fn between(before: Role, piece: &Piece, hangs: bool) -> Gap {
    use Role::*;
    let is_broken = piece.newlines > 0;
    let as_written = if piece.newlines > 1 {
        Gap::EmptyLine
    } else {
        Gap::Newline
    };
    match (before, piece.role) {
        (_, Comment) if !is_broken => Gap::Space,
        (OpenBlock { .. }, CloseBlock { .. }) if !hangs => Gap::Nothing,
        (OpenBlock { .. } | Semicolon, _) if !hangs => Gap::Space,
        (OpenBlock { .. }, _) | (_, CloseBlock { .. }) => Gap::Newline,
        (Open | OpenAfter, Comment) | (Comment, Close) => Gap::Newline,
        (Comment, _) | (_, Comment) => as_written,

        (CloseBlock { is_inline: true }, Else) if is_broken => Gap::Newline,
        (CloseBlock { .. }, Else) => Gap::Space,
        (Semicolon | CloseBlock { .. }, _) => as_written,

        (_, Close) if is_broken && hangs => Gap::Newline,
        (_, Close | Comma | Semicolon) => Gap::Nothing,
        (Comma, _) if is_broken => as_written,
        (Open | OpenAfter | Infix, _) | (_, Infix) if is_broken => Gap::Newline,

        (Comma, _) => Gap::Space,
        (Prefix, Prefix) if piece.text == "-" => Gap::Space,
        (Open | OpenAfter | Prefix | Tight, _) | (_, OpenAfter | Tight) => Gap::Nothing,
        _ => Gap::Space,
    }
}
