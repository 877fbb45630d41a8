//! Which pattern lowers each of the operations that the tutorial does not have.

use super::{arithmetic, control, indexing, making, reductions, requirements};
use toy_mlir::{Conversion, Op, Replacement, Rewriter, Value};

pub(super) fn add_patterns(mut conversion: Conversion) -> Conversion {
    for name in toy_dialect::UNARY_OPS {
        conversion = conversion.pattern(name, arithmetic::lower_unary);
    }
    for name in toy_dialect::REDUCTION_OPS {
        conversion = conversion.pattern(name, reductions::lower_reduce);
    }
    conversion
        .pattern("toy.compare", arithmetic::lower_compare)
        .pattern("toy.where", arithmetic::lower_where)
        .pattern("toy.matmul", reductions::lower_matmul)
        .pattern("toy.range", making::lower_range)
        .pattern("toy.random", making::lower_random)
        .pattern("toy.permute", making::lower_permute)
        .pattern("toy.concatenate", making::lower_concatenate)
        .pattern("toy.index", indexing::lower_index)
        .pattern("toy.update", indexing::lower_update)
        .pattern("toy.check", requirements::lower_check)
        .pattern("toy.assign", lower_assign)
        .pattern("toy.for", control::lower_for)
        .pattern("toy.repeat", control::lower_repeat)
        .pattern("toy.while", control::lower_while)
        .pattern("toy.if", control::lower_if)
        .pattern("toy.yield", control::lower_yield)
}

/// A tensor never changes, so a variable just stands for another one from here on.
fn lower_assign<'c>(_: Op<'c>, operands: &[Value<'c>], _: Rewriter<'c, '_>) -> Replacement<'c> {
    Some(vec![operands[1]])
}
