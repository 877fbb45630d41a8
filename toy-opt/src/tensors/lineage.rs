//! Which older tensor a tensor is a new version of. The two are best kept in one buffer.

use super::{boundary::Boundaries, carried::terminator};
use rustc_hash::FxHashSet;
use toy_emit::{func, scf::Control, views::TensorOp};
use toy_mlir::Value;

/// The tensors from which this one has come by updates alone. The search stops at those that are `outside`,
/// and returns them. There are several if branches differ, and then the last branch's come first.
pub(super) fn origins<'c>(
    tensor: Value<'c>,
    boundaries: &Boundaries<'c>,
    is_outside: impl Fn(Value<'c>) -> bool,
) -> Vec<Value<'c>> {
    let (mut pending, mut seen, mut origins) = (vec![tensor], FxHashSet::default(), Vec::new());
    while let Some(version) = pending.pop() {
        if !seen.insert(version) {
            continue;
        }
        if !is_outside(version) {
            pending.extend(earlier_versions(version, boundaries));
        } else if version.ty() == tensor.ty() {
            origins.push(version);
        }
    }
    origins
}

/// The first update on the way to this tensor, if there is one: its result, and the tensor that it starts from.
pub(super) fn first_update<'c>(
    tensor: Value<'c>,
    boundaries: &Boundaries<'c>,
) -> Option<[Value<'c>; 2]> {
    let (mut version, mut first) = (tensor, None);
    while let Some(earlier) = earlier_versions(version, boundaries).pop() {
        if !version
            .definition()
            .is_some_and(|op| matches!(TensorOp::of(op), Some(TensorOp::Reshape(_))))
        {
            first = Some([version, earlier]);
        }
        version = earlier;
    }
    first
}

fn earlier_versions<'c>(tensor: Value<'c>, boundaries: &Boundaries<'c>) -> Vec<Value<'c>> {
    let Some(op) = tensor.definition() else {
        return Vec::new();
    };
    let position = tensor.position();
    if Control::of(op) == Some(Control::If) {
        return op
            .blocks()
            .map(|block| terminator(block).operand(position))
            .collect();
    }
    let operand = if Control::of(op).is_some() {
        (op.operands().len() + position).checked_sub(op.results().len())
    } else if let Some(callee) = func::as_call(op) {
        boundaries.updated_parameter(callee, position)
    } else if let Some(TensorOp::Insert(_) | TensorOp::InsertSlice(_)) = TensorOp::of(op) {
        Some(1)
    } else if let Some(TensorOp::Reshape(_)) = TensorOp::of(op) {
        Some(0)
    } else {
        None
    };
    Vec::from_iter(operand.map(|index| op.operand(index)))
}
