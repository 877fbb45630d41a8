//! `x ** y` for any two `f64`, with the special cases of C's `pow`.
//!
//! It is `exp(y log |x|)`. That product can reach 745, so the logarithm needs ten more bits than the result.

use super::wide::Wide;
use crate::vector::math::{exp_of_sum, exponent_and_fraction, floats::Floats};
use toy_emit::arith::{self, Test};

/// With this exponent, any base but 1 gives 0 or infinity already.
const LARGEST_EXPONENT: f64 = (1u128 << 64) as f64;
/// Beyond this, so does `exp`.
const LARGEST_PRODUCT: f64 = 750.0;
/// Up to here, an error of two units in the last place is less than a half.
const LARGEST_EXACT: f64 = (1u64 << 50) as f64;
const TWO_THIRDS: [f64; 2] = [2.0 / 3.0, 3.700743415417188e-17];

pub(super) fn power<'c>(x: Floats<'c>, y: Floats<'c>) -> Floats<'c> {
    let (b, size) = (x.0, x.abs());
    let [zero, one, infinity, nan] =
        [0.0, 1.0, f64::INFINITY, f64::NAN].map(|number| x.all(number));
    let pick = |condition, yes: Floats<'c>, no: Floats<'c>| {
        x.with(arith::select(b, condition, yes.1, no.1))
    };
    let floor = |x: Floats<'c>| x.with(arith::apply(b, "math.floor", &[x.1]));
    let is_whole = |x: Floats<'c>| arith::cmpf(b, Test::Equal, floor(x).1, x.1);

    let exponent = y
        .limit(Test::Greater, LARGEST_EXPONENT)
        .limit(Test::Less, -LARGEST_EXPONENT);
    let Wide(product, rest) = log(size) * Wide(exponent, zero);
    let mut result = exp_of_sum(
        product,
        Some(
            product
                .abs()
                .choose(Test::Less, LARGEST_PRODUCT, rest, zero),
        ),
    );

    // `10 ** 5` is exact.
    let is_counting = arith::andi(
        b,
        arith::andi(b, is_whole(x), is_whole(y)),
        y.test(Test::Greater, 0.0),
    );
    result = pick(
        is_counting,
        result.choose(Test::Less, LARGEST_EXACT, floor(result + 0.5), result),
        result,
    );

    result = size.choose(
        Test::Equal,
        0.0,
        y.choose(Test::Less, 0.0, infinity, zero),
        result,
    );
    result = size.choose(
        Test::Equal,
        f64::INFINITY,
        y.choose(Test::Less, 0.0, zero, infinity),
        result,
    );
    let signed = pick(
        is_whole(y * 0.5),
        result,
        x.with(arith::copysign(b, result.1, x.1)),
    );
    let rooted = x.choose(
        Test::Less,
        0.0,
        size.choose(Test::Less, f64::INFINITY, nan, result),
        result,
    );
    result = pick(is_whole(y), signed, rooted);
    result = pick(arith::cmpf(b, Test::Unordered, x.1, y.1), nan, result);
    x.choose(
        Test::Equal,
        1.0,
        one,
        y.choose(Test::Equal, 0.0, one, result),
    )
}

/// `log(2^k (1 + f)) = k ln(2) + 2s + 2s³/3 + 2s⁵/5 + ...`, where `s = f / (2 + f)`.
fn log(x: Floats<'_>) -> Wide<'_> {
    let (k, f) = exponent_and_fraction(x);
    let divisor = Wide::sum(x.all(2.0), f);
    let rough = f / divisor.0;
    let back = Wide::product(rough, divisor.0);
    let s = Wide::sum(
        rough,
        ((f - back.0) - back.1 - rough * divisor.1) / divisor.0,
    );

    let square = s * s;
    let later: [f64; 12] = std::array::from_fn(|term| 2.0 / (2 * term + 5) as f64);
    let series = Wide(x.all(TWO_THIRDS[0]), x.all(TWO_THIRDS[1]))
        .plus(square.0 * square.0.polynomial(&later));
    Wide::sum(k * x.2.ln_2[0], k * x.2.ln_2[1]) + (Wide(s.0 * 2.0, s.1 * 2.0) + s * square * series)
}
