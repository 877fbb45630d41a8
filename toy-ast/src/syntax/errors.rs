//! Words a syntax error, from where the parser stands and what the grammar would have accepted.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "a mistake is told by a few tokens; what is accepted is up to the grammar alone"
)]

use super::context::Context;
use super::lexer::Token;
use super::{characters, habits};
use crate::wording::{closest, listed};
use crate::{Code, Diagnostic};

/// The terminals that could have come next, quoted as in the grammar.
#[derive(Clone, Copy)]
struct Expected<'a>(&'a [String]);

impl Expected<'_> {
    fn has(self, terminal: &str) -> bool {
        self.0
            .iter()
            .any(|quoted| quoted.trim_matches('"') == terminal)
    }

    /// The choices in plain words. Those that merely could go on with an expression are left out.
    fn in_words(self) -> String {
        if self.has("def") && self.has("struct") {
            return "`def`, `struct` or `const`".into();
        } else if self.has("return") {
            return "a statement".into();
        } else if self.has("string") {
            return "an expression".into();
        }
        let words = ["name", "number"].into_iter().filter(|word| self.has(word));
        let mut choices: Vec<String> = words.map(|word| format!("a {word}")).collect();
        let marks = [
            "var", "def", "in", "range", "if", "=", ",", ":", ";", "->", "{", "[", ")", "]", "}",
            ">",
        ];
        choices.extend(
            marks
                .iter()
                .filter(|mark| self.has(mark))
                .map(|mark| format!("`{mark}`")),
        );
        if self.has("*") {
            choices.retain(|choice| !["a name", "`=`", "`:`", "`[`"].contains(&choice.as_str()));
            choices.push("an operator".into());
        } else if choices.is_empty() {
            choices.push(if self.has("(") { "`(`" } else { "a shape" }.into());
        }
        listed(&choices, "or")
    }
}

/// The error for the token at which the parser stopped.
pub(super) fn describe(context: &Context, expected: &[String]) -> Diagnostic {
    let expected = Expected(expected);
    bad_token(context)
        .or_else(|| habit(context, expected))
        .or_else(|| unclosed_bracket(context, expected))
        .or_else(|| missing_semicolon(context, expected))
        .or_else(|| unopened_bracket(context, expected))
        .unwrap_or_else(|| unexpected_token(context, expected))
}

fn bad_token(context: &Context) -> Option<Diagnostic> {
    let here = context.position;
    match context.token(here)? {
        Token::Stray => Some(characters::unexpected(
            context.text(here),
            context.span(here),
        )),
        Token::UnclosedString => Some(
            Diagnostic::error(Code::BadString, "this string is never closed")
                .with_label(context.span(here), "")
                .with_help("end it with `\"` on the same line"),
        ),
        _ => None,
    }
}

fn habit(context: &Context, expected: Expected) -> Option<Diagnostic> {
    let help = habits::syntax(context)?;
    Some(unexpected_token(context, expected).with_help(help))
}

fn unclosed_bracket(context: &Context, expected: Expected) -> Option<Diagnostic> {
    let here = context.position;
    let at_end = context.token(here).is_none();
    let (open, is_block) = match context.brackets.last() {
        Some(&open) if context.partner(open).is_none() => (open, false),
        None if at_end || context.starts_item(here) => {
            let innermost = context.blocks.last()?.open;
            (context.suspect_block.unwrap_or(innermost), true)
        }
        _ => return None,
    };
    let (opener, closer) = match context.token(open)? {
        Token::OpenParen => ("(", ")"),
        Token::OpenBracket => ("[", "]"),
        Token::OpenAngle => ("<", ">"),
        _ => ("{", "}"),
    };
    if !expected.has(closer) && (is_block || !at_end) {
        return None;
    }
    let error = Diagnostic::error(
        Code::UnbalancedBracket,
        format!("this `{opener}` is never closed"),
    )
    .with_label(context.span(open), "opened here");
    Some(if is_block {
        let label = if at_end {
            "the file ends here"
        } else {
            "the next definition starts here"
        };
        error
            .with_label(context.span(here), label)
            .with_help("add `}` where the body ends")
    } else if context.token(here).is_some_and(Token::is_closer) && !context.starts_line(here) {
        error
            .with_label(
                context.span(here),
                format!("expected `{closer}` before this"),
            )
            .with_help(format!("close each `{opener}` with a `{closer}`"))
    } else {
        error
            .with_label(context.after(here - 1), format!("expected `{closer}` here"))
            .with_help(format!("add the missing `{closer}`"))
    })
}

fn missing_semicolon(context: &Context, expected: Expected) -> Option<Diagnostic> {
    let here = context.position;
    let in_block = !context.blocks.is_empty();
    let statement_is_over = match context.token(here) {
        None => true,
        Some(Token::CloseBrace) => in_block && context.token(here + 1) != Some(Token::Semicolon),
        Some(Token::Return) => in_block && !context.in_struct,
        Some(Token::Name) => {
            let after_call = here > 0 && context.token(here - 1) == Some(Token::CloseParen);
            let is_call = context.token(here + 1) == Some(Token::OpenParen);
            in_block && (context.starts_line(here) || after_call && is_call)
        }
        _ => context.starts_item(here) || in_block && context.starts_statement(here),
    };
    (statement_is_over && here > context.start && expected.has(";")).then(|| {
        let what = if in_block && context.in_struct {
            "field"
        } else {
            "statement"
        };
        Diagnostic::error(Code::MissingSemicolon, "missing `;`")
            .with_label(context.after(here - 1), "expected `;` here")
            .with_help(format!("end the {what} with `;`"))
    })
}

