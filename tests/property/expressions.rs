//! Random expressions that the model accepts.

use crate::generate::Generator;
use crate::model::{Scope, Value, count};
use crate::syntax::{Declared, Expr, Tensor};
use fastrand::Rng;

/// Numbers that round, overflow, underflow, or tempt a wrong simplification.
const AWKWARD: [f64; 9] = [0.0, -0.0, 1.0, -1.0, 2.0, 0.1, 1e308, 5e-324, -2.5e-3];

/// A shape that broadcasts to this one.
pub(crate) fn narrower(random: &mut Rng, shape: &[usize]) -> Vec<usize> {
    let dropped = if random.bool() {
        0
    } else {
        random.usize(..=shape.len())
    };
    shape[dropped..]
        .iter()
        .map(|&size| if random.u32(0..3) == 0 { 1 } else { size })
        .collect()
}

pub(crate) fn infix(a: Expr, operator: char, b: Expr) -> Expr {
    Expr::Infix(a.into(), operator, b.into())
}

pub(crate) fn number(value: f64) -> Expr {
    Expr::Literal(Tensor {
        shape: Vec::new(),
        values: vec![value],
    })
}

/// Every variable and field that can be named.
pub(crate) fn paths(scope: &Scope) -> Vec<(String, &Value)> {
    let mut paths = Vec::new();
    let mut pending: Vec<_> = scope
        .iter()
        .map(|v| (v.name.clone(), &v.value, v.has_fields))
        .collect();
    while let Some((path, value, has_fields)) = pending.pop() {
        if let (Value::Struct(_, fields), true) = (value, has_fields) {
            pending.extend(
                fields
                    .iter()
                    .enumerate()
                    .map(|(index, field)| (format!("{path}.f{index}"), field, true)),
            );
        }
        paths.push((path, value));
    }
    paths
}

