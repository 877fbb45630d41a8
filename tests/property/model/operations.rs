//! The model of operators and built-in functions.

use super::{Grid, Known, Model, Scope, count};
use crate::syntax::Expr;

pub(super) fn broadcast(a: &[usize], b: &[usize]) -> Option<Vec<usize>> {
    let size = |shape: &[usize], back| shape.iter().rev().nth(back).copied().unwrap_or(1);
    let sizes = (0..a.len().max(b.len()))
        .rev()
        .map(|back| (size(a, back), size(b, back)));
    sizes
        .map(|(x, y)| (x == y || x == 1 || y == 1).then_some(x.max(y)))
        .collect()
}

pub(super) fn binary((a, x): Known, name: &str, (b, y): Known) -> Option<Known> {
    if !matches!(name, "@" | "matmul") {
        return Some((broadcast(&a, &b)?, x.binary(name, y)?));
    }
    let (a_batch, a_matrix) = a.split_at(a.len().saturating_sub(2));
    let (b_batch, b_matrix) = b.split_at(b.len().saturating_sub(2));
    let ((depth, rows), (other, columns)) = (a_matrix.split_last()?, b_matrix.split_first()?);
    let batch = broadcast(a_batch, b_batch).filter(|_| depth == other)?;
    let grid = x.binary("*", y)?.summed(*depth)?;
    Some(([&batch, rows, columns].concat(), grid))
}

/// How many numbers there are from `start`, by `step`, short of `stop`.
pub(super) fn trip_count(start: i64, stop: i64, step: i64) -> usize {
    ((stop - start + step - step.signum()) / step).max(0) as usize
}

