//! The dialect's inliner interface: what MLIR's `inline` pass asks of Toy.
//!
//! The pass finds calls and callees through their own interfaces, in `toy.td`, and does the copying.

use crate::{build, types};
use std::iter;
use toy_mlir::{Block, Builder, Op, Type, Value};

/// The most operations in a function that is inlined. The pass has no limit of its own, and a tree of
/// calls grows exponentially.
pub(crate) const LARGEST_CALLEE: usize = 2000;
/// The most calls through which an operation is inlined. The pass takes time cubic in that number,
/// since each location lists the calls.
pub(crate) const MOST_CALLS: usize = 32;

/// Whether a function's body may take the place of a call.
pub(crate) fn is_legal(callee: Op<'_>) -> bool {
    // This spares listing all of a very long function, at each of its calls.
    let is_long = |body: Block<'_>| body.ops().nth(LARGEST_CALLEE).is_some();
    if callee.blocks().any(is_long) {
        return false;
    }
    let ops = callee.descendants();
    ops.len() <= LARGEST_CALLEE && ops.into_iter().all(|op| times_inlined(op) < MOST_CALLS)
}

fn times_inlined(op: Op<'_>) -> usize {
    let callers = iter::successors(Some(op.location()), |location| {
        location.is_call_site().then(|| location.call_site_caller())
    });
    callers.count() - 1
}

/// The body has been copied: the users of the call's `results` get what its `toy.return` returns.
pub(crate) fn handle_return<'c>(b: Builder<'c>, end: Op<'c>, results: &[Value<'c>]) {
    for (result, returned) in results.iter().zip(end.operands()) {
        result.replace_with(build::cast(b, returned, result.ty()));
    }
}

/// Makes an argument fit its parameter, or a result its call. If it cannot, the call stays.
pub(crate) fn convert<'c>(b: Builder<'c>, value: Value<'c>, ty: Type<'c>) -> Option<Op<'c>> {
    // For a result, the inliner asks for a cast to the same type, and changes its operand afterwards.
    types::compatible(value.ty(), ty).then(|| build::cast_op(b, value, ty))
}
