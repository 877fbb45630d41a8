//! Tells a habit of Python or NumPy from the tokens around a syntax error.

use super::context::Context;
use super::lexer::Token::{self, *};
use crate::{Span, habits};

/// How Toy spells what was meant at the token where the parser stopped.
pub(super) fn syntax(context: &Context) -> Option<std::string::String> {
    let here = context.position;
    let found = context.token(here)?;
    let before = |steps: usize| {
        here.checked_sub(steps)
            .filter(|&index| index >= context.start)
    };
    let token_before = |steps| context.token(before(steps)?);
    let word_before = |steps| before(steps).map_or("", |index| context.text(index));

    if found == OpenParen && token_before(2) == Some(Dot) {
        return Some(habits::method(
            owner(context),
            word_before(1),
            plain_arguments(context),
        ));
    }
    if found == Comma
        && let Some(advice) = comma(context)
    {
        return Some(advice.into());
    }
    let in_subscripts = innermost_bracket(context) == Some(OpenBracket);
    let advice = match (found, context.text(context.start), context.text(here)) {
        (_, "import" | "from", _) => habits::NO_MODULES,
        (_, "class", _) => "define a struct, as in `struct Pair { var a; var b; }`",
        (_, word @ ("export" | "extern"), _)
            if context.blocks.is_empty() && here == context.start =>
        {
            return Some(format!(
                "write `def` after it, as in `{word} def f(a<2, 3>)`"
            ));
        }
        (_, "elif", _) => "write `else if`",
        (Name, _, "and") => "write `&&` for `and`",
        (Name, _, "or") => "write `||` for `or`",
        _ if word_before(1) == "not"
            || word_before(2) == "not" && before(2) == Some(context.start) =>
        {
            "write `!` for `not`, as in `!(a < b)`"
        }
        (_, _, "if")
            if before(1).is_some()
                && !context.starts_line(here)
                && !context.blocks.is_empty()
                && found == Name =>
        {
            "to choose between two values, write `where(c, a, b)`"
        }
        (For, ..) if in_subscripts => {
            "compute with whole tensors, as in `range(10) ** 2`, or fill `zeros(10)` in a loop"
        }
        (OpenParen, ..) if token_before(1) == Some(CloseParen) && word_before(4) == "grad" => {
            "give `grad` the arguments too, as in `grad(f, x)`"
        }
        (Name | Colon, ..) if word_before(1) == "lambda" => {
            "define a function with a name, outside any other, as in `def f(x) { return x * x; }`"
        }
        (String, ..) if word_before(1) == "f" => {
            "list the strings and the values, as in `print(\"loss\", x)`"
        }
        (SlashSlash, ..) => "to divide and round down, write `floor(a / b)`",
        (Less | LessEquals | Greater | GreaterEquals | EqualsEquals | BangEquals, ..)
            if token_before(1).is_some_and(Token::ends_operand) && follows_comparison(context) =>
        {
            "comparisons do not chain: write `a < b && b < c`"
        }
        (Colon, "def" | "export" | "if" | "else" | "while" | "for", _)
            if context.brackets.is_empty() =>
        {
            "put the body between `{` and `}`, with no `:`, and end each statement with `;`"
        }
        (Dot, ..) if in_subscripts && context.token(here + 1) == Some(Dot) => {
            "write a `:` for each axis that is taken whole, as in `a[:, :, 0]`"
        }
        (Plus, ..) if token_before(1) == Some(Plus) => "to count up, write `i += 1;`",
        (Equals, ..) if matches!(token_before(1), Some(Percent | At | StarStar)) => {
            return Some(format!(
                "write the assignment in full, as in `a = a {} b;`",
                word_before(1)
            ));
        }
        (Name | Return | Var, "if" | "while", _)
            if context.token(context.start) == Some(Name) && context.brackets.is_empty() =>
        {
            "put the body in braces, as in `if a < b { ... }`"
        }
        (_, "assert", _) => "Toy has no `assert`: test with `if`, and `print` what is wrong",
        (Less, "const", _) if before(2) == Some(context.start) => {
            "leave out the shape: a `const` is a scalar"
        }
        (Var | Name, ..)
            if context.blocks.is_empty()
                && here == context.start
                && context.token(here + 1 + usize::from(found == Var)) == Some(Equals) =>
        {
            "outside a function, name a number as in `const n = 3;`, and put all else in `def main() { ... }`"
        }
        (Equals, "def", _) if !context.brackets.is_empty() => {
            "a parameter has no default value: pass it in every call"
        }
        _ => return None,
    };
    Some(advice.into())
}

