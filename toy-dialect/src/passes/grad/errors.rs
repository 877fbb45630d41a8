//! Why a function has no gradient.

use crate::extensions::Extension;
use crate::shapes::{self, Fault};
use crate::{Function, OpView, origin, types};
use toy_ast::{Code, Diagnostic, ShapeError, misuse};
use toy_mlir::{Op, TypeExt};

pub(super) fn at(op: Op<'_>, error: ShapeError) -> Diagnostic {
    let mut error = error.into_diagnostic(origin::span_of(op).unwrap_or_default(), &[], &[]);
    // IR whose locations name another file has no spans.
    error
        .labels
        .retain(|label| label.span != Default::default());
    error
}

pub(super) fn for_gradient(error: Diagnostic, grad: Op<'_>) -> Diagnostic {
    match origin::span_of(grad) {
        Some(span) if error.labels.iter().all(|label| label.span != span) => {
            error.with_label(span, "for this gradient")
        }
        Some(_) | None => error,
    }
}

pub(super) fn through_loop(op: Op<'_>) -> Diagnostic {
    at(op, misuse::grad_of_loop())
}

pub(super) fn through_extern<'c>(call: Op<'c>, callee: Function<'c>) -> Diagnostic {
    at(call, misuse::grad_of_extern(callee.name()))
}

pub(super) fn not_inferred(op: Op<'_>) -> Diagnostic {
    let title = format!("`{}` has shapes that are unknown or wrong", op.name());
    origin::error_at(op, Code::InvalidMlir, title)
        .with_help("run `toy-infer-shapes` before `toy-grad`")
}

pub(super) fn require_scalar<'c>(grad: Op<'c>, function: Function<'c>) -> Result<(), Diagnostic> {
    match function.signature().1[..] {
        [ty] if ty.rank() == Some(0) => Ok(()),
        [ty] => Err(at(
            grad,
            misuse::grad_result(function.name(), &types::describe(ty)),
        )),
        _ => Err(at(grad, misuse::grad_result(function.name(), "nothing"))),
    }
}

/// The operation, if it is one that shape inference leaves.
pub(super) fn require_inferred(op: Op<'_>) -> Result<OpView<'_>, Diagnostic> {
    match OpView::of(op) {
        None | Some(OpView::Func(_)) => {
            let title = format!(
                "`grad` cannot go through a function that has `{}`",
                op.name()
            );
            Err(origin::error_at(op, Code::NotDifferentiable, title)
                .with_help("write the function with operations of the toy dialect"))
        }
        Some(OpView::Extension(Extension::Builtin)) => Err(not_inferred(op)),
        // The struct is checked where it is made; to do so for each field would be quadratic.
        Some(view @ OpView::StructAccess(input, index))
            if types::field(input.ty(), index) == Some(op.result().ty()) =>
        {
            Ok(view)
        }
        Some(view) if shapes::has_inferred_shapes(op) => Ok(view),
        Some(_) => Err(not_inferred(op)),
    }
}

/// A derivative may need a larger tensor than its function does.
pub(super) fn require_within_limits(op: Op<'_>) -> Result<(), Diagnostic> {
    match shapes::result_type(op) {
        Ok(_) => Ok(()),
        Err(Fault::Shape(error) | Fault::Unlabelled(error)) => Err(at(op, error)),
        Err(Fault::Ir(_)) => Err(not_inferred(op)),
    }
}
