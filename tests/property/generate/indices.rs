//! Proposes subscripts, and the run-time numbers in them.

use super::{Generator, Kind, narrower};
use crate::model::{Scope, Value};
use crate::syntax::{Expr, Subscript, Tensor, builtin, infix, number, plus, whole};

impl Generator<'_> {
    /// At least one subscript, for a tensor of this shape.
    pub(super) fn subscripts(&mut self, scope: &Scope, shape: &[usize]) -> Vec<Subscript> {
        let count = self.random.usize(1..=shape.len());
        let tensors = self.pick([0, 0, 0, 0, 1, 1, 2]);
        let common: Vec<_> = (0..self.pick([1, 1, 2]))
            .map(|_| self.pick(self.sizes))
            .collect();
        let mut subscripts = Vec::new();
        for (axis, &size) in shape[..count].iter().enumerate() {
            subscripts.push(if axis < tensors {
                let shape = match axis {
                    0 => common.clone(),
                    _ => narrower(self.random, &common),
                };
                Subscript::At(self.indices(scope, size, &shape))
            } else if self.random.bool() {
                Subscript::At(self.index(scope, size))
            } else {
                let length = self.random.usize(1..=size);
                let length = self.pick([size, length, length]);
                self.slice(scope, size, length)
            });
        }
        subscripts
    }

    /// A tensor of the shape `wanted`, from the elements of a variable, and if possible a plain view of it.
    pub(super) fn same_elements(
        &mut self,
        scope: &Scope,
        path: &str,
        shape: &[usize],
        wanted: &[usize],
    ) -> Expr {
        let variable = Expr::Name(path.into());
        let mut sizes = wanted.iter().peekable();
        let mut subscripts = Vec::new();
        for (axis, &size) in shape.iter().enumerate() {
            let may_drop = shape.len() - axis > sizes.len() && self.random.bool();
            subscripts.push(
                match sizes.next_if(|&&length| length <= size && !may_drop) {
                    Some(&length) => self.slice(scope, size, length),
                    None => Subscript::At(self.index(scope, size)),
                },
            );
        }
        if sizes.len() > 0 || shape.is_empty() {
            return self.coerced(scope, variable, shape, wanted);
        }
        let view = Expr::Index(variable.into(), subscripts);
        if wanted.iter().eq(wanted.iter().rev()) && self.one_in(3) {
            return builtin("transpose", [view]);
        }
        view
    }

    /// A scalar index on an axis of this size.
    fn index(&mut self, scope: &Scope, size: usize) -> Expr {
        let size = size as i64;
        if self.one_in(3) {
            let index = self.random.i64(-size..size);
            return self.spelled(scope, index);
        }
        let position = self.position(scope, size as usize);
        let index = match self.random.u32(0..6) {
            0 => plus(position, -size),
            1 => infix(Expr::Whole(-1), "-", position),
            _ => position,
        };
        self.spoil_index(scope, index, size as usize)
    }

    /// A scalar from 0 up to `size`, which is most likely not static.
    pub(super) fn position(&mut self, scope: &Scope, size: usize) -> Expr {
        let is_whole_within = |value: &Value, low, high| match value {
            Value::Tensor(shape, grid) => shape.is_empty() && grid.is_whole_within(low, high),
            _ => false,
        };
        let last = size as f64 - 1.0;
        if let Some(name) = self.name(scope, |value| is_whole_within(value, 0.0, last))
            && !self.one_in(4)
        {
            return name;
        }
        if let Some(name) = self.name(scope, |value| is_whole_within(value, -99.0, 99.0))
            && self.random.bool()
        {
            return infix(name, "%", whole(size));
        }
        // A `load` would not cancel between the bounds of a slice.
        let name = self.name(scope, |value| value.shape().is_some_and(|s| !s.is_empty()));
        let value = name.unwrap_or_else(|| self.literal(vec![size.min(5)]));
        let value = self.settled(scope, value);
        let place = builtin(self.pick(["argmax", "argmin"]), [value]);
        infix(place, "%", whole(size))
    }

    /// A tensor of indices, of which some are likely to be equal.
    pub(super) fn indices(&mut self, scope: &Scope, size: usize, shape: &[usize]) -> Expr {
        let elements = shape.iter().product();
        let indices = match self.random.u32(0..4) {
            0 if elements <= 30 => {
                let size = size as i32;
                let values = (0..elements).map(|_| f64::from(self.random.i32(-size..size)));
                Expr::Literal(Tensor {
                    shape: shape.to_vec(),
                    values: values.collect(),
                })
            }
            1 if shape.len() == 1 && elements <= size => builtin("range", [whole(elements)]),
            _ => {
                let mut values = self.shaped(scope, shape, 0);
                let known = self.model().tensor(&values, scope);
                if !known.is_some_and(|(_, x)| x.is_exact() && x.is_finite() && x.bound() < 1e9) {
                    values = self.plain(shape.to_vec());
                }
                let spread = builtin("floor", [infix(values, "*", Expr::Whole(4))]);
                let offset = self.pick([0, 0, -(size as i64)]);
                plus(infix(spread, "%", whole(size)), offset)
            }
        };
        self.spoil_index(scope, indices, size)
    }

    /// A slice of `length` elements from an axis of this size.
    pub(super) fn slice(&mut self, scope: &Scope, size: usize, length: usize) -> Subscript {
        let (size, length) = (size as i64, length as i64);
        let mut step: i64 = self.pick([1, 1, 1, 1, 1, -1, -1, 2, 2, 3, -2]);
        if (length - 1) * step.abs() >= size {
            step = step.signum();
        }
        let span = (length - 1) * step.abs() + 1;
        let slack = size - span;
        if slack > 0 && self.one_in(3) {
            return self.window(scope, span, slack, step);
        }
        let low = self.random.i64(0..=slack);
        let low = self.pick([0, slack, low]);
        let (start, stop) = if step > 0 {
            (low, low + span)
        } else {
            (low + span - 1, low - 1)
        };
        let (first, end) = if step > 0 { (0, size) } else { (size - 1, -1) };
        let mut bound = |bound: i64, default: i64, outwards: i64| {
            let written = match self.random.u32(0..4) {
                0 if bound == default => outwards * (size + 2),
                _ if bound == default => return None,
                0 | 1 => bound - size,
                _ => bound,
            };
            Some(self.spelled(scope, written))
        };
        let start = bound(start, first, -step.signum());
        let stop = bound(stop, end, step.signum());
        let step = (step != 1).then(|| self.spelled(scope, step));
        Subscript::Slice([start, stop, step])
    }

    /// A slice over `span` elements, that starts at run time, and can move by `slack`.
    fn window(&mut self, scope: &Scope, span: i64, slack: i64, step: i64) -> Subscript {
        let extent = span * step.signum();
        let (start, stop) = if step > 0 && slack >= span && self.random.bool() {
            let block = self.position(scope, (slack / span + 1) as usize);
            let times = |blocks| infix(blocks, "*", Expr::Whole(span));
            (times(block.clone()), times(plus(block, 1)))
        } else {
            // Going down, the stop must not pass 0.
            let (choices, least) = if step > 0 {
                (slack + 1, 0)
            } else {
                (slack, span)
            };
            let position = self.position(scope, choices as usize);
            let position = self.spoil_index(scope, position, (span + slack) as usize);
            (
                plus(position.clone(), least),
                plus(position, least + extent),
            )
        };
        Subscript::Window {
            start,
            stop,
            extent,
            step,
        }
    }

    fn spoil_index(&mut self, scope: &Scope, index: Expr, size: usize) -> Expr {
        let size = size as f64;
        let offsets = [
            1.0,
            size,
            -size - 1.0,
            2.0 * size,
            0.5,
            4294967296.0,
            -1e300,
        ];
        self.spoil(scope, index, &offsets)
    }

    /// In a faulty program, a number may get one of these offsets, or a NaN, when some condition holds.
    pub(super) fn spoil(&mut self, scope: &Scope, good: Expr, offsets: &[f64]) -> Expr {
        if self.kind != Kind::Faulty || self.random.bool() {
            return good;
        }
        let offset = match self.random.choice(offsets) {
            Some(&offset) if !self.one_in(6) => number(offset),
            _ => infix(Expr::Whole(0), "/", Expr::Whole(0)),
        };
        // A reduction is never static.
        let condition = builtin("max", [infix(self.position(scope, 3), "!=", whole(0))]);
        let offset = builtin("where", [condition, offset, Expr::Whole(0)]);
        Expr::Spoilt(good.into(), offset.into())
    }
}
