//! From the remarks of the passes to diagnostics on the source.
//!
//! Inlining copies an expression, and each copy has remarks of its own. So for each expression:
//!
//! 1. What is said of every copy is said once.
//! 2. What is said of only some has a label on each call that tells that copy from the others.

use crate::{Code, Diagnostic, Source};
use std::collections::{HashMap, HashSet};
use toy_ast::{Label, Severity, Span};
use toy_dialect::Provenance;
use toy_mlir::Remark;

/// A remark as it is shown.
pub(crate) struct Described {
    /// Its place among the remarks that were given.
    pub(crate) index: usize,
    /// The expression, and the calls that have labels.
    pub(crate) provenance: Provenance,
    pub(crate) diagnostic: Diagnostic,
}

/// The different remarks, in the order of the source. Those on one expression keep their order.
pub(crate) fn describe(remarks: &[Remark<'_>], source: &Source) -> Vec<Described> {
    let places: Vec<_> = (remarks.iter())
        .map(|remark| Provenance::of(remark.location, source))
        .collect();
    let said = remarks.iter().zip(&places).map(|(remark, place)| Said {
        expression: place.written.first().copied(),
        calls: &place.calls,
        text: &remark.message.text,
    });
    let said: Vec<_> = said.collect();

    let mut described = Vec::new();
    for (index, calls) in distinguish(&said) {
        let mut diagnostic =
            toy_dialect::from_message(Code::MlirRemark, &remarks[index].message, source);
        diagnostic.severity = Severity::Warning;
        let expression = said[index].expression;
        if let Some(span) = expression {
            // MLIR's own position is a point, which for `a + b` is that of `b`.
            let message = String::new();
            match diagnostic.labels.first_mut() {
                Some(first) if first.message.is_empty() => first.span = span,
                Some(_) | None => diagnostic.labels.insert(0, Label { span, message }),
            }
        }
        for &call in &calls {
            diagnostic = diagnostic.with_label(call, Diagnostic::IN_THIS_CALL);
        }
        let written = expression.into_iter().collect();
        described.push(Described {
            index,
            provenance: Provenance { written, calls },
            diagnostic,
        });
    }
    described.sort_by_key(|remark| remark.diagnostic.span());
    described
}

/// Some words on one copy of an expression.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Said<'a> {
    expression: Option<Span>,
    calls: &'a [Span],
    text: &'a str,
}

/// The index of each remark to show, with the calls to show for it.
fn distinguish(all: &[Said<'_>]) -> Vec<(usize, Vec<Span>)> {
    // For each expression: how many copies it has, and how many of those have each call and text.
    let mut copies = HashMap::<_, usize>::new();
    let mut with_call = HashMap::<_, usize>::new();
    let mut with_text = HashMap::<_, usize>::new();
    let mut seen_copies = HashSet::new();
    let mut seen = HashSet::new();
    for said in all {
        if seen_copies.insert((said.expression, said.calls)) {
            *copies.entry(said.expression).or_default() += 1;
            for &call in said.calls {
                *with_call.entry((said.expression, call)).or_default() += 1;
            }
        }
        if seen.insert(said) {
            *with_text.entry((said.expression, said.text)).or_default() += 1;
        }
    }

    let mut shown = Vec::new();
    let mut seen = HashSet::new();
    for (index, said) in all.iter().enumerate() {
        let copies = copies[&said.expression];
        let mut calls = Vec::new();
        if with_text[&(said.expression, said.text)] < copies {
            calls.extend_from_slice(said.calls);
            calls.retain(|&call| with_call[&(said.expression, call)] < copies);
        }
        if seen.insert((said.expression, said.text, calls.clone())) {
            shown.push((index, calls));
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each remark is the start of its expression, the starts of its calls, and its text.
    fn shown(remarks: &[(u32, &[u32], &str)]) -> Vec<(usize, Vec<u32>)> {
        let span = |&start: &u32| Span::new(start, start + 1);
        let calls: Vec<Vec<_>> = (remarks.iter())
            .map(|(_, calls, _)| calls.iter().map(span).collect())
            .collect();
        let said = remarks.iter().zip(&calls).map(|(remark, calls)| Said {
            expression: Some(span(&remark.0)),
            calls,
            text: remark.2,
        });
        let shown = distinguish(&said.collect::<Vec<_>>()).into_iter();
        shown
            .map(|(index, calls)| (index, calls.iter().map(|call| call.start).collect()))
            .collect()
    }

    #[test]
    fn what_holds_for_every_copy_is_said_once() {
        let remarks = [(1, &[7][..], "a"), (1, &[8], "a"), (2, &[8], "a")];
        assert_eq!(shown(&remarks), [(0, vec![]), (2, vec![])]);
    }

    #[test]
    fn only_the_calls_that_differ_are_shown() {
        let remarks = [
            (1, &[5, 7, 9][..], "stored"),
            (1, &[5, 8, 9], "fused"),
            (1, &[5, 8, 9], "fused"),
        ];
        assert_eq!(shown(&remarks), [(0, vec![7]), (1, vec![8])]);
    }
}
