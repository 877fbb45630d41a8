//! A loop nest in the form that is easiest to rearrange: flat buffers, and strides for each access.

use crate::nest::{Axes, Nest, Step};
use std::cmp::Reverse;
use toy_dialect::{Binary, Reduction, Unary};
use toy_emit::memref;
use toy_mlir::{Builder, TypeExt, Value};

/// The element of a flat buffer at `Σ strides[axis] * position[axis]`.
#[derive(Clone)]
pub(super) struct Access<'c> {
    pub(super) buffer: Value<'c>,
    pub(super) strides: Vec<usize>,
}

/// A [`Step`], with its subscripts turned into strides.
#[derive(Clone)]
pub(super) enum Term<'c> {
    Load(Access<'c>),
    /// The sum `Σ strides[axis] * position[axis]` itself, as a float.
    Counter(Vec<usize>),
    Number(f64),
    /// One of the values that the code is given, such as the [`TOTAL`] of a reduction.
    Given(usize),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
}

/// The result of the reduction, which is all that the code after it is given.
pub(super) const TOTAL: Term<'static> = Term::Given(0);

impl Term<'_> {
    pub(super) fn operands(&self) -> impl Iterator<Item = usize> + use<> {
        let (x, y) = match *self {
            Self::Unary(_, x) => (Some(x), None),
            Self::Binary(_, x, y) => (Some(x), Some(y)),
            Self::Load(_) | Self::Counter(_) | Self::Number(_) | Self::Given(_) => (None, None),
        };
        x.into_iter().chain(y)
    }
}

#[derive(Clone)]
pub(super) struct Kernel<'c> {
    /// The size of each axis of the output, and then of each axis that is reduced.
    pub(super) extents: Vec<usize>,
    /// How many of those are the output's.
    pub(super) rank: usize,
    pub(super) reduction: Option<(Reduction, Vec<Term<'c>>)>,
    pub(super) code: Vec<Term<'c>>,
    pub(super) output: Access<'c>,
}

impl<'c> Kernel<'c> {
    pub(super) fn new(b: Builder<'c>, nest: &Nest, buffers: &[Value<'c>]) -> Self {
        let reduced = nest.reduction.iter().flat_map(|reduction| &reduction.loops);
        let extents: Vec<_> = nest.loops.iter().chain(reduced).copied().collect();
        let flat: Vec<_> = buffers
            .iter()
            .map(|&buffer| memref::view(b, buffer, &[memref::element_count(buffer)]))
            .collect();
        let strides = |axes: &Axes, steps: &[usize]| {
            let mut strides = vec![0; extents.len()];
            axes.iter()
                .zip(steps)
                .filter_map(|(&axis, step)| Some((axis?, step)))
                .for_each(|(axis, step)| strides[axis] += step);
            strides
        };
        let access = |buffer: usize, axes: &Axes| Access {
            buffer: flat[buffer],
            strides: strides(
                axes,
                &memref::strides(&buffers[buffer].ty().shape().unwrap_or_default()),
            ),
        };
        let terms = |code: &[Step]| {
            let term = |step: &Step| match *step {
                Step::Load(buffer, ref axes) => Term::Load(access(buffer, axes)),
                Step::Counter(axis) => Term::Counter(strides(&vec![Some(axis)], &[1])),
                Step::Number(bits) => Term::Number(f64::from_bits(bits)),
                Step::Total => TOTAL,
                Step::Unary(kind, x) => Term::Unary(kind, x),
                Step::Binary(kind, x, y) => Term::Binary(kind, x, y),
            };
            code.iter().map(term).collect()
        };
        let mut kernel = Self {
            rank: nest.loops.len(),
            reduction: nest
                .reduction
                .as_ref()
                .map(|reduction| (reduction.kind, terms(&reduction.code))),
            code: terms(&nest.code),
            output: access(0, &nest.store),
            extents: extents.clone(),
        };
        kernel.simplify_axes();
        kernel
    }

    /// Every list of strides.
    pub(super) fn strides_mut(&mut self) -> impl Iterator<Item = &mut Vec<usize>> {
        let terms = self
            .reduction
            .iter_mut()
            .flat_map(|(_, code)| code)
            .chain(&mut self.code);
        let lists = terms.filter_map(|term| match term {
            Term::Load(Access { strides, .. }) | Term::Counter(strides) => Some(strides),
            Term::Number(_) | Term::Given(_) | Term::Unary(..) | Term::Binary(..) => None,
        });
        lists.chain([&mut self.output.strides])
    }

    /// Keeps the given axes, in the given order.
    fn select_axes(&mut self, axes: &[usize]) {
        self.rank = axes.iter().filter(|&&axis| axis < self.rank).count();
        self.extents = axes.iter().map(|&axis| self.extents[axis]).collect();
        self.strides_mut()
            .for_each(|strides| *strides = axes.iter().map(|&axis| strides[axis]).collect());
    }

    /// Drops axes of size 1, orders the reduced axes as they lie in memory, and joins neighbours
    /// that every access runs through as one. That makes the inner loops as long as they can be.
    fn simplify_axes(&mut self) {
        let all = 0..self.extents.len();
        let mut axes: Vec<_> = all.filter(|&axis| self.extents[axis] > 1).collect();
        if self.reduction.is_some() && axes.last().is_none_or(|&axis| axis < self.rank) {
            axes.push(self.rank);
        }
        let span = |axis: usize| {
            loads(self.inner_code())
                .map(|load| load.strides[axis])
                .max()
        };
        axes.sort_by_key(|&axis| (axis >= self.rank).then(|| Reverse(span(axis))));
        self.select_axes(&axes);

        for axis in (1..self.extents.len()).rev() {
            let size = self.extents[axis];
            if axis != self.rank
                && self
                    .strides_mut()
                    .all(|strides| strides[axis - 1] == strides[axis] * size)
            {
                self.extents[axis] *= self.extents[axis - 1];
                self.select_axes(
                    &(0..self.extents.len())
                        .filter(|&kept| kept != axis - 1)
                        .collect::<Vec<_>>(),
                );
            }
        }
    }

    /// The code that runs most often.
    pub(super) fn inner_code(&self) -> &[Term<'c>] {
        self.reduction.as_ref().map_or(&self.code, |(_, code)| code)
    }

    /// Whether anything is done to the result of the reduction.
    pub(super) fn has_epilogue(&self) -> bool {
        !matches!(self.code[..], [Term::Given(_)])
    }

    pub(super) fn outputs(&self) -> usize {
        self.extents[..self.rank].iter().product()
    }

    /// Roughly how many processor cycles the kernel takes on one thread.
    pub(super) fn cycles(&self) -> f64 {
        let rounds: f64 = self.extents.iter().map(|&extent| extent as f64).product();
        let inner = self.reduction.as_ref().map_or(0.0, |(_, code)| cost(code));
        rounds * inner + self.outputs() as f64 * (cost(&self.code) + 0.5)
    }
}