fn unopened_bracket(context: &Context, expected: Expected) -> Option<Diagnostic> {
    let here = context.position;
    let could_end = expected.has(";") || expected.has("struct") || expected.has("*");
    let is_unopened = match context.token(here)? {
        token @ (Token::CloseParen | Token::CloseBracket | Token::CloseBrace) => {
            let closes = |&open: &usize| context.token(open).and_then(Token::closer) == Some(token);
            !context.brackets.iter().any(closes)
        }
        _ => false,
    };
    (is_unopened && could_end).then(|| {
        let title = format!("this `{}` closes nothing", context.text(here));
        Diagnostic::error(Code::UnbalancedBracket, title)
            .with_label(context.span(here), "")
            .with_help("remove it, or add the bracket that it should close")
    })
}

fn unexpected_token(context: &Context, expected: Expected) -> Diagnostic {
    let here = context.position;
    let wanted = expected.in_words();
    let found = match context.token(here) {
        None => "the end of the file".into(),
        Some(Token::String) => "a string".into(),
        Some(_) => format!("`{}`", context.text(here)),
    };
    let error = Diagnostic::error(Code::Syntax, format!("expected {wanted}, found {found}"))
        .with_label(context.span(here), format!("expected {wanted}"));
    if let Some(keyword) = misspelt_keyword(context) {
        let first = context.text(context.start);
        return error
            .with_help(format!("did you mean `{keyword}` instead of `{first}`?"))
            .with_fix(context.span(context.start), keyword);
    }
    error.with_help(advice(context, expected).unwrap_or_else(|| format!("write {wanted} here")))
}

/// The keyword that the faulty statement or definition was meant to start with.
fn misspelt_keyword(context: &Context) -> Option<&'static str> {
    use Token::*;
    context.token(context.position)?;
    let at_top = context.blocks.is_empty() && context.position == context.start;
    let keywords: &[&str] = if at_top {
        &["def", "struct", "const", "export", "extern"]
    } else {
        &["return", "var", "for", "while"]
    };
    let is_in_place = at_top || matches!(context.token(context.start + 1), Some(Name | Number));
    if context.token(context.start) != Some(Name) || !is_in_place {
        return None;
    }
    let first = context.text(context.start);
    closest(first, keywords.iter().copied()).filter(|&word| word != first)
}

/// What to do about the common mistakes, most of them habits from other languages.
fn advice(context: &Context, expected: Expected) -> Option<String> {
    use Token::*;
    let here = context.position;
    let found = context.token(here)?;
    let bracket = context
        .brackets
        .last()
        .and_then(|&open| context.token(open));
    let first = context.text(context.start);
    let at_top = context.blocks.is_empty() && here == context.start;
    let advice = match found {
        Semicolon if at_top => "remove this `;`: a definition ends with its `}`",
        _ if at_top => {
            "start a function with `def`, and put statements inside one, such as `def main() { ... }`"
        }
        Var if context.blocks.is_empty() && bracket == Some(OpenParen) => {
            "write a parameter without `var`"
        }
        Def | Return | Struct | Var
            if expected.has("name") && here > context.start && !context.starts_line(here) =>
        {
            "this word is a keyword, so choose another name"
        }
        _ if first == "for" => "write a loop as `for i in range(10) { ... }`",
        Else => "an `else` comes right after the `}` of an `if`",
        Equals if matches!(first, "if" | "else" | "while") => "to compare two values, write `==`",
        _ if first == "if" && context.token(context.start) == Some(Name) => {
            "put the body in braces, as in `if a < b { ... }`"
        }
        _ if first == "while" && context.token(context.start) == Some(Name) => {
            "put the body in braces, as in `while a < b { ... }`"
        }
        _ if first == "else" && context.token(context.start + 1) != Some(If) => {
            "write `else { ... }` or `else if a < b { ... }`"
        }
        _ if first == "print" && context.token(context.start + 1) != Some(OpenParen) => {
            "write the argument in parentheses, as in `print(a);`"
        }
        Number | Name if bracket == Some(OpenBracket) => "separate the elements with `,`",
        Semicolon if bracket == Some(OpenBracket) => {
            "write each row in brackets of its own, as in `[[1, 2], [3, 4]]`"
        }
        _ if bracket == Some(OpenAngle) => {
            "write a shape as sizes with commas between them, as in `<2, n + 1>`"
        }
        Equals if context.in_struct && !context.blocks.is_empty() => {
            "give fields their values in a literal, as in `Pair p = {1, 2};`"
        }
        _ if context.in_struct && !context.blocks.is_empty() => {
            "declare a field as `var name;` or `Struct name;`"
        }
        Equals if expected.has("*") => {
            "an assignment is a statement of its own; to compare two values, write `==`"
        }
        Semicolon if expected.has("=") => {
            "give the variable its value where it is declared, as in `var a = 1;`"
        }
        OpenBrace if first == "extern" => {
            "end an `extern` declaration with `;`, since its body is written in C"
        }
        Arrow => "leave out the result's shape, which only an `extern` function declares",
        _ => return None,
    };
    Some(advice.into())
}
