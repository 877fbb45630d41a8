//! Runs a program on shapes and bounds, to say whether it is valid and has only one right output.
//!
//! The language lets `sum` and `matmul` add in any order. If all terms are multiples of a power of
//! two, and their magnitudes add up to less than 2^53 of those, no order rounds. The model accepts
//! only such sums, so the tests can compare bits and need no tolerance.

use crate::syntax::{COARSE, Declared, Expr, FINE, LIMIT, Program, Statement, Tensor};
use std::cell::Cell;

const MOST_ELEMENTS: usize = 300;

/// Each number is NaN, or a multiple of `step` no larger than `bound`. A step of 0 promises nothing.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    bound: f64,
    step: f64,
}

impl Grid {
    const ANY: Self = Self {
        bound: f64::INFINITY,
        step: 0.0,
    };

    fn new(bound: f64, step: f64) -> Self {
        if bound.max(1.0) * f64::EPSILON <= step {
            Self { bound, step }
        } else {
            Self::ANY
        }
    }

    fn of(tensor: &Tensor) -> Self {
        let is_plain = tensor
            .values
            .iter()
            .all(|x| x.abs() <= 4.0 && (x * 4.0).fract() == 0.0);
        if is_plain {
            Self::new(4.0, 0.25)
        } else {
            Self::ANY
        }
    }

    fn times(self, other: Self) -> Self {
        Self::new(self.bound * other.bound, self.step * other.step)
    }

    fn summed(self, terms: usize) -> Option<Self> {
        Some(Self::new(self.bound * terms as f64, self.step)).filter(|sum| sum.step > 0.0)
    }
}

#[derive(Clone)]
pub(crate) enum Value {
    Tensor(Vec<usize>, Grid),
    Struct(usize, Vec<Value>),
    Void,
}

impl Value {
    pub(crate) fn counter(count: usize) -> Self {
        Self::Tensor(Vec::new(), Grid::new(count as f64, 1.0))
    }

    pub(crate) fn shape(&self) -> Option<&[usize]> {
        match self {
            Self::Tensor(shape, _) => Some(shape),
            _ => None,
        }
    }

    fn is_shaped_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tensor(a, _), Self::Tensor(b, _)) => a == b,
            (Self::Struct(a, x), Self::Struct(b, y)) => {
                a == b && x.iter().zip(y).all(|(x, y)| x.is_shaped_like(y))
            }
            _ => false,
        }
    }

    /// What a variable, parameter or field that is declared so makes of this value.
    fn bound_as(self, declared: &Declared) -> Option<Self> {
        match (self, declared) {
            (Self::Void, _) => None,
            (value, Declared::Any) => Some(value),
            (value, Declared::Shape(shape)) if shape.is_empty() => {
                value.shape().is_some().then_some(value)
            }
            (Self::Tensor(old, grid), Declared::Shape(new)) => [1, count(new)]
                .contains(&count(&old))
                .then(|| Self::Tensor(new.clone(), grid)),
            (value @ Self::Struct(a, _), Declared::Struct(b)) if a == *b => Some(value),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) value: Value,
    /// It is declared as a struct, so its fields can be taken.
    pub(crate) has_fields: bool,
}

pub(crate) type Scope = Vec<Variable>;

pub(crate) fn declare(
    scope: &mut Scope,
    name: &str,
    declared: &Declared,
    value: Value,
) -> Option<()> {
    let has_fields = matches!(declared, Declared::Struct(_));
    scope.push(Variable {
        name: name.into(),
        value: value.bound_as(declared)?,
        has_fields,
    });
    Some(())
}

pub(crate) fn count(shape: &[usize]) -> usize {
    shape.iter().product()
}

fn broadcast(a: &[usize], b: &[usize]) -> Option<Vec<usize>> {
    let size = |shape: &[usize], back| shape.iter().rev().nth(back).copied().unwrap_or(1);
    let sizes = (0..a.len().max(b.len()))
        .rev()
        .map(|back| (size(a, back), size(b, back)));
    sizes
        .map(|(x, y)| (x == y || x == 1 || y == 1).then_some(x.max(y)))
        .collect()
}

/// Every method gives `None` for code that is wrong, may round a sum, or runs for too long.
pub(crate) struct Model<'p> {
    program: &'p Program,
    steps_left: Cell<usize>,
}

impl<'p> Model<'p> {
    pub(crate) fn new(program: &'p Program, most_steps: usize) -> Self {
        Self {
            program,
            steps_left: most_steps.into(),
        }
    }

    fn tensor(&self, expr: &Expr, scope: &Scope) -> Option<(Vec<usize>, Grid)> {
        match self.value(expr, scope)? {
            Value::Tensor(shape, grid) => Some((shape, grid)),
            _ => None,
        }
    }

