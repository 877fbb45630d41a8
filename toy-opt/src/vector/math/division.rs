//! Division of many numbers by one, with the bits of IEEE 754's and without the processor's slow divider.
//!
//! With `r = 1 / y`, the product `q = x r` is close to the quotient. A fused multiply-add finds the remainder
//! `q y - x`, and `q - (q y - x) r` then rounds as `x / y` does (Brisebarre, Muller and Raina, "Accelerating
//! correctly rounded floating-point division when the divisor is known in advance", 2004). That holds as
//! long as nothing overflows or underflows, so a vector with a very large or small number is truly divided.

use super::Floats;
use crate::vector::{
    kernel::{Term, cost, slice},
    machine::FUNCTION_CYCLES,
};
use melior::ir::{TypeLike, attribute::FloatAttribute};
use toy_emit::{
    arith::{self, Test},
    scf, vector,
};
use toy_mlir::{Builder, Op, Value};

/// Whether `op`, with these terms of `code` for operands, divides by a number that is the same throughout the
/// loop, with too little other work to hide the divider's time.
pub(in crate::vector) fn is_worthwhile(op: Op<'_>, code: &[Term<'_>], operands: &[usize]) -> bool {
    let ty = op.result().ty();
    if !arith::is_division(op) || !(ty.is_f64() || ty.is_f32()) || cost(code) > FUNCTION_CYCLES {
        return false;
    }
    let is_fixed = |term: usize| {
        let varies =
            |term: &Term<'_>| !matches!(term, Term::Number(_) | Term::Outside(_) | Term::Apply(..));
        !slice(code, term).iter().any(varies)
    };
    if let Term::Number(number) = code[operands[1]]
        && let Ok(divisor) = FloatAttribute::try_from(number)
        // LLVM makes a product of a division by a power of two.
        && (divisor.value() <= 0.0 || divisor.value().log2().fract() == 0.0)
    {
        return false;
    }
    is_fixed(operands[1]) && !is_fixed(operands[0])
}

/// All of the divisors are the same. LLVM moves what depends only on them out of the loop.
pub(in crate::vector) fn by_reciprocal<'c>(
    b: Builder<'c>,
    dividends: Value<'c>,
    divisors: Value<'c>,
) -> Value<'c> {
    let x = Floats::new(b, dividends).expect("the division is worthwhile");
    let (y, divisors) = (x.with(vector::extract(b, divisors, 0)), x.with(divisors));
    let spread = |one: Floats<'c>| x.with(vector::broadcast(b, one.1, vector::lanes(x.1)));
    // `1 / y` must be a normal number, and a negative one would give a zero the wrong sign.
    let greatest = 2f64.powi(x.2.exponent_bias as i32 - 2);
    let nan = y.all(f64::NAN);
    let y = y.choose(
        Test::Greater,
        1.0 / greatest,
        y.choose(Test::Less, greatest, y, nan),
        nan,
    );
    let reciprocal = y.all(1.0) / y;

    let rough = x * spread(reciprocal);
    let excess = rough.fused(divisors, x.negated());
    let quotient = excess.fused(spread(y.all(-1.0) / y), rough);

    // The remainder's last bit is two mantissas below the first of `x`. An overflow has made a NaN.
    let least = y.all(2f64.powi(2 * x.2.mantissa_bits as i32 + 4) / greatest);
    let bound = spread(least * reciprocal + least);
    let is_large = arith::cmpf(b, Test::GreaterOrEqual, quotient.abs().1, bound.1);
    let is_zero = arith::cmpf(b, Test::Equal, x.1, spread(y * 0.0).1);
    let is_right = arith::ori(b, is_large, is_zero);
    let fails = vector::any(b, arith::xori(b, is_right, arith::int(b, 1, is_right.ty())));
    scf::if_else(b, fails, &[quotient.1], |b| {
        vec![arith::divf(b, x.1, divisors.1)]
    })[0]
}
