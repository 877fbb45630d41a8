//! The `loc(...)`s that are written in MLIR text.
//!
//! MLIR's parser gives an operation its place in the file, unless a `loc(...)` follows it. The page
//! shows the file, so it needs the place all the same. [`trace`] finds it like this:
//!
//! 1. Put spaces in the place of each `loc(...)`, which leaves all else where it was.
//! 2. Parse that. It has the same operations in the same order, each with its place.
//! 3. Let each operation of the real module carry the span of its match.

use super::origins::all_ops;
use crate::{Compiler, Source};
use std::ops::Range;
use toy_dialect::Provenance;
use toy_mlir::Module;

/// Traces a module that was parsed from the compiler's input to the text of that input.
pub(super) fn trace(module: &mut Module<'_>, compiler: &Compiler<'_>) {
    let Some(bare) = without_locations(compiler.input.source()) else {
        return;
    };
    let context = compiler.context(crate::Stage::Html);
    // This fails only if an operation's own syntax needs a location. Nothing is traced then.
    let Ok(mut twin) = toy_dialect::parse(&context, &bare) else {
        return;
    };
    let places: Vec<_> = twin.edit(|ir| {
        let ops = all_ops(ir).into_iter();
        ops.map(|op| Provenance::of(op.location(), &bare)).collect()
    });
    module.edit(|ir| {
        for (op, place) in all_ops(ir).into_iter().zip(places) {
            if let Some(&span) = place.written.first() {
                toy_dialect::set_span(ir.context(), op, span);
            }
        }
    });
}

/// `None` if the source has none.
fn without_locations(source: &Source) -> Option<Source> {
    let found = locations(source.text());
    if found.is_empty() {
        return None;
    }
    let mut text = source.text().as_bytes().to_vec();
    for at in found.into_iter().flatten() {
        if text[at] != b'\n' {
            text[at] = b' ';
        }
    }
    Source::decode(source.name(), &text).ok()
}

/// The bytes of each `loc(...)` that follows an operation or an argument. One that is the value of
/// an alias or an attribute, as in `#here = loc(...)`, does not count.
pub(super) fn locations(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut tokens = tokens(text).peekable();
    let mut previous = "";
    while let Some((start, token)) = tokens.next() {
        let is_value = matches!(previous, "=" | "," | "(" | "[" | "<");
        let is_applied = matches!(tokens.peek(), Some((_, "(")));
        if token == "loc" && is_applied && !is_value {
            found.push(start..end_of_parentheses(&mut tokens).unwrap_or(text.len()));
        }
        previous = token;
    }
    found
}

/// Takes the tokens from a `(` to its `)`, and returns the offset after that.
fn end_of_parentheses<'t>(tokens: impl Iterator<Item = (usize, &'t str)>) -> Option<usize> {
    let mut depth = 0;
    for (at, token) in tokens {
        match token {
            "(" => depth += 1,
            ")" if depth == 1 => return Some(at + 1),
            ")" => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The words, strings and signs of the text, each with its offset.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    let all = std::iter::from_fn(move || {
        rest = rest.trim_start();
        let start = text.len() - rest.len();
        let token;
        (token, rest) = rest.split_at(token_length(rest)?);
        Some((start, token))
    });
    all.filter(|(_, token)| !token.starts_with("//"))
}

/// The length of the comment, string, word or sign that starts the text.
fn token_length(text: &str) -> Option<usize> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "_$.-@%#^!".contains(c);
    let first = text.chars().next()?;
    let end = if text.starts_with("//") {
        text.find('\n')
    } else if first == '"' {
        let mut is_escaped = false;
        let closing = text[1..].find(|c| {
            let closes = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            closes
        });
        closing.map(|at| at + 2)
    } else if is_in_word(first) {
        text.find(|c| !is_in_word(c))
    } else {
        Some(first.len_utf8())
    };
    Some(end.unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_trailing_locations_are_found() {
        for (text, expected) in [
            ("return loc(#a)", &["loc(#a)"][..]),
            (
                "f(%a: i1 loc(unknown)) loc (\n#b)",
                &["loc(unknown)", "loc (\n#b)"],
            ),
            (
                r#"} loc("n)\""("é":1:2)) // loc(c)"#,
                &[r#"loc("n)\""("é":1:2))"#],
            ),
            ("#a = loc(unknown)", &[]),
            ("op {a = [loc(#a), loc(#b)], loc}", &[]),
            (r#"memref.alloc() call @loc() "a loc(b)""#, &[]),
        ] {
            let found = super::locations(text).into_iter().map(|range| &text[range]);
            assert_eq!(found.collect::<Vec<_>>(), expected);
        }
    }
}
