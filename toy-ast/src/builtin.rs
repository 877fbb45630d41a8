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

/// Every built-in function. The operators are not among them.
pub(crate) const FUNCTIONS: &[Form] = &[
    Form::Print,
    Form::Transpose,
    Form::Unary(Unary::Exp),
    Form::Unary(Unary::Log),
    Form::Unary(Unary::Sqrt),
    Form::Unary(Unary::Tanh),
    Form::Unary(Unary::Abs),
    Form::Binary(Binary::Maximum),
    Form::Binary(Binary::Minimum),
    Form::Reduce(Reduction::Sum),
    Form::Reduce(Reduction::Max),
    Form::Reduce(Reduction::Min),
    Form::Matmul,
    Form::Range,
    Form::Load,
    Form::Save,
];

impl Form {
    /// The built-in function of this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        FUNCTIONS.iter().copied().find(|form| form.name() == name)
    }

    /// Whether the tutorial has this function. No program may define a function of such a name;
    /// any other built-in gives way to a function of the program's own.
    pub(crate) fn is_in_tutorial(self) -> bool {
        matches!(self, Self::Print | Self::Transpose)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Print => "print",
            Self::Transpose => "transpose",
            Self::Unary(kind) => kind.name(),
            Self::Binary(kind) => kind.name(),
            Self::Reduce(kind) => kind.name(),
            Self::Matmul => "matmul",
            Self::Range => "range",
            Self::Load => "load",
            Self::Save => "save",
        }
    }
}

impl Unary {
    /// How Toy spells it: `-`, `exp` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Neg => "-",
            Self::Exp => "exp",
            Self::Log => "log",
            Self::Sqrt => "sqrt",
            Self::Tanh => "tanh",
            Self::Abs => "abs",
        }
    }
}

impl Binary {
    /// How Toy spells it: `+`, `maximum` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mul => "*",
            Self::Div => "/",
            Self::Maximum => "maximum",
            Self::Minimum => "minimum",
        }
    }
}

impl Reduction {
    /// How Toy spells it: `sum` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Max => "max",
            Self::Min => "min",
        }
    }
}
