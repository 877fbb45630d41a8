//! The form of `--remarks` for people: each line of source once, and a row for each remark on it.
//!
//! ```text
//! remark: layer.toy:2
//!  2 │ return tanh(matmul(x, w) + b);
//!    │        ────────────────────── stored: it is returned
//!    │             ──────────── a 64x64 product
//! ```

use std::cell::Cell;

use ariadne::Fmt;
use toy_ast::{Diagnostic, Label, Source};
use unicode_width::UnicodeWidthChar;

use super::{
    excerpt::{Excerpt, excerpt, message},
    human::{FRAME, REMARK},
};

/// Of a longer chain of calls, so many are named, from the innermost.
const MOST_CALLS: usize = 4;

#[derive(Default)]
pub(super) struct Listing {
    /// The number of the line that the last row was under, and what was shown of it.
    last: Cell<Option<(u32, String)>>,
}

impl Listing {
    /// The rows for the next diagnostic; `None` unless it is a remark that fits in one.
    pub(super) fn add(&self, remark: &Diagnostic, source: &Source, color: bool) -> Option<String> {
        let last = self.last.take();
        let (subject, calls) = remark.labels.split_first()?;
        let is_call = |label: &Label| label.message == Diagnostic::IN_THIS_CALL;
        if !remark.is_remark() || !remark.notes.is_empty() || !calls.iter().all(is_call) {
            return None;
        }

        let (line, _) = source.line_column(subject.span.start);
        let Excerpt { text, marks } = excerpt(source, line, &[subject.span]);
        let mark = marks[0].clone();
        let indent = text.bytes().take(mark.start).take_while(|&b| b == b' ');
        let indent = indent.count();
        let width = |from: usize, to: usize| -> usize {
            let characters = text.chars().take(to).skip(from);
            characters.map(|c| c.width().unwrap_or(0)).sum()
        };
        let margin = |number: &str| {
            let digits = line.to_string().len();
            format!(" {number:>digits$} │").fg(color.then_some(FRAME))
        };

        let mut rows = String::new();
        let shown = (line, text[indent..].trim_end().to_owned());
        if last.as_ref() != Some(&shown) {
            let heading = remark.heading().fg(color.then_some(REMARK));
            rows += &format!("{heading}: {}:{line}\n", message(source.name()));
            rows += &format!("{} {}\n", margin(&line.to_string()), shown.1);
        }
        let underline = "─".repeat(width(mark.start, mark.end).max(1));
        rows += &format!(
            "{} {}{} {}{}\n",
            margin(""),
            " ".repeat(width(indent, mark.start)),
            underline.fg(color.then_some(REMARK)),
            message(&remark.title),
            name_calls(calls, source),
        );
        self.last.set(Some(shown));
        Some(rows)
    }
}

/// Such as ` (in the call at 9:10, from 19:9)`.
fn name_calls(calls: &[Label], source: &Source) -> String {
    if calls.is_empty() {
        return String::new();
    }
    let mut places = Vec::new();
    for call in calls.iter().take(MOST_CALLS) {
        let (line, column) = source.line_column(call.span.start);
        places.push(format!("{line}:{column}"));
    }
    if calls.len() > MOST_CALLS {
        places.push("…".to_owned());
    }
    format!(" (in the call at {})", places.join(", from "))
}
