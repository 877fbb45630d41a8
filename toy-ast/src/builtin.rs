//! The operations that the language provides, as operators or as built-in functions.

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

/// A built-in function before its literal arguments are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Print,
    Transpose,
    Unary(Unary),
    Binary(Binary),
    Reduce(Reduction),
    Matmul,
    Range,
    Load,
    Save,
}

/// Every built-in function.
pub(crate) const FUNCTIONS: &[(&str, Form)] = &[
    ("print", Form::Print),
    ("transpose", Form::Transpose),
    ("exp", Form::Unary(Unary::Exp)),
    ("log", Form::Unary(Unary::Log)),
    ("sqrt", Form::Unary(Unary::Sqrt)),
    ("tanh", Form::Unary(Unary::Tanh)),
    ("abs", Form::Unary(Unary::Abs)),
    ("maximum", Form::Binary(Binary::Maximum)),
    ("minimum", Form::Binary(Binary::Minimum)),
    ("sum", Form::Reduce(Reduction::Sum)),
    ("max", Form::Reduce(Reduction::Max)),
    ("min", Form::Reduce(Reduction::Min)),
    ("matmul", Form::Matmul),
    ("range", Form::Range),
    ("load", Form::Load),
    ("save", Form::Save),
];

/// Every operator.
const OPERATORS: &[(&str, Form)] = &[
    ("-", Form::Unary(Unary::Neg)),
    ("+", Form::Binary(Binary::Add)),
    ("-", Form::Binary(Binary::Sub)),
    ("*", Form::Binary(Binary::Mul)),
    ("/", Form::Binary(Binary::Div)),
];

impl Form {
    /// The built-in function of this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        FUNCTIONS.iter().find(|row| row.0 == name).map(|row| row.1)
    }

    /// Whether the tutorial has this function. No program may define a function of such a name;
    /// any other built-in gives way to a function of the program's own.
    pub(crate) fn is_in_tutorial(self) -> bool {
        matches!(self, Self::Print | Self::Transpose)
    }

    fn name(self) -> &'static str {
        let row = FUNCTIONS.iter().chain(OPERATORS).find(|row| row.1 == self);
        row.expect("every operation has a row in a table").0
    }
}

impl Unary {
    /// How Toy spells it: `-`, `exp` and so on.
    pub fn name(self) -> &'static str {
        Form::Unary(self).name()
    }
}

impl Binary {
    /// How Toy spells it: `+`, `maximum` and so on.
    pub fn name(self) -> &'static str {
        Form::Binary(self).name()
    }
}

impl Reduction {
    /// How Toy spells it: `sum` and so on.
    pub fn name(self) -> &'static str {
        Form::Reduce(self).name()
    }
}
