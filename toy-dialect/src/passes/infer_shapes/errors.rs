//! Wording what shape inference finds, with the calls that led there.

use crate::{Function, OpView, extensions::Extension, origin, shapes::Fault, types};
use std::collections::HashSet;
use toy_ast::{CallFrame, Code, Diagnostic, ShapeError, Span};
use toy_mlir::Op;

/// The most calls that are shown for an operation which has been inlined.
const MOST_CALLS: usize = 8;

/// An error about the operands of `op` from `first` on. `calls` led to its function.
pub(super) fn describe<'c>(
    op: Op<'c>,
    first: usize,
    fault: Fault,
    calls: &[(Op<'c>, Function<'c>)],
) -> Diagnostic {
    let (error, first) = match fault {
        Fault::Shape(error) => (error, first),
        Fault::Unlabelled(error) => (error, op.operands().len()),
        Fault::Ir(_) if let Some(source) = source_of_unknown_shape(op) => {
            return no_interface(source);
        }
        Fault::Ir(fault) => {
            let error = origin::error_at(op, Code::InvalidMlir, format!("`{}` {fault}", op.name()));
            return error.with_help("check the types of the operands");
        }
    };
    let spans = origin::spans(op);
    let operands = spans.get(1 + first..).unwrap_or_default();
    report(op, error, spans.first().copied(), operands, calls)
}

/// An error about `op`, with its main label at `place`.
pub(super) fn report<'c>(
    op: Op<'c>,
    error: ShapeError,
    place: Option<Span>,
    operands: &[Span],
    calls: &[(Op<'c>, Function<'c>)],
) -> Diagnostic {
    let span = |op| origin::span_of(op).unwrap_or_default();
    let frames = calls.iter().map(|&(call, callee)| CallFrame {
        function: callee.name().to_owned(),
        span: span(call),
        arguments: call
            .operands()
            .map(|argument| types::describe(argument.ty()))
            .collect(),
    });
    let mut error = error.into_diagnostic(
        place.unwrap_or_else(|| span(op)),
        operands,
        &frames.collect::<Vec<_>>(),
    );
    for call in origin::inlined_calls(op.location())
        .into_iter()
        .take(MOST_CALLS)
    {
        error = error.with_label(call, "in this call, which has been inlined");
    }
    // IR whose locations name another file has no spans.
    error
        .labels
        .retain(|label| label.span != Default::default());
    error
}

/// The operation of another dialect from which `op` gets an unknown shape, directly or through casts.
fn source_of_unknown_shape(mut op: Op<'_>) -> Option<Op<'_>> {
    // Operands can form a cycle in a block that is never reached.
    let mut seen = HashSet::new();
    while OpView::of(op).is_some() {
        if !seen.insert(op) {
            return None;
        }
        let unknown = op
            .operands()
            .find(|operand| !types::is_concrete(operand.ty()))?;
        op = unknown.definition()?;
    }
    Some(op)
}

pub(super) fn no_interface(op: Op<'_>) -> Diagnostic {
    let help = if matches!(
        OpView::of(op),
        Some(OpView::Call(_) | OpView::Extension(Extension::Grad(_)))
    ) {
        "run `inline` first, or run `toy-infer-shapes` on the whole module, where it follows calls"
    } else if OpView::of(op).is_some() {
        "give the operation `ShapeInference` in `toy.td`, and a rule in `shapes.rs`"
    } else {
        "write the shape in the result's type, as in `tensor<2x3xf64>`"
    };
    let title = format!(
        "`{}` has no shape inference interface, so the shape of its result is unknown",
        op.name()
    );
    origin::error_at(op, Code::NoShapeInference, title).with_help(help)
}