impl Generator<'_> {
    /// A shape of rank 0 to 5, mostly from the few sizes that this program likes, so that values fit.
    pub(crate) fn shape(&mut self) -> Vec<usize> {
        let rank = self.pick([0, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5]);
        let mut shape: Vec<_> = (0..rank).map(|_| self.pick(self.sizes)).collect();
        while count(&shape) > 100 {
            let axis = self.random.usize(..rank);
            shape[axis] = shape[axis].div_ceil(3);
        }
        shape
    }

    pub(crate) fn literal(&mut self, shape: Vec<usize>) -> Expr {
        let mut tensor = Tensor::random(self.random, shape);
        match self.random.u32(0..16) {
            0 => tensor.values.fill(self.pick(AWKWARD)),
            1 => tensor.values.fill_with(|| self.pick(AWKWARD)),
            _ => {}
        }
        Expr::Literal(tensor)
    }

    /// A name whose value passes the test, more likely a recent one.
    pub(crate) fn name(&mut self, scope: &Scope, test: impl Fn(&Value) -> bool) -> Option<Expr> {
        let mut paths = paths(scope);
        paths.retain(|(_, value)| test(value));
        if self.random.bool() {
            paths.truncate(3);
        }
        Some(Expr::Name(self.random.choice(paths)?.0))
    }

    /// An expression that gives a tensor, and its shape.
    pub(crate) fn tensor(&mut self, scope: &Scope, depth: u32) -> (Expr, Vec<usize>) {
        loop {
            let Some(expr) = self.propose(scope, depth) else {
                continue;
            };
            if let Some(Value::Tensor(shape, _)) = self.model().value(&expr, scope) {
                return (expr, shape);
            }
        }
    }

    /// A tensor of just this shape, if possible not a literal.
    pub(crate) fn shaped(&mut self, scope: &Scope, shape: &[usize], depth: u32) -> Expr {
        let (expr, found) = self.tensor(scope, depth);
        if found == shape {
            return expr;
        }
        let name = self.name(scope, |value| value.shape() == Some(shape));
        name.unwrap_or_else(|| self.literal(shape.to_vec()))
    }

    /// A tensor that is likely to broadcast with this shape.
    pub(crate) fn partner(&mut self, scope: &Scope, shape: &[usize], depth: u32) -> Expr {
        if self.random.bool() {
            return self.tensor(scope, depth).0;
        }
        let shape = narrower(self.random, shape);
        self.shaped(scope, &shape, depth)
    }

    fn leaf(&mut self, scope: &Scope) -> Option<Expr> {
        match self.random.u32(0..16) {
            0 => self
                .random
                .choice(0..self.program.inputs.len())
                .map(Expr::Input),
            1 => Some(Expr::Range(self.pick(self.sizes))),
            2 | 3 => {
                let shape = self.shape();
                Some(self.literal(shape))
            }
            _ => self.name(scope, |value| value.shape().is_some()),
        }
    }

    fn propose(&mut self, scope: &Scope, depth: u32) -> Option<Expr> {
        if depth == 0 || self.one_in(5) {
            return self.leaf(scope);
        }
        if self.one_in(6) {
            let (name, arguments) = self.call(scope, depth - 1)?;
            return Some(Expr::Call(name, arguments));
        }
        let (a, shape) = self.tensor(scope, depth - 1);
        // A NaN hides every other mistake, so operands are usually kept where there is none.
        let is_guarded = !self.one_in(8);
        let positive = |x| {
            if is_guarded {
                infix(Expr::Builtin("abs", vec![x]), '+', number(0.5))
            } else {
                x
            }
        };
        Some(match self.random.u32(0..22) {
            0..=7 => {
                let b = self.partner(scope, &shape, depth - 1);
                let (a, b) = if self.random.bool() { (a, b) } else { (b, a) };
                match self.pick(["+", "+", "-", "-", "*", "*", "/", "maximum", "minimum"]) {
                    "/" => infix(a, '/', positive(b)),
                    name @ ("maximum" | "minimum") => Expr::Builtin(name, vec![a, b]),
                    operator => infix(a, operator.parse().unwrap(), b),
                }
            }
            8..=11 => Expr::Builtin("transpose", vec![a]),
            12 => Expr::Negate(a.into()),
            13 => match self.pick(["abs", "sqrt"]) {
                "abs" => Expr::Builtin("abs", vec![a]),
                name => Expr::Builtin(name, vec![positive(a)]),
            },
            14 => match self.pick(["exp", "log", "tanh"]) {
                "log" => Expr::Smooth("log", positive(a).into()),
                name => Expr::Smooth(name, a.into()),
            },
            15..=17 => {
                let rank = shape.len() as isize;
                let axis = self.random.choice(-rank..rank).filter(|_| !self.one_in(4));
                Expr::Reduce(self.pick(["sum", "sum", "max", "min"]), a.into(), axis)
            }
            18..=20 => {
                let other = [*shape.last()?, self.pick(self.sizes)];
                let rank = self.pick([1, 2, 2]);
                Expr::Builtin(
                    "matmul",
                    vec![a, self.shaped(scope, &other[..rank], depth - 1)],
                )
            }
            _ => Expr::Snap(a.into()),
        })
    }

    /// A literal of a struct. Its fields are computed, and may be literals of structs themselves.
    pub(crate) fn struct_literal(&mut self, scope: &Scope, number: usize) -> Expr {
        let fields = self.program.structs[number]
            .clone()
            .into_iter()
            .map(|field| match field {
                Declared::Struct(inner) => {
                    let name = self
                        .struct_name(scope, inner)
                        .filter(|_| self.random.bool());
                    name.unwrap_or_else(|| self.struct_literal(scope, inner))
                }
                _ => self.tensor(scope, 1).0,
            });
        Expr::Struct(number, fields.collect())
    }

    pub(crate) fn struct_name(&mut self, scope: &Scope, number: usize) -> Option<Expr> {
        self.name(
            scope,
            |value| matches!(value, Value::Struct(found, _) if *found == number),
        )
    }

    pub(crate) fn argument(&mut self, scope: &Scope, depth: u32) -> Expr {
        let name = self
            .name(scope, |value| value.shape().is_none())
            .filter(|_| self.one_in(3));
        name.unwrap_or_else(|| self.tensor(scope, depth).0)
    }

    /// A call of a function that exists, most likely at shapes that it was not written for.
    pub(crate) fn call(&mut self, scope: &Scope, depth: u32) -> Option<(String, Vec<Expr>)> {
        let function = self.random.choice(&self.program.functions)?;
        let (name, parameters) = (function.name.clone(), function.parameters.clone());
        let arguments = parameters.iter().map(|(_, declared)| match declared {
            Declared::Struct(number) => self.struct_name(scope, *number),
            _ => Some(self.argument(scope, depth)),
        });
        Some((name, arguments.collect::<Option<_>>()?))
    }
}
