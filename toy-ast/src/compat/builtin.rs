//! The operators and built-in functions of the first release.

use crate::operation::{BinaryOp, ReduceOp, UnaryOp};

/// An element-wise operation on one tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    /// `-x`
    Neg,
    /// `exp(x)`
    Exp,
    /// `log(x)`
    Log,
    /// `sqrt(x)`
    Sqrt,
    /// `tanh(x)`
    Tanh,
    /// `abs(x)`
    Abs,
}

/// An element-wise operation on two tensors, which broadcast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    /// `a + b`
    Add,
    /// `a - b`
    Sub,
    /// `a * b`
    Mul,
    /// `a / b`
    Div,
    /// `maximum(a, b)`
    Maximum,
    /// `minimum(a, b)`
    Minimum,
}

/// An operation that combines all elements, or those along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    /// `sum(x)`
    Sum,
    /// `max(x)`
    Max,
    /// `min(x)`
    Min,
}

/// An operator or built-in function, with those arguments that must be literals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Builtin {
    /// `print(x)`, which has no value.
    Print,
    /// `transpose(x)`
    Transpose,
    /// `-x`, `exp(x)` and the like.
    Unary(Unary),
    /// `a + b`, `maximum(a, b)` and the like.
    Binary(Binary),
    /// `sum(x)`, `sum(x, axis)` and the like.
    Reduce {
        /// How elements combine.
        reduction: Reduction,
        /// The axis as written: a negative one counts from the end. Not checked against the rank.
        axis: Option<i64>,
    },
    /// `matmul(a, b)`
    Matmul,
    /// `range(count)`, which has no operands. The count is at least 1.
    Range(usize),
    /// `load(path)`, which has no operands.
    Load {
        /// The file to read.
        path: String,
        /// The shape that the file must have, in `var a<2, 3> = load(path);`.
        shape: Option<Vec<usize>>,
    },
    /// `save(path, x)`, which has one operand and no value.
    Save {
        /// The file to write.
        path: String,
    },
}

impl Builtin {
    /// Whether the operation gives a tensor.
    pub fn returns_value(&self) -> bool {
        match self {
            Self::Print | Self::Save { .. } => false,
            Self::Transpose
            | Self::Unary(_)
            | Self::Binary(_)
            | Self::Reduce { .. }
            | Self::Matmul
            | Self::Range(_)
            | Self::Load { .. } => true,
        }
    }
}

/// Converts a released enum to the living one, and back where it has the case.
macro_rules! same_cases {
    ($old:ident => $new:ident: $($case:ident)*) => {
        impl From<$old> for $new {
            fn from(old: $old) -> Self {
                match old {
                    $($old::$case => Self::$case,)*
                }
            }
        }

        impl $old {
            /// How Toy spells it, such as `+` or `exp`.
            pub fn name(self) -> &'static str {
                $new::from(self).name()
            }
        }

        impl $new {
            /// The released form, if there is one.
            pub fn released(self) -> Option<$old> {
                [$($old::$case),*].into_iter().find(|&old| Self::from(old) == self)
            }
        }
    };
}

same_cases!(Unary => UnaryOp: Neg Exp Log Sqrt Tanh Abs);
same_cases!(Binary => BinaryOp: Add Sub Mul Div Maximum Minimum);
same_cases!(Reduction => ReduceOp: Sum Max Min);
