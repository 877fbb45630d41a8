//! A counted `scf.for` whose body is filled in afterwards, as a conversion pattern needs it.

use crate::{arith, op, op_with_regions, types_of};
use toy_mlir::{Builder, Op, Type, Value};

/// `scf.for %i = 0 to count step 1 iter_args(...)`, with a body that is still empty.
pub fn for_loop<'c>(b: Builder<'c>, count: usize, carried: &[Value<'c>]) -> Op<'c> {
    let bounds = [0, count, 1].map(|bound| arith::index(b, bound));
    let types = types_of(carried);
    let for_loop = op_with_regions(b, "scf.for", &[&bounds, carried].concat(), &types, 1);
    for_loop.add_block(0, &[&[Type::index(b.context())], types.as_slice()].concat());
    for_loop
}

/// `scf.yield`
pub fn yield_values<'c>(b: Builder<'c>, values: &[Value<'c>]) {
    op(b, "scf.yield", values, &[]);
}
