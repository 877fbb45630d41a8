//! What is known of the numbers in a tensor, and what each operation makes of that.
//!
//! Most operations have one right result, to the bit. A sum may add in any order, but if all its terms are
//! multiples of a power of two, and fewer than 2^53 of those in all, no order rounds. Any other sum, `exp` and
//! the like, and every gradient, has an *error*. Such a value must be settled before it is shown, or meets
//! an operation that jumps.

use crate::syntax::{COARSE, FINE, LIMIT, SETTLED};

/// Larger numbers are treated as if they could overflow.
const HUGE: f64 = 1e100;
/// In units of `f64::EPSILON`. It is a millionth of what settling rounds off, and real errors are far smaller.
const MOST_ERROR: f64 = 1e6;
/// The error of a gradient, in the same units, for each unit of its slope.
const GRADIENT_ERROR: f64 = 8.0;

/// Each number is from `low` to `high`, unless it is NaN.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) low: f64,
    pub(crate) high: f64,
    /// Each is a multiple of this power of two, which is at most 1. A step of 0 promises nothing.
    step: f64,
    may_be_nan: bool,
    /// How far two right results may differ, in units of `f64::EPSILON`.
    error: f64,
    /// A bound on the derivative by the variable of a `grad`; 0 if it does not depend on one.
    slope: f64,
}

