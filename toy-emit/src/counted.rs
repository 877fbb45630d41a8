//! Loops and branches of `scf` whose bodies are filled in afterwards, as a conversion pattern needs them.

use crate::{arith, op, op_with_regions, types_of};
use toy_mlir::{Builder, Op, Type, Value};

/// `scf.for %i = 0 to count step 1 iter_args(...)`, with a body that is still empty.
pub fn for_loop<'c>(b: Builder<'c>, count: usize, carried: &[Value<'c>]) -> Op<'c> {
    counted_loop(
        b,
        [0, count, 1].map(|bound| arith::index(b, bound)),
        carried,
    )
}

/// The same, for a trip count that is an `index`.
pub fn repeat<'c>(b: Builder<'c>, count: Value<'c>, carried: &[Value<'c>]) -> Op<'c> {
    counted_loop(b, [arith::index(b, 0), count, arith::index(b, 1)], carried)
}

fn counted_loop<'c>(b: Builder<'c>, bounds: [Value<'c>; 3], carried: &[Value<'c>]) -> Op<'c> {
    let types = types_of(carried);
    let for_loop = op_with_regions(b, "scf.for", &[&bounds, carried].concat(), &types, 1);
    for_loop.add_block(0, &[&[Type::index(b.context())], types.as_slice()].concat());
    for_loop
}

/// `scf.yield`
pub fn yield_values<'c>(b: Builder<'c>, values: &[Value<'c>]) {
    op(b, "scf.yield", values, &[]);
}

/// `scf.if`, with two blocks that are still empty.
pub fn if_else<'c>(b: Builder<'c>, condition: Value<'c>, results: &[Type<'c>]) -> Op<'c> {
    let if_else = op_with_regions(b, "scf.if", &[condition], results, 2);
    for region in 0..2 {
        if_else.add_block(region, &[]);
    }
    if_else
}

/// `scf.while`, with two blocks that are still empty. Both take the carried values.
pub fn while_loop<'c>(b: Builder<'c>, carried: &[Value<'c>]) -> Op<'c> {
    let types = types_of(carried);
    let while_loop = op_with_regions(b, "scf.while", carried, &types, 2);
    for region in 0..2 {
        while_loop.add_block(region, &types);
    }
    while_loop
}

/// `scf.condition`
pub fn condition<'c>(b: Builder<'c>, goes_on: Value<'c>, passed: &[Value<'c>]) {
    op(b, "scf.condition", &[&[goes_on], passed].concat(), &[]);
}
