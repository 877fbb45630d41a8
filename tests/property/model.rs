//! Runs a program on shapes and bounds, to say whether it is valid and has only one right output.
//!
//! The model accepts only such programs, so the tests can compare bits and need no tolerance.

mod grid;
mod operations;
mod statements;
mod subscripts;
mod values;

use crate::syntax::{Declared, Expr, Program};
pub(crate) use grid::Grid;
use statements::Exits;
use std::cell::Cell;
pub(crate) use values::{Scope, Value, count, paths, places};
use values::{Variable, find};

/// A tensor's shape, and what is known of its numbers.
type Known = (Vec<usize>, Grid);

/// Every method gives `None` for code that is wrong, has several right results, or runs for too long.
pub(crate) struct Model<'p> {
    program: &'p Program,
    steps_left: Cell<usize>,
    most_elements: usize,
}

impl<'p> Model<'p> {
    pub(crate) fn new(program: &'p Program, most_steps: usize, most_elements: usize) -> Self {
        Self {
            program,
            steps_left: most_steps.into(),
            most_elements,
        }
    }

    pub(crate) fn unlimited(program: &'p Program) -> Self {
        Self::new(program, usize::MAX, usize::MAX)
    }

    pub(crate) fn tensor(&self, expr: &Expr, scope: &Scope) -> Option<Known> {
        match self.value(expr, scope)? {
            Value::Tensor(shape, grid) => Some((shape, grid)),
            _ => None,
        }
    }

    fn scalar(&self, expr: &Expr, scope: &Scope) -> Option<Grid> {
        let (shape, grid) = self.tensor(expr, scope)?;
        shape.is_empty().then_some(grid)
    }

    /// The value of an expression that is static and whole.
    pub(crate) fn number(&self, expr: &Expr, scope: &Scope) -> Option<i64> {
        let grid = self.scalar(expr, scope)?;
        let is_known = is_static(expr, scope) && grid.is_whole_within(grid.high, grid.low);
        is_known.then_some(grid.low as i64)
    }

    pub(crate) fn value(&self, expr: &Expr, scope: &Scope) -> Option<Value> {
        self.steps_left.set(self.steps_left.get().checked_sub(1)?);
        let map = |value, change: &dyn Fn(Grid) -> Option<Grid>| {
            let (shape, grid) = self.tensor(value, scope)?;
            Some((shape, change(grid)?))
        };
        let (shape, grid) = match expr {
            Expr::Name(path) => return find(scope, path).cloned(),
            Expr::Const(number) => return self.value(&self.program.constants[*number], scope),
            Expr::Call(name, arguments) => return self.call(name, arguments, scope, false),
            Expr::Grad(name, arguments) => return self.grad(name, arguments, scope),
            Expr::Struct(number, fields) => return self.structure(*number, fields, scope),
            Expr::Text(_) => return None,
            Expr::Named(_, value) => self.tensor(value, scope)?,
            Expr::Literal(tensor) => (tensor.shape.clone(), Grid::of(&tensor.values)),
            Expr::Whole(value) => (Vec::new(), Grid::of(&[*value as f64])),
            Expr::Truth(value) => (Vec::new(), Grid::of(&[f64::from(*value)])),
            Expr::Input(number) => {
                let tensor = &self.program.inputs[*number];
                (tensor.shape.clone(), Grid::of(&tensor.values))
            }
            Expr::Prefix(operator, value) => map(value, &|x| x.unary(&operator.to_string()))?,
            Expr::Snap(value) => map(value, &Grid::snapped)?,
            Expr::Smooth(name, value) => map(value, &|x| x.smoothed(name))?,
            Expr::Settle(value) => map(value, &|x| Some(x.settled()))?,
            Expr::Spoilt(good, offset) => {
                self.scalar(offset, scope)?.exact()?;
                self.tensor(good, scope)?
            }
            Expr::Infix(a, operator, b) => {
                operations::binary(self.tensor(a, scope)?, operator, self.tensor(b, scope)?)?
            }
            Expr::Builtin(name, arguments) => self.builtin(name, arguments, scope)?,
            Expr::Stack(parts) => self.stack(parts, scope)?,
            Expr::Index(base, subscripts) => {
                let (shape, grid) = self.tensor(base, scope)?;
                (self.select(&shape, subscripts, scope)?.shape, grid)
            }
        };
        (count(&shape) <= self.most_elements).then_some(Value::Tensor(shape, grid))
    }

