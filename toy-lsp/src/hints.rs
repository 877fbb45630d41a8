//! Inlay hints: the shapes of each variable, parameter and result, where a declaration would have them.
//!
//! ```text
//! def flip(a‹<2, 3> | <4>›)‹ -> <3, 2> | <4>› { return transpose(a); }
//! ```

use lsp_types::{InlayHint, InlayHintKind, Label};
use toy_ast::Span;
use toy_ast::tree::Linkage;
use toy_interp::Shapes;

use crate::document::{Document, Slot};

/// A hint lists no more shapes than this. Hovering shows more.
const MOST_SHAPES: usize = 8;

pub(crate) fn within(document: &Document, part: Span) -> Vec<InlayHint> {
    let is_within = |span: Span| part.start <= span.end && span.start <= part.end;
    let mut hints = Vec::new();
    for (index, definition) in document.analysis().definitions.iter().enumerate() {
        if is_within(definition.span) {
            hints.extend(of_variable(document, index, definition.span));
        }
    }
    for function in document.analysis().tree.functions() {
        let end = Span::new(function.span.end, function.span.end);
        if is_within(end) && function.linkage != Linkage::Extern {
            hints.extend(of_result(document, function.span));
        }
    }
    hints.sort_by_key(|hint| (hint.position.line, hint.position.character));
    hints
}

fn of_variable(document: &Document, definition: usize, name: Span) -> Option<InlayHint> {
    let slot = document.slot(definition)?;
    let is_counter = document.source().text()[name.end as usize..]
        .trim_start()
        .starts_with("in");
    if is_counter {
        return None;
    }
    let label = of_slot(document, slot)?;

    // A shape that is declared may be computed, or may be `<>` for any.
    let end = document.functions()[slot.function].slots[slot.index]
        .span
        .end;
    let declared = document.spelling(Span::new(name.end, end.max(name.end)));
    if declared.is_empty() {
        return Some(hint(document, name.end, label, false));
    }
    let sizes = |shape: &str| {
        let parts = shape.split(|c: char| c.is_whitespace() || "<,>".contains(c));
        Vec::from_iter(parts.filter(|size| !size.is_empty()).map(str::to_owned))
    };
    (sizes(declared) != sizes(&label)).then(|| hint(document, end, label, true))
}

/// The shapes that a variable has, if any are known.
pub(crate) fn of_slot(document: &Document, slot: Slot) -> Option<String> {
    let ways = document.specializations(slot.function).iter();
    alternatives(ways.flat_map(|way| &way.variables[slot.index]))
}

fn of_result(document: &Document, heading: Span) -> Option<InlayHint> {
    let ways = document.specializations(document.function_at(heading.start)?);
    let label = alternatives(ways.iter().flat_map(|way| &way.result))?;
    Some(hint(document, heading.end, format!("-> {label}"), true))
}

/// `<2, 3> | <4>`, with each shape once.
fn alternatives<'a>(shapes: impl Iterator<Item = &'a Shapes>) -> Option<String> {
    let mut distinct = Vec::new();
    for shape in shapes {
        if distinct.len() <= MOST_SHAPES && !distinct.contains(&shape) {
            distinct.push(shape);
        }
    }
    let mut texts: Vec<_> = distinct.iter().map(ToString::to_string).collect();
    if let Some(surplus) = texts.get_mut(MOST_SHAPES) {
        "…".clone_into(surplus);
    }
    (!texts.is_empty()).then(|| texts.join(" | "))
}

fn hint(document: &Document, offset: u32, label: String, stands_apart: bool) -> InlayHint {
    InlayHint {
        position: document.text.position(offset),
        label: Label::String(label),
        kind: Some(InlayHintKind::Type),
        text_edits: None,
        tooltip: None,
        padding_left: stands_apart.then_some(true),
        padding_right: None,
        data: None,
    }
}
