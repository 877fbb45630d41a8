//! What the lowering needs of its input, beyond what the verifier checks:
//!
//! - Every toy operation is in a function, and has its shapes inferred. None is a `toy.grad`.
//! - Its result is used only after it. MLIR asks for no order in a block that is never reached.

use crate::{Error, needs_lowering};
use rustc_hash::FxHashSet;
use toy_dialect::{OpView, extensions::Extension, has_inferred_shapes, types};
use toy_emit::is_module;
use toy_mlir::{Op, Value};

/// `ops` are all those of a module, each before those nested in it.
pub(super) fn require_lowerable(ops: &[Op<'_>]) -> Result<(), Error> {
    for &op in ops {
        let Some(toy_op) = OpView::of(op).filter(|_| needs_lowering(op)) else {
            continue;
        };
        let is_function = matches!(toy_op, OpView::Func(_));
        if !is_function && op.parent().is_some_and(is_module) {
            return Err(Error::lowering(op, "is outside any function"));
        }
        if matches!(toy_op, OpView::Extension(Extension::Grad(_))) {
            return Err(Error::lowering(
                op,
                "has no lowering; `toy-grad` must run first",
            ));
        }
        if !is_inferred(op, toy_op) {
            return Err(Error::not_inferred(op));
        }
    }
    if may_be_unreachable(ops) {
        require_order(ops)?;
    }
    Ok(())
}

fn is_inferred<'c>(op: Op<'c>, toy_op: OpView<'c>) -> bool {
    if let OpView::Func(function) = toy_op {
        let (params, results) = function.signature();
        params.into_iter().chain(results).all(types::is_concrete)
    } else if let OpView::StructAccess(input, index) = toy_op {
        // The struct was checked where it was made; to do so for each field would be quadratic.
        types::field(input.ty(), index) == Some(op.result().ty())
    } else {
        has_inferred_shapes(op)
    }
}

/// Whether there are toy operations, and branches that may pass them by.
pub(super) fn may_be_unreachable(ops: &[Op<'_>]) -> bool {
    let is_toy = |op: &Op<'_>| op.name().starts_with("toy.");
    ops.iter().any(is_toy) && ops.iter().any(|op| op.blocks().nth(1).is_some())
}

fn require_order(ops: &[Op<'_>]) -> Result<(), Error> {
    let mut seen = FxHashSet::default();
    for &user in ops {
        for op in user.operands().filter_map(Value::definition) {
            if !seen.contains(&op) && op.block() == user.block() && needs_lowering(op) {
                return Err(too_late(op));
            }
        }
        seen.insert(user);
    }
    Ok(())
}

pub(super) fn too_late(op: Op<'_>) -> Error {
    Error::lowering(op, "comes after a use of its result")
}
