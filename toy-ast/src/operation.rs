//! The operations that the language provides, as operators or as built-in functions.
//!
//! Internal: these enums grow with the language.

/// An element-wise operation on one tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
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
    /// `floor(x)`
    Floor,
    /// `sin(x)`
    Sin,
    /// `cos(x)`
    Cos,
}

/// An element-wise operation on two tensors, which broadcast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    /// `a + b`
    Add,
    /// `a - b`
    Sub,
    /// `a * b`
    Mul,
    /// `a / b`
    Div,
    /// `a % b`, which has the sign of `b`.
    Rem,
    /// `a ** b`
    Pow,
    /// `maximum(a, b)`
    Maximum,
    /// `minimum(a, b)`
    Minimum,
}

/// A test of each pair of elements, which broadcast. It gives 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Predicate {
    /// `a < b`
    Less,
    /// `a <= b`
    LessEqual,
    /// `a > b`
    Greater,
    /// `a >= b`
    GreaterEqual,
    /// `a == b`
    Equal,
    /// `a != b`, the only comparison that holds of a NaN.
    NotEqual,
    /// `a && b`: neither is 0.
    And,
    /// `a || b`: one at least is not 0.
    Or,
}

/// An operation that combines all elements, or those along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReduceOp {
    /// `sum(x)`
    Sum,
    /// `max(x)`
    Max,
    /// `min(x)`
    Min,
    /// `argmax(x)`
    Argmax,
    /// `argmin(x)`
    Argmin,
}

impl UnaryOp {
    /// How Toy spells it: `-`, `exp` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Neg => "-",
            Self::Exp => "exp",
            Self::Log => "log",
            Self::Sqrt => "sqrt",
            Self::Tanh => "tanh",
            Self::Abs => "abs",
            Self::Floor => "floor",
            Self::Sin => "sin",
            Self::Cos => "cos",
        }
    }

    /// What it makes of a static value.
    pub fn apply(self, x: f64) -> f64 {
        match self {
            Self::Neg => -x,
            Self::Exp => x.exp(),
            Self::Log => x.ln(),
            Self::Sqrt => x.sqrt(),
            Self::Tanh => x.tanh(),
            Self::Abs => x.abs(),
            Self::Floor => x.floor(),
            Self::Sin => x.sin(),
            Self::Cos => x.cos(),
        }
    }
}

impl BinaryOp {
    /// How Toy spells it: `+`, `maximum` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mul => "*",
            Self::Div => "/",
            Self::Rem => "%",
            Self::Pow => "**",
            Self::Maximum => "maximum",
            Self::Minimum => "minimum",
        }
    }

    /// What it makes of two static values.
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::Mul => a * b,
            Self::Div => a / b,
            Self::Rem => match a % b {
                0.0 => 0f64.copysign(b),
                rest if (rest < 0.0) != (b < 0.0) => rest + b,
                rest => rest,
            },
            Self::Pow if b == 2.0 => a * a,
            Self::Pow => a.powf(b),
            Self::Maximum | Self::Minimum if a.is_nan() || b.is_nan() => f64::NAN,
            Self::Maximum => std::cmp::max_by(a, b, f64::total_cmp),
            Self::Minimum => std::cmp::min_by(a, b, f64::total_cmp),
        }
    }
}

impl Predicate {
    /// How Toy spells it: `<`, `&&` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::LessEqual => "<=",
            Self::Greater => ">",
            Self::GreaterEqual => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::And => "&&",
            Self::Or => "||",
        }
    }

    /// What it makes of two static values.
    pub fn apply(self, a: f64, b: f64) -> f64 {
        f64::from(match self {
            Self::Less => a < b,
            Self::LessEqual => a <= b,
            Self::Greater => a > b,
            Self::GreaterEqual => a >= b,
            Self::Equal => a == b,
            Self::NotEqual => a != b,
            Self::And => a != 0.0 && b != 0.0,
            Self::Or => a != 0.0 || b != 0.0,
        })
    }
}

impl ReduceOp {
    /// How Toy spells it: `sum` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Max => "max",
            Self::Min => "min",
            Self::Argmax => "argmax",
            Self::Argmin => "argmin",
        }
    }
}

/// An operator or built-in function. Its operands are listed in order, and those in capitals must be static.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// `x..., [DIGITS]`. It has no value.
    Print {
        /// Each argument: a string, or `None` for the next operand.
        items: Vec<Option<String>>,
        /// Whether the last operand is the number of digits.
        has_digits: bool,
    },
    /// `x, AXIS...`. With no axes, it reverses them.
    Transpose,
    /// `x`
    Unary(UnaryOp),
    /// `a, b`
    Binary(BinaryOp),
    /// `a, b`. `!x` is `x == 0`.
    Compare(Predicate),
    /// `condition, a, b`
    Where,
    /// `x, [AXIS], [KEEPDIMS]`
    Reduce(ReduceOp, Reducing),
    /// The same operands: a sum, over the number of its terms.
    Mean(Reducing),
    /// `a, b`
    Matmul,
    /// `STOP`, or `START, STOP, [STEP]`.
    Range,
    /// `x, [AXIS]`
    Size,
    /// `x, SIZE...`, of which one may be -1.
    Reshape,
    /// `x, SIZE...`: a declared shape, which one element can fill. `zeros` and `ones` are this.
    Fill,
    /// `x..., AXIS`
    Concatenate,
    /// `x...`, from `[a, b]`.
    Stack,
    /// `seed, SIZE...`
    Random,
    /// `SIZE...`. With no sizes, the file gives the shape.
    Load {
        /// The file to read.
        path: String,
    },
    /// `x`. It has no value.
    Save {
        /// The file to write.
        path: String,
    },
}

/// Which of its optional operands a reduction has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reducing {
    /// Whether it has an axis.
    pub has_axis: bool,
    /// Whether it has a `keepdims`.
    pub has_keepdims: bool,
}

impl Operation {
    /// Whether the operation gives a tensor.
    pub fn returns_value(&self) -> bool {
        !matches!(self, Self::Print { .. } | Self::Save { .. })
    }
}