/// The longest piece of the source that an advice repeats, in bytes.
const MAX_QUOTE: u32 = 60;

/// The text of the tokens from `first` to `last`, if it is short and on one line.
fn quote<'a>(context: &Context<'a>, first: usize, last: usize) -> Option<&'a str> {
    let span = Span::new(context.span(first).start, context.span(last).end);
    let text = &context.source.text()[span.range()];
    (span.end - span.start <= MAX_QUOTE && !text.contains('\n')).then_some(text)
}

/// At the `(` of `s.w[0].sum(`, the `s.w[0]`. What is too long to quote is called `a`.
fn owner<'a>(context: &Context<'a>) -> &'a str {
    let last = context.position.saturating_sub(3);
    let mut depth = 0;
    for first in (context.start..=last).rev().take(MAX_QUOTE as usize) {
        match context.token(first) {
            Some(CloseParen | CloseBracket) => depth += 1,
            Some(OpenParen | OpenBracket) if depth > 0 => depth -= 1,
            Some(Name | Dot) => {}
            _ if depth > 0 => {}
            _ => break,
        }
        let previous = first.checked_sub(1).and_then(|index| context.token(index));
        let goes_on = match context.token(first) {
            Some(Name) => previous == Some(Dot),
            _ => {
                matches!(previous, Some(Name | CloseParen | CloseBracket))
                    && !matches!(context.text(first - 1), "if" | "while")
            }
        };
        if depth == 0 && !goes_on {
            return quote(context, first, last).unwrap_or("a");
        }
    }
    "a"
}

/// At a `(`, what stands between it and its `)`, unless that has parentheses, which may be a tuple's.
fn plain_arguments<'a>(context: &Context<'a>) -> Option<&'a str> {
    let first = context.position + 1;
    let mut rest = context.tokens[first..].iter().take(MAX_QUOTE as usize);
    match rest.position(|lexeme| matches!(lexeme.token, OpenParen | CloseParen))? {
        count if context.token(first + count) == Some(OpenParen) => None,
        0 => Some(""),
        count => quote(context, first, first + count - 1),
    }
}

fn innermost_bracket(context: &Context) -> Option<Token> {
    context.token(*context.brackets.last()?)
}

/// A comma that would make a tuple.
fn comma(context: &Context) -> Option<&'static str> {
    if !context
        .token(context.position.checked_sub(1)?)?
        .ends_operand()
    {
        return None;
    }
    let is_return = context.token(context.start) == Some(Return);
    match context.brackets[..] {
        [.., _, tuple] if context.text(tuple - 2) == "axis" => {
            Some("take one axis at a time, the last one first, as in `sum(sum(a, 1), 0)`")
        }
        [.., call, tuple]
            if context.token(call) == Some(OpenParen)
                && context.token(tuple) == Some(OpenParen) =>
        {
            Some(
                "Toy has no tuples: leave out the inner parentheses, as in `zeros(2, 3)` or `concatenate(a, b)`",
            )
        }
        [] | [_] if is_return => Some(
            "return a struct: define `struct Pair { var a; var b; }`, write `return {a, b};`, and call it as `Pair p = f();`",
        ),
        [] if !context.blocks.is_empty() && !context.in_struct => Some(
            "give each variable a statement of its own; several results come as a struct, as in `Pair p = f();`",
        ),
        _ => None,
    }
}

/// Whether the statement so far has a comparison.
fn follows_comparison(context: &Context) -> bool {
    context.tokens[context.start..context.position]
        .iter()
        .any(|lexeme| {
            matches!(
                lexeme.token,
                Less | LessEquals | Greater | GreaterEquals | EqualsEquals | BangEquals
            )
        })
}
