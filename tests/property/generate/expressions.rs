//! Proposes expressions.

use super::Generator;
use crate::model::{Scope, Value, count, paths};
use crate::syntax::{Expr, Tensor, builtin, infix, number, whole};
use fastrand::Rng;

/// Numbers that round, overflow, underflow, or tempt a wrong simplification.
const AWKWARD: [f64; 9] = [0.0, -0.0, 1.0, -1.0, 2.0, 0.1, 1e308, 5e-324, -2.5e-3];
/// A larger tensor is made by `random`.
const LARGEST_LITERAL: usize = 100;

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

impl Generator<'_> {
    /// Multiples of 1/4, from -4 to 4.
    pub(super) fn plain(&mut self, shape: Vec<usize>) -> Expr {
        if count(&shape) <= LARGEST_LITERAL {
            return Expr::Literal(Tensor::random(self.random, shape));
        }
        let arguments = [self.random.usize(..1000)].into_iter().chain(shape);
        let numbers = Expr::Builtin("random", arguments.map(whole).collect());
        let steps = builtin("floor", [infix(numbers, "*", whole(32))]);
        infix(infix(steps, "*", number(0.25)), "-", whole(4))
    }

    pub(super) fn literal(&mut self, shape: Vec<usize>) -> Expr {
        let mut literal = self.plain(shape);
        if let Expr::Literal(tensor) = &mut literal {
            match self.random.u32(0..16) {
                0 => tensor.values.fill(self.pick(AWKWARD)),
                1 => tensor.values.fill_with(|| self.pick(AWKWARD)),
                _ => {}
            }
        }
        literal
    }

    /// A name whose value passes the test, more likely a recent one.
    pub(super) fn name(&mut self, scope: &Scope, test: impl Fn(&Value) -> bool) -> Option<Expr> {
        let mut paths = paths(scope);
        paths.retain(|(_, value)| test(value));
        if paths.iter().any(|(_, value)| value.is_active()) && self.random.bool() {
            paths.retain(|(_, value)| value.is_active());
        }
        if self.random.bool() {
            paths.truncate(3);
        }
        Some(Expr::Name(self.random.choice(paths)?.0))
    }

    /// An expression that gives a tensor, and its shape.
    pub(super) fn tensor(&mut self, scope: &Scope, depth: u32) -> (Expr, Vec<usize>) {
        loop {
            if let Some(expr) = self.propose(scope, depth)
                && let Some((shape, _)) = self.model().tensor(&expr, scope)
            {
                return (expr, shape);
            }
        }
    }

    /// The same, with only one right value.
    pub(super) fn exact(&mut self, scope: &Scope, depth: u32) -> (Expr, Vec<usize>) {
        let (expr, shape) = self.tensor(scope, depth);
        (self.settled(scope, expr), shape)
    }

    pub(super) fn settled(&self, scope: &Scope, expr: Expr) -> Expr {
        match self.model().tensor(&expr, scope) {
            Some((_, grid)) if grid.is_exact() => expr,
            _ => Expr::Settle(expr.into()),
        }
    }

    /// A tensor of just this shape, if possible not a literal.
    pub(super) fn shaped(&mut self, scope: &Scope, shape: &[usize], depth: u32) -> Expr {
        let (expr, found) = self.tensor(scope, depth);
        if found == shape {
            return expr;
        }
        match self.name(scope, |value| value.shape() == Some(shape)) {
            Some(name) if !self.one_in(4) => name,
            _ if self.one_in(3) => self.coerced(scope, expr, &found, shape),
            _ => self.literal(shape.to_vec()),
        }
    }

    /// A tensor that is likely to broadcast with this shape.
    pub(super) fn partner(&mut self, scope: &Scope, shape: &[usize], depth: u32) -> Expr {
        if self.one_in(3) {
            return self.tensor(scope, depth).0;
        }
        let shape = narrower(self.random, shape);
        self.shaped(scope, &shape, depth)
    }

    /// A NaN hides every other mistake, so operands are usually kept where there is none.
    pub(super) fn positive(&mut self, x: Expr) -> Expr {
        match self.random.u32(0..8) {
            0 => x,
            1 | 2 => infix(infix(x, "**", whole(2)), "+", whole(1)),
            _ => infix(builtin("abs", [x]), "+", number(0.5)),
        }
    }

    fn leaf(&mut self, scope: &Scope) -> Option<Expr> {
        let shape = self.shape();
        Some(match self.random.u32(0..40) {
            0 | 1 => Expr::Input(self.random.choice(0..self.program.inputs.len())?),
            2 | 3 => {
                let size = self.pick(self.sizes) as i64;
                let (start, step) = (self.random.i64(-2..3), self.pick([2, -1, -3]));
                let range = self.pick([
                    vec![size],
                    vec![start, start + size],
                    vec![start, start + size * step, step],
                ]);
                let range = range.into_iter().map(|number| self.spelled(scope, number));
                Expr::Builtin("range", range.collect())
            }
            4 if !shape.is_empty() => {
                Expr::Builtin(self.pick(["zeros", "ones"]), self.sizes(scope, &shape))
            }
            5 if !shape.is_empty() && self.random.bool() => {
                let seed = infix(self.position(scope, 7), "+", whole(self.pick([0, 1 << 50])));
                let seed = self.spoil(scope, seed, &[-1e17, 0.5, 1e17]);
                Expr::Builtin("random", [vec![seed], self.sizes(scope, &shape)].concat())
            }
            6..=9 => self.literal(shape),
            _ => self.name(scope, |value| value.shape().is_some())?,
        })
    }

    fn propose(&mut self, scope: &Scope, depth: u32) -> Option<Expr> {
        if depth == 0 || self.one_in(5) {
            return self.leaf(scope);
        }
        let depth = depth - 1;
        if self.one_in(6) {
            let (name, arguments) = self.call(scope, depth)?;
            return Some(if self.one_in(4) && !arguments.is_empty() {
                Expr::Grad(name, arguments)
            } else {
                Expr::Call(name, arguments)
            });
        }
        let (a, shape) = self.tensor(scope, depth);
        Some(match self.random.u32(0..36) {
            0..=10 => {
                let b = self.partner(scope, &shape, depth);
                let (a, b) = if self.random.bool() { (a, b) } else { (b, a) };
                self.binary(scope, a, b)
            }
            11 | 12 => {
                let [b, c] = [(); 2].map(|()| self.partner(scope, &shape, depth));
                let bound = number(self.pick([0.0, 1.0]));
                let test = self.pick([c.clone(), infix(c, ">", bound)]);
                builtin("where", [self.settled(scope, test), a, b])
            }
            13..=16 => self.unary(scope, a),
            17 | 18 => builtin("transpose", [a]),
            19..=22 => self.arrangement(scope, a, &shape, depth)?,
            23..=26 => self.reduction(scope, a, &shape),
            27..=29 => self.product(scope, a, &shape, depth)?,
            30..=34 if !shape.is_empty() => Expr::Index(a.into(), self.subscripts(scope, &shape)),
            _ => Expr::Snap(a.into()),
        })
    }

    fn unary(&mut self, scope: &Scope, a: Expr) -> Expr {
        let name = self.pick([
            "-", "!", "abs", "sqrt", "floor", "exp", "log", "tanh", "sin", "cos",
        ]);
        let a = match name {
            "sqrt" | "log" => self.positive(a),
            "!" | "floor" => self.settled(scope, a),
            _ => a,
        };
        match name {
            "-" | "!" => Expr::Prefix(name.parse().unwrap(), a.into()),
            "abs" | "sqrt" | "floor" => builtin(name, [a]),
            _ if self.one_in(3) => Expr::Smooth(name, a.into()),
            _ => builtin(name, [a]),
        }
    }

    fn binary(&mut self, scope: &Scope, a: Expr, b: Expr) -> Expr {
        match self.random.u32(0..16) {
            0..=7 => infix(a, self.pick(["+", "-", "*"]), b),
            8 => infix(a, "/", self.positive(b)),
            9 | 10 => builtin(self.pick(["maximum", "minimum"]), [a, b]),
            11 => {
                let negative = Expr::Prefix('-', self.positive(b.clone()).into());
                let choices = [self.positive(b), negative, whole(2), number(0.75)];
                let divisor = self.pick(choices);
                infix(self.settled(scope, a), "%", divisor)
            }
            12 => match self.random.u32(0..4) {
                0 => builtin("pow", [self.positive(a), builtin("tanh", [b])]),
                1 => infix(self.positive(a), "**", number(self.pick([0.5, -1.0, 1.5]))),
                _ => infix(a, "**", whole(self.pick([0, 1, 2, 2, 2, 3]))),
            },
            _ => {
                let test = self.pick(["<", "<=", ">", ">=", "==", "!=", "&&", "||"]);
                infix(self.settled(scope, a), test, self.settled(scope, b))
            }
        }
    }
}
