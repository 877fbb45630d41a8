//! What each of Toy's element-wise operations and reductions does to single numbers.

use toy_dialect::{Binary, Reduction, Unary, table};
use toy_emit::arith;
use toy_mlir::{Builder, Op, Value};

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
    let (combine, identity) = rule(kind);
    (of_binary(combine), identity)
}

table!(unary_name, unary_named: Unary {
    Unary::Neg => "arith.negf",
    Unary::Exp => "math.exp",
    Unary::Log => "math.log",
    Unary::Sqrt => "math.sqrt",
    Unary::Tanh => "math.tanh",
    Unary::Abs => "math.absf",
});

table!(binary_name, binary_named: Binary {
    Binary::Add => "arith.addf",
    Binary::Sub => "arith.subf",
    Binary::Mul => "arith.mulf",
    Binary::Div => "arith.divf",
    Binary::Maximum => "arith.maximumf",
    Binary::Minimum => "arith.minimumf",
});

/// How a reduction combines two numbers, and what it starts from.
fn rule(kind: Reduction) -> (Binary, f64) {
    match kind {
        Reduction::Sum => (Binary::Add, 0.0),
        Reduction::Max => (Binary::Maximum, f64::NEG_INFINITY),
        Reduction::Min => (Binary::Minimum, f64::INFINITY),
    }
}

pub(crate) fn unary<'c>(b: Builder<'c>, kind: Unary, x: Value<'c>) -> Value<'c> {
    arith::apply(b, unary_name(kind), &[x])
}

pub(crate) fn binary<'c>(b: Builder<'c>, kind: Binary, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    arith::apply(b, binary_name(kind), &[x, y])
}

pub(crate) fn combine<'c>(
    b: Builder<'c>,
    kind: Reduction,
    x: Value<'c>,
    y: Value<'c>,
) -> Value<'c> {
    binary(b, rule(kind).0, x, y)
}

pub(crate) fn identity(kind: Reduction) -> f64 {
    rule(kind).1
}

pub(crate) fn as_unary(op: Op<'_>) -> Option<Unary> {
    unary_named(op.name())
}

pub(crate) fn as_binary(op: Op<'_>) -> Option<Binary> {
    binary_named(op.name())
}

/// The reduction that combines numbers with `op`, starting from `start`.
pub(crate) fn as_reduction(op: Op<'_>, start: f64) -> Option<Reduction> {
    let kind = match as_binary(op)? {
        Binary::Add => Reduction::Sum,
        Binary::Maximum => Reduction::Max,
        Binary::Minimum => Reduction::Min,
        Binary::Sub | Binary::Mul | Binary::Div => return None,
    };
    (identity(kind) == start).then_some(kind)
}
