//! `**` on vectors, within 4 ulp.
//!
//! | The exponent | The method |
//! | --- | --- |
//! | a small whole constant | products, and one division |
//! | the constant 0.5 or 1.5 | a square root, which is exact for a perfect square |
//! | the constant -0.5 or -1.5 | Newton's iteration for the root's reciprocal |
//! | anything else | `exp(y log(x))`, with the logarithm in two parts; libm for the rare values |

use super::{Floats, exp_of_sum};
use crate::vector::machine::{DIVISION_CYCLES, LONG_FUNCTION_CYCLES, SIMPLE_CYCLES};
use melior::ir::attribute::FloatAttribute;
use toy_emit::arith::{self, Test};
use toy_mlir::{Builder, Op, Value};

/// The exponent multiplies the error of the logarithm, which up to here stays within an ulp.
const LARGEST_EXPONENT: f64 = 64.0;
/// [`Format::log`](super::Format::log) of `f64`, with one more term.
const LOG: [f64; 8] = [
    0.6666666666666666,
    0.4000000000000088,
    0.28571428570803253,
    0.22222222391794727,
    0.18181795631498243,
    0.15386240172447838,
    0.13268760562036724,
    0.1308675766695207,
];
/// So far below 1.5 times the bits of 1, in units of the exponent, the first guess of `1 / √x` is best.
const GUESS_SHIFT: f64 = 0.06755;

/// A constant exponent that has a method of its own.
#[derive(Clone, Copy)]
enum Exponent {
    Whole(i32),
    /// An odd number of halves.
    Halves(i32),
}

impl Exponent {
    /// That of `op`, which is a power.
    fn of(op: Op<'_>) -> Option<Self> {
        let constant = FloatAttribute::try_from(arith::as_constant(op.operand(1))?).ok()?;
        match constant.value() {
            whole @ (-2.0 | -1.0 | 1.0 | 2.0 | 3.0 | 4.0) => Some(Self::Whole(whole as i32)),
            other @ (-1.5 | -0.5 | 0.5 | 1.5) => Some(Self::Halves((2.0 * other) as i32)),
            _ => None,
        }
    }
}

/// Roughly how many cycles a power takes for each element.
pub(in crate::vector) fn cycles(op: Op<'_>) -> f64 {
    match Exponent::of(op) {
        Some(Exponent::Whole(0..)) => 2.0 * SIMPLE_CYCLES,
        Some(Exponent::Whole(..0) | Exponent::Halves(1..)) => DIVISION_CYCLES,
        Some(Exponent::Halves(_)) => 2.0 * DIVISION_CYCLES,
        None => LONG_FUNCTION_CYCLES,
    }
}

/// The vector form of `op`, if it is a power that has one.
pub(crate) fn approximate<'c>(
    b: Builder<'c>,
    op: Op<'c>,
    operands: &[Value<'c>],
    has_fma: bool,
) -> Option<Value<'c>> {
    if !arith::is_power(op) {
        return None;
    }
    let x = Floats::new(b, operands[0])?;
    match Exponent::of(op) {
        Some(Exponent::Whole(exponent)) => Some(whole(x, exponent).1),
        Some(Exponent::Halves(halves)) if has_fma && halves < 0 => Some(by_newton(x, halves)),
        Some(Exponent::Halves(halves)) => Some(by_root(x, halves).1),
        None if has_fma && x.2.bits == 64 => Some(any_power(x, x.with(operands[1]))),
        None => None,
    }
}

