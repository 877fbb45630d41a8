//! `affine`: loops with constant bounds, and accesses whose subscripts are linear in their counters.

use crate::{op, op_with_regions, segments, types_of};
use melior::ir::attribute::IntegerAttribute;
use toy_mlir::{
    Attribute, AttributeExt, Builder, Op, Type, TypeExt, Value, constant_map, linear::Linear,
    projection,
};

const LOAD: &str = "affine.load";
const STORE: &str = "affine.store";
const APPLY: &str = "affine.apply";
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

pub fn is_yield(op: Op<'_>) -> bool {
    op.name() == YIELD
}

/// The trip count, if `op` is a loop such as [`for_loop`] builds.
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

/// A map and its operands: the subscripts of an access, or the one result of an `affine.apply`.
pub struct Mapped<'c> {
    pub results: Vec<Linear>,
    /// The value of each dimension.
    pub dims: Vec<Value<'c>>,
}

impl<'c> Mapped<'c> {
    /// Expressions in these counters. Those that do not occur are left out.
    pub fn new(results: &[Linear], counters: &[Value<'c>]) -> Self {
        let mut dims = Vec::new();
        let mut renamed = vec![Linear::default(); counters.len()];
        for (counter, _) in results.iter().flat_map(Linear::terms) {
            if renamed[counter].is_constant() {
                renamed[counter] = Linear::dim(dims.len());
                dims.push(counters[counter]);
            }
        }
        let results = results
            .iter()
            .map(|result| result.compose(&renamed))
            .collect();
        Self { results, dims }
    }

    fn build(
        &self,
        b: Builder<'c>,
        name: &str,
        first: &[Value<'c>],
        results: &[Type<'c>],
    ) -> Op<'c> {
        let op = op(b, name, &[first, &self.dims].concat(), results);
        op.set_attribute(
            "map",
            Linear::to_map(b.context(), self.dims.len(), &self.results),
        );
        op
    }

    pub fn load(&self, b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
        self.build(b, LOAD, &[buffer], &[buffer.ty().element()])
            .result()
    }

    pub fn store(&self, b: Builder<'c>, value: Value<'c>, buffer: Value<'c>) {
        self.build(b, STORE, &[value, buffer], &[]);
    }

    /// The value of the one result.
    pub fn apply(&self, b: Builder<'c>) -> Value<'c> {
        match self.results[0].as_dim() {
            Some(dim) => self.dims[dim],
            None => self
                .build(b, APPLY, &[], &[Type::index(b.context())])
                .result(),
        }
    }

    /// The dimensions start at operand `first`.
    fn of(op: Op<'c>, name: &str, first: usize) -> Option<Self> {
        let (_, results) = Linear::of_map((op.name() == name).then(|| op.attribute("map"))??)?;
        Some(Self {
            results,
            dims: op.operands().skip(first).collect(),
        })
    }
}

pub fn as_load(op: Op<'_>) -> Option<(Value<'_>, Mapped<'_>)> {
    Mapped::of(op, LOAD, 1).map(|at| (op.operand(0), at))
}

pub fn as_apply(op: Op<'_>) -> Option<Mapped<'_>> {
    Mapped::of(op, APPLY, 0)
}

pub fn is_load(op: Op<'_>) -> bool {
    op.name() == LOAD
}

pub fn is_store(op: Op<'_>) -> bool {
    op.name() == STORE
}

pub fn as_store(op: Op<'_>) -> Option<(Value<'_>, Mapped<'_>)> {
    Mapped::of(op, STORE, 2).map(|at| (op.operand(1), at))
}
