//! `sin` and `cos` on vectors of `f64`, within 4 ulp.
//!
//! The argument is written as `n π/2 + r`, and `n` chooses between the sine and the cosine of `r`, and the sign.
//! That takes more digits of π the larger the argument is. So a vector with a very large one calls libm for it.

use super::Floats;
use std::f64::consts::FRAC_2_PI;
use toy_emit::arith::{self, Test};
use toy_mlir::Value;

/// Up to here `n` has at most 20 bits.
pub(crate) const LARGEST: f64 = (1 << 20) as f64;
/// π/2 in parts. The first three have 33 bits, so that their products with `n` are exact.
const HALF_PI: [f64; 4] = [
    1.5707963267341256,
    6.077100506303966e-11,
    2.0222662487111665e-21,
    8.4784276603689e-32,
];

pub(super) fn sin(x: Floats<'_>) -> Value<'_> {
    let sign = x.with(arith::copysign(x.0, x.all(1.0).1, x.1));
    mend_large(x, wave(x.abs(), 0) * sign, "math.sin")
}

pub(super) fn cos(x: Floats<'_>) -> Value<'_> {
    mend_large(x, wave(x.abs(), 1), "math.cos")
}

/// `sin(x + quarters π/2)`
fn wave(x: Floats<'_>, quarters: i64) -> Floats<'_> {
    let (rounded, r) = split(x);
    of_parts(rounded, r, quarters)
}

/// A number whose lowest bits are those of `n`, and `r`.
pub(crate) fn split(x: Floats<'_>) -> (Floats<'_>, Floats<'_>) {
    let rounder = x.2.rounder();
    let rounded = x.mul_add(x.all(FRAC_2_PI), x.all(rounder));
    let n = rounded - rounder;
    let r = HALF_PI
        .iter()
        .fold(x, |rest, part| n.mul_add(x.all(-part), rest));
    (rounded, r)
}

/// `sin(r + (n + quarters) π/2)`
pub(crate) fn of_parts<'c>(rounded: Floats<'c>, r: Floats<'c>, quarters: i64) -> Floats<'c> {
    let (b, square) = (r.0, r * r);
    let sine = (r * square).mul_add(square.polynomial(&taylor(3)), r);
    let cosine = square.mul_add(square.polynomial(&taylor(2)), r.all(1.0));

    let quadrant = rounded.bits(arith::addi, quarters);
    let is_odd = arith::unequal(
        b,
        quadrant.bits(arith::andi, 1).integers(),
        r.all(0.0).integers(),
    );
    let size = r.with(arith::select(b, is_odd, cosine.1, sine.1));
    // Adding to the highest bit flips it.
    let sign = quadrant.bits(arith::andi, 2).bits(arith::shli, 62);
    r.of_integers(arith::addi(b, size.integers(), sign.integers()))
}

/// `-1/first!`, `1/(first + 2)!`, and so on: enough of the series for `|r| ≤ π/4`.
fn taylor(first: usize) -> [f64; 8] {
    std::array::from_fn(|term| {
        let factorial: f64 = (1..=first + 2 * term).map(|factor| factor as f64).product();
        if term % 2 == 0 {
            -1.0 / factorial
        } else {
            1.0 / factorial
        }
    })
}

/// `quick`, but for the lanes in which `x` is too large for it. Those get the operation `exact`.
fn mend_large<'c>(x: Floats<'c>, quick: Floats<'c>, exact: &str) -> Value<'c> {
    let is_large = x.abs().test(Test::Greater, LARGEST);
    quick.unless(is_large, |b| arith::apply(b, exact, &[x.1]))
}
