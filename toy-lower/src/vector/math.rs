//! `exp`, `log` and `tanh` on vectors, without branches or calls, each within 4 ulp.
//!
//! Each reduces its argument to a short interval, on which a polynomial is exact to rounding. The
//! polynomials are Chebyshev fits.

use crate::scalar;
use std::{
    f64::consts::{FRAC_1_SQRT_2, LOG2_E},
    ops::{Add, Div, Mul, Sub},
};
use toy_dialect::Binary;
use toy_emit::{
    arith::{self, Test},
    vector,
};
use toy_mlir::{Builder, Value, types};

/// `(exp(r) - 1 - r) / r²` for `|r| ≤ ln(2) / 2`, lowest power first.
const EXP: [f64; 11] = [
    0.5,
    0.1666666666666667,
    0.04166666666666667,
    0.008333333333326084,
    0.0013888888888883711,
    0.0001984126987500228,
    2.480158732567746e-5,
    2.755725517000089e-6,
    2.755727347871858e-7,
    2.5105312729622103e-8,
    2.09147553258932e-9,
];

/// `(2 atanh(s) / s - 2) / s²` as a polynomial in `s²`, for `|s| ≤ 3 - 2√2`.
const LOG: [f64; 7] = [
    0.666666666666667,
    0.3999999999989889,
    0.28571428626253836,
    0.22222211089379496,
    0.1818289243253687,
    0.15331611722055008,
    0.14617807153417325,
];

/// ln(2) in two parts. The first has 32 bits, so its product with an exponent is exact.
const LN_2: [f64; 2] = [0.6931471803691238, 1.9082149292705877e-10];

const MANTISSA_BITS: i64 = 52;
const EXPONENT_BIAS: i64 = 1023;
/// Adding this rounds a small number to an integer, which then stands in the lowest bits.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// A vector being computed, with operators that build the IR.
#[derive(Clone, Copy)]
struct Floats<'c>(Builder<'c>, Value<'c>);

macro_rules! operators {
    ($($name:ident $method:ident,)*) => {$(
        impl $name for Floats<'_> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.with(scalar::binary(self.0, Binary::$name, self.1, other.1))
            }
        }

        impl $name<f64> for Floats<'_> {
            type Output = Self;
            fn $method(self, other: f64) -> Self {
                self.$method(self.all(other))
            }
        }
    )*};
}

operators! { Add add, Sub sub, Mul mul, Div div, }

impl<'c> Floats<'c> {
    fn with(self, value: Value<'c>) -> Self {
        Self(self.0, value)
    }

    fn all(self, value: f64) -> Self {
        self.with(arith::float(self.0, value, self.1.ty()))
    }

    fn mul_add(self, factor: Self, term: Self) -> Self {
        self.with(vector::fma(self.0, self.1, factor.1, term.1))
    }

    /// `yes` where this passes the test against `bound`, and `no` elsewhere and for NaN.
    fn choose(self, test: Test, bound: f64, yes: Self, no: Self) -> Self {
        self.with(arith::select(
            self.0,
            arith::cmpf(self.0, test, self.1, self.all(bound).1),
            yes.1,
            no.1,
        ))
    }

    fn limit(self, test: Test, bound: f64) -> Self {
        self.choose(test, bound, self.all(bound), self)
    }

    /// Even and odd powers are summed apart, which halves the chain of dependent operations.
    fn polynomial(self, coefficients: &[f64]) -> Self {
        let square = self * self;
        let [even, odd] = [0, 1].map(|first| {
            let terms = coefficients[first..]
                .iter()
                .step_by(2)
                .rev()
                .map(|&coefficient| self.all(coefficient));
            terms
                .reduce(|sum, term| sum.mul_add(square, term))
                .expect("there are at least two coefficients")
        });
        odd.mul_add(self, even)
    }

    /// Applies an integer operation to the bits and to a constant.
    fn bits(
        self,
        operation: fn(Builder<'c>, Value<'c>, Value<'c>) -> Value<'c>,
        constant: i64,
    ) -> Self {
        let bits = self.integers();
        self.of_integers(operation(
            self.0,
            bits,
            arith::int(self.0, constant, bits.ty()),
        ))
    }

    fn integers(self) -> Value<'c> {
        arith::bitcast(self.0, self.1, types::int(self.0.context(), 64))
    }

