//! Makes source text fit for a terminal: short, and free of characters that would control it.

use std::ops::Range;

use toy_ast::{Source, Span};

/// A line of up to this many bytes is shown whole.
const WHOLE_LINE: usize = 140;

/// Of a longer line, this many bytes are shown on each side of where a span starts or ends.
const MARGIN: usize = 32;

/// A line of a message is cut in the middle beyond this many bytes.
const LONG_MESSAGE: usize = 600;

/// What is shown of one line.
pub(super) struct Excerpt {
    pub(super) text: String,
    /// For each span, the characters of `text` to mark: at least one, perhaps just past the end.
    pub(super) marks: Vec<Range<usize>>,
}

/// The parts of a line around `spans`, which start in it. They are cut off at its end.
pub(super) fn excerpt(source: &Source, line: u32, spans: &[Span]) -> Excerpt {
    let bounds = source.line(line).range();
    let line = &source.text()[bounds.clone()];
    let within = |offset: u32| boundary(line, (offset as usize).saturating_sub(bounds.start));
    let spans: Vec<_> = spans
        .iter()
        .map(|span| within(span.start)..within(span.end))
        .collect();

    let margin = if line.len() <= WHOLE_LINE {
        WHOLE_LINE
    } else {
        MARGIN
    };
    let mut edges: Vec<usize> = spans
        .iter()
        .flat_map(|span| [span.start, span.end])
        .collect();
    edges.sort_unstable();

    // Each character to show, after the offset in the line that it stands for.
    let mut shown: Vec<(usize, char)> = Vec::new();
    let mut done = 0;
    for edge in edges {
        let start = boundary(line, edge.saturating_sub(margin)).max(done);
        let end = boundary(line, edge + margin);
        if start > done {
            shown.push((done, '…'));
        }
        for (offset, character) in line[start..end].char_indices() {
            let offset = start + offset;
            // A character with no width of its own could not be pointed at.
            let is_hidden =
                character.escape_debug().len() > 2 && spans.iter().any(|span| span.start == offset);
            match character {
                '\t' => shown.extend([(offset, ' '); 4]),
                _ if is_hidden => shown.push((offset, char::REPLACEMENT_CHARACTER)),
                _ => shown.push((offset, harmless(character))),
            }
        }
        done = end;
    }
    if done < line.len() {
        shown.push((done, '…'));
    }

    let index = |offset: usize| shown.partition_point(|&(at, _)| at < offset);
    let mark = |span: &Range<usize>| index(span.start)..index(span.end).max(index(span.start) + 1);
    Excerpt {
        text: shown.iter().map(|&(_, character)| character).collect(),
        marks: spans.iter().map(mark).collect(),
    }
}

/// One line of a message, which may quote the source or a file's name.
pub(super) fn message(text: &str) -> String {
    if text.len() <= LONG_MESSAGE {
        return text.chars().map(harmless).collect();
    }
    let head = &text[..boundary(text, LONG_MESSAGE / 3)];
    let tail = &text[boundary(text, text.len() - LONG_MESSAGE / 3)..];
    format!("{}…{}", message(head), message(tail))
}

/// Replaces what would move the cursor, break the line or turn the direction of the text.
fn harmless(character: char) -> char {
    match character {
        _ if character.is_whitespace() => ' ',
        '\u{061C}'
        | '\u{200E}'
        | '\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// The last boundary between characters that is not beyond `offset`.
fn boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len()))
        .rfind(|&at| text.is_char_boundary(at))
        .unwrap_or(0)
}
