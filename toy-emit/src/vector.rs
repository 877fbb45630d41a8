//! `vector`: vectors with one axis.

use crate::{arith, integers, op};
use toy_mlir::{Builder, Type, TypeExt, Value, types};

const LOAD: &str = "vector.load";
const STORE: &str = "vector.store";

/// A vector of so many of the numbers that `like` is or holds.
fn of(like: Value<'_>, lanes: usize) -> Type<'_> {
    types::vector(lanes, like.ty().element())
}

pub fn lanes(vector: Value<'_>) -> usize {
    vector.ty().shape().expect("the value is a vector")[0]
}

pub fn load<'c>(b: Builder<'c>, buffer: Value<'c>, at: Value<'c>, lanes: usize) -> Value<'c> {
    op(b, LOAD, &[buffer, at], &[of(buffer, lanes)]).result()
}

pub fn store<'c>(b: Builder<'c>, vector: Value<'c>, buffer: Value<'c>, at: Value<'c>) {
    op(b, STORE, &[vector, buffer, at], &[]);
}

pub fn broadcast<'c>(b: Builder<'c>, scalar: Value<'c>, lanes: usize) -> Value<'c> {
    op(b, "vector.broadcast", &[scalar], &[of(scalar, lanes)]).result()
}

pub fn from_elements<'c>(b: Builder<'c>, scalars: &[Value<'c>]) -> Value<'c> {
    op(
        b,
        "vector.from_elements",
        scalars,
        &[of(scalars[0], scalars.len())],
    )
    .result()
}

pub fn extract<'c>(b: Builder<'c>, vector: Value<'c>, lane: usize) -> Value<'c> {
    let op = op(b, "vector.extract", &[vector], &[vector.ty().element()]);
    op.set_attribute("static_position", integers(b, &[lane]));
    op.result()
}

/// The chosen lanes of two vectors, which are numbered as if they were joined.
pub fn shuffle<'c>(
    b: Builder<'c>,
    x: Value<'c>,
    y: Value<'c>,
    chosen: impl Iterator<Item = usize>,
) -> Value<'c> {
    let mask: Vec<_> = chosen.collect();
    let op = op(b, "vector.shuffle", &[x, y], &[of(x, mask.len())]);
    op.set_attribute("mask", integers(b, &mask));
    op.result()
}

/// The first so many lanes. Any that the vector does not have are poison.
pub fn resize<'c>(b: Builder<'c>, vector: Value<'c>, count: usize) -> Value<'c> {
    const POISON: usize = -1i64 as usize;
    let old = lanes(vector);
    if old == count {
        return vector;
    }
    shuffle(
        b,
        vector,
        vector,
        (0..count).map(|lane| if lane < old { lane } else { POISON }),
    )
}

/// `x * y + z`, fused if the processor can do that.
pub fn fma<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>, z: Value<'c>) -> Value<'c> {
    op(b, "vector.fma", &[x, y, z], &[x.ty()]).result()
}

/// Whether any lane of a vector of `i1` is set.
pub fn any<'c>(b: Builder<'c>, conditions: Value<'c>) -> Value<'c> {
    let count = lanes(conditions);
    let bits = types::vector(1, types::int(b.context(), count as u32));
    let bits = extract(
        b,
        op(b, "vector.bitcast", &[conditions], &[bits]).result(),
        0,
    );
    arith::unequal(b, bits, arith::int(b, 0, bits.ty()))
}
