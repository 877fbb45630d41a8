//! The patterns for loops and branches. Each operation of `scf` takes over the blocks of its toy operation.

use super::position::{self, only_element};
use toy_dialect::OpView;
use toy_emit::{arith, counted, scf::Control, tensor};
use toy_mlir::{Block, Builder, Op, Replacement, Rewriter, Value};

/// More than any `range` has, and within an `i64`.
const MOST_ITERATIONS: f64 = (1u64 << 62) as f64;

/// `scf.for`, with a constant trip count.
pub(super) fn lower_for<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::For(count) = OpView::of(op)? else {
        return None;
    };
    let lowered = counted::for_loop(rewriter.builder(), count, operands);
    take_counted_body(op.body(), lowered.body(), rewriter);
    Some(lowered.results().collect())
}

/// `scf.for`, with a trip count that is known when the program runs.
pub(super) fn lower_repeat<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let b = rewriter.builder();
    let count = position::clamp(b, only_element(b, operands[0]), (0.0, MOST_ITERATIONS));
    let lowered = counted::repeat(b, count, &operands[1..]);
    take_counted_body(op.body(), lowered.body(), rewriter);
    Some(lowered.results().collect())
}

/// An `scf.for` counts with an `index`, where Toy's counter is a scalar.
fn take_counted_body<'c>(old: Block<'c>, new: Block<'c>, rewriter: Rewriter<'c, '_>) {
    let mut arguments: Vec<_> = new.arguments().collect();
    let counter = old.argument(0);
    if !counter.users().is_empty() {
        let b = rewriter.builder().end_of(new);
        let number = arith::index_to_float(b, arguments[0]);
        arguments[0] = tensor::from_scalar(b, number, counter.ty());
    }
    rewriter.merge_blocks(old, new, &arguments);
}

/// `scf.while`
pub(super) fn lower_while<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let lowered = counted::while_loop(rewriter.builder(), operands);
    take_blocks(op, lowered, rewriter);
    Some(lowered.results().collect())
}

/// `scf.if`
pub(super) fn lower_if<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let b = rewriter.builder();
    let results: Vec<_> = op.results().map(Value::ty).collect();
    let lowered = counted::if_else(b, holds(b, operands[0]), &results);
    take_blocks(op, lowered, rewriter);
    Some(lowered.results().collect())
}

fn take_blocks<'c>(op: Op<'c>, lowered: Op<'c>, rewriter: Rewriter<'c, '_>) {
    let blocks: Vec<_> = op.blocks().zip(lowered.blocks()).collect();
    for (old, new) in blocks {
        rewriter.merge_blocks(old, new, &new.arguments().collect::<Vec<_>>());
    }
}

/// `scf.yield`, but for the first block of a `while`. There `scf.condition` also passes the carried values on.
pub(super) fn lower_yield<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, block) = (rewriter.builder(), op.block());
    let owner = block.owner();
    if Control::of(owner) == Some(Control::While) && owner.blocks().next() == Some(block) {
        let carried: Vec<_> = block.arguments().collect();
        counted::condition(b, holds(b, operands[0]), &carried);
    } else {
        counted::yield_values(b, operands);
    }
    Some(Vec::new())
}

/// A condition, which is a tensor of one element, as an `i1`.
fn holds<'c>(b: Builder<'c>, condition: Value<'c>) -> Value<'c> {
    crate::scalar::is_true(b, only_element(b, condition))
}
