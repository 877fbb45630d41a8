//! C's `fmod`, exactly, by long division of the mantissas.

use crate::vector::math::floats::Floats;
use toy_emit::{
    arith::{self, Test},
    scf,
};
use toy_mlir::{Type, Value};

const MANTISSA_BITS: i64 = 52;
/// The bits that one step takes on: those that a mantissa leaves free in an `i64`.
const STEP: i64 = 11;
/// The steps between the highest exponent and the lowest, and the test that ends them.
pub(super) const MOST_TRIPS: usize = 2047 / STEP as usize + 1;

/// The integer and the biased exponent, where `|x|` is `integer * 2^(exponent - 1075)`.
pub(super) fn decompose(x: Floats<'_>) -> [Value<'_>; 2] {
    let (b, bits) = (x.0, x.abs().integers());
    let number = |value| arith::int(b, value, bits.ty());
    let exponent = arith::maxui(b, arith::shrui(b, bits, number(MANTISSA_BITS)), number(1));
    // This leaves the leading 1 of a normal number.
    let above = arith::shli(
        b,
        arith::subi(b, exponent, number(1)),
        number(MANTISSA_BITS),
    );
    [arith::subi(b, bits, above), exponent]
}

pub(super) fn remainder<'c>(x: Floats<'c>, y: Floats<'c>) -> Floats<'c> {
    let b = x.0;
    let ([dividend, high], [divisor, low]) = (decompose(x), decompose(y));
    let number = |value| arith::int(b, value, dividend.ty());
    let divisor = arith::maxui(b, divisor, number(1));
    let gap = arith::subi(b, arith::maxui(b, high, low), low);
    let steps = arith::index_cast(
        b,
        arith::divui(b, gap, number(STEP)),
        Type::index(b.context()),
    );

    let step = |b, rest, bits| arith::remui(b, arith::shli(b, rest, bits), divisor);
    let (first, whole_step) = (
        step(b, dividend, arith::remui(b, gap, number(STEP))),
        number(STEP),
    );
    let rest = scf::fold(b, [arith::index(b, 0), steps], 1, &[first], |b, _, rest| {
        vec![step(b, rest[0], whole_step)]
    });

    let unit = x.of_integers(arith::shli(b, low, number(MANTISSA_BITS)));
    let size = x.with(arith::long_to_float(b, rest[0])) * f64::EPSILON * unit;
    let is_smaller = arith::cmpf(b, Test::Less, x.abs().1, y.abs().1);
    let result = x.with(arith::select(
        b,
        is_smaller,
        x.1,
        arith::copysign(b, size.1, x.1),
    ));
    let nan = x.all(f64::NAN);
    y.abs().choose(
        Test::Greater,
        0.0,
        x.abs().choose(Test::Less, f64::INFINITY, result, nan),
        nan,
    )
}
