//! `sin` and `cos` of any `f64`.
//!
//! The processor's code leaves a large argument to libm, which a device does not have. Such a number is an integer
//! times a power of two. Of the digits of 2/π, the earlier ones then give only whole turns, and the later ones too
//! little to matter, so 192 bits are enough (Payne and Hanek, "Radian reduction for trigonometric functions", 1983).

use super::{remainder::decompose, wide::Wide};
use crate::vector::math::{floats::Floats, waves};
use std::f64::consts::FRAC_PI_2;
use toy_emit::{
    arith::{self, Test},
    scf,
};
use toy_mlir::{Builder, Value};

/// 2/π in binary, with one word before the point.
#[rustfmt::skip]
const DIGITS: [u64; 20] = [
    0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
    0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
];
/// Taken from a biased exponent, this gives the place in those digits of the first that matters.
const FIRST_DIGIT: i64 = 1075 - 62;
const HALF_PI: [f64; 2] = [FRAC_PI_2, 6.123233995736766e-17];

pub(super) fn sin(x: Floats<'_>) -> Floats<'_> {
    wave(x.abs(), 0) * x.with(arith::copysign(x.0, x.all(1.0).1, x.1))
}

pub(super) fn cos(x: Floats<'_>) -> Floats<'_> {
    wave(x.abs(), 1)
}

fn wave(x: Floats<'_>, quarters: i64) -> Floats<'_> {
    let (n, r) = waves::split(x);
    let is_large = arith::andi(
        x.0,
        x.test(Test::Greater, waves::LARGEST),
        x.test(Test::Less, f64::INFINITY),
    );
    let parts = scf::if_else(x.0, is_large, &[n.integers(), r.1], |b| {
        split_large(Floats(b, x.1, x.2)).to_vec()
    });
    // With the bits of 1 above them, those of `n` are never taken for a subnormal number.
    let n = x.of_integers(arith::ori(
        x.0,
        arith::andi(x.0, parts[0], arith::int(x.0, 3, parts[0].ty())),
        x.all(1.0).integers(),
    ));
    waves::of_parts(n, x.with(parts[1]), quarters)
}

/// `n` and `r`, where `x` is `n π/2 + r` and some whole turns.
fn split_large(x: Floats<'_>) -> [Value<'_>; 2] {
    let (b, [integer, exponent]) = (x.0, decompose(x));
    let number = |value| arith::int(b, value, integer.ty());
    let place = arith::subi(b, exponent, number(FIRST_DIGIT));
    let (word, shift) = (
        arith::shrui(b, place, number(6)),
        arith::andi(b, place, number(63)),
    );
    let words = [0, 1, 2, 3].map(|further| {
        let choices = DIGITS[further..DIGITS.len() - 3 + further].iter().zip(0..);
        choices.fold(number(0), |other, (&digits, nth)| {
            arith::select(
                b,
                arith::equal(b, word, number(nth)),
                number(digits as i64),
                other,
            )
        })
    });
    let window = [0, 1, 2].map(|nth| {
        let next = arith::shrui(
            b,
            arith::shrui(b, words[nth + 1], number(1)),
            arith::subi(b, number(63), shift),
        );
        arith::ori(b, arith::shli(b, words[nth], shift), next)
    });

    // The upper 128 bits of the product's lowest 192. Two are before the point.
    let carried = high_half(b, integer, window[2]);
    let low = arith::addi(b, arith::muli(b, integer, window[1]), carried);
    let carry = arith::resize(b, arith::is_below(b, low, carried), 64, false);
    let high = arith::addi(
        b,
        arith::addi(
            b,
            arith::muli(b, integer, window[0]),
            high_half(b, integer, window[1]),
        ),
        carry,
    );
    let n = arith::shrui(b, arith::addi(b, high, number(1 << 61)), number(62));

    // Read with a sign, the fraction is the distance to the nearest `n`.
    let high = arith::ori(
        b,
        arith::shli(b, high, number(2)),
        arith::shrui(b, low, number(62)),
    );
    let [low_upper, low_lower] = halves(b, arith::shli(b, low, number(2)));
    let pieces = [
        arith::shrsi(b, high, number(32)),
        halves(b, high)[1],
        low_upper,
        low_lower,
    ];
    let piece = |nth: usize| {
        x.with(arith::long_to_float(b, pieces[nth])) * 2f64.powi(-32 * (nth as i32 + 1))
    };
    let fraction = (2..4).fold(Wide::sum(piece(0), piece(1)), |sum, nth| {
        sum + Wide(piece(nth), x.all(0.0))
    });
    [
        n,
        (fraction * Wide(x.all(HALF_PI[0]), x.all(HALF_PI[1]))).0.1,
    ]
}

fn halves<'c>(b: Builder<'c>, x: Value<'c>) -> [Value<'c>; 2] {
    [
        arith::shrui(b, x, arith::int(b, 32, x.ty())),
        arith::andi(b, x, arith::int(b, u32::MAX.into(), x.ty())),
    ]
}

/// The upper 64 bits of an unsigned product.
fn high_half<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    let ([x1, x0], [y1, y0]) = (halves(b, x), halves(b, y));
    let multiply_add = |x, y, term| arith::addi(b, arith::muli(b, x, y), term);
    let [first, middle] = halves(
        b,
        multiply_add(x1, y0, halves(b, arith::muli(b, x0, y0))[0]),
    );
    let [second, _] = halves(b, multiply_add(x0, y1, middle));
    multiply_add(x1, y1, arith::addi(b, first, second))
}