    fn of_integers(self, bits: Value<'c>) -> Self {
        self.with(arith::bitcast(self.0, bits, types::f64(self.0.context())))
    }

    /// `2^n`, where this is `n + ROUNDER`.
    fn power_of_two(self) -> Self {
        self.bits(arith::addi, EXPONENT_BIAS)
            .bits(arith::shli, MANTISSA_BITS)
    }

    /// `n + ROUNDER` and `exp(r) - 1`, where this is `n ln(2) + r`.
    fn split_exp(self) -> (Self, Self) {
        let rounded = self.mul_add(self.all(LOG2_E), self.all(ROUNDER));
        let n = rounded - ROUNDER;
        let r = LN_2
            .iter()
            .fold(self, |rest, part| n.mul_add(self.all(-part), rest));
        (rounded, (r * r).mul_add(r.polynomial(&EXP), r))
    }
}

pub(super) fn exp<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    // Beyond these bounds the result is infinity, or zero.
    let x = Floats(b, x)
        .limit(Test::Greater, 710.0)
        .limit(Test::Less, -746.0);
    let (rounded, small) = x.split_exp();
    // `2^n` may be out of range when the result is not, so it is applied in two halves.
    let half = (rounded - ROUNDER).mul_add(x.all(0.5), x.all(ROUNDER));
    let (first, second) = (
        half.power_of_two(),
        (rounded - half + ROUNDER).power_of_two(),
    );
    (small.mul_add(first, first) * second).1
}

/// `tanh(x) = e / (e + 2)`, where `e = exp(2x) - 1` is found without cancellation.
pub(super) fn tanh<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    let size = Floats(b, arith::absf(b, x)).limit(Test::Greater, 20.0);
    let (rounded, small) = (size + size).split_exp();
    let scale = rounded.power_of_two();
    let e = small.mul_add(scale, scale - 1.0);
    arith::copysign(b, (e / (e + 2.0)).1, x)
}

/// `log(2^k (1 + f)) = k ln(2) + 2 atanh(s)`, where `s = f / (2 + f)`.
pub(super) fn log<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    const SUBNORMAL_SHIFT: i64 = 54;
    let x = Floats(b, x);
    let if_subnormal = |yes, no| x.choose(Test::Less, f64::MIN_POSITIVE, yes, no);
    let normal = if_subnormal(x * (1u64 << SUBNORMAL_SHIFT) as f64, x);
    let bias = if_subnormal(
        x.all(ROUNDER + (EXPONENT_BIAS + SUBNORMAL_SHIFT) as f64),
        x.all(ROUNDER + EXPONENT_BIAS as f64),
    );

    // Shifted so, the exponent steps at √2 and not at 2, and `1 + f` is centred on 1.
    let lowest = FRAC_1_SQRT_2.to_bits() as i64;
    let shifted = normal.bits(arith::addi, 1f64.to_bits() as i64 - lowest);
    let k = shifted
        .bits(arith::shrui, MANTISSA_BITS)
        .bits(arith::addi, ROUNDER.to_bits() as i64)
        - bias;
    let f = shifted
        .bits(arith::andi, (1 << MANTISSA_BITS) - 1)
        .bits(arith::addi, lowest)
        - 1.0;

    // `2s = f - sf`, which keeps the rounding of `s` out of the leading term.
    let s = f / (f + 2.0);
    let tail = (s * s).mul_add((s * s).polynomial(&LOG), x.all(0.0) - f);
    let finite = k.mul_add(x.all(LN_2[0]), s.mul_add(tail, k * LN_2[1]) + f);

    let positive = x.choose(Test::Less, f64::INFINITY, finite, x);
    let other = x.choose(Test::Equal, 0.0, x.all(f64::NEG_INFINITY), x.all(f64::NAN));
    x.choose(Test::Greater, 0.0, positive, other).1
}
