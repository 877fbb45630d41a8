//! Writes out the mathematical functions in kernels. Vulkan has none of them for `f64`, and PTX would need a library.
//!
//! | Function | Method |
//! | --- | --- |
//! | `exp`, `log`, `tanh`, and `**` by a few constants | the processor's own, from `vector/math.rs` |
//! | `sin`, `cos` | the same, and `math/waves.rs` for a large argument |
//! | any other `**` | `math/power.rs` |
//! | `arith.remf` | `math/remainder.rs` |
//! | maxima, minima, `abs` and `copysign` | here: a device's own may ignore NaN and the sign of zero |
//!
//! Vulkan does not promise that a multiply-add is fused, so nothing here depends on that.

mod power;
mod remainder;
mod waves;
mod wide;

use crate::vector::math::{self, floats::Floats, powers};
use toy_emit::{
    arith::{self, Test},
    gpu,
};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, Value, types};

/// `toy-expand-device-math`
pub static EXPAND_DEVICE_MATH: Pass = Pass {
    name: "toy-expand-device-math",
    summary: "Writes out exp, log, tanh and the other functions in kernels, in arithmetic that every device has.",
    options: &[],
    dialects: &["arith", "math", "scf"],
    action: Action::Edit(|ir, _| expand_device_math(ir)),
};

/// How many trips the loop for `op` may take, or 0 if it has none.
pub(super) fn most_trips(op: Op<'_>) -> usize {
    if op.name() == "arith.remf" {
        remainder::MOST_TRIPS
    } else {
        0
    }
}

type Expansion = for<'c> fn(Op<'c>, &[Floats<'c>]) -> Option<Value<'c>>;

fn expand_device_math(ir: Ir<'_>) -> Result<(), PassError> {
    // The functions are written with some of the simple operations.
    for expand in [function as Expansion, simple] {
        for op in gpu::modules(ir.module())
            .into_iter()
            .flat_map(Op::descendants)
        {
            let b = ir.before(op);
            let operands: Option<Vec<_>> = op
                .operands()
                .map(|operand| Floats::new(b, operand))
                .collect();
            if let Some(value) = operands
                .filter(|operands| !operands.is_empty())
                .and_then(|operands| expand(op, &operands))
            {
                ir.replace(op, &[value]);
            }
        }
    }
    Ok(())
}

fn function<'c>(op: Op<'c>, operands: &[Floats<'c>]) -> Option<Value<'c>> {
    let (b, x) = (operands[0].0, operands[0]);
    let in_f64 = |function: fn(&[Floats<'c>]) -> Floats<'c>| {
        let wide = |x: &Floats<'c>| {
            Floats::new(
                b,
                arith::convert(b, "arith.extf", x.1, types::f64(b.context())),
            )
        };
        let operands: Option<Vec<_>> = operands.iter().map(wide).collect();
        Some(arith::convert(
            b,
            "arith.truncf",
            function(&operands?).1,
            x.1.ty(),
        ))
    };
    match op.name() {
        "math.sin" => in_f64(|x| waves::sin(x[0])),
        "math.cos" => in_f64(|x| waves::cos(x[0])),
        "arith.remf" => in_f64(|x| remainder::remainder(x[0], x[1])),
        "math.powf" => powers::approximate(b, op, &[x.1], false)
            .or_else(|| in_f64(|x| power::power(x[0], x[1]))),
        "math.rsqrt" => Some((x.all(1.0) / x.with(arith::apply(b, "math.sqrt", &[x.1]))).1),
        _ => math::approximate(b, op, x.1),
    }
}

fn simple<'c>(op: Op<'c>, operands: &[Floats<'c>]) -> Option<Value<'c>> {
    let (x, y) = (operands[0], operands[operands.len() - 1]);
    let size = || x.bits(arith::andi, i64::MAX >> (64 - x.2.bits));
    Some(match op.name() {
        "math.absf" => size().1,
        "math.copysign" => {
            let sign = arith::andi(x.0, y.integers(), y.all(-0.0).integers());
            x.of_integers(arith::ori(x.0, size().integers(), sign)).1
        }
        "arith.maximumf" => extreme(x, y, Test::Greater, arith::andi, (x + y).1),
        "arith.minimumf" => extreme(x, y, Test::Less, arith::ori, (x + y).1),
        "arith.maxnumf" => extreme(x, y, Test::Greater, arith::andi, the_number(x, y)),
        "arith.minnumf" => extreme(x, y, Test::Less, arith::ori, the_number(x, y)),
        _ => return None,
    })
}

/// The one that passes the test against the other. Equal numbers can differ in the sign of a zero, which `tie` chooses.
fn extreme<'c>(
    x: Floats<'c>,
    y: Floats<'c>,
    test: Test,
    tie: fn(Builder<'c>, Value<'c>, Value<'c>) -> Value<'c>,
    if_unordered: Value<'c>,
) -> Value<'c> {
    let b = x.0;
    let choose = |test, yes, no| arith::select(b, arith::cmpf(b, test, x.1, y.1), yes, no);
    let either = x.of_integers(tie(b, x.integers(), y.integers())).1;
    choose(
        Test::Unordered,
        if_unordered,
        choose(Test::Equal, either, choose(test, x.1, y.1)),
    )
}

/// `x`, unless it is NaN.
fn the_number<'c>(x: Floats<'c>, y: Floats<'c>) -> Value<'c> {
    arith::select(x.0, arith::cmpf(x.0, Test::Unordered, x.1, x.1), y.1, x.1)
}
