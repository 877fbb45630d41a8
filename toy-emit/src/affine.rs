//! `affine`: loops with constant bounds, and accesses whose subscripts are counters or constants.

use crate::{op, op_with_regions, segments, types_of};
use melior::ir::attribute::IntegerAttribute;
use toy_mlir::{
    Attribute, AttributeExt, Builder, Op, Type, TypeExt, Value, constant_map, projection,
};

pub(crate) const LOAD: &str = "affine.load";
pub(crate) const STORE: &str = "affine.store";
const FOR: &str = "affine.for";
const YIELD: &str = "affine.yield";

/// `affine.for %i = 0 to count iter_args(...)`, with a body that is still empty.
pub fn for_loop<'c>(b: Builder<'c>, count: usize, carried: &[Value<'c>]) -> Op<'c> {
    let (index, types) = (Type::index(b.context()), types_of(carried));
    let op = op_with_regions(b, FOR, carried, &types, 1);
    op.set_attribute("lowerBoundMap", constant_map(b.context(), &[0]));
    op.set_attribute("upperBoundMap", constant_map(b.context(), &[count]));
    op.set_attribute("step", IntegerAttribute::new(index, 1));
    segments(b, op, &[0, 0, carried.len()]);
    op.add_block(0, &[&[index], types.as_slice()].concat());
    op
}

pub fn yield_values<'c>(b: Builder<'c>, values: &[Value<'c>]) -> Op<'c> {
    op(b, YIELD, values, &[])
}

pub fn is_for(op: Op<'_>) -> bool {
    op.name() == FOR
}

/// The number of rounds, if `op` is a loop such as [`for_loop`] builds.
pub fn as_for(op: Op<'_>) -> Option<usize> {
    let bound = |name| op.attribute(name)?.as_constant_map();
    let plain =
        is_for(op) && bound("lowerBoundMap")? == 0 && op.attribute("step")?.as_integer()? == 1;
    plain.then(|| bound("upperBoundMap")?.try_into().ok())?
}

/// For each axis of a buffer, a loop's counter, or `None` for 0.
pub type Subscripts<'c> = Vec<Option<Value<'c>>>;

fn access<'c>(
    b: Builder<'c>,
    name: &str,
    first: &[Value<'c>],
    at: &Subscripts<'c>,
    results: &[Type<'c>],
) -> Op<'c> {
    let counters: Vec<_> = at.iter().flatten().copied().collect();
    let mut inputs = 0..;
    let map: Vec<_> = at
        .iter()
        .map(|subscript| subscript.and_then(|_| inputs.next()))
        .collect();
    let op = op(b, name, &[first, &counters].concat(), results);
    op.set_attribute("map", projection(b.context(), counters.len(), &map));
    op
}

pub fn load<'c>(b: Builder<'c>, buffer: Value<'c>, at: &Subscripts<'c>) -> Value<'c> {
    access(b, LOAD, &[buffer], at, &[buffer.ty().element()]).result()
}

/// `affine.load`, at the subscripts that `map` makes of the counters.
pub fn load_through<'c>(
    b: Builder<'c>,
    buffer: Value<'c>,
    map: Attribute<'c>,
    counters: &Subscripts<'c>,
) -> Value<'c> {
    let op = access(b, LOAD, &[buffer], counters, &[buffer.ty().element()]);
    op.set_attribute("map", map);
    op.result()
}

pub fn store<'c>(b: Builder<'c>, value: Value<'c>, buffer: Value<'c>, at: &Subscripts<'c>) {
    access(b, STORE, &[value, buffer], at, &[]);
}

/// `affine.store %value, %buffer[1, 2]`
pub fn store_at<'c>(b: Builder<'c>, value: Value<'c>, buffer: Value<'c>, at: &[usize]) {
    op(b, STORE, &[value, buffer], &[]).set_attribute("map", constant_map(b.context(), at));
}

fn as_access<'c>(op: Op<'c>, name: &str, buffer: usize) -> Option<(Value<'c>, Subscripts<'c>)> {
    let map = (op.name() == name)
        .then(|| op.attribute("map"))??
        .as_projection()?;
    let at = map
        .into_iter()
        .map(|input| input.map(|input| op.operand(buffer + 1 + input)));
    Some((op.operand(buffer), at.collect()))
}

pub fn as_load(op: Op<'_>) -> Option<(Value<'_>, Subscripts<'_>)> {
    as_access(op, LOAD, 0)
}

pub fn is_load(op: Op<'_>) -> bool {
    op.name() == LOAD
}

pub fn is_store(op: Op<'_>) -> bool {
    op.name() == STORE
}

pub fn as_store(op: Op<'_>) -> Option<(Value<'_>, Subscripts<'_>)> {
    as_access(op, STORE, 1)
}
