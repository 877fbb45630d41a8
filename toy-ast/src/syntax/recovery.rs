//! Finds the place after a mistake where parsing can start again without follow-up errors.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "a mistake is told by a few tokens; what is accepted is up to the grammar alone"
)]

use super::context::Context;
use super::lexer::Token;
use crate::Code;

/// Moves from the token at which an error with this code was found to the start of a statement or
/// definition. Returns false if there is none.
pub(super) fn resume(context: &mut Context, code: Code) -> bool {
    let here = context.position;
    // The statement was only cut short, and what stands here is the next one.
    let cut_short = code == Code::MissingSemicolon
        || code == Code::UnbalancedBracket
            && !context.blocks.is_empty()
            && context.token(here) == Some(Token::Name)
            && context.starts_line(here);
    let next = if cut_short {
        Some(here)
    } else if context.blocks.is_empty() {
        skip_heading(context)
    } else {
        skip_statement(context)
    };
    let Some(next) = next else { return false };
    context.position = next;
    context.start = next;
    context.brackets.clear();
    true
}

/// Outside any body: goes into the body of the faulty definition, or else to the next definition.
fn skip_heading(context: &mut Context) -> Option<usize> {
    let mut body_may_follow = matches!(
        context.token(context.start),
        Some(Token::Def | Token::Export | Token::Extern | Token::Struct)
    );
    for index in context.position.. {
        match context.token(index)? {
            _ if index > context.start && context.starts_item(index) => return Some(index),
            Token::OpenBrace if body_may_follow => {
                context.open_block(index, false);
                return Some(index + 1);
            }
            Token::Semicolon | Token::Equals | Token::For | Token::Return => {
                body_may_follow = false
            }
            _ => {}
        }
    }
    None
}

/// Inside a body: goes past the faulty statement, or into its body if it has one.
fn skip_statement(context: &mut Context) -> Option<usize> {
    let outermost = context.brackets.first();
    let closed = outermost.and_then(|&open| context.partner(open));
    let mut index = closed.map_or(context.position, |close| context.position.max(close + 1));
    loop {
        match context.token(index)? {
            _ if context.starts_item(index) => {
                context.blocks.clear();
                return Some(index);
            }
            _ if index > context.start && context.starts_statement(index) => return Some(index),
            Token::Semicolon => return Some(index + 1),
            // In `[1, 2};` the brace is a slip, and ends no body.
            Token::CloseBrace if is_mid_statement(context, index) => {}
            Token::CloseBrace => return Some(index),
            Token::OpenBrace => match context.partner(index) {
                Some(close) => index = close,
                None if matches!(
                    context.token(index.wrapping_sub(1)),
                    Some(Token::Equals | Token::Comma)
                ) => {}
                None if context.in_struct => {
                    context.blocks.clear();
                    return (index..context.tokens.len()).find(|&next| context.starts_item(next));
                }
                None => {
                    context.open_block(index, true);
                    return Some(index + 1);
                }
            },
            _ => {}
        }
        index += 1;
    }
}

/// Whether a token has a part of the same statement on either side.
fn is_mid_statement(context: &Context, index: usize) -> bool {
    use Token::*;
    !context.starts_line(index)
        && matches!(
            context.token(index + 1),
            Some(Semicolon | Comma | CloseParen | CloseBracket)
        )
}
