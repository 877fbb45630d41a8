//! What each of Toy's element-wise operations and reductions does to single numbers.

use toy_dialect::{Binary, Reduction, Unary};
use toy_emit::arith;
use toy_mlir::{Builder, Value};

/// A function of single numbers.
#[derive(Clone, Copy)]
pub(crate) struct Elementwise {
    /// The operation on scalars.
    scalar: &'static str,
    /// The operation that applies it to whole tensors, if linalg has one.
    pub(crate) linalg: Option<&'static str>,
}

impl Elementwise {
    pub(crate) fn apply<'c>(self, b: Builder<'c>, operands: &[Value<'c>]) -> Value<'c> {
        arith::apply(b, self.scalar, operands)
    }
}

pub(crate) fn of_unary(kind: Unary) -> Elementwise {
    let (scalar, linalg) = match kind {
        Unary::Neg => ("arith.negf", Some("linalg.negf")),
        Unary::Exp => ("math.exp", Some("linalg.exp")),
        Unary::Log => ("math.log", Some("linalg.log")),
        Unary::Sqrt => ("math.sqrt", Some("linalg.sqrt")),
        Unary::Tanh => ("math.tanh", Some("linalg.tanh")),
        Unary::Abs => ("math.absf", Some("linalg.abs")),
    };
    Elementwise { scalar, linalg }
}

pub(crate) fn of_binary(kind: Binary) -> Elementwise {
    let (scalar, linalg) = match kind {
        Binary::Add => ("arith.addf", Some("linalg.add")),
        Binary::Sub => ("arith.subf", Some("linalg.sub")),
        Binary::Mul => ("arith.mulf", Some("linalg.mul")),
        Binary::Div => ("arith.divf", Some("linalg.div")),
        Binary::Maximum => ("arith.maximumf", Some("linalg.max")),
        Binary::Minimum => ("arith.minimumf", Some("linalg.min")),
    };
    Elementwise { scalar, linalg }
}

/// How a reduction combines two numbers, and what it starts from.
pub(crate) fn of_reduction(kind: Reduction) -> (Elementwise, f64) {
    let (combine, identity) = match kind {
        Reduction::Sum => (Binary::Add, 0.0),
        Reduction::Max => (Binary::Maximum, f64::NEG_INFINITY),
        Reduction::Min => (Binary::Minimum, f64::INFINITY),
    };
    (of_binary(combine), identity)
}
