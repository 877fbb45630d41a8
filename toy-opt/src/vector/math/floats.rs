//! Arithmetic on floats or on vectors of them, written as formulas.

use super::{DOUBLE, Format, SINGLE};
use melior::ir::TypeLike;
use std::ops::{Add, Div, Mul, Sub};
use toy_emit::{
    arith::{self, Test},
    scf, vector,
};
use toy_mlir::{Builder, TypeExt, Value, types};

/// A vector being computed, with operators that build the IR.
#[derive(Clone, Copy)]
pub(crate) struct Floats<'c>(
    pub(crate) Builder<'c>,
    pub(crate) Value<'c>,
    pub(crate) &'static Format,
);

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
    pub(crate) fn new(b: Builder<'c>, x: Value<'c>) -> Option<Self> {
        match x.ty().element() {
            ty if ty.is_f64() => Some(Self(b, x, &DOUBLE)),
            ty if ty.is_f32() => Some(Self(b, x, &SINGLE)),
            _ => None,
        }
    }

    pub(crate) fn with(self, value: Value<'c>) -> Self {
        Self(self.0, value, self.2)
    }

    pub(crate) fn all(self, value: f64) -> Self {
        self.with(arith::float(self.0, value, self.1.ty()))
    }

    pub(crate) fn abs(self) -> Self {
        self.with(arith::absf(self.0, self.1))
    }

    /// With one rounding or two, whichever is quicker. Only a GPU's code has scalars here, and it fuses as it likes.
    pub(crate) fn mul_add(self, factor: Self, term: Self) -> Self {
        if !self.1.ty().is_vector() {
            return self.fused(factor, term);
        }
        self.with(vector::fma(self.0, self.1, factor.1, term.1))
    }

    /// The same with one rounding on any processor. It is slow on one that has no such instruction.
    pub(crate) fn fused(self, factor: Self, term: Self) -> Self {
        self.with(arith::apply(
            self.0,
            "math.fma",
            &[self.1, factor.1, term.1],
        ))
    }

    pub(crate) fn negated(self) -> Self {
        self.with(arith::apply(self.0, "arith.negf", &[self.1]))
    }

    pub(crate) fn test(self, test: Test, bound: f64) -> Value<'c> {
        arith::cmpf(self.0, test, self.1, self.all(bound).1)
    }

    /// This, unless it `fails` in any lane. Only then is `exact` computed, and taken for those lanes.
    pub(crate) fn unless(
        self,
        fails: Value<'c>,
        exact: impl FnOnce(Builder<'c>) -> Value<'c>,
    ) -> Value<'c> {
        scf::if_else(self.0, vector::any(self.0, fails), &[self.1], |b| {
            vec![arith::select(b, fails, exact(b), self.1)]
        })[0]
    }

    /// `yes` where this passes the test against `bound`, and `no` elsewhere and for NaN.
    pub(crate) fn choose(self, test: Test, bound: f64, yes: Self, no: Self) -> Self {
        self.with(arith::select(self.0, self.test(test, bound), yes.1, no.1))
    }

    pub(crate) fn limit(self, test: Test, bound: f64) -> Self {
        self.choose(test, bound, self.all(bound), self)
    }

    /// Even and odd powers are summed apart, which halves the chain of dependent operations.
    pub(crate) fn polynomial(self, coefficients: &[f64]) -> Self {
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
    pub(crate) fn bits(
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

    pub(crate) fn integers(self) -> Value<'c> {
        arith::bitcast(self.0, self.1, types::int(self.0.context(), self.2.bits))
    }

    pub(crate) fn of_integers(self, bits: Value<'c>) -> Self {
        self.with(arith::bitcast(self.0, bits, self.1.ty().element()))
    }
}
