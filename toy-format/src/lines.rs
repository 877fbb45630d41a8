//! Writes the pieces as lines.
//!
//! ```text
//! var a = [[1, 2],      var b = [       var c = a
//!          [3, 4]];       [1, 2],           + b;
//!                       ];
//! ```
//!
//! What is in a bracket lines up with its first element, or is indented if that is on a line of its own.

use std::fmt::Write;

use crate::gaps::Gap;
use crate::pieces::{Piece, Role, ends_statement};

/// In spaces.
const INDENT: usize = 2;
/// A statement that goes on outside any bracket stands deeper than a block would.
const CONTINUATION: usize = 2 * INDENT;
/// Nothing is lined up further right than this column.
const LAST_COLUMN: usize = 100;

#[derive(Default)]
struct Line<'s> {
    indent: usize,
    code: String,
    /// The column after the code, in characters.
    end: usize,
    comment: Option<&'s str>,
    /// Whether the comment goes on from the end of the line before.
    continues_comment: bool,
}

impl Line<'_> {
    fn has_trailing_comment(&self) -> bool {
        self.comment.is_some() && !self.code.is_empty() || self.continues_comment
    }

    fn has_aligned_comment(&self) -> bool {
        self.has_trailing_comment() && self.end <= LAST_COLUMN
    }
}

/// A block or a bracket that is open.
#[derive(Clone, Copy)]
struct Level {
    is_block: bool,
    /// The indents of the lines in it, and of one that starts with its end.
    inside: usize,
    closer: usize,
}

const FILE: Level = Level {
    is_block: true,
    inside: 0,
    closer: 0,
};

pub(crate) fn write(pieces: &[Piece], gaps: &[Gap]) -> String {
    let mut lines: Vec<Line> = Vec::new();
    let mut levels: Vec<Level> = Vec::new();
    let mut in_statement = false;
    for (index, (piece, &gap)) in pieces.iter().zip(gaps).enumerate() {
        let level = levels.last().copied().unwrap_or(FILE);
        let closes = matches!(piece.role, Role::Close | Role::CloseBlock { .. });
        let opens_block = matches!(piece.role, Role::OpenBlock { .. });
        if gap == Gap::EmptyLine {
            lines.push(Line::default());
        }
        if gap >= Gap::Newline {
            let indent = if closes {
                level.closer
            } else if level.is_block && in_statement && !opens_block {
                level.inside + CONTINUATION
            } else {
                level.inside
            };
            let continues_comment =
                piece.is_under_comment && lines.last().is_some_and(Line::has_aligned_comment);
            let indent = if continues_comment { 0 } else { indent };
            lines.push(Line {
                indent,
                end: indent,
                continues_comment,
                ..Line::default()
            });
        }

        let line = lines.last_mut().expect("the first piece starts a line");
        if piece.role == Role::Comment {
            line.comment = Some(piece.text);
            continue;
        }
        let space = if gap == Gap::Space { " " } else { "" };
        line.code.extend([space, piece.text]);
        line.end += space.len() + piece.text.chars().count();
        in_statement = !ends_statement(piece.role);

        if closes {
            levels.pop();
        } else if opens_block {
            levels.push(Level {
                is_block: true,
                inside: level.inside + INDENT,
                closer: level.inside,
            });
        } else if piece.role.opens() {
            let hangs = gaps[index + 1] != Gap::Nothing || line.end > LAST_COLUMN;
            levels.push(Level {
                is_block: false,
                inside: if hangs {
                    line.indent + INDENT
                } else {
                    line.end
                },
                closer: line.indent,
            });
        }
    }
    join(&lines)
}

/// The comments at the ends of neighbouring lines start in one column.
fn join(lines: &[Line]) -> String {
    let mut text = String::new();
    for run in lines.chunk_by(|a, b| a.has_aligned_comment() && b.has_aligned_comment()) {
        let column = run.iter().map(|line| line.end).max().unwrap_or(0) + INDENT;
        for line in run {
            text.extend([&" ".repeat(line.indent), &line.code].map(String::as_str));
            if line.has_trailing_comment() {
                text += &" ".repeat(column - line.end);
            }
            _ = writeln!(text, "{}", line.comment.unwrap_or_default());
        }
    }
    text
}