impl Grid {
    const ANY: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
        step: 0.0,
        may_be_nan: true,
        error: 0.0,
        slope: 0.0,
    };

    /// The numbers between the least and the greatest of `ends`.
    pub(super) fn new(ends: &[f64], step: f64) -> Self {
        if !ends.iter().all(|end| end.abs() <= HUGE) {
            return Self::ANY;
        }
        let mut grid = Self {
            low: ends.iter().copied().fold(HUGE, f64::min),
            high: ends.iter().copied().fold(-HUGE, f64::max),
            may_be_nan: false,
            ..Self::ANY
        };
        if grid.bound().max(1.0) * f64::EPSILON <= step {
            grid.step = step;
        }
        grid
    }

    pub(super) fn of(values: &[f64]) -> Self {
        let divides = |step: &f64| values.iter().all(|x| x % step == 0.0);
        let step = [1.0, 0.5, 0.25, COARSE].into_iter().find(divides);
        Self::new(values, step.unwrap_or(0.0))
    }

    pub(crate) fn whole(low: f64, high: f64) -> Self {
        Self::new(&[low, high], 1.0)
    }

    pub(crate) fn bound(self) -> f64 {
        self.low.abs().max(self.high.abs())
    }

    pub(crate) fn is_exact(self) -> bool {
        self.error == 0.0
    }

    pub(crate) fn is_active(self) -> bool {
        self.slope > 0.0
    }

    pub(crate) fn is_finite(self) -> bool {
        !self.may_be_nan
    }

    pub(crate) fn is_whole_within(self, low: f64, high: f64) -> bool {
        self.is_finite() && self.step == 1.0 && low <= self.low && self.high <= high
    }

    /// The result of a function that is right to 4 ulp.
    fn rounded(mut self) -> Self {
        self.error += 4.0 * self.bound().max(1.0);
        self
    }

    /// This result, given its operands, each with a bound on the derivative by it.
    fn from(mut self, operands: &[(Self, f64)]) -> Option<Self> {
        for &(operand, derivative) in operands {
            self.may_be_nan |= operand.may_be_nan;
            if !operand.is_exact() {
                self.error += operand.error * derivative + self.bound().max(1.0);
            }
            if operand.is_active() {
                self.slope += operand.slope * derivative.max(COARSE);
            }
        }
        self.checked()
    }

    /// Errors and gradients must stay small, and away from NaN, where `0 * x` is not 0.
    fn checked(mut self) -> Option<Self> {
        if !self.is_exact() {
            self.step = 0.0;
        }
        let is_small = self.error <= MOST_ERROR && self.slope * GRADIENT_ERROR <= MOST_ERROR;
        (self.is_exact() && !self.is_active() || self.is_finite() && is_small).then_some(self)
    }

    /// At a kink, the derivative jumps.
    fn may_meet_kink(self) -> Option<Self> {
        (self.is_exact() || !self.is_active()).then_some(self)
    }

    pub(super) fn exact(self) -> Option<Self> {
        self.is_exact().then_some(self)
    }

    /// Numbers that may come from either.
    pub(super) fn or(self, other: Self) -> Option<Self> {
        let ends = [self.low, self.high, other.low, other.high];
        let grid = Self {
            may_be_nan: self.may_be_nan || other.may_be_nan,
            error: self.error.max(other.error),
            slope: self.slope.max(other.slope),
            ..Self::new(&ends, self.step.min(other.step))
        };
        grid.checked()
    }

    /// An operation that jumps, and has the derivative 0.
    fn stepped(self, low: f64, high: f64, step: f64) -> Option<Self> {
        let mut grid = Self::new(&[low, high], step);
        grid.may_be_nan |= self.exact()?.may_be_nan;
        Some(grid)
    }

    pub(super) fn unary(self, name: &str) -> Option<Self> {
        let Self { low, high, .. } = self;
        let (grid, derivative) = match name {
            "!" => return self.exact().map(|_| Self::whole(0.0, 1.0)),
            "floor" => return self.stepped(low.floor(), high.floor(), 1.0),
            "-" => (Self::new(&[-low, -high], self.step), 1.0),
            "abs" => {
                let ends = [0f64.clamp(low, high).abs(), self.may_meet_kink()?.bound()];
                (Self::new(&ends, self.step), 1.0)
            }
            "sqrt" => (
                Self::new(&[low.sqrt(), high.sqrt()], 0.0),
                low.abs().recip(),
            ),
            "log" => (
                Self::new(&[low.ln(), high.ln()], 0.0).rounded(),
                low.recip(),
            ),
            "exp" => (
                Self::new(&[low.exp(), high.exp()], 0.0).rounded(),
                high.exp(),
            ),
            "tanh" | "sin" | "cos" => (Self::new(&[-1.0, 1.0], 0.0).rounded(), 1.0),
            _ => unreachable!("the model knows no `{name}`"),
        };
        grid.from(&[(self, derivative)])
    }

    pub(super) fn binary(self, name: &str, other: Self) -> Option<Self> {
        let (a, b) = (self, other);
        let corners = |f: fn(f64, f64) -> f64| {
            [a.low, a.high]
                .map(|x| [f(x, b.low), f(x, b.high)])
                .concat()
        };
        let step = a.step.min(b.step);
        let nearest_divisor = 0f64.clamp(b.low, b.high).abs();
        let (grid, by_a, by_b) = match name {
            "+" => (Self::new(&corners(|x, y| x + y), step), 1.0, 1.0),
            "-" => (Self::new(&corners(|x, y| x - y), step), 1.0, 1.0),
            "*" => {
                let grid = Self::new(&corners(|x, y| x * y), a.step * b.step);
                (grid, b.bound(), a.bound())
            }
            "/" | "%" if nearest_divisor == 0.0 => (Self::ANY, 1.0, 1.0),
            "/" => {
                let grid = Self::new(&corners(|x, y| x / y), 0.0);
                let by_a = nearest_divisor.recip();
                (grid, by_a, grid.bound() * by_a)
            }
            "%" => {
                // The derivative by `b` is the floor of a quotient, which must not round up to a whole number.
                a.exact()?;
                (step > 0.0 || !b.exact()?.is_active()).then_some(())?;
                let ends = [0.0, (b.high - step).max(0.0), (b.low + step).min(0.0)];
                let by_b = a.bound() / nearest_divisor + 1.0;
                (Self::new(&ends, step), 1.0, by_b)
            }
            "maximum" | "minimum" => {
                let is_exact = a.is_exact() && b.is_exact();
                (is_exact || !a.is_active() && !b.is_active()).then_some(())?;
                let ends = corners(if name == "maximum" {
                    f64::max
                } else {
                    f64::min
                });
                (Self::new(&ends, step), 1.0, 1.0)
            }
            "**" | "pow" => return a.power(b),
            _ => return a.exact().and(b.exact()).map(|_| Self::whole(0.0, 1.0)),
        };
        grid.from(&[(a, by_a), (b, by_b)])
    }

    fn power(self, exponent: Self) -> Option<Self> {
        let is_constant = !exponent.is_active();
        if is_constant && exponent.is_whole_within(2.0, 2.0) {
            let mut square = self.binary("*", self)?;
            square.low = square.low.max(0.0);
            return Some(square);
        }
        if is_constant && exponent.is_whole_within(0.0, 4.0) {
            let bound = self.bound().max(1.0).powf(exponent.high);
            let grid = Self::new(&[-bound, bound], 0.0).rounded();
            return grid.from(&[(self, 4.0 * bound)]);
        }
        self.unary("log")?.binary("*", exponent)?.unary("exp")
    }

    /// The sum of so many, in any order.
    pub(super) fn summed(self, terms: usize) -> Option<Self> {
        let terms = terms as f64;
        let ends = [self.low, self.high, self.low * terms, self.high * terms];
        let mut sum = Self::new(&ends, self.step);
        if sum.step == 0.0 {
            sum = sum.rounded();
        }
        sum.from(&[(self, terms)])
    }

    /// The greatest or the least of them.
    pub(super) fn extreme(self) -> Option<Self> {
        self.may_meet_kink()
    }

    pub(super) fn snapped(self) -> Option<Self> {
        Self::new(&[-LIMIT, LIMIT], COARSE).from(&[(self.exact()?, 1.0)])
    }

    pub(super) fn smoothed(self, name: &str) -> Option<Self> {
        let mut grid = self.stepped(-LIMIT, LIMIT, FINE)?;
        grid.may_be_nan |= name == "log" && self.low < 0.0;
        (!self.is_active()).then_some(grid)
    }

    pub(super) fn settled(self) -> Self {
        Self::new(&[self.low - SETTLED, self.high + SETTLED], SETTLED).or_nan_of(self)
    }

    fn or_nan_of(mut self, other: Self) -> Self {
        self.may_be_nan |= other.may_be_nan;
        self
    }

    /// As the variable of a `grad`.
    pub(super) fn watched(mut self) -> Option<Self> {
        self.slope = self.slope.max(1.0);
        self.checked()
    }

    /// The gradient of this result. An outer `grad`, if there is one, takes it to be as steep as the result.
    pub(super) fn gradient(self, is_nested: bool) -> Option<Self> {
        let grid = Self {
            error: GRADIENT_ERROR * self.slope.max(1.0) + self.error,
            slope: if is_nested { self.slope.max(1.0) } else { 0.0 },
            ..Self::new(&[-self.slope, self.slope], 0.0)
        };
        grid.checked()
    }
}
