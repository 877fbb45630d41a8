//! The built-in functions: their names, and the arguments that each takes.

use std::ops::RangeInclusive;

use crate::operation::{BinaryOp, ReduceOp, UnaryOp};

/// A built-in function. The operators are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    Print,
    Transpose,
    Unary(UnaryOp),
    Binary(BinaryOp),
    Reduce(ReduceOp),
    Mean,
    Matmul,
    Where,
    Range,
    Size,
    Reshape,
    Zeros,
    Ones,
    Concatenate,
    Random,
    Load,
    Save,
    Grad,
}

/// Every built-in function, by name.
pub(crate) const FUNCTIONS: &[(&str, Builtin)] = &[
    ("print", Builtin::Print),
    ("transpose", Builtin::Transpose),
    ("exp", Builtin::Unary(UnaryOp::Exp)),
    ("log", Builtin::Unary(UnaryOp::Log)),
    ("sqrt", Builtin::Unary(UnaryOp::Sqrt)),
    ("tanh", Builtin::Unary(UnaryOp::Tanh)),
    ("abs", Builtin::Unary(UnaryOp::Abs)),
    ("floor", Builtin::Unary(UnaryOp::Floor)),
    ("sin", Builtin::Unary(UnaryOp::Sin)),
    ("cos", Builtin::Unary(UnaryOp::Cos)),
    ("maximum", Builtin::Binary(BinaryOp::Maximum)),
    ("minimum", Builtin::Binary(BinaryOp::Minimum)),
    ("pow", Builtin::Binary(BinaryOp::Pow)),
    ("sum", Builtin::Reduce(ReduceOp::Sum)),
    ("max", Builtin::Reduce(ReduceOp::Max)),
    ("min", Builtin::Reduce(ReduceOp::Min)),
    ("argmax", Builtin::Reduce(ReduceOp::Argmax)),
    ("argmin", Builtin::Reduce(ReduceOp::Argmin)),
    ("mean", Builtin::Mean),
    ("matmul", Builtin::Matmul),
    ("where", Builtin::Where),
    ("range", Builtin::Range),
    ("size", Builtin::Size),
    ("reshape", Builtin::Reshape),
    ("zeros", Builtin::Zeros),
    ("ones", Builtin::Ones),
    ("concatenate", Builtin::Concatenate),
    ("random", Builtin::Random),
    ("load", Builtin::Load),
    ("save", Builtin::Save),
    ("grad", Builtin::Grad),
];

/// The name of every built-in function, with those that its arguments may have.
pub fn builtin_functions() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    FUNCTIONS
        .iter()
        .map(|&(name, builtin)| (name, builtin.options()))
}

/// The built-in values, by name.
pub(crate) const VALUES: &[(&str, f64)] = &[("true", 1.0), ("false", 0.0)];

/// The end of an [`arity`](Builtin::arity) that has none.
pub(crate) const ANY: usize = usize::MAX;

impl Builtin {
    /// The built-in function of this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(FUNCTIONS.iter().find(|row| row.0 == name)?.1)
    }

    /// Whether the tutorial has this function. No program may define a function of such a name;
    /// any other built-in gives way to a function of the program's own.
    pub(crate) fn is_in_tutorial(self) -> bool {
        matches!(self, Self::Print | Self::Transpose)
    }

    /// How many arguments without a name it takes.
    pub(crate) fn arity(self) -> RangeInclusive<usize> {
        self.signature().0
    }

    /// The names that its other arguments may have.
    pub(crate) fn options(self) -> &'static [&'static str] {
        self.signature().1
    }

    /// Arguments that it could have.
    pub(crate) fn example(self) -> &'static str {
        self.signature().2
    }

    fn signature(self) -> (RangeInclusive<usize>, &'static [&'static str], &'static str) {
        match self {
            Self::Print => (1..=ANY, &["digits"], "a"),
            Self::Transpose => (1..=ANY, &[], "a"),
            Self::Unary(_) => (1..=1, &[], "a"),
            Self::Binary(_) | Self::Matmul => (2..=2, &[], "a, b"),
            Self::Reduce(_) | Self::Mean => (1..=2, &["axis", "keepdims"], "a, 0"),
            Self::Where => (3..=3, &[], "c, a, b"),
            Self::Range => (1..=3, &[], "10"),
            Self::Size => (1..=2, &["axis"], "a, 0"),
            Self::Reshape => (1..=ANY, &[], "a, 2, -1"),
            Self::Zeros | Self::Ones => (0..=ANY, &[], "2, 3"),
            Self::Concatenate => (1..=ANY, &["axis"], "a, b"),
            Self::Random => (1..=ANY, &[], "seed, 2, 3"),
            Self::Load => (1..=1, &[], "\"a.npy\""),
            Self::Save => (2..=2, &[], "\"a.npy\", a"),
            Self::Grad => (2..=ANY, &[], "f, x"),
        }
    }
}
