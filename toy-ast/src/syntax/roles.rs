//! Settles the tokens whose role depends on where they stand, so that the grammar need not.
//!
//! Only the tutorial's four keywords are reserved. Each later one is a keyword where no name could
//! stand, and a name everywhere else: `if(x);` is a call, and `if (x) { ... }` a branch. Likewise
//! `<` opens a shape only where a shape is declared.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "a role is told by a few tokens; what is accepted is up to the grammar alone"
)]

use super::lexer::{Lexeme, Token};
use crate::Span;

pub(super) fn assign(text: &str, mut tokens: Vec<Lexeme>) -> Vec<Lexeme> {
    mark_by_neighbours(text, &mut tokens);
    mark_by_statement(text, &mut tokens);
    mark_shapes(tokens)
}

/// Finds `for`, `in`, `range`, `export` and `extern`.
fn mark_by_neighbours(text: &str, tokens: &mut [Lexeme]) {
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

/// Finds `const`, which starts a definition, and `if`, `else` and `while`, which start a statement
/// that has a block.
fn mark_by_statement(text: &str, tokens: &mut [Lexeme]) {
    let word = |lexeme: Lexeme| &text[lexeme.span.range()];
    // For each open `{`, whether it is a block's and not a struct literal's.
    let mut braces = Vec::new();
    let mut start = 0;
    for index in 0..tokens.len() {
        match tokens[index].token {
            Token::Def | Token::Struct => braces.clear(),
            Token::Name
                if index == start && braces.is_empty() && word(tokens[index]) == "const" =>
            {
                tokens[index].token = Token::Const;
            }
            Token::OpenBrace if index > start && tokens[index - 1].token.ends_operand() => {
                // A missing `;` before the heading must not hide its keyword.
                let starts_heading = |&at: &usize| {
                    matches!(word(tokens[at]), "if" | "else" | "while")
                        && (at == start || is_after_missing_semicolon(text, tokens, at))
                };
                if let Some(first) = (start..index).find(starts_heading) {
                    tokens[first].token = match word(tokens[first]) {
                        "if" => Token::If,
                        "else" => Token::Else,
                        _ => Token::While,
                    };
                    if tokens[first].token == Token::Else && word(tokens[first + 1]) == "if" {
                        tokens[first + 1].token = Token::If;
                    }
                }
                braces.push(true);
                start = index + 1;
            }
            Token::OpenBrace => braces.push(false),
            Token::CloseBrace => {
                let ends_block = braces.pop().unwrap_or(true);
                if ends_block {
                    start = index + 1;
                }
            }
            Token::Semicolon => start = index + 1,
            _ => {}
        }
    }
}

/// Whether a word starts a line, right after what could end a statement. In a function's heading it
/// may be a parameter's name, as in `def f(Pair while)`.
fn is_after_missing_semicolon(text: &str, tokens: &[Lexeme], at: usize) -> bool {
    let gap = Span::new(tokens[at - 1].span.end, tokens[at].span.start);
    tokens[at - 1].token.ends_operand()
        && text[gap.range()].contains('\n')
        && !matches!(tokens[at + 1].token, Token::Comma | Token::CloseParen)
}

/// Finds the brackets of shapes. It splits the `>=` of `var a<2>= b`, and puts a comma in `<2 3>`.
fn mark_shapes(tokens: Vec<Lexeme>) -> Vec<Lexeme> {
    let mut marked: Vec<Lexeme> = Vec::with_capacity(tokens.len());
    let mut in_heading = false;
    // Inside a shape, how many other brackets are open.
    let mut shape = None;
    for Lexeme {
        mut token,
        mut span,
    } in tokens
    {
        let before = |steps| Some(marked[marked.len().checked_sub(steps)?].token);
        match (token, shape) {
            (Token::Def, _) => (in_heading, shape) = (true, None),
            (Token::Semicolon, _) | (Token::OpenBrace, None | Some(0)) => {
                (in_heading, shape) = (false, None);
            }
            (Token::Less, None) => {
                let is_declared = in_heading || before(2) == Some(Token::Var);
                if before(1) == Some(Token::Arrow) || is_declared && before(1) == Some(Token::Name)
                {
                    (token, shape) = (Token::OpenAngle, Some(0usize));
                }
            }
            (Token::Greater, Some(0)) => (token, shape) = (Token::CloseAngle, None),
            (Token::GreaterEquals, Some(0)) => {
                marked.push(Lexeme {
                    token: Token::CloseAngle,
                    span: Span::new(span.start, span.start + 1),
                });
                span.start += 1;
                (token, shape) = (Token::Equals, None);
            }
            (Token::Number, Some(0)) if before(1) == Some(Token::Number) => {
                let end = marked[marked.len() - 1].span.end;
                marked.push(Lexeme {
                    token: Token::Comma,
                    span: Span::new(end, end),
                });
            }
            (Token::Equals, Some(0)) => shape = None,
            (_, Some(depth)) if token.closer().is_some() => shape = Some(depth + 1),
            (_, Some(depth)) if token.is_closer() => shape = depth.checked_sub(1),
            _ => {}
        }
        marked.push(Lexeme { token, span });
    }
    marked
}
