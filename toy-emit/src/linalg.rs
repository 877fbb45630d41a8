//! `linalg`: operations on whole tensors. Each takes the tensor that its result starts as, its `outs`.
//! If that is a buffer, the operation writes to it, and the builder returns it.
//!
//! Every one has a payload, the scalar code for one element, even if its syntax does not show it. The
//! payload's arguments are an element of each input, and then one of `outs`.

use crate::{arith, integer, integers, op, op_with_regions, segments};
use melior::ir::{TypeLike, attribute::ArrayAttribute};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, TypeExt, Value, projection};

pub const ADD: &str = "linalg.add";
pub const SUB: &str = "linalg.sub";
pub const MUL: &str = "linalg.mul";

/// Builds the scalar code for one element, from the payload's arguments.
pub trait Payload<'c>: FnOnce(Builder<'c>, &[Value<'c>]) -> Value<'c> {}

impl<'c, F: FnOnce(Builder<'c>, &[Value<'c>]) -> Value<'c>> Payload<'c> for F {}

fn structured<'c>(
    b: Builder<'c>,
    name: &str,
    ins: &[Value<'c>],
    outs: Value<'c>,
    payload: impl Payload<'c>,
) -> Op<'c> {
    let operands = [ins, &[outs]].concat();
    let result = Some(outs.ty()).filter(|ty| ty.is_tensor());
    let structured = op_with_regions(b, name, &operands, result.as_slice(), 1);
    let elements: Vec<_> = operands.iter().map(|x| x.ty().element()).collect();
    let block = structured.add_block(0, &elements);
    let inside = b.end_of(block);
    let element = payload(inside, &block.arguments().collect::<Vec<_>>());
    op(inside, "linalg.yield", &[element], &[]);
    structured
}

/// The result, or the buffer that was written.
fn outcome(structured: Op<'_>) -> Value<'_> {
    let outs = structured.operand(structured.operands().len() - 1);
    structured.results().next().unwrap_or(outs)
}

/// An operation whose name implies its indexing maps, such as `linalg.add`. The payload must be the one
/// that the name stands for.
pub fn named<'c>(
    b: Builder<'c>,
    name: &str,
    ins: &[Value<'c>],
    outs: Value<'c>,
    payload: impl Payload<'c>,
) -> Op<'c> {
    let named = structured(b, name, ins, outs, payload);
    segments(b, named, &[ins.len(), 1]);
    named
}

/// `linalg.generic` with one parallel loop for each axis of `outs`. Each input comes with its indexing
/// map, which leads from a position in the result to the element that is read for it.
pub fn generic<'c>(
    b: Builder<'c>,
    ins: &[(Value<'c>, Attribute<'c>)],
    outs: Value<'c>,
    payload: impl Payload<'c>,
) -> Value<'c> {
    reducing_generic(b, ins, outs, 0, payload)
}

/// The same, with so many reduction loops after the parallel ones.
pub fn reducing_generic<'c>(
    b: Builder<'c>,
    ins: &[(Value<'c>, Attribute<'c>)],
    outs: Value<'c>,
    reductions: usize,
    payload: impl Payload<'c>,
) -> Value<'c> {
    let context = b.context();
    let rank = outs.ty().rank().expect("the result has a rank");
    let (ins, mut maps): (Vec<_>, Vec<_>) = ins.iter().copied().unzip();
    let identity: Vec<_> = (0..rank).map(Some).collect();
    maps.push(projection(context, rank + reductions, &identity));
    // The C API has no other way to make these attributes.
    let kind = |text| Attribute::parse(context, text).expect("linalg is loaded");
    let mut iterators = vec![kind("#linalg.iterator_type<parallel>"); rank];
    iterators.resize_with(rank + reductions, || {
        kind("#linalg.iterator_type<reduction>")
    });

    let generic = named(b, "linalg.generic", &ins, outs, payload);
    generic.set_attribute("indexing_maps", ArrayAttribute::new(context, &maps));
    generic.set_attribute("iterator_types", ArrayAttribute::new(context, &iterators));
    outcome(generic)
}

/// In a payload: the position along one of the loops.
pub fn index(b: Builder<'_>, dimension: usize) -> Value<'_> {
    let index = op(b, "linalg.index", &[], &[Type::index(b.context())]);
    index.set_attribute("dim", integer(b, dimension));
    index.result()
}

/// `outs` with this number for every element.
pub fn fill<'c>(b: Builder<'c>, number: f64, outs: Value<'c>) -> Value<'c> {
    let number = arith::float(b, number, outs.ty().element());
    outcome(named(b, "linalg.fill", &[number], outs, |_, x| x[0]))
}

/// Axis `i` of the result is axis `permutation[i]` of the input, which must have at least one.
pub fn transpose<'c>(
    b: Builder<'c>,
    input: Value<'c>,
    outs: Value<'c>,
    permutation: &[usize],
) -> Value<'c> {
    let transpose = structured(b, "linalg.transpose", &[input], outs, |_, x| x[0]);
    transpose.set_attribute("permutation", integers(b, permutation));
    outcome(transpose)
}

/// Combines the elements along `axes` into those of `outs`. `combine` gets the total, then the element.
pub fn reduce<'c>(
    b: Builder<'c>,
    input: Value<'c>,
    outs: Value<'c>,
    axes: &[usize],
    combine: impl FnOnce(Builder<'c>, Value<'c>, Value<'c>) -> Value<'c>,
) -> Value<'c> {
    let reduce = structured(b, "linalg.reduce", &[input], outs, |b, x| {
        combine(b, x[1], x[0])
    });
    reduce.set_attribute("dimensions", integers(b, axes));
    outcome(reduce)
}

/// `outs` plus the product of two matrices or vectors: `linalg.matmul`, `matvec`, `vecmat` or `dot`.
pub fn product<'c>(b: Builder<'c>, lhs: Value<'c>, rhs: Value<'c>, outs: Value<'c>) -> Value<'c> {
    let is_matrix = |x: Value<'_>| x.ty().rank() == Some(2);
    let name = match (is_matrix(lhs), is_matrix(rhs)) {
        (true, true) => "linalg.matmul",
        (true, false) => "linalg.matvec",
        (false, true) => "linalg.vecmat",
        (false, false) => "linalg.dot",
    };
    let product = named(b, name, &[lhs, rhs], outs, multiply_add);
    if is_matrix(lhs) && is_matrix(rhs) {
        let map = |axes: [usize; 2]| projection(b.context(), 3, &axes.map(Some));
        let maps = [[0, 2], [2, 1], [0, 1]].map(map);
        product.set_attribute("indexing_maps", ArrayAttribute::new(b.context(), &maps));
    }
    outcome(product)
}

/// The payload of a product.
pub fn multiply_add<'c>(b: Builder<'c>, x: &[Value<'c>]) -> Value<'c> {
    arith::addf(b, x[2], arith::mulf(b, x[0], x[1]))
}

/// The axis, if `op` is a `linalg.softmax`. Its operands are the input and `outs`.
pub fn as_softmax(op: Op<'_>) -> Option<usize> {
    let axis = (op.name() == "linalg.softmax").then(|| op.attribute("dimension"))??;
    axis.as_integer()?.try_into().ok()
}
