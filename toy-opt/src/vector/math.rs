//! `exp`, `log` and `tanh` on vectors of `f64` or `f32`, without branches or calls, each within 4 ulp.
//!
//! Each reduces its argument to a short interval, on which a polynomial is exact to rounding. The
//! polynomials are Chebyshev fits. `math/waves.rs` has `sin` and `cos`. Any other function is a call of libm
//! for each lane.

mod waves;

use melior::ir::{TypeLike, attribute::FloatAttribute};
use std::{
    f64::consts::{FRAC_1_SQRT_2, LOG2_E},
    ops::{Add, Div, Mul, Sub},
};
use toy_emit::{
    arith::{self, Test},
    vector,
};
use toy_mlir::{Builder, Op, TypeExt, Value, linear, types};

/// What depends on the precision.
struct Format {
    bits: u32,
    mantissa_bits: i64,
    exponent_bias: i64,
    /// `(exp(r) - 1 - r) / r²` for `|r| ≤ ln(2) / 2`, lowest power first.
    exp: &'static [f64],
    /// `(2 atanh(s) / s - 2) / s²` as a polynomial in `s²`, for `|s| ≤ 3 - 2√2`.
    log: &'static [f64],
    /// ln(2) in two parts. The first is so short that its product with an exponent is exact.
    ln_2: [f64; 2],
    /// Beyond these bounds `exp` is zero, or infinity.
    exp_bounds: [f64; 2],
}

const DOUBLE: Format = Format {
    bits: 64,
    mantissa_bits: 52,
    exponent_bias: 1023,
    exp: &[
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
pub(super) fn approximate<'c>(b: Builder<'c>, op: Op<'c>, x: Value<'c>) -> Option<Value<'c>> {
    let format = match x.ty().element() {
        ty if ty.is_f64() => &DOUBLE,
        ty if ty.is_f32() => &SINGLE,
        _ => return None,
    };
    let function = match op.name() {
        "math.exp" => exp,
        "math.log" => log,
        "math.tanh" => tanh,
        "math.sin" if format.bits == 64 => waves::sin,
        "math.cos" if format.bits == 64 => waves::cos,
        _ => return None,
    };
    Some(function(Floats(b, x, format)))
}

/// The vector form of `op`, if it raises `x` to a power for which two products are within 4 ulp.
pub(super) fn small_power<'c>(
    b: Builder<'c>,
    op: Op<'c>,
    operands: &[Value<'c>],
) -> Option<Value<'c>> {
    let (true, &[x, exponent]) = (arith::is_power(op), operands) else {
        return None;
    };
    let exponent =
        FloatAttribute::try_from(linear::splat_of(arith::as_constant(exponent)?)?).ok()?;
    if ![3.0, 4.0].contains(&exponent.value()) {
        return None;
    }
    let square = arith::mulf(b, x, x);
    Some(arith::mulf(
        b,
        square,
        if exponent.value() == 3.0 { x } else { square },
    ))
}

/// A vector being computed, with operators that build the IR.
#[derive(Clone, Copy)]
struct Floats<'c>(Builder<'c>, Value<'c>, &'static Format);

macro_rules! operators {
    ($($name:ident $method:ident $build:ident,)*) => {$(
        impl $name for Floats<'_> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.with(arith::$build(self.0, self.1, other.1))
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

operators! { Add add addf, Sub sub subf, Mul mul mulf, Div div divf, }

impl<'c> Floats<'c> {
    fn with(self, value: Value<'c>) -> Self {
        Self(self.0, value, self.2)
    }

    fn all(self, value: f64) -> Self {
        self.with(arith::float(self.0, value, self.1.ty()))
    }

    fn abs(self) -> Self {
        self.with(arith::absf(self.0, self.1))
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
        arith::bitcast(self.0, self.1, types::int(self.0.context(), self.2.bits))
    }

    fn of_integers(self, bits: Value<'c>) -> Self {
        self.with(arith::bitcast(self.0, bits, self.1.ty().element()))
    }

    /// `2^n`, where this is `n + rounder`.
    fn power_of_two(self) -> Self {
        self.bits(arith::addi, self.2.exponent_bias)
            .bits(arith::shli, self.2.mantissa_bits)
    }

    /// `n + rounder` and `exp(r) - 1`, where this is `n ln(2) + r`.
    fn split_exp(self) -> (Self, Self) {
        let rounded = self.mul_add(self.all(LOG2_E), self.all(self.2.rounder()));
        let n = rounded - self.2.rounder();
        let r = self
            .2
            .ln_2
            .iter()
            .fold(self, |rest, part| n.mul_add(self.all(-part), rest));
        (rounded, (r * r).mul_add(r.polynomial(self.2.exp), r))
    }
}

fn exp(x: Floats<'_>) -> Value<'_> {
    let rounder = x.2.rounder();
    let [lowest, highest] = x.2.exp_bounds;
    let x = x.limit(Test::Greater, highest).limit(Test::Less, lowest);
    let (rounded, small) = x.split_exp();
    // `2^n` may be out of range when the result is not, so it is applied in two halves.
    let half = (rounded - rounder).mul_add(x.all(0.5), x.all(rounder));
    let (first, second) = (
        half.power_of_two(),
        (rounded - half + rounder).power_of_two(),
    );
    (small.mul_add(first, first) * second).1
}

/// `tanh(x) = e / (e + 2)`, where `e = exp(2x) - 1` is found without cancellation.
fn tanh(x: Floats<'_>) -> Value<'_> {
    let size = x.abs().limit(Test::Greater, 20.0);
    let (rounded, small) = (size + size).split_exp();
    let scale = rounded.power_of_two();
    let e = small.mul_add(scale, scale - 1.0);
    arith::copysign(x.0, (e / (e + 2.0)).1, x.1)
}

/// `log(2^k (1 + f)) = k ln(2) + 2 atanh(s)`, where `s = f / (2 + f)`.
fn log(x: Floats<'_>) -> Value<'_> {
    let &Format {
        mantissa_bits,
        exponent_bias,
        ln_2,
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

    // Shifted so, the exponent steps at √2 and not at 2, and `1 + f` is centred on 1.
    let lowest = x.2.bits_of(FRAC_1_SQRT_2);
    let shifted = normal.bits(arith::addi, x.2.bits_of(1.0) - lowest);
    let k = shifted
        .bits(arith::shrui, mantissa_bits)
        .bits(arith::addi, x.2.bits_of(rounder))
        - bias;
    let f = shifted
        .bits(arith::andi, (1 << mantissa_bits) - 1)
        .bits(arith::addi, lowest)
        - 1.0;

    // `2s = f - sf`, which keeps the rounding of `s` out of the leading term.
    let s = f / (f + 2.0);
    let tail = (s * s).mul_add((s * s).polynomial(x.2.log), x.all(0.0) - f);
    let finite = k.mul_add(x.all(ln_2[0]), s.mul_add(tail, k * ln_2[1]) + f);

    let positive = x.choose(Test::Less, f64::INFINITY, finite, x);
    let other = x.choose(Test::Equal, 0.0, x.all(f64::NEG_INFINITY), x.all(f64::NAN));
    x.choose(Test::Greater, 0.0, positive, other).1
}