    fn structure(&self, number: usize, fields: &[Expr], scope: &Scope) -> Option<Value> {
        let mut values = Vec::new();
        for (field, declared) in fields.iter().zip(&self.program.structs[number]) {
            let value = self.value(field, scope)?;
            let is_struct = matches!(declared, Declared::Struct(_));
            (is_struct == value.shape().is_none()).then_some(())?;
            values.push(self.bound_as(value, declared, scope)?);
        }
        Some(Value::Struct(number, values))
    }

    /// What a variable, parameter or field that is declared so makes of this value.
    fn bound_as(&self, value: Value, declared: &Declared, scope: &Scope) -> Option<Value> {
        match (value, declared) {
            (Value::Void, _) => None,
            (value, Declared::Any) => Some(value),
            (value @ Value::Tensor(..), Declared::Shape(sizes)) if sizes.is_empty() => Some(value),
            (Value::Tensor(old, grid), Declared::Shape(sizes)) => {
                let new = self.sizes(sizes, scope)?;
                let fits = [1, count(&new)].contains(&count(&old));
                (fits && count(&new) <= self.most_elements).then_some(Value::Tensor(new, grid))
            }
            (value @ Value::Struct(a, _), Declared::Struct(b)) if a == *b => Some(value),
            _ => None,
        }
    }

    /// The variable or parameter that an expression in this scope gives its first value.
    fn variable(
        &self,
        name: &str,
        declared: &Declared,
        expr: &Expr,
        scope: &Scope,
    ) -> Option<Variable> {
        Some(Variable {
            name: name.into(),
            value: self.bound_as(self.value(expr, scope)?, declared, scope)?,
            has_fields: matches!(declared, Declared::Struct(_)),
            is_static: name.starts_with('n') && is_static(expr, scope),
        })
    }

    /// The scope in which a function starts. For `grad`, its first parameter is watched.
    pub(crate) fn enter(
        &self,
        parameters: &[(String, Declared)],
        arguments: &[Expr],
        scope: &Scope,
        is_watched: bool,
    ) -> Option<Scope> {
        let mut inner = Scope::new();
        for ((name, declared), argument) in parameters.iter().zip(arguments) {
            inner.push(self.variable(name, declared, argument, scope)?);
        }
        if is_watched {
            let first = inner.first_mut().filter(|first| !first.is_static)?;
            first.value = first.value.map(&Grid::watched)?;
        }
        Some(inner)
    }

    pub(crate) fn call(
        &self,
        name: &str,
        arguments: &[Expr],
        scope: &Scope,
        is_watched: bool,
    ) -> Option<Value> {
        let mut functions = self.program.functions.iter();
        let function = functions.find(|function| function.name == name)?;
        let mut inner = self.enter(&function.parameters, arguments, scope, is_watched)?;
        let mut exits = Exits::default();
        self.block(&function.body, &mut inner, &mut exits)?;
        if let Some(result) = &function.result {
            self.give(result, &inner, &mut exits)?;
        }
        Some(exits.returned.unwrap_or(Value::Void))
    }

    fn grad(&self, name: &str, arguments: &[Expr], scope: &Scope) -> Option<Value> {
        let Value::Tensor(shape, result) = self.call(name, arguments, scope, true)? else {
            return None;
        };
        let values = arguments.iter().map(|argument| self.value(argument, scope));
        let values = values.collect::<Option<Vec<_>>>()?;
        let gradient = result.gradient(values.iter().any(Value::is_active))?;
        values[0].map(&|_| shape.is_empty().then_some(gradient))
    }
}

/// Whether an expression is sure to be static. The language has more that are.
fn is_static(expr: &Expr, scope: &Scope) -> bool {
    match expr {
        Expr::Whole(_) | Expr::Truth(_) | Expr::Const(_) | Expr::Builtin("size", _) => true,
        Expr::Literal(tensor) => tensor.shape.is_empty(),
        Expr::Name(name) => scope.iter().any(|v| v.name == *name && v.is_static),
        Expr::Prefix(_, value) | Expr::Named(_, value) => is_static(value, scope),
        Expr::Infix(a, _, b) => is_static(a, scope) && is_static(b, scope),
        Expr::Builtin("floor" | "abs" | "maximum" | "minimum", arguments) => {
            arguments.iter().all(|argument| is_static(argument, scope))
        }
        _ => false,
    }
}