fn whole(x: Floats<'_>, exponent: i32) -> Floats<'_> {
    match exponent {
        ..=-1 => whole(x.all(1.0) / x, -exponent),
        1 => x,
        _ if exponent % 2 == 1 => whole(x, exponent - 1) * x,
        _ => whole(x * x, exponent / 2),
    }
}

/// `pow` takes no notice of the sign of a zero or an infinity here.
fn by_root(x: Floats<'_>, halves: i32) -> Floats<'_> {
    let size = x.abs();
    let base = x.choose(Test::Equal, f64::NEG_INFINITY, size, x);
    let root = x.with(arith::apply(x.0, "math.sqrt", &[base.1])).abs();
    match halves {
        3 => size * root,
        -1 => x.all(1.0) / root,
        -3 => x.all(1.0) / size / root,
        _ => root,
    }
}

/// Multiplications are several times as quick as a root and a division.
///
/// Halving and negating the bits of `x` gives a `y` within 4% of `1 / √x`. With `e = 1 - x y²`, the true value
/// is `y (1 - e)^-0.5`, and three terms of that series give four times as many right digits.
fn by_newton<'c>(x: Floats<'c>, halves: i32) -> Value<'c> {
    let (b, format) = (x.0, x.2);
    let shift = (GUESS_SHIFT * (1u64 << format.mantissa_bits) as f64) as i64;
    let halved = x.bits(arith::shrui, 1).integers();
    let start = arith::int(b, format.bits_of(1.0) / 2 * 3 - shift, halved.ty());
    let guess = x.of_integers(arith::subi(b, start, halved));

    // `rough (1 - e)^-power`
    let improve = |y: Floats<'c>, rough: Floats<'c>, power: f64| {
        let e = x.negated().mul_add(y * y, x.all(1.0));
        let second = power * (power + 1.0) / 2.0;
        let series = e.mul_add(x.all(second * (power + 2.0) / 3.0), x.all(second));
        (rough * e).mul_add(e.mul_add(series, x.all(power)), rough)
    };
    let y = improve(guess, guess, 0.5);
    let rough = if halves == -3 { y * y * y } else { y };
    let quick = improve(y, rough, f64::from(-halves) / 2.0);

    let greatest = 2f64.powi(format.exponent_bias as i32 / 2);
    let is_small = x.test(Test::Less, 1.0 / greatest);
    let fails = arith::ori(b, is_small, x.test(Test::Greater, greatest));
    quick.unless(fails, |b| by_root(Floats(b, x.1, format), halves).1)
}

fn any_power<'c>(x: Floats<'c>, y: Floats<'c>) -> Value<'c> {
    let b = x.0;
    let [log, log_rest] = wide_log(x);
    let product = y * log;
    let rest = y.fused(log_rest, y.fused(log, product.negated()));
    let quick = exp_of_sum(product, Some(rest));

    // A whole power of a whole number is left to libm too, which gets `10 ** 5` exactly.
    let fraction = |number: Floats<'c>| number - x.with(arith::apply(b, "math.floor", &[number.1]));
    let failures = [
        arith::cmpf(b, Test::Unordered, x.1, y.1),
        x.test(Test::Less, f64::MIN_POSITIVE),
        x.test(Test::Equal, f64::INFINITY),
        y.abs().test(Test::Greater, LARGEST_EXPONENT),
    ];
    let are_whole = (fraction(x) + fraction(y)).test(Test::Equal, 0.0);
    let fails = failures
        .into_iter()
        .fold(are_whole, |any, failure| arith::ori(b, any, failure));
    quick.unless(fails, |b| arith::powf(b, x.1, y.1))
}

/// The logarithm of a positive, normal number, and what was lost in rounding it. See [`super::log`].
fn wide_log(x: Floats<'_>) -> [Floats<'_>; 2] {
    let (two, ln_2) = (x.all(2.0), x.2.ln_2);
    let (k, f) = x.split_log();
    let k = k - (x.2.rounder() + x.2.exponent_bias as f64);

    let divisor = f + 2.0;
    let (divisor_rest, reciprocal) = (f - (divisor - 2.0), x.all(1.0) / divisor);
    let s = f * reciprocal;
    let remainder = s
        .negated()
        .fused(divisor_rest, s.negated().fused(divisor, f));

    let (square, first) = (s * s, k * ln_2[0]);
    let head = s.fused(two, first);
    let lost = k.fused(x.all(ln_2[1]), s.fused(two, first - head));
    let lost = (remainder * reciprocal).fused(square.fused(two, two), lost);
    let tail = (s * square).fused(square.polynomial(&LOG), lost);
    let sum = head + tail;
    [sum, tail - (sum - head)]
}
