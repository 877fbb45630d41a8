//! Takes an operation that is marked `toy.hoistable` out of the loops in which its operands do not change, along
//! with the operations that it is computed from. The mark says that they are safe to run early, or in vain.
//!
//! ```text
//! scf.for ... {                                   %bad = linalg.generic ins(%ids)
//!   %bad = linalg.generic ins(%ids)               scf.for ... {
//!   scf.if <%bad is not 0> { ... }                  scf.if <%bad is not 0> { ... }
//! ```

use super::statement::{Body, is_tensor};
use std::iter;
use toy_emit::{Mark, arith, scf::Control, structured, views::TensorOp};
use toy_mlir::{Ir, Op};

/// A longer computation stays where it is.
const MOST_OPERATIONS: usize = 64;

/// Says whether anything has moved: the body is then out of date.
pub(super) fn hoist_marked<'c>(ir: Ir<'c>, body: &Body<'c>) -> bool {
    let mut has_moved = false;
    body.walk(&mut |statement| {
        if !Mark::Hoistable.is_on(statement.op) {
            return;
        }
        let around = iter::successors(statement.op.parent(), |op| op.parent());
        let controls: Vec<_> = around.take_while(|&op| op != body.block.owner()).collect();
        for control in controls {
            if Control::of(control) == Some(Control::If) {
                continue;
            }
            let mut ops = Vec::new();
            if !collect(statement.op, control, MOST_OPERATIONS, &mut ops) {
                break;
            }
            ops.into_iter().for_each(|op| ir.before(control).take(op));
            has_moved = true;
        }
    });
    has_moved
}

/// Adds `op` to a list, after what it needs from inside the loop. Says whether all of that is invariant.
fn collect<'c>(op: Op<'c>, control: Op<'c>, depth: usize, ops: &mut Vec<Op<'c>>) -> bool {
    if ops.contains(&op) {
        return true;
    }
    if depth == 0 || ops.len() >= MOST_OPERATIONS || !is_pure(op) {
        return false;
    }
    let users = [op].into_iter().chain(op.descendants());
    for value in users.flat_map(Op::operands) {
        let owner = value.block().owner();
        if owner.is_within(op) || !owner.is_within(control) {
            continue;
        }
        match value.definition() {
            Some(definition) if collect(definition, control, depth - 1, ops) => {}
            Some(_) | None => return false,
        }
    }
    ops.push(op);
    true
}

fn is_pure(op: Op<'_>) -> bool {
    match TensorOp::of(op) {
        Some(tensor_op) => !matches!(tensor_op, TensorOp::Lend(_) | TensorOp::Adopt(_)),
        None if op.dialect() == "linalg" => op.results().any(is_tensor),
        None => arith::is_constant(op) || structured::is_arithmetic(op),
    }
}
