//! Proposes shapes, and operations that change them.

use super::{Generator, narrower};
use crate::model::{Scope, count};
use crate::syntax::{Expr, Subscript, builtin, infix, whole};

impl Generator<'_> {
    /// A shape of rank 0 to 5.
    pub(super) fn shape(&mut self) -> Vec<usize> {
        if self.is_updating && !self.one_in(6) {
            return vec![self.sizes[2]; 2];
        }
        let rank = self.pick([0, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5]);
        let mut shape: Vec<_> = (0..rank).map(|_| self.pick(self.sizes)).collect();
        while count(&shape) > self.most_elements / 3 {
            let axis = self.random.usize(..rank);
            shape[axis] = shape[axis].div_ceil(3);
        }
        shape
    }

    /// A shape with so many elements.
    pub(super) fn factors(&mut self, mut left: usize) -> Vec<usize> {
        let mut sizes = Vec::new();
        for _ in 0..self.pick([0, 1, 1, 1, 2, 3, 4]) {
            let divisors: Vec<_> = (1..=left)
                .filter(|&size| left.is_multiple_of(size))
                .collect();
            sizes.push(self.random.choice(divisors).unwrap());
            left /= sizes[sizes.len() - 1];
        }
        sizes.push(left);
        self.random.shuffle(&mut sizes);
        sizes
    }

    /// A tensor of the shape `wanted`, from some of the elements of another.
    pub(super) fn coerced(
        &mut self,
        scope: &Scope,
        value: Expr,
        shape: &[usize],
        wanted: &[usize],
    ) -> Expr {
        let (given, needed) = (count(shape), count(wanted));
        let flat = match shape {
            [_] => value,
            _ => builtin("reshape", [value, Expr::Whole(-1)]),
        };
        let subscript = if wanted.is_empty() {
            Subscript::At(self.position(scope, given))
        } else if needed <= given {
            self.slice(scope, given, needed)
        } else {
            Subscript::At(infix(builtin("range", [whole(needed)]), "%", whole(given)))
        };
        let part = Expr::Index(flat.into(), vec![subscript]);
        if wanted.len() < 2 {
            return part;
        }
        Expr::Builtin("reshape", [vec![part], self.sizes(scope, wanted)].concat())
    }

    /// An axis of this shape, counted from either end.
    fn axis(&mut self, scope: &Scope, axis: usize, shape: &[usize]) -> Expr {
        let back = self.pick([0, 0, shape.len()]);
        self.spelled(scope, axis as i64 - back as i64)
    }

    pub(super) fn reduction(&mut self, scope: &Scope, value: Expr, shape: &[usize]) -> Expr {
        let names = [
            "sum", "sum", "sum", "mean", "max", "min", "argmax", "argmin",
        ];
        let mut arguments = vec![value];
        if !shape.is_empty() && !self.one_in(4) {
            let axis = self.random.usize(..shape.len());
            let axis = self.axis(scope, axis, shape);
            arguments.push(self.pick([axis.clone(), Expr::Named("axis", axis.into())]));
        }
        if self.one_in(3) {
            let keeps = Expr::Truth(!self.one_in(5));
            arguments.push(Expr::Named("keepdims", keeps.into()));
        }
        Expr::Builtin(self.pick(names), arguments)
    }

    pub(super) fn product(
        &mut self,
        scope: &Scope,
        a: Expr,
        shape: &[usize],
        depth: u32,
    ) -> Option<Expr> {
        let matrix = [*shape.last()?, self.pick(self.sizes)];
        let other = match self.random.u32(0..6) {
            0 => matrix[..1].to_vec(),
            1 => [&[self.pick(self.sizes)], &matrix[..]].concat(),
            _ => {
                let batch = narrower(self.random, &shape[..shape.len().saturating_sub(2)]);
                [batch, matrix.into()].concat()
            }
        };
        (count(&other) <= self.most_elements).then_some(())?;
        let b = self.shaped(scope, &other, depth);
        Some(if self.random.bool() {
            infix(a, "@", b)
        } else {
            builtin("matmul", [a, b])
        })
    }

    /// The elements of a tensor in other places, perhaps with those of further ones.
    pub(super) fn arrangement(
        &mut self,
        scope: &Scope,
        value: Expr,
        shape: &[usize],
        depth: u32,
    ) -> Option<Expr> {
        let mut arguments = vec![value];
        let name = self.pick(["transpose", "reshape", "concatenate", "stack"]);
        match name {
            "transpose" => {
                let mut axes: Vec<_> = (0..shape.len()).collect();
                self.random.shuffle(&mut axes);
                arguments.extend(axes.into_iter().map(|axis| self.axis(scope, axis, shape)));
            }
            "reshape" => {
                let shape = self.factors(count(shape));
                arguments.extend(self.sizes(scope, &shape));
                if self.random.bool() {
                    arguments[self.random.usize(1..=shape.len())] = Expr::Whole(-1);
                }
            }
            "concatenate" => {
                let axis = self.random.choice(0..shape.len())?;
                for _ in 0..self.pick([1, 1, 2, 3]) {
                    let mut other = shape.to_vec();
                    other[axis] = self.pick([1, 2, shape[axis]]);
                    arguments.push(self.shaped(scope, &other, depth));
                }
                self.random.shuffle(&mut arguments);
                if axis > 0 || self.random.bool() {
                    arguments.push(Expr::Named("axis", self.axis(scope, axis, shape).into()));
                }
            }
            _ => {
                for _ in 0..self.pick([0, 1, 1, 2]) {
                    arguments.push(self.shaped(scope, shape, depth));
                }
                self.random.shuffle(&mut arguments);
                return Some(Expr::Stack(arguments));
            }
        }
        Some(Expr::Builtin(name, arguments))
    }
}
