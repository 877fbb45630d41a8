//! Upper bounds on trip counts, for the loops that toyc makes. Their counters and bounds are never negative.

use toy_emit::{
    affine, arith,
    scf::{self, Control},
};
use toy_mlir::{Op, Value};

const UNKNOWN: u64 = u64::MAX;
/// How many operations back a bound is followed.
const DEPTH: u32 = 8;

/// `None` if `op` is no loop.
pub(super) fn at_most(op: Op<'_>) -> Option<u64> {
    if affine::is_for(op) {
        return Some(affine::as_for(op).map_or(UNKNOWN, |count| count as u64));
    }
    if let Some(count) = scf::as_parallel(op) {
        return Some(greatest(count, DEPTH));
    }
    match Control::of(op)? {
        Control::If => None,
        Control::While => Some(UNKNOWN),
        Control::For => {
            let step = arith::as_index(op.operand(2)).map_or(1, |step| step.max(1) as u64);
            let distance = distance(op.operand(0), op.operand(1), DEPTH);
            Some(distance.div_ceil(step))
        }
    }
}

/// The most that `end` can exceed `start` by. A tile's end is `min(start + size, limit)`.
fn distance<'c>(start: Value<'c>, end: Value<'c>, depth: u32) -> u64 {
    match end.definition().and_then(arith::as_integer_arithmetic) {
        Some((arith::Integer::Min, x, y)) if depth > 0 => {
            distance(start, x, depth - 1).min(distance(start, y, depth - 1))
        }
        Some((arith::Integer::Add, x, size)) if x == start => greatest(size, depth),
        _ => greatest(end, depth),
    }
}

fn greatest(value: Value<'_>, depth: u32) -> u64 {
    use arith::Integer::*;
    if let Some(constant) = arith::as_index(value) {
        return constant.max(0) as u64;
    }
    let Some(depth) = depth.checked_sub(1) else {
        return UNKNOWN;
    };
    let Some(definition) = value.definition() else {
        let owner = value.block().owner();
        let is_counter = scf::is_for(owner) && value.position() == 0;
        return if is_counter {
            greatest(owner.operand(1), depth)
        } else {
            UNKNOWN
        };
    };
    let Some((operator, x, y)) = arith::as_integer_arithmetic(definition) else {
        return UNKNOWN;
    };
    match operator {
        Min => greatest(x, depth).min(greatest(y, depth)),
        Add => greatest(x, depth).saturating_add(greatest(y, depth)),
        Subtract => distance(y, x, depth),
        Multiply => greatest(x, depth).saturating_mul(greatest(y, depth)),
        Divide => {
            greatest(x, depth) / arith::as_index(y).map_or(1, |divisor| divisor.max(1) as u64)
        }
    }
}
