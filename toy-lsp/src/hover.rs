//! What the name or the expression under the pointer is. In a generic function it has a line for each way of calling:
//!
//! ```text
//! a: <2, 3>  # in flip(<2, 3>)
//! a: <4>     # in flip(<4>)
//! ```

use lsp_types::{Contents, Hover};
use toy_ast::{DefinitionKind, Span, Target, Token};
use toy_interp::{Shapes, Specialization};

use crate::builtins;
use crate::document::Document;
use crate::navigation::{name_at, whole_definition};

/// How many ways of calling are listed.
const MOST_WAYS: usize = 32;
/// A longer expression is shown as its start, in characters.
const LONGEST_EXPRESSION: usize = 40;
/// Likewise for a struct or a `const`, in lines.
const MOST_LINES: usize = 24;

pub(crate) fn at(document: &Document, offset: u32) -> Option<Hover> {
    let next = document.tokens().get(document.tokens_before(offset).len());
    let under = next.filter(|token| token.span.start <= offset);
    // A name counts at its end too, unless an operator starts there.
    let is_operator = under.is_some_and(|it| {
        use Token::*;
        !it.token.is_closer()
            && !matches!(
                it.token,
                Name | Range | Comma | Semicolon | OpenParen | OpenAngle | Equals | Dot
            )
    });
    let (span, lines, prose) = match name_at(document, offset).filter(|_| !is_operator) {
        Some((name, Target::Definition(index))) => {
            let definition = &document.analysis().definitions[index];
            // The comment above one of these is its function's or its struct's.
            let prose = if matches!(
                definition.kind,
                DefinitionKind::Parameter | DefinitionKind::Field
            ) {
                String::new()
            } else {
                document.comment_above(definition.span.start)
            };
            (name, defined(document, name, index), prose)
        }
        Some((name, Target::Builtin(builtin))) => {
            let (signature, prose) = builtins::describe(builtin);
            let call = expression(document, name).map(|(_, lines)| lines);
            let lines = [vec![signature], call.unwrap_or_default()].concat();
            (name, lines, prose.to_owned())
        }
        Some(_) => return None,
        None => {
            let (span, lines) = expression(document, under?.span)?;
            (span, lines, String::new())
        }
    };
    let text = document.client.hover.write(&lines.join("\n"), &prose);
    Some(Hover {
        contents: Contents::MarkupContent(text),
        range: Some(document.text.range(span)),
    })
}

/// The lines for a name of the program's own.
fn defined(document: &Document, name: Span, index: usize) -> Vec<String> {
    let definition = &document.analysis().definitions[index];
    let lines = match definition.kind {
        DefinitionKind::Function => function(document, definition.span),
        DefinitionKind::Struct | DefinitionKind::Const => {
            let text = document.spelling(whole_definition(document, definition.span));
            text.lines().take(MOST_LINES).map(str::to_owned).collect()
        }
        DefinitionKind::Field if name != definition.span => {
            expression(document, name).map_or(Vec::new(), |(_, lines)| lines)
        }
        DefinitionKind::Field | DefinitionKind::Parameter | DefinitionKind::Variable | _ => {
            document.slot(index).map_or(Vec::new(), |slot| {
                shapes(document, slot.function, &definition.name, |way| {
                    way.variables[slot.index].as_ref()
                })
            })
        }
    };
    if lines.is_empty() {
        let why = if definition.kind == DefinitionKind::Field {
            "a field, whose shape is that of its value"
        } else {
            "its shape is not known"
        };
        return vec![format!("{}  # {why}", definition.name)];
    }
    lines
}

/// A function's heading, and what each way of calling it returns.
fn function(document: &Document, name: Span) -> Vec<String> {
    let mut functions = document.analysis().tree.functions();
    let Some((written, index)) = functions
        .find(|function| function.name.span == name)
        .zip(document.function_at(name.start))
    else {
        return Vec::new();
    };
    let end = written
        .result
        .as_ref()
        .map_or(written.span.end, |it| it.span.end);
    let mut lines = vec![
        document
            .spelling(Span::new(written.span.start, end))
            .to_owned(),
    ];
    let ways = document.specializations(index);
    for way in ways.iter().take(MOST_WAYS) {
        let call = call(document, index, way);
        match &way.result {
            Some(result) => lines.push(format!("{call} -> {result}")),
            None if way.arguments.iter().all(|it| it == "?") => {}
            None => lines.push(call),
        }
    }
    lines.extend(rest(ways.len()));
    lines
}

/// The smallest expression around a token that has a shape, and its lines.
fn expression(document: &Document, token: Span) -> Option<(Span, Vec<String>)> {
    let function = document.function_at(token.start)?;
    let span = document
        .specializations(function)
        .iter()
        .flat_map(|way| &way.expressions)
        .map(|&(span, _)| span)
        .filter(|span| span.start <= token.start && token.end <= span.end)
        .min_by_key(|span| span.end - span.start)?;

    let words = document.spelling(span).split_whitespace();
    let mut characters = words
        .flat_map(|word| " ".chars().chain(word.chars()))
        .skip(1);
    let mut title: String = characters.by_ref().take(LONGEST_EXPRESSION).collect();
    if characters.next().is_some() {
        title.push('…');
    }
    let lines = shapes(document, function, &title, |way| {
        let found = way.expressions.iter().rfind(|(other, _)| *other == span);
        found.map(|(_, shapes)| shapes)
    });
    Some((span, lines))
}

/// A line for each way of calling a function in which `find` finds a shape.
fn shapes<'d>(
    document: &'d Document,
    function: usize,
    title: &str,
    find: impl Fn(&'d Specialization) -> Option<&'d Shapes>,
) -> Vec<String> {
    let ways = document.specializations(function);
    let line = |way| Some((format!("{title}: {}", find(way)?), way));
    let known: Vec<_> = ways.iter().flat_map(line).collect();
    if ways.len() == 1 {
        return known.into_iter().map(|(line, _)| line).collect();
    }
    let shown = &known[..known.len().min(MOST_WAYS)];
    let width = shown.iter().map(|(line, _)| line.chars().count()).max();
    let width = width.unwrap_or(0).min(LONGEST_EXPRESSION * 2);
    let explained = shown
        .iter()
        .map(|(line, way)| format!("{line:width$}  # in {}", call(document, function, way)));
    explained.chain(rest(known.len())).collect()
}

/// `flip(<2, 3>)`
fn call(document: &Document, function: usize, way: &Specialization) -> String {
    let name = &document.functions()[function].name;
    format!("{name}({})", way.arguments.join(", "))
}

fn rest(ways: usize) -> Option<String> {
    (ways > MOST_WAYS).then(|| format!("# and {} more", ways - MOST_WAYS))
}
