//! From an operation back to its source.
//!
//! Dumps show the tutorial's locations, which are points, but an error needs the span of the
//! expression and of each operand. So a location prints as its point, and carries the spans as an
//! annotation.

use melior::ir::attribute::DenseI64ArrayAttribute;
use toy_ast::{Code, Diagnostic, Source, Span};
use toy_mlir::{AttributeExt, Context, Location, LocationExt, Message, Op, Position};

/// `point`, carrying the operation's span and then those of its operands.
pub(crate) fn with_spans<'c>(
    context: &'c Context,
    point: Location<'c>,
    spans: impl IntoIterator<Item = Span>,
) -> Location<'c> {
    let offsets: Vec<_> = spans
        .into_iter()
        .flat_map(|span| [span.start.into(), span.end.into()])
        .collect();
    point.annotate(DenseI64ArrayAttribute::new(context, &offsets).into())
}

/// What [`with_spans`] attached; nothing for an operation that is not from the source.
pub(crate) fn spans(op: Op<'_>) -> Vec<Span> {
    spans_on(op.location())
}

/// Where an operand was written.
pub(crate) fn operand_span(op: Op<'_>, index: usize) -> Option<Span> {
    spans(op).get(1 + index).copied()
}

fn spans_on(location: Location<'_>) -> Vec<Span> {
    let offsets = location
        .annotation()
        .and_then(AttributeExt::as_integers)
        .unwrap_or_default();
    offsets
        .chunks_exact(2)
        .map(|pair| Span::new(pair[0] as u32, pair[1] as u32))
        .collect()
}

/// The calls through which an operation with this location was inlined, from the innermost out.
pub(crate) fn inlined_calls(location: Location<'_>) -> Vec<Span> {
    let (mut places, mut pending) = (Vec::new(), vec![location]);
    while let Some(location) = pending.pop() {
        if location.is_call_site() {
            pending.extend([location.call_site_caller(), location.call_site_callee()]);
        } else {
            places.push(location);
        }
    }
    // The first place is the operation's own.
    let calls = places.into_iter().skip(1);
    calls
        .filter_map(|call| spans_on(call).first().copied())
        .collect()
}

/// The source that an operation was made from.
pub fn span_of(op: Op<'_>) -> Option<Span> {
    spans(op).first().copied()
}

/// Says what source an operation was made from. Its location prints as before.
#[doc(hidden)]
pub fn set_span<'c>(context: &'c Context, op: Op<'c>, span: Span) {
    op.set_location(with_spans(context, op.location(), [span]));
}

/// All the source that a location leads back to.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Provenance {
    /// Where the operation was written: in several places, if a pass fused it from several.
    pub written: Vec<Span>,
    /// The calls through which it was inlined, from the innermost out.
    pub calls: Vec<Span>,
}

impl Provenance {
    /// Takes a location apart. What it says of files other than `source` is left out.
    pub fn of(location: Location<'_>, source: &Source) -> Self {
        let mut provenance = Self::default();
        provenance.add(location, source, false);
        provenance
    }

    fn add(&mut self, location: Location<'_>, source: &Source, is_call: bool) {
        if location.is_call_site() {
            self.add(location.call_site_callee(), source, is_call);
            self.add(location.call_site_caller(), source, true);
        } else if location.is_fused() {
            for index in 0..location.fused_num_locations() {
                self.add(location.fused_location(index), source, is_call);
            }
        } else if location.is_name() {
            self.add(location.name_child_location(), source, is_call);
        } else if let Some(span) = span_at(location, source) {
            let spans = if is_call {
                &mut self.calls
            } else {
                &mut self.written
            };
            if !spans.contains(&span) {
                spans.push(span);
            }
        }
    }
}

/// The span that a point carries, or else the word at the point.
fn span_at(point: Location<'_>, source: &Source) -> Option<Span> {
    let carried = spans_on(point).first().copied();
    carried.or_else(|| word_at(source, &point.position()?))
}

/// An error with a label on the operation's source.
pub(crate) fn error_at(op: Op<'_>, code: Code, title: impl Into<String>) -> Diagnostic {
    let error = Diagnostic::error(code, title);
    match span_of(op) {
        Some(span) => error.with_label(span, ""),
        None => error,
    }
}

/// The word of `source` that starts at a position that MLIR gave.
pub(crate) fn word_at(source: &Source, position: &Position) -> Option<Span> {
    const LONGEST: usize = 80;
    if position.file != source.name() || position.line == 0 {
        return None;
    }
    let start = source.offset(position.line as u32, position.column as u32);
    let word = source.text().get(start as usize..)?.chars().take(LONGEST);
    let word = word.take_while(|&c| !c.is_whitespace() && c != '(');
    Some(Span::new(
        start,
        start + word.map(char::len_utf8).sum::<usize>() as u32,
    ))
}

/// Adds `message` to a diagnostic: as a label if `position` is in `source`, and else as a note.
pub fn diagnostic_at(
    error: Diagnostic,
    source: &Source,
    position: Option<&Position>,
    message: &str,
) -> Diagnostic {
    match (
        position.and_then(|position| word_at(source, position)),
        position,
    ) {
        (Some(span), _) => error.with_label(span, message),
        (None, Some(position)) => error.with_note(format!("at {position} {message}").trim_end()),
        (None, None) if message.is_empty() => error,
        (None, None) => error.with_note(message),
    }
}

/// One of MLIR's own errors, as a diagnostic on `source`.
pub fn from_message(code: Code, message: &Message, source: &Source) -> Diagnostic {
    const LONGEST: usize = 400;
    let line = |text: &str| {
        text.lines()
            .next()
            .unwrap_or_default()
            .chars()
            .take(LONGEST)
            .collect::<String>()
    };
    let error = Diagnostic::error(code, line(&message.text));
    let error = diagnostic_at(error, source, message.position.as_ref(), "");
    // The source line is shown already, so the operation need not be printed again.
    let notes = message
        .notes
        .iter()
        .filter(|note| !note.text.starts_with("see current operation"));
    notes.fold(error, |error, note| {
        diagnostic_at(error, source, note.position.as_ref(), &line(&note.text))
    })
}
