//! `arith.remf` without a call of `fmod`, which takes a step for each bit of the quotient.
//!
//! The remainder of two floats is always a float, so a fused multiply-add finds it exactly. The division before it
//! can only have rounded up to the next whole number, and then the remainder comes out negative.

use melior::ir::TypeLike;
use toy_emit::{
    arith::{self, Test},
    gpu, scf, vector,
};
use toy_mlir::{Builder, Ir, Op, Value};

const REMAINDER: &str = "arith.remf";
/// Below this, every whole quotient is an `f64`.
const LARGEST_QUOTIENT: f64 = (1u64 << 53) as f64;

/// Whether `op` is such an operation on single `f64`s.
pub(super) fn is_remainder(op: Op<'_>) -> bool {
    op.name() == REMAINDER && op.result().ty().is_f64()
}

/// Rewrites those that have not gone into vectors.
pub(super) fn replace_scalars<'c>(ir: Ir<'c>, remainders: Vec<Op<'c>>) {
    for op in remainders {
        // A GPU's multiply-add need not be fused.
        if op.is_within(ir.module()) && !gpu::is_device_code(op) {
            ir.replace(op, &[build(ir.before(op), op.operand(0), op.operand(1))]);
        }
    }
}

/// For scalars and vectors alike. `fmod` is left with huge quotients, infinities and NaN.
pub(super) fn build<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    let number = |value| arith::float(b, value, x.ty());
    let (dividend, divisor) = (arith::absf(b, x), arith::absf(b, y));
    let quotient = arith::apply(b, "math.floor", &[arith::divf(b, dividend, divisor)]);
    let rest = arith::apply(
        b,
        "math.fma",
        &[arith::subf(b, number(0.0), quotient), divisor, dividend],
    );
    let is_short = arith::cmpf(b, Test::Less, rest, number(0.0));
    let rest = arith::select(b, is_short, arith::addf(b, rest, divisor), rest);

    let is_huge = arith::cmpf(b, Test::Greater, quotient, number(LARGEST_QUOTIENT - 1.0));
    let mut has_failed = arith::ori(b, is_huge, arith::cmpf(b, Test::Unordered, rest, rest));
    if x.ty().is_vector() {
        has_failed = vector::any(b, has_failed);
    }
    scf::if_else(b, has_failed, &[arith::copysign(b, rest, x)], |b| {
        vec![arith::apply(b, REMAINDER, &[x, y])]
    })[0]
}
