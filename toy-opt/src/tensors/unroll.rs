//! Unrolls a short loop that adds up shifted windows, as a convolution does. Its iterations then fuse into one nest,
//! which keeps the total in a register, and adds in the same order.
//!
//! ```text
//! for i in range(3) {                s += w[0] * a[0:n];
//!   s += w[i] * a[i:i + n];          s += w[1] * a[1:1 + n];
//! }                                  s += w[2] * a[2:2 + n];
//! ```
//!
//! A very short loop over a tensor that is too large for the cache, such as Horner's rule, needs no windows to gain.

use super::elementwise::{is_identity, maps_of};
use crate::structured::known_shape;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{cmp::Reverse, iter};
use toy_emit::{arith, scf, slices, structured, views::TensorOp};
use toy_mlir::{Builder, Ir, Op, TypeExt, Value};

/// A smaller total stays in the first-level cache, where a pass for each iteration costs little.
const LEAST_ELEMENTS: usize = 1 << 12;
/// The most element-wise operations in all the copies: enough for a window of 9x9.
const MOST_OPERATIONS: usize = 192;
/// Without windows, the copies may be one chain in which each waits for the last, or may each read another tensor. So
/// there are fewer, and the total is larger.
const MOST_PLAIN_COPIES: usize = 16;
const LEAST_PLAIN_ELEMENTS: usize = 1 << 16;

/// Inner loops come first, so that an outer one is judged with their copies in it.
pub(super) fn unroll_short_loops(ir: Ir<'_>) {
    let mut loops = ir.module().descendants();
    loops.retain(|&op| scf::is_for(op));
    loops.sort_by_cached_key(|&op| Reverse(iter::successors(Some(op), |op| op.parent()).count()));
    for op in loops {
        if let Some(count) = scf::as_counted(op).filter(|&count| would_fuse(op, count)) {
            ir.remark(op.location(), || {
                format!("unrolled, so that its {count} iterations fuse")
            });
            unroll(ir, op, count);
        }
    }
}

/// Whether a loop only does quick element-wise work on one large tensor, and is short enough.
fn would_fuse(op: Op<'_>, count: usize) -> bool {
    let shape = op
        .results()
        .next()
        .and_then(|total| known_shape(total.ty()));
    let elements: usize = shape.map_or(0, |shape| shape.iter().product());
    if op.results().len() != 1 || elements < LEAST_ELEMENTS {
        return false;
    }
    let body = op.body();
    // What depends on the counter, and what on the carried tensor.
    let mut moving = FxHashSet::from_iter([body.argument(0)]);
    let mut totals = FxHashSet::from_iter([body.argument(1)]);
    let (mut operations, mut has_window) = (0, false);
    for op in body.ops().filter(|op| op.next().is_some()) {
        let takes_total = op.operands().any(|operand| totals.contains(&operand));
        if let Some(maps) = maps_of(op) {
            let rank = op.result().ty().rank().unwrap_or(0);
            let mut inputs = op.operands().zip(&maps);
            if inputs.any(|(input, map)| totals.contains(&input) && !is_identity(map, rank))
                || rank > 0 && op.body().ops().any(is_slow)
            {
                return false;
            }
            operations += usize::from(rank > 0);
        } else if takes_total || !only_names_elements(op) {
            return false;
        }
        if let Some(TensorOp::Slice(_, spans)) = TensorOp::of(op) {
            has_window |= spans.iter().any(|span| {
                span.size > count && span.shift.is_some_and(|shift| moving.contains(&shift))
            });
        }
        if takes_total {
            totals.extend(op.results());
        }
        if op.operands().any(|operand| moving.contains(&operand)) {
            moving.extend(op.results());
        }
    }
    let is_very_short = count <= MOST_PLAIN_COPIES && elements >= LEAST_PLAIN_ELEMENTS;
    (has_window || is_very_short) && count.saturating_mul(operations.max(1)) <= MOST_OPERATIONS
}

fn is_slow(op: Op<'_>) -> bool {
    arith::is_division(op) || op.dialect() == "math" && !arith::is_quick(op)
}

/// Whether `op` makes a scalar, or a tensor that takes no work.
fn only_names_elements(op: Op<'_>) -> bool {
    use TensorOp::{Constant, Empty, Extract, Reshape, Slice, Splat};
    structured::is_arithmetic(op)
        || matches!(
            TensorOp::of(op),
            Some(Constant(_) | Empty | Extract(_) | Reshape(_) | Slice(..) | Splat(_))
        )
}

fn unroll<'c>(ir: Ir<'c>, op: Op<'c>, count: usize) {
    let (b, body) = (ir.before(op), op.body());
    // The first three operands are the bounds and the step.
    let mut total = op.operand(3);
    for iteration in 0..count {
        let arguments = [arith::index(b, iteration), total];
        let mut copies: FxHashMap<_, _> = body.arguments().zip(arguments).collect();
        for old in body.ops() {
            let renamed = |value| copies.get(&value).copied().unwrap_or(value);
            if old.next().is_none() {
                total = renamed(old.operand(0));
                break;
            }
            let new = b.copy(old);
            for user in [new].into_iter().chain(new.descendants()) {
                for (index, operand) in user.operands().enumerate() {
                    user.set_operand(index, renamed(operand));
                }
            }
            if let Some(folded) = fold(b.at(old.location()), new) {
                copies.insert(old.result(), folded);
                ir.erase(new);
            } else {
                copies.extend(old.results().zip(new.results()));
            }
        }
    }
    ir.replace(op, &[total]);
}

/// A constant for arithmetic on constant subscripts, and a slice at a fixed place for one that starts at such.
fn fold<'c>(b: Builder<'c>, op: Op<'c>) -> Option<Value<'c>> {
    let Some(TensorOp::Slice(source, mut spans)) = TensorOp::of(op) else {
        return Some(arith::int(b, arith::fold_index(op)?, op.result().ty()));
    };
    for (span, size) in spans.iter_mut().zip(known_shape(source.ty())?) {
        let reach = span.step.checked_mul(span.size as i64 - 1)?;
        let is_inside = |at: i64| (0..size as i64).contains(&at);
        if let Some(start) = span.shift.and_then(arith::as_index)
            && is_inside(start)
            && is_inside(start.saturating_add(reach))
        {
            (span.start, span.shift) = (start, None);
        }
    }
    Some(slices::extract(
        b,
        source,
        &spans,
        &op.result().ty().shape()?,
    ))
}
