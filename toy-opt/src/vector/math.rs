//! `exp`, `log` and `tanh` on vectors of `f64` or `f32`, without branches or calls, each within 4 ulp.
//!
//! Each reduces its argument to a short interval, on which a polynomial is exact to rounding. The
//! polynomials are Chebyshev fits. `math/waves.rs` has `sin` and `cos`, `math/powers.rs` has `**`, and
//! `math/division.rs` a quicker `/`. Any other function is a call of libm for each lane.

pub(crate) mod division;
pub(crate) mod floats;
pub(crate) mod powers;
pub(crate) mod waves;

use floats::Floats;
use std::f64::consts::{FRAC_1_SQRT_2, LOG2_E};
use toy_emit::arith::{self, Test};
use toy_mlir::{Builder, Op, Value};

/// What depends on the precision.
pub(crate) struct Format {
    pub(crate) bits: u32,
    mantissa_bits: i64,
    exponent_bias: i64,
    /// `(exp(r) - 1 - r) / r²` for `|r| ≤ ln(2) / 2`, lowest power first.
    exp: &'static [f64],
    /// `(2 atanh(s) / s - 2) / s²` as a polynomial in `s²`, for `|s| ≤ 3 - 2√2`.
    log: &'static [f64],
    /// ln(2) in two parts. The first is so short that its product with an exponent is exact.
    pub(crate) ln_2: [f64; 2],
    /// Beyond these bounds `exp` is zero, or infinity.
    exp_bounds: [f64; 2],
}

const DOUBLE: Format = Format {
    bits: 64,
    mantissa_bits: 52,
    exponent_bias: 1023,
    exp: &[
        0.5000000000000001,
        0.16666666666666669,
        0.041666666666624136,
        0.008333333333330063,
        0.001388888891720967,
        0.00019841269863050506,
        2.4801521302241082e-5,
        2.7557268464831627e-6,
        2.7620085455018414e-7,
        2.510038319586702e-8,
    ],
    log: &[
        0.666666666666667,
        0.3999999999989889,
        0.28571428626253836,
        0.22222211089379496,
        0.1818289243253687,
        0.15331611722055008,
        0.14617807153417325,
    ],
    ln_2: [0.6931471803691238, 1.9082149292705877e-10],
    exp_bounds: [-746.0, 710.0],
};

const SINGLE: Format = Format {
    bits: 32,
    mantissa_bits: 23,
    exponent_bias: 127,
    exp: &[0.5, 0.16666578, 0.041666556, 0.008363173, 0.0013926176],
    log: &[0.66666687, 0.3998878, 0.2957995],
    ln_2: [0.693145751953125, 1.4286068e-6],
    exp_bounds: [-104.0, 89.0],
};

impl Format {
    /// Adding this rounds a small number to an integer, which then stands in the lowest bits.
    fn rounder(&self) -> f64 {
        (3u64 << (self.mantissa_bits - 1)) as f64
    }

    fn bits_of(&self, value: f64) -> i64 {
        match self.bits {
            32 => (value as f32).to_bits().into(),
            _ => value.to_bits() as i64,
        }
    }
}

/// The vector form of `op`, if it is one of these functions in one of these precisions.
pub(crate) fn approximate<'c>(b: Builder<'c>, op: Op<'c>, x: Value<'c>) -> Option<Value<'c>> {
    let x = Floats::new(b, x)?;
    let function = match op.name() {
        "math.exp" => exp,
        "math.log" => log,
        "math.tanh" => tanh,
        "math.sin" if x.2.bits == 64 => waves::sin,
        "math.cos" if x.2.bits == 64 => waves::cos,
        _ => return None,
    };
    Some(function(x))
}

