//! Numbers with twice the digits of an `f64`, from sums and products whose rounding errors are found exactly
//! (Dekker, "A floating-point technique for extending the available precision", 1971).

use crate::vector::math::floats::Floats;
use std::ops::{Add, Mul};

/// A number, and a rest that is below its last place.
#[derive(Clone, Copy)]
pub(super) struct Wide<'c>(pub(super) Floats<'c>, pub(super) Floats<'c>);

impl<'c> Wide<'c> {
    pub(super) fn sum(x: Floats<'c>, y: Floats<'c>) -> Self {
        let sum = x + y;
        let of_y = sum - x;
        Self(sum, (x - (sum - of_y)) + (y - of_y))
    }

    /// The halves of the factors have exact products.
    pub(super) fn product(x: Floats<'c>, y: Floats<'c>) -> Self {
        let halves = |x: Floats<'c>| {
            let scaled = x * f64::from((1 << 27) + 1);
            let high = scaled - (scaled - x);
            (high, x - high)
        };
        let ((a, b), (c, d), product) = (halves(x), halves(y), x * y);
        Self(product, ((a * c - product) + a * d + b * c) + b * d)
    }

    pub(super) fn plus(self, small: Floats<'c>) -> Self {
        let rest = self.1 + small;
        let sum = self.0 + rest;
        Self(sum, rest - (sum - self.0))
    }
}

impl Add for Wide<'_> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::sum(self.0, other.0).plus(self.1 + other.1)
    }
}

impl Mul for Wide<'_> {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::product(self.0, other.0).plus(self.0 * other.1 + self.1 * other.0)
    }
}
