//! A generated program.
//!
//! A variable whose name starts with `i` or `n` is never assigned, and only the latter is used as a static value.

mod text;

use fastrand::Rng;
pub(crate) use text::list;

/// [`Expr::Snap`] and [`Expr::Smooth`] clamp to this magnitude.
pub(crate) const LIMIT: f64 = 16.0;
/// They round to a multiple of these.
pub(crate) const COARSE: f64 = 0.125;
pub(crate) const FINE: f64 = 1.0 / 65536.0;
/// [`Expr::Settle`] rounds to a multiple of this.
pub(crate) const SETTLED: f64 = 1.0 / 4096.0;

#[derive(Clone)]
pub(crate) struct Tensor {
    pub(crate) shape: Vec<usize>,
    pub(crate) values: Vec<f64>,
}

impl Tensor {
    /// Multiples of 1/4, from -4 to 4.
    pub(crate) fn random(random: &mut Rng, shape: Vec<usize>) -> Self {
        let values =
            (0..shape.iter().product()).map(|_: usize| f64::from(random.i32(-16..=16)) / 4.0);
        Self {
            values: values.collect(),
            shape,
        }
    }
}

#[derive(Clone)]
pub(crate) enum Expr {
    Literal(Tensor),
    /// A number that is written without a point.
    Whole(i64),
    Truth(bool),
    /// A string, for `print`.
    Text(&'static str),
    /// A variable, or a path to a field such as `s.f0.f1`.
    Name(String),
    Const(usize),
    Input(usize),
    Prefix(char, Box<Expr>),
    Infix(Box<Expr>, &'static str, Box<Expr>),
    Builtin(&'static str, Vec<Expr>),
    /// An argument such as `axis=1`.
    Named(&'static str, Box<Expr>),
    Stack(Vec<Expr>),
    Index(Box<Expr>, Vec<Subscript>),
    Call(String, Vec<Expr>),
    Grad(String, Vec<Expr>),
    Struct(usize, Vec<Expr>),
    /// Clamps and rounds a value, so that it can be summed exactly.
    Snap(Box<Expr>),
    /// `exp` or the like of a snapped value, rounded so that an error of 4 ulp disappears.
    Smooth(&'static str, Box<Expr>),
    /// Rounds a value whose last bits are not owed, at thresholds that no simple number is near.
    Settle(Box<Expr>),
    /// A good index, bound or seed, plus a run-time number that may spoil it and so stop the program.
    Spoilt(Box<Expr>, Box<Expr>),
}

#[derive(Clone)]
pub(crate) enum Subscript {
    At(Expr),
    /// A static start, stop and step.
    Slice([Option<Expr>; 3]),
    /// A slice with a run-time start. Its stop is always `extent` further on.
    Window {
        start: Expr,
        stop: Expr,
        extent: i64,
        step: i64,
    },
}

/// How a variable, parameter or field is declared.
#[derive(Clone)]
pub(crate) enum Declared {
    Any,
    Shape(Vec<Expr>),
    Struct(usize),
}

#[derive(Clone)]
pub(crate) enum Statement {
    Var(String, Declared, Expr),
    /// Saves a value of this shape, and loads it into a new variable.
    Reload(String, Vec<usize>, Expr),
    /// `path[subscripts] operator= value;`
    Assign {
        path: String,
        subscripts: Vec<Subscript>,
        operator: Option<&'static str>,
        value: Expr,
    },
    /// Each condition with its block, and the `else`.
    If(Vec<(Expr, Vec<Statement>)>, Vec<Statement>),
    /// The counter, the arguments of `range`, and the body.
    For(String, Vec<Expr>, Vec<Statement>),
    /// A loop that also counts its rounds, and stops at a limit. With no condition it is `while true`.
    While {
        counter: String,
        limit: usize,
        condition: Option<Expr>,
        body: Vec<Statement>,
    },
    Break,
    Continue,
    Return(Option<Expr>),
    Print(Vec<Expr>),
    Save(String, Expr),
    Call(String, Vec<Expr>),
    /// Text that the model does not look into.
    Mistake(String),
}

#[derive(Clone)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) parameters: Vec<(String, Declared)>,
    pub(crate) body: Vec<Statement>,
    /// What the last statement returns.
    pub(crate) result: Option<Expr>,
}

#[derive(Clone, Default)]
pub(crate) struct Program {
    /// The values of `C0`, `C1` and so on.
    pub(crate) constants: Vec<Expr>,
    /// The fields of `S0`, `S1` and so on, which are named `f0`, `f1` and so on.
    pub(crate) structs: Vec<Vec<Declared>>,
    pub(crate) functions: Vec<Function>,
    pub(crate) inputs: Vec<Tensor>,
}

pub(crate) fn infix(a: Expr, operator: &'static str, b: Expr) -> Expr {
    Expr::Infix(a.into(), operator, b.into())
}

pub(crate) fn builtin<const N: usize>(name: &'static str, arguments: [Expr; N]) -> Expr {
    Expr::Builtin(name, arguments.into())
}

pub(crate) fn number(value: f64) -> Expr {
    Expr::Literal(Tensor {
        shape: Vec::new(),
        values: vec![value],
    })
}

pub(crate) fn whole(value: usize) -> Expr {
    Expr::Whole(value as i64)
}

pub(crate) fn plus(value: Expr, offset: i64) -> Expr {
    match offset {
        0 => value,
        1.. => infix(value, "+", Expr::Whole(offset)),
        _ => infix(value, "-", Expr::Whole(-offset)),
    }
}

impl Statement {
    /// `path = value;`
    pub(crate) fn set(path: &str, value: Expr) -> Self {
        Self::Assign {
            path: path.into(),
            subscripts: Vec::new(),
            operator: None,
            value,
        }
    }

    /// The blocks directly in it.
    pub(crate) fn blocks(&mut self) -> Vec<&mut Vec<Self>> {
        match self {
            Self::If(branches, otherwise) => {
                let blocks = branches.iter_mut().map(|(_, block)| block);
                blocks.chain([otherwise]).collect()
            }
            Self::For(_, _, body) | Self::While { body, .. } => vec![body],
            _ => Vec::new(),
        }
    }
}

/// This is why [`Expr::Smooth`] has only one right result.
#[test]
fn no_smooth_value_is_near_a_tie() {
    let steps = (LIMIT / COARSE) as i32;
    for x in (-steps..=steps).map(|step| f64::from(step) * COARSE) {
        for y in [x.exp(), x.ln(), x.tanh(), x.sin(), x.cos()]
            .into_iter()
            .filter(|y| y.abs() <= LIMIT)
        {
            assert!(
                ((y / FINE).fract().abs() - 0.5).abs() > 1e-6,
                "{x} gives {y}"
            );
        }
    }
}