impl Floats<'_> {
    /// Moves the lowest bits of a rounded number into the exponent: `2^(n - bias)`, where this is `n + rounder`.
    fn as_exponent(self) -> Self {
        self.bits(arith::shli, self.2.mantissa_bits)
    }

    /// `n + bias + rounder` and `r`, where this is `n ln(2) + r`.
    fn split_exp(self, bias: i64) -> (Self, Self) {
        let rounder = self.2.rounder() + bias as f64;
        let rounded = self.mul_add(self.all(LOG2_E), self.all(rounder));
        let n = rounded - rounder;
        let parts = self.2.ln_2.iter();
        (
            rounded,
            parts.fold(self, |rest, part| n.mul_add(self.all(-part), rest)),
        )
    }

    /// `exp(r) - 1`, for the `r` of [`split_exp`](Self::split_exp).
    fn exp_minus_one(self) -> Self {
        (self * self).mul_add(self.polynomial(self.2.exp), self)
    }

    /// `k + bias + rounder` and `f`, where this is `2^k (1 + f)`, positive and normal.
    fn split_log(self) -> (Self, Self) {
        // Shifted so, the exponent steps at √2 and not at 2, and `1 + f` is centred on 1.
        let lowest = self.2.bits_of(FRAC_1_SQRT_2);
        let shifted = self.bits(arith::addi, self.2.bits_of(1.0) - lowest);
        let k = shifted
            .bits(arith::shrui, self.2.mantissa_bits)
            .bits(arith::addi, self.2.bits_of(self.2.rounder()));
        let mantissa = shifted.bits(arith::andi, (1 << self.2.mantissa_bits) - 1);
        (k, mantissa.bits(arith::addi, lowest) - 1.0)
    }
}

fn exp(x: Floats<'_>) -> Value<'_> {
    exp_of_sum(x, None).1
}

/// `exp(x + rest)`, where `rest` is far below 1.
pub(crate) fn exp_of_sum<'c>(x: Floats<'c>, rest: Option<Floats<'c>>) -> Floats<'c> {
    let [lowest, highest] = x.2.exp_bounds;
    let x = x.limit(Test::Greater, highest).limit(Test::Less, lowest);
    let (rounded, r) = x.split_exp(2 * x.2.exponent_bias);
    let small = rest.map_or(r, |rest| r + rest).exp_minus_one();
    // `2^n` may be out of range when the result is not, so it is applied in two halves.
    let first = rounded.bits(arith::shrui, 1).as_exponent();
    let second = arith::subi(x.0, rounded.as_exponent().integers(), first.integers());
    small.mul_add(first, first) * x.of_integers(second)
}

/// `tanh(x) = e / (e + 2)`, where `e = exp(2x) - 1` is found without cancellation.
fn tanh(x: Floats<'_>) -> Value<'_> {
    let size = x.abs().limit(Test::Greater, 20.0);
    let (rounded, r) = (size + size).split_exp(x.2.exponent_bias);
    let scale = rounded.as_exponent();
    let e = r.exp_minus_one().mul_add(scale, scale - 1.0);
    arith::copysign(x.0, (e / (e + 2.0)).1, x.1)
}

/// `k` and `f`, where `x` is `2^k (1 + f)` and positive.
pub(crate) fn exponent_and_fraction(x: Floats<'_>) -> (Floats<'_>, Floats<'_>) {
    let &Format {
        mantissa_bits,
        exponent_bias,
        ..
    } = x.2;
    let (rounder, subnormal_shift) = (x.2.rounder(), mantissa_bits + 2);
    let least_normal = 2f64.powi(1 - exponent_bias as i32);
    let if_subnormal = |yes, no| x.choose(Test::Less, least_normal, yes, no);
    let normal = if_subnormal(x * (1u64 << subnormal_shift) as f64, x);
    let bias = if_subnormal(
        x.all(rounder + (exponent_bias + subnormal_shift) as f64),
        x.all(rounder + exponent_bias as f64),
    );

    let (k, f) = normal.split_log();
    (k - bias, f)
}

/// `log(2^k (1 + f)) = k ln(2) + 2 atanh(s)`, where `s = f / (2 + f)`.
fn log(x: Floats<'_>) -> Value<'_> {
    let ((k, f), ln_2) = (exponent_and_fraction(x), x.2.ln_2);

    // `2s = f - sf`, which keeps the rounding of `s` out of the leading term.
    let s = f / (f + 2.0);
    let tail = (s * s).mul_add((s * s).polynomial(x.2.log), x.all(0.0) - f);
    let finite = k.mul_add(x.all(ln_2[0]), s.mul_add(tail, k * ln_2[1]) + f);

    let positive = x.choose(Test::Less, f64::INFINITY, finite, x);
    let other = x.choose(Test::Equal, 0.0, x.all(f64::NEG_INFINITY), x.all(f64::NAN));
    x.choose(Test::Greater, 0.0, positive, other).1
}
