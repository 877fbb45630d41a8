//! A generated program, and its text.

use fastrand::Rng;
use std::fmt::{self, Display, Formatter};

/// [`Expr::Snap`] and [`Expr::Smooth`] clamp to this magnitude.
pub(crate) const LIMIT: f64 = 16.0;
/// They round to a multiple of these.
pub(crate) const COARSE: f64 = 0.125;
pub(crate) const FINE: f64 = 1.0 / 65536.0;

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
    /// A variable, or a path to a field such as `s.f0.f1`.
    Name(String),
    Input(usize),
    Range(usize),
    Negate(Box<Expr>),
    Infix(Box<Expr>, char, Box<Expr>),
    Builtin(&'static str, Vec<Expr>),
    Reduce(&'static str, Box<Expr>, Option<isize>),
    Call(String, Vec<Expr>),
    Struct(usize, Vec<Expr>),
    /// Clamps and rounds a value, so that it can be summed exactly.
    Snap(Box<Expr>),
    /// `exp`, `log` or `tanh` of a snapped value, rounded so that an error of 4 ulp disappears.
    Smooth(&'static str, Box<Expr>),
}

/// How a variable, parameter or field is declared.
#[derive(Clone, PartialEq)]
pub(crate) enum Declared {
    Any,
    Shape(Vec<usize>),
    Struct(usize),
}

#[derive(Clone)]
pub(crate) enum Statement {
    Var(String, Declared, Expr),
    /// Saves a value of this shape, and loads it into a new variable.
    Reload(String, Vec<usize>, Expr),
    Assign(String, Expr),
    For(String, usize, Vec<Statement>),
    Print(Expr),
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
    pub(crate) result: Option<Expr>,
}

#[derive(Clone, Default)]
pub(crate) struct Program {
    /// The fields of `S0`, `S1` and so on, which are named `f0`, `f1` and so on.
    pub(crate) structs: Vec<Vec<Declared>>,
    pub(crate) functions: Vec<Function>,
    pub(crate) inputs: Vec<Tensor>,
}

pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

fn literal(shape: &[usize], values: &[f64]) -> String {
    match shape {
        [] => format!("{:?}", values[0]),
        [rows, rest @ ..] => format!(
            "[{}]",
            list(
                values
                    .chunks(values.len() / rows)
                    .map(|row| literal(rest, row))
            )
        ),
    }
}

/// Adding a number whose last bit is worth `step`, and taking it away, rounds to a multiple of that.
fn rounded(value: impl Display, step: f64) -> String {
    let large = 1.5 * step / f64::EPSILON;
    format!("(minimum(maximum({value}, -{LIMIT}), {LIMIT}) + {large} - {large})")
}

impl Expr {
    /// The text of an operand, in parentheses only where it binds less tightly than `least`.
    fn operand(&self, least: u8) -> String {
        match self {
            Self::Infix(_, operator, _) if precedence(*operator) < least => format!("({self})"),
            _ => self.to_string(),
        }
    }
}

fn precedence(operator: char) -> u8 {
    if "+-".contains(operator) { 1 } else { 2 }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(tensor) => f.write_str(&literal(&tensor.shape, &tensor.values)),
            Self::Name(name) => f.write_str(name),
            Self::Input(number) => write!(f, "load(\"../input{number}.npy\")"),
            Self::Range(count) => write!(f, "range({count})"),
            Self::Negate(value) => write!(f, "-{}", value.operand(3)),
            Self::Infix(a, operator, b) => {
                let level = precedence(*operator);
                write!(
                    f,
                    "{} {operator} {}",
                    a.operand(level),
                    b.operand(level + 1)
                )
            }
            Self::Builtin(name, arguments) => write!(f, "{name}({})", list(arguments)),
            Self::Reduce(name, value, None) => write!(f, "{name}({value})"),
            Self::Reduce(name, value, Some(axis)) => write!(f, "{name}({value}, {axis})"),
            Self::Call(name, arguments) => write!(f, "{name}({})", list(arguments)),
            Self::Struct(_, fields) => write!(f, "{{{}}}", list(fields)),
            Self::Snap(value) => f.write_str(&rounded(value, COARSE)),
            Self::Smooth(name, value) => {
                f.write_str(&rounded(format!("{name}{}", rounded(value, COARSE)), FINE))
            }
        }
    }
}

impl Declared {
    fn of(&self, name: &str) -> String {
        match self {
            Self::Any => format!("var {name}"),
            Self::Shape(shape) => format!("var {name}<{}>", list(shape)),
            Self::Struct(number) => format!("S{number} {name}"),
        }
    }
}

fn block(f: &mut Formatter<'_>, statements: &[Statement], indent: &str) -> fmt::Result {
    for statement in statements {
        f.write_str(indent)?;
        match statement {
            Statement::Var(name, declared, value) => {
                writeln!(f, "{} = {value};", declared.of(name))
            }
            Statement::Reload(name, shape, value) => writeln!(
                f,
                "save(\"{name}.npy\", {value}); var {name}<{}> = load(\"{name}.npy\");",
                list(shape)
            ),
            Statement::Assign(name, value) => writeln!(f, "{name} = {value};"),
            Statement::For(name, count, body) => {
                writeln!(f, "for {name} in range({count}) {{")?;
                block(f, body, &format!("{indent}  "))?;
                writeln!(f, "{indent}}}")
            }
            Statement::Print(value) => writeln!(f, "print({value});"),
            Statement::Save(name, value) => writeln!(f, "save(\"{name}.npy\", {value});"),
            Statement::Call(name, arguments) => writeln!(f, "{name}({});", list(arguments)),
            Statement::Mistake(text) => writeln!(f, "{text}"),
        }?;
    }
    Ok(())
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (number, fields) in self.structs.iter().enumerate() {
            write!(f, "struct S{number} {{")?;
            for (index, field) in fields.iter().enumerate() {
                write!(f, " {};", field.of(&format!("f{index}")))?;
            }
            writeln!(f, " }}")?;
        }
        for function in &self.functions {
            let parameters = function
                .parameters
                .iter()
                .map(|(name, declared)| match declared {
                    Declared::Any => name.clone(),
                    _ => declared.of(name),
                });
            writeln!(f, "def {}({}) {{", function.name, list(parameters))?;
            block(f, &function.body, "  ")?;
            if let Some(result) = &function.result {
                writeln!(f, "  return {result};")?;
            }
            writeln!(f, "}}")?;
        }
        Ok(())
    }
}

/// This is why [`Expr::Smooth`] has only one right result.
#[test]
fn no_smooth_value_is_near_a_tie() {
    let steps = (LIMIT / COARSE) as i32;
    for x in (-steps..=steps).map(|step| f64::from(step) * COARSE) {
        for y in [x.exp(), x.ln(), x.tanh()]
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
