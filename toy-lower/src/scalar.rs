//! What each of Toy's element-wise operations and reductions does to single numbers.

use toy_dialect::{BinaryOp, ReduceOp, UnaryOp};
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
    Elementwise { scalar, linalg }
}

pub(crate) fn of_binary(kind: BinaryOp) -> Elementwise {
    let (scalar, linalg) = match kind {
        BinaryOp::Add => ("arith.addf", Some("linalg.add")),
        BinaryOp::Sub => ("arith.subf", Some("linalg.sub")),
        BinaryOp::Mul => ("arith.mulf", Some("linalg.mul")),
        BinaryOp::Div => ("arith.divf", Some("linalg.div")),
        BinaryOp::Rem => ("arith.remf", None),
        BinaryOp::Pow => ("math.powf", Some("linalg.powf")),
        BinaryOp::Maximum => ("arith.maximumf", Some("linalg.max")),
        BinaryOp::Minimum => ("arith.minimumf", Some("linalg.min")),
    };
    Elementwise { scalar, linalg }
}

/// How a reduction combines two numbers, and what it starts from.
pub(crate) fn of_reduction(kind: ReduceOp) -> (Elementwise, f64) {
    let (combine, identity) = match kind {
        ReduceOp::Sum => (BinaryOp::Add, 0.0),
        ReduceOp::Max | ReduceOp::Argmax => (BinaryOp::Maximum, f64::NEG_INFINITY),
        ReduceOp::Min | ReduceOp::Argmin => (BinaryOp::Minimum, f64::INFINITY),
    };
    (of_binary(combine), identity)
}