impl Model<'_> {
    pub(super) fn builtin(&self, name: &str, arguments: &[Expr], scope: &Scope) -> Option<Known> {
        let tensor = |index: usize| self.tensor(&arguments[index], scope);
        let rest = &arguments[arguments.len().min(1)..];
        match name {
            "maximum" | "minimum" | "pow" | "matmul" => binary(tensor(0)?, name, tensor(1)?),
            "where" => {
                let [(c, condition), (a, x), (b, y)] = [tensor(0)?, tensor(1)?, tensor(2)?];
                condition.exact()?;
                Some((broadcast(&broadcast(&a, &b)?, &c)?, x.or(y)?))
            }
            "sum" | "mean" | "max" | "min" | "argmax" | "argmin" => {
                self.reduce(name, tensor(0)?, rest, scope)
            }
            "transpose" => self.transpose(tensor(0)?, rest, scope),
            "reshape" => self.reshape(tensor(0)?, rest, scope),
            "concatenate" => self.concatenate(arguments, scope),
            "range" => self.range(arguments, scope),
            "zeros" => Some((self.sizes(arguments, scope)?, Grid::of(&[0.0]))),
            "ones" => Some((self.sizes(arguments, scope)?, Grid::of(&[1.0]))),
            "random" => {
                let seed = self.scalar(&arguments[0], scope)?;
                seed.is_whole_within(0.0, f64::MAX).then_some(())?;
                Some((self.sizes(rest, scope)?, Grid::new(&[0.0, 1.0], 0.0)))
            }
            "size" => {
                let shape = tensor(0)?.0;
                let size = match rest.first() {
                    Some(axis) => shape[self.axis(axis, &shape, scope)?],
                    None => count(&shape),
                };
                Some((Vec::new(), Grid::of(&[size as f64])))
            }
            _ => {
                let (shape, grid) = tensor(0)?;
                Some((shape, grid.unary(name)?))
            }
        }
    }

    pub(super) fn sizes(&self, sizes: &[Expr], scope: &Scope) -> Option<Vec<usize>> {
        let size = |size| usize::try_from(self.number(size, scope)?).ok();
        let sizes = sizes.iter().map(|expr| size(expr).filter(|&size| size > 0));
        sizes.collect()
    }

    fn axis(&self, axis: &Expr, shape: &[usize], scope: &Scope) -> Option<usize> {
        let (axis, rank) = (self.number(axis, scope)?, shape.len() as i64);
        (-rank..rank)
            .contains(&axis)
            .then(|| axis.rem_euclid(rank) as usize)
    }

    fn reduce(&self, name: &str, input: Known, options: &[Expr], scope: &Scope) -> Option<Known> {
        let (old, grid) = input;
        let (mut axes, mut keeps) = (0..old.len(), false);
        for option in options {
            if let Expr::Named("keepdims", value) = option {
                keeps = self.number(value, scope)? == 1;
            } else {
                let axis = self.axis(option, &old, scope)?;
                axes = axis..axis + 1;
            }
        }
        let kept = vec![1; if keeps { axes.len() } else { 0 }];
        let shape = [&old[..axes.start], &kept, &old[axes.end..]].concat();
        let terms = count(&old[axes]);
        let grid = match name {
            "sum" => grid.summed(terms)?,
            "mean" => grid.summed(terms)?.binary("/", Grid::of(&[terms as f64]))?,
            "max" | "min" => grid.extreme()?,
            _ => grid.exact().map(|_| Grid::whole(0.0, terms as f64 - 1.0))?,
        };
        Some((shape, grid))
    }

    fn transpose(&self, (old, grid): Known, axes: &[Expr], scope: &Scope) -> Option<Known> {
        if axes.is_empty() {
            return Some((old.into_iter().rev().collect(), grid));
        }
        let axes = axes.iter().map(|axis| self.axis(axis, &old, scope));
        let axes = axes.collect::<Option<Vec<_>>>()?;
        let has_all = (0..old.len()).all(|axis| axes.contains(&axis));
        let shape = axes.iter().map(|&axis| old[axis]).collect();
        (has_all && axes.len() == old.len()).then_some((shape, grid))
    }

    fn reshape(&self, (old, grid): Known, sizes: &[Expr], scope: &Scope) -> Option<Known> {
        let mut given = sizes.to_vec();
        let open = sizes.iter().position(|s| matches!(s, Expr::Whole(-1)));
        if let Some(axis) = open {
            given.remove(axis);
        }
        let mut shape = self.sizes(&given, scope)?;
        if let Some(axis) = open {
            shape.insert(axis, count(&old) / count(&shape));
        }
        (count(&shape) == count(&old)).then_some((shape, grid))
    }

    fn concatenate(&self, arguments: &[Expr], scope: &Scope) -> Option<Known> {
        let (parts, axis) = match arguments {
            [parts @ .., axis @ Expr::Named(..)] => (parts, axis),
            parts => (parts, &Expr::Whole(0)),
        };
        let (mut shape, mut grid) = self.tensor(&parts[0], scope)?;
        let axis = self.axis(axis, &shape, scope)?;
        for part in &parts[1..] {
            let (mut other, numbers) = self.tensor(part, scope)?;
            shape[axis] += other.get(axis)?;
            other[axis] = shape[axis];
            grid = grid.or(numbers).filter(|_| other == shape)?;
        }
        Some((shape, grid))
    }

    pub(super) fn stack(&self, parts: &[Expr], scope: &Scope) -> Option<Known> {
        let (shape, mut grid) = self.tensor(&parts[0], scope)?;
        for part in &parts[1..] {
            let (other, numbers) = self.tensor(part, scope)?;
            grid = grid.or(numbers).filter(|_| other == shape)?;
        }
        Some(([&[parts.len()], &shape[..]].concat(), grid))
    }

    fn range(&self, arguments: &[Expr], scope: &Scope) -> Option<Known> {
        let numbers = arguments.iter().map(|number| self.number(number, scope));
        let (start, stop, step) = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [stop] => (0, stop, 1),
            [start, stop] => (start, stop, 1),
            [start, stop, step] if step != 0 => (start, stop, step),
            _ => return None,
        };
        let count = trip_count(start, stop, step);
        let last = start + step * count.checked_sub(1)? as i64;
        Some((vec![count], Grid::whole(start as f64, last as f64)))
    }
}