pub(super) fn loads<'a, 'c>(code: &'a [Term<'c>]) -> impl Iterator<Item = &'a Access<'c>> {
    code.iter().filter_map(|term| match term {
        Term::Load(access) => Some(access),
        Term::Counter(_)
        | Term::Number(_)
        | Term::Given(_)
        | Term::Unary(..)
        | Term::Binary(..) => None,
    })
}

/// The part of `code` that computes one of its terms.
pub(super) fn slice<'c>(code: &[Term<'c>], last: usize) -> Vec<Term<'c>> {
    let mut needed = vec![false; last + 1];
    needed[last] = true;
    for position in (0..=last).rev() {
        if needed[position] {
            code[position]
                .operands()
                .for_each(|operand| needed[operand] = true);
        }
    }
    let kept: Vec<_> = (0..=last).filter(|&position| needed[position]).collect();
    let moved = |operand| kept.partition_point(|&position| position < operand);
    let renumber = |&position: &usize| match code[position] {
        Term::Unary(kind, x) => Term::Unary(kind, moved(x)),
        Term::Binary(kind, x, y) => Term::Binary(kind, moved(x), moved(y)),
        ref leaf @ (Term::Load(_) | Term::Counter(_) | Term::Number(_) | Term::Given(_)) => {
            leaf.clone()
        }
    };
    kept.iter().map(renumber).collect()
}

/// Roughly how many cycles the code takes for each element. It also measures the code's length.
pub(super) fn cost(code: &[Term<'_>]) -> f64 {
    let cycles = |term: &Term<'_>| match term {
        Term::Number(_) | Term::Given(_) => 0.0,
        Term::Load(_) => 0.4,
        Term::Unary(Unary::Exp | Unary::Log | Unary::Tanh, _) => 5.0,
        Term::Unary(Unary::Sqrt, _) | Term::Binary(Binary::Div, ..) => 1.5,
        Term::Counter(_) | Term::Unary(..) | Term::Binary(..) => 0.2,
    };
    code.iter().map(cycles).sum()
}
