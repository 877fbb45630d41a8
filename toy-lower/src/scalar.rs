//! What each of Toy's element-wise operations and reductions does to single numbers.

use toy_dialect::{BinaryOp, Predicate, ReduceOp, UnaryOp};
use toy_emit::arith::{self, Test};
use toy_mlir::{Builder, Value};

/// A function of single numbers.
#[derive(Clone, Copy)]
pub(crate) enum Elementwise {
    /// An operation on scalars, and the one that applies it to whole tensors, if linalg has that.
    Single(&'static str, Option<&'static str>),
    /// One of two numbers that takes several operations.
    Compound(for<'c> fn(Builder<'c>, Value<'c>, Value<'c>) -> Value<'c>),
}

impl Elementwise {
    pub(crate) fn apply<'c>(self, b: Builder<'c>, operands: &[Value<'c>]) -> Value<'c> {
        match self {
            Self::Single(name, _) => arith::apply(b, name, operands),
            Self::Compound(build) => build(b, operands[0], operands[1]),
        }
    }
}

pub(crate) fn of_unary(kind: UnaryOp) -> Elementwise {
    let (scalar, linalg) = match kind {
        UnaryOp::Neg => ("arith.negf", Some("linalg.negf")),
        UnaryOp::Exp => ("math.exp", Some("linalg.exp")),
        UnaryOp::Log => ("math.log", Some("linalg.log")),
        UnaryOp::Sqrt => ("math.sqrt", Some("linalg.sqrt")),
        UnaryOp::Tanh => ("math.tanh", Some("linalg.tanh")),
        UnaryOp::Abs => ("math.absf", Some("linalg.abs")),
        UnaryOp::Floor => ("math.floor", Some("linalg.floor")),
        UnaryOp::Sin => ("math.sin", None),
        UnaryOp::Cos => ("math.cos", None),
    };
    Elementwise::Single(scalar, linalg)
}

pub(crate) fn of_binary(kind: BinaryOp) -> Elementwise {
    use Elementwise::{Compound, Single};
    match kind {
        BinaryOp::Add => Single("arith.addf", Some("linalg.add")),
        BinaryOp::Sub => Single("arith.subf", Some("linalg.sub")),
        BinaryOp::Mul => Single("arith.mulf", Some("linalg.mul")),
        BinaryOp::Div => Single("arith.divf", Some("linalg.div")),
        BinaryOp::Rem => Compound(remainder),
        BinaryOp::Pow => Compound(power),
        BinaryOp::Maximum => Single("arith.maximumf", Some("linalg.max")),
        BinaryOp::Minimum => Single("arith.minimumf", Some("linalg.min")),
    }
}

/// NumPy's remainder has the sign of the divisor, and C's that of the dividend.
fn remainder<'c>(b: Builder<'c>, dividend: Value<'c>, divisor: Value<'c>) -> Value<'c> {
    let rest = arith::remf(b, dividend, divisor);
    let signed = arith::copysign(b, rest, divisor);
    // The two zeros are equal, so a zero only changes its sign.
    let is_right = arith::cmpf(b, Test::Equal, signed, rest);
    arith::select(b, is_right, signed, arith::addf(b, rest, divisor))
}

/// A square has the bits of a product, which C's `pow` does not promise.
fn power<'c>(b: Builder<'c>, base: Value<'c>, exponent: Value<'c>) -> Value<'c> {
    let is_square = arith::cmpf(b, Test::Equal, exponent, arith::float(b, 2.0, base.ty()));
    let square = arith::mulf(b, base, base);
    arith::select(b, is_square, square, arith::powf(b, base, exponent))
}

/// Whether two numbers pass a test, as an `i1`.
pub(crate) fn test<'c>(
    b: Builder<'c>,
    predicate: Predicate,
    x: Value<'c>,
    y: Value<'c>,
) -> Value<'c> {
    let compare = |test| arith::cmpf(b, test, x, y);
    match predicate {
        Predicate::Less => compare(Test::Less),
        Predicate::LessEqual => compare(Test::LessOrEqual),
        Predicate::Greater => compare(Test::Greater),
        Predicate::GreaterEqual => compare(Test::GreaterOrEqual),
        Predicate::Equal => compare(Test::Equal),
        Predicate::NotEqual => compare(Test::Unequal),
        Predicate::And => arith::andi(b, is_true(b, x), is_true(b, y)),
        Predicate::Or => arith::ori(b, is_true(b, x), is_true(b, y)),
    }
}

/// Any number but 0 is true, and so is NaN.
pub(crate) fn is_true<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    arith::cmpf(b, Test::Unequal, x, arith::float(b, 0.0, x.ty()))
}

/// How a reduction combines two numbers, and what it starts from. For `argmax` and `argmin`, that gives
/// the element whose index is then looked for.
pub(crate) fn of_reduction(kind: ReduceOp) -> (Elementwise, f64) {
    let (combine, identity) = match kind {
        ReduceOp::Sum => (BinaryOp::Add, 0.0),
        ReduceOp::Max | ReduceOp::Argmax => (BinaryOp::Maximum, f64::NEG_INFINITY),
        ReduceOp::Min | ReduceOp::Argmin => (BinaryOp::Minimum, f64::INFINITY),
    };
    (of_binary(combine), identity)
}