    pub(crate) fn value(&self, expr: &Expr, scope: &Scope) -> Option<Value> {
        self.steps_left.set(self.steps_left.get().checked_sub(1)?);
        let (shape, grid) = match expr {
            Expr::Name(path) => {
                let mut parts = path.split(".f");
                let name = parts.next()?;
                let root = &scope.iter().find(|variable| variable.name == name)?.value;
                let field = parts.try_fold(root, |value, index| match value {
                    Value::Struct(_, fields) => fields.get(index.parse::<usize>().ok()?),
                    _ => None,
                });
                return field.cloned();
            }
            Expr::Call(name, arguments) => return self.call(name, arguments, scope),
            Expr::Struct(number, fields) => {
                let fields = fields.iter().zip(&self.program.structs[*number]);
                let fields = fields.map(|(field, declared)| match declared {
                    Declared::Any => self
                        .value(field, scope)
                        .filter(|value| value.shape().is_some()),
                    _ => self.value(field, scope)?.bound_as(declared),
                });
                return Some(Value::Struct(*number, fields.collect::<Option<_>>()?));
            }
            Expr::Literal(tensor) => (tensor.shape.clone(), Grid::of(tensor)),
            Expr::Input(number) => {
                let tensor = &self.program.inputs[*number];
                (tensor.shape.clone(), Grid::of(tensor))
            }
            Expr::Range(count) => (vec![*count], Grid::new(*count as f64, 1.0)),
            Expr::Negate(value) => self.tensor(value, scope)?,
            Expr::Snap(value) => (self.tensor(value, scope)?.0, Grid::new(LIMIT, COARSE)),
            Expr::Smooth(_, value) => (self.tensor(value, scope)?.0, Grid::new(LIMIT, FINE)),
            Expr::Infix(a, operator, b) => {
                let ((a, x), (b, y)) = (self.tensor(a, scope)?, self.tensor(b, scope)?);
                let grid = match operator {
                    '*' => x.times(y),
                    '/' => Grid::ANY,
                    _ => Grid::new(x.bound + y.bound, x.step.min(y.step)),
                };
                (broadcast(&a, &b)?, grid)
            }
            Expr::Reduce(name, value, axis) => {
                let (mut shape, grid) = self.tensor(value, scope)?;
                let rank = shape.len() as isize;
                let terms = match axis {
                    None => shape.drain(..).product(),
                    Some(axis) if (-rank..rank).contains(axis) => {
                        shape.remove(axis.rem_euclid(rank) as usize)
                    }
                    Some(_) => return None,
                };
                (
                    shape,
                    if *name == "sum" {
                        grid.summed(terms)?
                    } else {
                        grid
                    },
                )
            }
            Expr::Builtin(name, arguments) => {
                let arguments = arguments
                    .iter()
                    .map(|argument| self.tensor(argument, scope));
                builtin(name, &arguments.collect::<Option<Vec<_>>>()?)?
            }
        };
        (count(&shape) <= MOST_ELEMENTS).then_some(Value::Tensor(shape, grid))
    }

    pub(crate) fn call(&self, name: &str, arguments: &[Expr], scope: &Scope) -> Option<Value> {
        let function = self
            .program
            .functions
            .iter()
            .find(|function| function.name == name)?;
        let mut inner = Scope::new();
        for ((name, declared), argument) in function.parameters.iter().zip(arguments) {
            declare(&mut inner, name, declared, self.value(argument, scope)?)?;
        }
        self.run(&function.body, &mut inner)?;
        match &function.result {
            Some(result) => self.value(result, &inner)?.bound_as(&Declared::Any),
            None => Some(Value::Void),
        }
    }

    pub(crate) fn run(&self, statements: &[Statement], scope: &mut Scope) -> Option<()> {
        for statement in statements {
            match statement {
                // A declared shape is a check on `load`, not a reshape.
                Statement::Var(_, Declared::Shape(_), Expr::Input(_)) | Statement::Mistake(_) => {
                    return None;
                }
                Statement::Var(name, declared, value) => {
                    declare(scope, name, declared, self.value(value, scope)?)?
                }
                Statement::Reload(name, shape, value) => {
                    let value = self.value(value, scope)?;
                    (!shape.is_empty() && value.shape()? == shape).then_some(())?;
                    declare(scope, name, &Declared::Any, value)?;
                }
                Statement::Assign(name, value) => {
                    let value = self.value(value, scope)?;
                    let variable = scope.iter_mut().find(|variable| variable.name == *name)?;
                    variable.value = value.is_shaped_like(&variable.value).then_some(value)?;
                }
                Statement::For(name, count, body) => {
                    let outer = scope.len();
                    for _ in 0..*count {
                        declare(scope, name, &Declared::Any, Value::counter(*count))?;
                        self.run(body, scope)?;
                        scope.truncate(outer);
                    }
                }
                Statement::Print(value) | Statement::Save(_, value) => {
                    drop(self.tensor(value, scope)?)
                }
                Statement::Call(name, arguments) => drop(self.call(name, arguments, scope)?),
            }
        }
        Some(())
    }
}

fn builtin(name: &str, arguments: &[(Vec<usize>, Grid)]) -> Option<(Vec<usize>, Grid)> {
    Some(match (name, arguments) {
        ("transpose", [(a, x)]) => (a.iter().rev().copied().collect(), *x),
        ("abs", [(a, x)]) => (a.clone(), *x),
        ("sqrt", [(a, _)]) => (a.clone(), Grid::ANY),
        ("maximum" | "minimum", [(a, x), (b, y)]) => (
            broadcast(a, b)?,
            Grid::new(x.bound.max(y.bound), x.step.min(y.step)),
        ),
        ("matmul", [(a, x), (b, y)]) => {
            let ((depth, rows), (other, columns)) = (a.split_last()?, b.split_first()?);
            (depth == other && rows.len() <= 1 && columns.len() <= 1).then_some(())?;
            ([rows, columns].concat(), x.times(*y).summed(*depth)?)
        }
        _ => unreachable!(
            "the generator knows no `{name}` of {} arguments",
            arguments.len()
        ),
    })
}
